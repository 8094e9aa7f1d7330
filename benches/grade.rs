//! What `grade` costs beyond starting the program, as ratios from runs taken in turn. It needs g++.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

#[path = "../src/bench/statistics.rs"]
#[expect(dead_code, reason = "only medians and intervals are needed here")]
mod statistics;

const CASES: usize = 1000;
const ROUNDS: usize = 11;
/// A whole solution, whose one bug needs a longer rail than small cases have.
const SOLUTION: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/candidates/tail_small_arrays.cpp");

fn run(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().expect("it starts").success(), "{command:?}");
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn sharktail(arguments: &str, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sharktail"));
    command.args(arguments.split(' ')).arg("--quiet").current_dir(folder);
    command
}

fn report(name: &str, values: Vec<f64>) {
    let statistics::Estimate { median, interval: [low, high], .. } =
        statistics::Estimate::of(values);
    println!("{name}: {median:.2} ({low:.2} to {high:.2})");
}

/// A class of 25 is graded, one hand-in changes, and the class is graded again.
fn regrade(folder: &Path) {
    let source = std::fs::read_to_string(SOLUTION).expect("it is in the repository");
    let hand_in = |student: usize, version: usize| {
        let path = folder.join(format!("class/student{student}.cpp"));
        std::fs::write(path, format!("{source}// {student} {version}\n"))
            .expect("it can be written");
    };
    std::fs::create_dir(folder.join("class")).expect("it can be made");
    (0..25).for_each(|student| hand_in(student, 0));
    run(&mut sharktail("gen tail --seed 0 --profile small --count 100 -o tests", folder));
    let grade = || {
        seconds(|| {
            run(&mut sharktail(
                "grade tests --class class --cache cache --summary marks.csv",
                folder,
            ))
        })
    };
    let first = grade();
    let again = |version| {
        hand_in(0, version);
        grade()
    };
    println!("25 students and 100 cases, seconds: {first:.2}");
    report("the same after one new hand-in, seconds", (1..=ROUNDS).map(again).collect());
}

fn main() {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let (folder, program) = (scratch.path(), scratch.path().join("main"));
    run(Command::new("g++").args(["-O2", SOLUTION, "-o"]).arg(&program));
    run(&mut sharktail(
        &format!("gen tail --seed 0 --profile small --count {CASES} -o cases"),
        folder,
    ));
    let inputs: Vec<PathBuf> =
        (1..=CASES).map(|number| folder.join(format!("cases/{number:04}.in"))).collect();

    let bare = || {
        for input in &inputs {
            run(Command::new(&program).stdin(File::open(input).expect("it was generated")));
        }
    };
    let grade = |flags: &str| run(&mut sharktail(&format!("grade cases -s main {flags}"), folder));
    let round = |_| {
        [
            seconds(bare),
            seconds(|| grade("--jobs 1")),
            seconds(|| grade("--jobs 2")),
            seconds(|| grade("--jobs 1 --confine")),
        ]
    };
    // The first round is the warm-up.
    let rounds = (0..=ROUNDS).map(round).collect::<Vec<_>>().split_off(1);
    report(
        "bare spawn-and-wait, ms a case",
        rounds.iter().map(|[bare, ..]| bare * 1e3 / CASES as f64).collect(),
    );
    report(
        "one job, times the bare loop's time",
        rounds.iter().map(|[bare, one, ..]| one / bare).collect(),
    );
    report(
        "one job confined, times the bare loop's time",
        rounds.iter().map(|[bare, .., confined]| confined / bare).collect(),
    );
    report(
        "two jobs, times as fast as one",
        rounds.iter().map(|[_, one, two, _]| one / two).collect(),
    );
    regrade(folder);
}
