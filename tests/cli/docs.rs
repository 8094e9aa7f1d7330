//! The docs say what the binary does.

#[cfg(unix)]
mod examples;

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs
        .chain([Path::new(ROOT).join("README.md")])
        .filter(|path| path.extension().unwrap() == "md");
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

#[test]
fn links_lead_somewhere() {
    for (page, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            let is_heading = |line: &str| {
                let title = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
                line.starts_with('#')
                    && title.replace(|c: char| !c.is_alphanumeric() && c != '-', "") == anchor
            };
            assert!(file.exists(), "{link}");
            assert!(
                anchor.is_empty() || fs::read_to_string(&file).unwrap().lines().any(is_heading),
                "{link}"
            );
        }
    }
}

#[test]
fn every_mistake_is_listed() {
    let rules = fs::read_to_string(Path::new(ROOT).join("docs/rules.md")).unwrap();
    let listed = ["shark", "tail"]
        .map(|problem| Sandbox::new().expect(0, &format!("mistakes {problem}")).stdout)
        .concat();
    assert!(listed.lines().count() > 200);
    for family in listed.lines().map(|line| line.split([' ', ':']).next().unwrap()) {
        assert!(rules.contains(&format!("`{family}")), "{family}");
    }
}

#[test]
fn every_command_has_an_example_a_completion_and_a_man_page() {
    let sandbox = Sandbox::new();
    let [help, completions, man] =
        ["--help", "completions fish", "man"].map(|command| sandbox.expect(0, command).stdout);
    let listed =
        help.split_once("Options:").unwrap().0.lines().filter(|line| line.starts_with("  "));
    let commands: Vec<&str> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(commands.len(), man.matches("\nsharktail\\-").count());
    for command in commands {
        let short = sandbox.expect(0, &format!("{command} -h")).stdout;
        let rows: usize = short.lines().map(|line| line.chars().count().div_ceil(120).max(1)).sum();
        assert!(rows <= 34, "{short}");
        assert!(help.contains(short.lines().next().unwrap()), "{short}");
        assert!(
            sandbox
                .expect(0, &format!("{command} --help"))
                .stdout
                .contains(&format!("\n  sharktail {command}")),
            "{command}"
        );
        assert!(
            completions.contains(&format!("\"{command}\""))
                && sandbox
                    .expect(0, &format!("man {command}"))
                    .stdout
                    .contains(&format!(".TH sharktail-{command} ")),
            "{command}"
        );
    }
    assert!(
        completions.contains("-l include-beyond")
            && sandbox.expect(0, "man grade").stdout.contains(r"include\-beyond")
    );
    assert_eq!(
        sandbox.expect(0, "--version").stdout,
        format!("sharktail {}\n", env!("CARGO_PKG_VERSION"))
    );
}
