//! A hint holds of the failures that it names.

use crate::sandbox::*;

fn hint(sandbox: &Sandbox, flags: &str) -> String {
    sandbox.expect(1, &format!("grade t -s main --style boj --summary marks.csv{flags}"));
    column(&sandbox.read("marks.csv"), "hint").remove(0)
}

#[test]
fn a_right_answer_with_an_exit_code_is_told_just_that() {
    let sandbox = Sandbox::with(&[("t/1.in", SHARK)]);
    sandbox.script("main", &format!("'{}' solve; exit 3", binary()));
    assert!(hint(&sandbox, "").starts_with("1 RE: the answer is right, but the exit code is 3"));
    sandbox.write("t/2.in", TAIL);
    sandbox.script("main", &format!("'{}' solve | sed s/^71$/0/; exit 3", binary()));
    assert_eq!(hint(&sandbox, " --explain").matches("the answer is right").count(), 1);
    let story = sandbox.expect(1, "hunt main --problem shark --style boj").stdout;
    assert!(story.contains("the answer is right") && !story.contains("ound 1"), "{story}");
}

#[test]
fn extra_output_is_named_though_an_answer_is_wrong() {
    let sandbox = Sandbox::with(&[("t/1.in", SHARK), ("t/2.in", TAIL)]);
    sandbox.script("main", "echo 28; echo 0 1");
    let hint = hint(&sandbox, "");
    assert!(
        hint.starts_with("1 WA: the right answer is there")
            && hint.contains("| 1 WA: it prints extra output"),
        "{hint}"
    );
}

#[test]
fn the_failures_that_cost_most_come_first_and_keep_their_own_cause() {
    let sandbox = Sandbox::with(&[("t/large/1.in", TAIL), ("t/small/1.in", &SHARK.repeat(3))]);
    sandbox.script("main", "read n rest; while [ $n = 4 ]; do :; done; echo 1 28");
    let [slow, extra] =
        ["1 TLE: it used more than 0.2 s of CPU time", "3 WA: the right answer is there"];
    let hints = |points| hint(&sandbox, &format!(" --time-limit 0.2 --points {points}"));
    let (large, small) = (hints("small=12,large=70"), hints("small=70,large=12"));
    assert!(large.starts_with(slow) && large.contains(extra), "{large}");
    assert!(small.starts_with(extra) && small.ends_with(slow), "{small}");
}

#[test]
fn skipped_cases_count_against_the_time_outs() {
    let sandbox = Sandbox::with(&[("t/1.in", &(SHARK.repeat(2) + &TAIL.repeat(4)))]);
    sandbox.script("main", "read n rest; while [ $n = 4 ]; do :; done; echo 1 28");
    let hint = hint(&sandbox, " --time-limit 0.2 --max-timeouts 1");
    assert!(hint.starts_with("1 TLE") && hint.contains("3 skipped"), "{hint}");
}
