//! The docs say what the binary does.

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

#[cfg(unix)]
fn is_like(real: &str, shown: &str) -> bool {
    shown.split_once("...").map_or(real == shown, |(start, _)| real.starts_with(start))
}

/// The code blocks of a page, each with the words after its opening fence.
#[cfg(unix)]
fn blocks(page: &str) -> Vec<(String, String)> {
    let page = page.replace("\\\n", "");
    let blocks = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    blocks.map(|(language, block)| (language.to_owned(), block.to_owned())).collect()
}

/// The `shown` lines must be among the real ones, where `...` stands for any end of a line.
#[cfg(unix)]
fn assert_runs<'a>(
    sandbox: &Sandbox,
    command: &str,
    mut shown: impl Iterator<Item = &'a str>,
    codes: &[i32],
) {
    let binaries = Path::new(env!("CARGO_BIN_EXE_sharktail")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", command]).env("PATH", path).env("LC_ALL", ENGLISH);
    let ran = Ran::of(shell.current_dir(sandbox.path("")));
    let printed = format!("{}{}", ran.stdout, ran.stderr);
    let is_printed = |line: &str| printed.lines().any(|real| is_like(real, line));
    assert!(codes.contains(&ran.code) && shown.all(is_printed), "{command}\n{printed}");
}

/// Runs each page's examples in order, in a folder that has what they mention. In an `sh` block,
/// sharktail must only not refuse the work.
#[test]
#[cfg(unix)]
fn the_examples_run() {
    // Rust stands in for the other languages, so that this test needs nothing else.
    const STAND_INS: [(&str, &str); 6] = [
        ("main.cpp", "solutions/main.rs"),
        ("main.py", "solutions/main.rs"),
        ("grade tests --class download.zip", "grade tests --class solutions --no-confine"),
        ("other --class download.zip", "other --class solutions --no-confine"),
        ("download.zip", "solutions"),
        ("--reference solutions/main.rs", "--reference solutions/main.rs --out-dir answers"),
    ];
    let mut examples = 0;
    for (_, text) in pages() {
        let sandbox = Sandbox::with(&[("solutions/main.rs", "fn main() {}")]);
        for entry in fs::read_dir(Path::new(ROOT).join("data/shark")).unwrap().map(Result::unwrap) {
            sandbox.write(
                &format!("data/shark/{}", entry.file_name().display()),
                fs::read(entry.path()).unwrap(),
            );
        }
        for (language, block) in blocks(&text) {
            let is_quick = |line: &&str| {
                line.starts_with("sharktail ") && !line.starts_with("sharktail bench")
            };
            let (steps, codes): (Vec<&str>, &[i32]) = match &*language {
                "console" => (block.split("$ ").skip(1).collect(), &[0]),
                "sh" => (block.lines().filter(is_quick).collect(), &[0, 1]),
                _ => continue,
            };
            for mut lines in steps.into_iter().map(str::lines) {
                let command = lines.next().unwrap().to_owned();
                let command =
                    STAND_INS.iter().fold(command, |command, (from, to)| command.replace(from, to));
                if command.contains("grade tests") && !sandbox.path("tests").exists() {
                    sandbox.write("tests/1.in", SHARK);
                }
                assert_runs(&sandbox, &command, lines, codes);
                examples += 1;
            }
        }
    }
    assert!(examples >= 15);
}

#[test]
#[cfg(unix)]
#[ignore = "it needs Python"]
fn the_guides_lead_from_a_wrong_answer_to_a_fixed_program() {
    for guide in ["debugging.md", "quickstart.ko.md"] {
        let sandbox =
            Sandbox::with(&[("tail_wrong.py", include_str!("../../examples/tail_wrong.py"))]);
        let mut is_fixed = false;
        for (language, block) in
            blocks(&fs::read_to_string(Path::new(ROOT).join("docs").join(guide)).unwrap())
        {
            let mut lines = block.lines();
            if language == "diff" {
                let [old, new] = [(); 2].map(|()| &lines.next().unwrap()[1..]);
                sandbox.write("tail_wrong.py", sandbox.read("tail_wrong.py").replace(old, new));
                is_fixed = true;
            } else if language == "console python" {
                let command = lines.next().unwrap().strip_prefix("$ ").unwrap();
                assert_runs(
                    &sandbox,
                    command,
                    lines,
                    &[(command.contains(" hunt ") && !is_fixed).into()],
                );
            }
        }
        assert!(is_fixed, "{guide}");
    }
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
fn every_command_has_an_example_a_completion_and_a_section_in_the_man_page() {
    let sandbox = Sandbox::new();
    let [help, completions, man] =
        ["--help", "completions fish", "man"].map(|command| sandbox.expect(0, command).stdout);
    let listed =
        help.split_once("Options:").unwrap().0.lines().filter(|line| line.starts_with("  "));
    let commands: Vec<&str> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(commands.len(), man.matches(".SH \"SHARKTAIL ").count());
    for command in commands {
        let short = sandbox.expect(0, &format!("{command} -h")).stdout;
        let rows: usize = short.lines().map(|line| line.chars().count().div_ceil(120).max(1)).sum();
        assert!(rows <= 34, "{short}");
        assert!(
            sandbox
                .expect(0, &format!("{command} --help"))
                .stdout
                .contains(&format!("\n  sharktail {command}")),
            "{command}"
        );
        assert!(
            completions.contains(&format!("\"{command}\""))
                && man.contains(&format!("SHARKTAIL {}", command.to_uppercase())),
            "{command}"
        );
    }
    assert!(completions.contains("-l include-beyond") && man.contains(r"include\-beyond"));
    assert_eq!(
        sandbox.expect(0, "--version").stdout,
        format!("sharktail {}\n", env!("CARGO_PKG_VERSION"))
    );
}
