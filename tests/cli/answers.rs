use crate::sandbox::*;

#[test]
fn only_force_replaces_and_only_text() {
    let right = format!("#1 {SHARK_ANSWER}\r\n");
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("1.out", &right),
        ("2.in", TAIL),
        ("2.out", "7"),
        ("a.in", SHARK),
        ("a.out", "\x7fELF\0"),
    ]);
    sandbox.expect(1, "answers .").says("1 unchanged, 2 kept");
    assert_eq!(sandbox.read("2.out"), "7");
    sandbox.expect(1, "answers . --force").says("a.out: it holds something other than answers");
    assert_eq!(
        ["1.out", "2.out", "a.out"].map(|name| sandbox.read(name)),
        [&right, &format!("{TAIL_ANSWER}\n"), "\x7fELF\0"]
    );
}

#[test]
fn an_input_is_never_replaced() {
    let sandbox = Sandbox::with(&[("set/1.in", SHARK), ("x.out", SHARK)]);
    for arguments in ["set --ext in", "set --ext in --out-dir set/../set", "x.out"] {
        sandbox.expect(1, &format!("answers {arguments} --force")).says("it is an input");
    }
    assert_eq!([sandbox.read("set/1.in"), sandbox.read("x.out")], [SHARK; 2]);
}

#[test]
fn a_shared_answer_file_stops_everything() {
    let sandbox = Sandbox::with(&[("a/1.in", SHARK), ("a/2.in", SHARK), ("b/2.in", TAIL)]);
    sandbox.expect(2, "answers a b --out-dir made").says("a/2.in and b/2.in would share");
    assert_eq!(sandbox.list(""), ["a", "b"]);
}

#[test]
fn a_file_with_an_invalid_case_gets_no_answers() {
    let (small, large) =
        (format!("{SHARK}{INVALID}"), format!("{}{INVALID}{SHARK}", SHARK.repeat(20_000)));
    let sandbox = Sandbox::with(&[("1.in", &small), ("2.in", &large), ("3.in", TAIL)]);
    sandbox.expect(1, "answers .").says("2.in, case 20001");
    assert_eq!(sandbox.list(""), ["1.in", "2.in", "3.in", "3.out"]);
}

#[test]
fn a_large_file_is_answered_and_checked_in_pieces() {
    let sandbox = Sandbox::with(&[("1.in", &format!("{SHARK}{TAIL}").repeat(8000))]);
    sandbox.expect(0, "answers . --numbered --ext .res -j 3");
    let written = sandbox.read("1.res");
    assert!(written.ends_with(&format!("#15999 {SHARK_ANSWER}\n#16000 {TAIL_ANSWER}\n")));
    sandbox.write("1.res", written.replace("#9000 ", "#9000 1") + "0");
    sandbox
        .expect(1, "check . --ext res -j 3")
        .says("case 9000:")
        .says("case 16000:")
        .says("score: 15,998/16,000");
}

#[test]
#[cfg(unix)]
fn a_kill_leaves_only_whole_answers_and_a_second_run_completes_them() {
    use std::os::unix::process::ExitStatusExt;

    let sandbox = Sandbox::with(&[("b/1.in", SHARK)]);
    (0..3000).for_each(|index| sandbox.write(&format!("a/{index}.in"), SHARK));
    // Nothing writes to this pipe, so the run cannot get as far as `b`.
    let made = std::process::Command::new("mkfifo").arg(sandbox.path("gate.in")).status();
    assert!(made.unwrap().success());
    let mut child = sandbox.command("answers a gate.in b -q -j 1").spawn().unwrap();
    wait_until(|| sandbox.path("a/20.out").exists());
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGKILL));
    assert_eq!(sandbox.list("b"), ["1.in"]);
    for name in sandbox.list("a").iter().filter(|name| name.ends_with(".out")) {
        assert_eq!(sandbox.read(&format!("a/{name}")), format!("{SHARK_ANSWER}\n"), "{name}");
    }
    sandbox.expect(0, "answers a b").says(" written, ").says(" unchanged");
    sandbox.expect(0, "check a b").says("3,001 match");
}
