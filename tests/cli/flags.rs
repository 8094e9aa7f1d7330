//! A flag takes effect or is refused, and the help lists only what a command takes.

use std::collections::BTreeSet;

use crate::sandbox::*;

/// For each command, a call that works and names as little as it can.
const CALLS: [&str; 14] = [
    "run t",
    "solve t/1.in",
    "answers t",
    "check t",
    "gen tail --seed 0 -o new",
    "pack t -o new",
    "coverage t",
    "bench --problem tail --size n=3 --count 1 --repeats 1",
    "grade t --command true",
    "hunt --problem shark --command true",
    "trace t/1.in",
    "mistakes tail",
    "completions bash",
    "man",
];

/// Flags that mean nothing unless there is a program to run, a file to replace or a class to mark.
const NEED_PROGRAMS: [&str; 6] = [
    "--time-limit 1",
    "--memory-limit 64",
    "--style boj",
    "--python python3",
    "--confine",
    "--no-confine",
];
const NEED_MARKS: [&str; 6] =
    ["--points t=1", "--all-or-nothing", "--summary s", "--html h", "--feedback f", "--reveal t"];

fn sandbox() -> Sandbox {
    Sandbox::with(&[("t/1.in", SHARK), ("t/1.out", "28\n")])
}

fn name(call: &str) -> &str {
    call.split(' ').next().unwrap()
}

fn help(call: &str) -> String {
    sandbox().expect(0, &format!("{} --help", name(call))).stdout
}

fn flags_in(help: &str) -> BTreeSet<&str> {
    let lines = help.lines().map(str::trim_start).filter(|line| line.starts_with('-'));
    lines.filter_map(|line| line.split(' ').take(2).find(|word| word.starts_with("--"))).collect()
}

#[test]
fn the_help_lists_a_common_flag_exactly_where_it_is_taken() {
    let listed = sandbox().expect(0, "--help").stdout;
    let listed =
        listed.split_once("Options:").unwrap().0.lines().filter(|line| line.starts_with("  "));
    assert_eq!(
        listed.map(|line| name(line.trim())).collect::<BTreeSet<_>>(),
        CALLS.map(name).into()
    );
    for call in CALLS {
        let help = help(call);
        for flag in ["--jobs 1", "--backend portable", "--lang en", "--quiet"] {
            for arguments in [format!("{call} {flag}"), format!("{flag} {call}")] {
                let is_taken = sandbox().run(&arguments).code != 2;
                assert_eq!(is_taken, flags_in(&help).contains(name(flag)), "{arguments}");
            }
        }
    }
}

#[test]
fn only_the_commands_that_can_use_another_problem_offer_it() {
    let offering = CALLS.into_iter().filter(|call| help(call).contains("- other:"));
    assert_eq!(offering.map(name).collect::<Vec<_>>(), ["answers", "check", "grade"]);
    for call in
        ["run t", "check t", "pack t -o new", "coverage t", "bench t", "hunt --command true"]
    {
        sandbox().expect(2, &format!("{call} --problem other")).says("other");
    }
}

#[test]
fn a_flag_with_nothing_to_act_on_is_refused() {
    let sandbox = sandbox();
    for call in CALLS {
        let mut idle = Vec::new();
        if !call.contains("--command") {
            idle.extend(NEED_PROGRAMS);
        }
        if !["grade", "hunt", "bench", "trace"].contains(&name(call)) {
            idle.extend(NEED_MARKS);
        }
        if !["answers", "gen", "pack"].contains(&name(call)) {
            idle.push("--force");
        }
        for flag in idle.into_iter().chain(["--python python3", "--tolerance 5", "--reveal t"]) {
            sandbox.expect(2, &format!("{call} {flag}"));
        }
    }
    sandbox.script("reference", "echo 28");
    for call in [
        "answers t --problem other --reference reference --style swea",
        "answers t --reference reference",
        "answers t --problem other --reference reference --backend portable",
        "grade t --problem other --command true --style swea",
        "grade t --problem other --command true --explain",
        "grade t --problem other --command true --include-beyond",
        "grade --problem tail --command true --glob *.in",
        "run t/1.in --glob *.in",
        "run t --format jsonl --bom",
        "pack t -o new -s reference",
        "pack t -o new.zip --clean",
        "gen tail --seed 0 -o - --force",
        "gen tail --seed 0 -o - --clean",
    ] {
        sandbox.expect(2, call);
    }
    assert_eq!(sandbox.list(""), ["reference", "t"]);
}

#[test]
fn a_flag_about_the_table_asks_for_the_table() {
    let ran = sandbox().expect(0, "bench --problem tail --size n=3 --count 1 --repeats 1 --bom");
    assert!(ran.stdout.starts_with("\u{feff}problem,backend,"));
}
