//! What earlier versions wrote still opens. `tests/stored/README.md` says how it was made.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::sandbox::*;

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");
const VERSIONS: [&str; 2] = ["1", "2"];

/// The paths, from `top`, of the file or of the files in the folder.
fn files(top: &Path, name: &str) -> Vec<String> {
    let Ok(entries) = fs::read_dir(top.join(name)) else { return vec![name.to_owned()] };
    let names = entries.map(|entry| format!("{name}/{}", entry.unwrap().file_name().display()));
    let mut found: Vec<String> = names.flat_map(|name| files(top, &name)).collect();
    found.sort();
    found
}

/// A copy of a version's files, with the programs that its commands name.
fn copy_of(version: &str) -> Sandbox {
    let (sandbox, top) = (Sandbox::new(), Path::new(STORED).join(version));
    for name in files(&top, ".") {
        sandbox.write(&name, fs::read(top.join(&name)).unwrap());
    }
    #[cfg(unix)]
    {
        ["wrong", "class/ann"].iter().for_each(|name| sandbox.script(name, "echo 1"));
        sandbox.script("right", &format!("exec '{}' solve", binary()));
    }
    sandbox
}

/// The commands of these names that made the files. There must be some.
fn commands(sandbox: &Sandbox, names: &[&str]) -> Vec<String> {
    let all = sandbox.read("commands");
    let wanted = all.lines().filter(|line| names.contains(&line.split(' ').next().unwrap()));
    let wanted: Vec<String> = wanted.map(String::from).collect();
    assert!(!wanted.is_empty(), "{names:?}");
    wanted
}

fn contents(sandbox: &Sandbox, folder: &str) -> Vec<(String, String)> {
    let names = files(&sandbox.path(""), folder);
    names.into_iter().map(|name| (sandbox.read(&name), name)).collect()
}

#[test]
fn sets_and_numbered_answers_pass_their_check() {
    for sandbox in VERSIONS.map(copy_of) {
        for command in ["check sets", "check sets --outputs numbered --ext txt"] {
            assert_eq!(sandbox.expect(0, command).column("status"), ["match"; 6]);
        }
    }
}

#[test]
fn seeds_give_the_same_cases() {
    for stored in VERSIONS.map(copy_of) {
        let fresh = Sandbox::new();
        for command in commands(&stored, &["gen"]) {
            fresh.expect(0, &command);
        }
        assert_eq!(contents(&fresh, "sets"), contents(&stored, "sets"));
    }
}

#[test]
fn answer_files_are_unchanged() {
    for sandbox in VERSIONS.map(copy_of) {
        let before = ["sets", "numbered"].map(|folder| contents(&sandbox, folder));
        for command in commands(&sandbox, &["answers"]).iter().chain([&"answers sets".to_owned()]) {
            sandbox.expect(0, command).says("6 unchanged");
        }
        assert_eq!(["sets", "numbered"].map(|folder| contents(&sandbox, folder)), before);
    }
}

#[test]
fn each_table_page_and_failing_case_is_replaced_by_the_command_that_made_it() {
    let names: &[&str] = if cfg!(unix) {
        &["run", "check", "coverage", "trace", "grade", "bench", "hunt"]
    } else {
        &["run", "check", "coverage", "trace"]
    };
    // The new bytes may be the same, so the date tells whether a file was replaced.
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    for version in VERSIONS {
        for command in commands(&copy_of(version), names) {
            let (sandbox, words) = (copy_of(version), Vec::from_iter(command.split(' ')));
            let written = words
                .windows(2)
                .filter(|pair| ["-o", "--summary", "--html", "--feedback"].contains(&pair[0]))
                .flat_map(|pair| files(&sandbox.path(""), pair[1]));
            let before: Vec<_> = written.map(|name| (sandbox.read(&name), name)).collect();
            assert!(!before.is_empty(), "{command}");
            for (_, name) in &before {
                let file = File::options().write(true).open(sandbox.path(name)).unwrap();
                file.set_modified(long_ago).unwrap();
            }

            // The program is wrong, and two cases leave gaps.
            let finds_fault = ["grade", "hunt", "coverage"].contains(&words[0]);
            let one_student = if words.contains(&"--class") { " --names plain" } else { "" };
            sandbox.expect(finds_fault.into(), &format!("{command}{one_student}"));
            for (old, name) in before {
                let modified = fs::metadata(sandbox.path(&name)).unwrap().modified().unwrap();
                assert!(modified > long_ago, "{version}/{name}");
                if name.ends_with(".csv") {
                    let new = sandbox.read(&name);
                    let [old, new] = [&old, &new].map(|table| table.lines().next().unwrap());
                    assert!(format!("{new},").starts_with(&format!("{old},")), "{old}\n{new}");
                }
            }
        }
    }
}

#[test]
#[cfg(unix)]
fn a_failing_case_is_tried_first() {
    for sandbox in VERSIONS.map(copy_of) {
        let ran = sandbox.expect(0, "hunt right --problem tail -o hunt.in --seconds 0.1");
        let printed = ran.stdout + &ran.stderr;
        assert!(printed.contains("the input in hunt.in now passes"), "{printed}");
    }
}

#[test]
#[cfg(unix)]
fn baselines_are_compared() {
    // Every machine has the portable back end.
    const ENGINE: &str = "tail portable -j 1 against_reference";
    for (version, baseline, figure) in [
        ("1", "bench.csv -j 1", ENGINE),
        ("2", "bench.csv -j 1", ENGINE),
        ("2", "bench-solution.csv -s right", "tail right cpu_time"),
        ("2", "bench.jsonl -s right", "tail right cpu_time"),
    ] {
        // No slowdown is past this tolerance, so the times do not matter.
        let command = format!("bench sets/tail --repeats 1 --tolerance 1e30 --baseline {baseline}");
        let report = copy_of(version).expect(0, &command).stdout;
        let changes = report.split_once("Against the baseline").map_or("", |(_, changes)| changes);
        assert!(changes.contains(figure), "{version}: {command}\n{report}");
    }
}

#[test]
fn packages_hold_the_set_that_was_packed() {
    let sandbox = copy_of("2");
    let answers = sandbox.expect(0, "run sets/tail").column("answer");
    for layout in ["plain", "kattis", "polygon", "dmoj", "cms", "swea"] {
        let ran = sandbox.expect(0, &format!("check packages/{layout}.zip --strict"));
        assert_eq!(ran.column("found"), answers, "{layout}");
    }
}
