//! The examples run as they are written, each page's in order and in one folder.
//!
//! In an `sh` block each line is a command. In a `console` block a command follows `$ `, and the
//! lines after it must be among those that it prints, in order, where `...` stands for any text.
//! A command must exit 0, unless it ends in a comment such as `# exit 1`. A `diff` block is applied
//! to `tail_wrong.py`, and a `python` block is run.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use super::{ROOT, pages};
use crate::kernel::Guards;
use crate::sandbox::*;

/// These would run this test again, change the machine, or need a cluster.
const NEVER_RUN: [&str; 3] = ["cargo test", "cargo install", "sbatch"];
/// A command with one of these needs g++, Python or GNU parallel.
const NEEDS_MORE_THAN_RUST: [&str; 5] = [".cpp", ".py", "download.zip", "solutions", "parallel "];

const WRONG_PYTHON: &str = include_str!("../../../examples/tail_wrong.py");

enum Step {
    Run { command: String, code: i32, shown: Vec<String> },
    Edit { old: String, new: String },
}

impl Step {
    fn run<'a>(mut lines: impl Iterator<Item = &'a str>) -> Self {
        let command = lines.next().unwrap().to_owned();
        let code = command.split_once("# exit ").map_or(0, |(_, comment)| {
            comment.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
        });
        Self::Run { command, code, shown: lines.map(String::from).collect() }
    }

    fn mentions(&self, words: &[&str]) -> bool {
        matches!(self, Self::Run { command, .. } if words.iter().any(|word| command.contains(word)))
    }
}

fn steps(page: &str) -> Vec<Step> {
    let page = page.replace("\\\n", "");
    let mut steps = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        let mut lines = block.lines();
        match lines.next().unwrap() {
            "sh" => steps.extend(lines.map(|line| Step::run(line.lines()))),
            "console" => {
                steps.extend(block.split("\n$ ").skip(1).map(|step| Step::run(step.lines())))
            }
            "diff" => {
                let [old, new] = [(); 2].map(|()| lines.next().unwrap()[1..].to_owned());
                steps.push(Step::Edit { old, new });
            }
            "python" => {
                let command = format!(
                    "python3 - <<'END_OF.py'\n{}\nEND_OF.py",
                    lines.collect::<Vec<_>>().join("\n")
                );
                steps.push(Step::Run { command, code: 0, shown: Vec::new() });
            }
            "text" => {}
            other => panic!("a block of kind {other:?} would not be run"),
        }
    }
    steps.retain(|step| !step.mentions(&NEVER_RUN));
    steps
}

#[track_caller]
fn edited(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old}");
    text.replace(old, new)
}

fn candidate(name: &str) -> String {
    fs::read_to_string(program(&format!("candidates/{name}"))).unwrap()
}

fn copy_samples(sandbox: &Sandbox, problem: &str, to: &str) {
    for entry in fs::read_dir(Path::new(ROOT).join("data").join(problem)).unwrap() {
        let entry = entry.unwrap();
        let name = format!("{to}/{}", entry.file_name().display());
        sandbox.write(&name, fs::read(entry.path()).unwrap());
    }
}

/// Two students' answer files for the class's tests. Bo gets one wrong.
fn handed_in_answers(sandbox: &Sandbox) -> Vec<u8> {
    let mut files = Vec::new();
    for group in sandbox.list("tests") {
        let names = sandbox.list(&format!("tests/{group}"));
        for name in names.iter().filter(|name| name.ends_with(".out")) {
            let answer = sandbox.read(&format!("tests/{group}/{name}"));
            let bos = if files.is_empty() { "-1".to_owned() } else { answer.clone() };
            files.push((format!("Ann/{group}/{name}"), answer));
            files.push((format!("Bo/{group}/{name}"), bos));
        }
    }
    zipped(&files.iter().map(|(name, text)| (&**name, text)).collect::<Vec<_>>())
}

/// Makes what the reader is taken to have: only inputs and programs, and never a result.
fn supply(sandbox: &Sandbox, page: &str, command: &str) {
    // The right programs are the wrong ones of other tests, with their one bug mended.
    let tail_cpp = || edited(&candidate("tail_small_arrays.cpp"), "rail[5][50]", "rail[5][400]");
    let tail_python = || edited(WRONG_PYTHON, "[(i, n - 1 - j)", "[(n - 1 - i, n - 1 - j)");
    let short_counts = || candidate("shark_short_counts.cpp");
    let counts = || edited(&short_counts(), "short Count", "int Count");
    for word in command.split(' ').filter(|word| !sandbox.path(word).exists()) {
        match word {
            "data" => {
                for problem in ["shark", "pacman", "tail"] {
                    copy_samples(sandbox, problem, &format!("data/{problem}"));
                }
            }
            "tests" if !command.contains(" gen ") => copy_samples(sandbox, "tail", word),
            "main.cpp" | "a.cpp" => sandbox.write(word, tail_cpp()),
            "b.py" => sandbox.write(word, tail_python()),
            "main.py" | "tail_wrong.py" => sandbox.write(word, WRONG_PYTHON),
            "counts.cpp" => sandbox.write(word, counts()),
            "fish-list.cpp" => {
                let list = candidate("shark_fish_list_overflows.cpp");
                sandbox.write(word, edited(&list, "fish[100000]", "fish[1000000]"));
            }
            "solutions" if page == "quickstart.ko.md" => {
                sandbox.write("solutions/민수.cpp", counts());
                sandbox.write("solutions/지은.cpp", short_counts());
            }
            "solutions" => {
                sandbox.write("solutions/ann.cpp", tail_cpp());
                sandbox.write("solutions/bo.py", WRONG_PYTHON);
            }
            "download.zip" => {
                let hand_ins = [
                    ("Ann_101_assignsubmission_file_/main.cpp", tail_cpp()),
                    ("Bo_102_assignsubmission_file_/main.py", WRONG_PYTHON.to_owned()),
                ];
                sandbox.write(word, zipped(&hand_ins));
            }
            "worksheet.csv" => sandbox.write(word, "Identifier,Full name,Grade,Maximum Grade\nParticipant 101,Ann,,10\nParticipant 102,Bo,,10\nParticipant 103,Cy,,10\n"),
            "answers.zip" => sandbox.write(word, handed_in_answers(sandbox)),
            _ => {}
        }
    }
}

/// Makes an earlier example's table that of a far slower run, so that no exit code rests on a time.
fn slow_down(sandbox: &Sandbox, baseline: &str) {
    let table = sandbox.read(baseline);
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let mut writer = csv::Writer::from_path(sandbox.path(baseline)).unwrap();
    let header = reader.headers().unwrap().clone();
    writer.write_record(&header).unwrap();
    // With the gauge's rows, it would be a run on a far slower machine.
    for row in reader.records().map(Result::unwrap).filter(|row| &row[1] != "gauge") {
        let cells = header.iter().zip(&row).map(|(column, cell)| match column {
            "value" => (cell.parse::<f64>().unwrap() * 1e6).to_string(),
            _ => cell.to_owned(),
        });
        writer.write_record(cells).unwrap();
    }
    writer.flush().unwrap();
}

fn is_like(real: &str, shown: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else { return real == shown };
    real.strip_prefix(start).is_some_and(|real| {
        (0..=real.len()).filter_map(|at| real.get(at..)).any(|end| is_like(end, rest))
    })
}

fn assert_runs(sandbox: &Sandbox, page: &str, command: &str, code: i32, shown: &[String]) {
    supply(sandbox, page, command);
    if let Some((_, rest)) = command.split_once("--baseline ") {
        slow_down(sandbox, rest.split(' ').next().unwrap());
    }
    let grade = if command.contains("--class") { Guards::offered().class_flag() } else { "" };
    let command = command
        .replace("cargo run --release --", "sharktail")
        .replace("sharktail grade", &format!("sharktail grade{grade}"));
    let binaries = Path::new(env!("CARGO_BIN_EXE_sharktail")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).stdin(Stdio::null());
    shell.env("PATH", path).env("LC_ALL", ENGLISH).env("PARALLEL_HOME", sandbox.path(""));
    let ran = Ran::of(shell.current_dir(sandbox.path("")));
    assert_eq!(ran.code, code, "{page}: {command}\n{}", ran.stdout);
    let mut printed = ran.stdout.lines();
    for line in shown {
        let is_printed = printed.any(|real| is_like(real, line));
        assert!(is_printed, "{page}: {command}\ndoes not print {line:?}:\n{}", ran.stdout);
    }
}

/// Follows each page for as many steps as `how_many` says, and gives their number in all.
fn follow_pages(how_many: impl Fn(&[Step]) -> usize) -> usize {
    let mut followed = 0;
    for (path, text) in pages() {
        let (page, sandbox) = (path.file_name().unwrap().to_str().unwrap(), Sandbox::new());
        let steps = steps(&text);
        for step in &steps[..how_many(&steps)] {
            match step {
                Step::Run { command, code, shown } => {
                    assert_runs(&sandbox, page, command, *code, shown)
                }
                Step::Edit { old, new } => {
                    sandbox.write("tail_wrong.py", edited(&sandbox.read("tail_wrong.py"), old, new))
                }
            }
            followed += 1;
        }
    }
    followed
}

/// A later step may need what an earlier one made, so none is skipped.
fn steps_with_rust_alone(steps: &[Step]) -> usize {
    steps.iter().take_while(|step| !step.mentions(&NEEDS_MORE_THAN_RUST)).count()
}

#[test]
fn each_page_runs_for_as_long_as_it_needs_only_rust() {
    assert!(follow_pages(steps_with_rust_alone) >= 15);
}

#[test]
#[ignore = "it needs g++, Python and GNU parallel"]
fn the_other_pages_run_to_their_ends() {
    let unfinished =
        |steps: &[Step]| if steps_with_rust_alone(steps) < steps.len() { steps.len() } else { 0 };
    assert!(follow_pages(unfinished) >= 35);
}
