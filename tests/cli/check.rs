use crate::sandbox::*;

fn statuses(input: &str, answers: impl AsRef<[u8]>) -> String {
    let sandbox = Sandbox::with(&[("1.in", input)]);
    sandbox.write("1.out", answers);
    let ran = sandbox.run("check .");
    let statuses = ran.column("status");
    assert_eq!(ran.code == 0, statuses.iter().all(|status| status == "match"));
    statuses.join(" ")
}

#[test]
fn answers_are_compared_by_tokens() {
    let (both, a, b) = (format!("{SHARK}{TAIL}"), SHARK_ANSWER, TAIL_ANSWER);
    for (answers, expected) in [
        (format!("\u{feff}{a} \r\n\r\n{b}"), "match match"),
        (format!("#1 {a}\n#2 {b}\n"), "match match"),
        (format!("#1 {a}\n#1 {b}\n"), "match differ"),
        (format!("{a}\n"), "match missing"),
        (format!("{a}\n#2\n"), "match missing"),
        (" \n".to_owned(), "missing missing"),
        (format!("{a} {b} 0"), "match differ"),
        (format!("{a} {b} #3"), "match differ"),
        (format!("0{a} {b},000"), "differ differ"),
    ] {
        assert_eq!(statuses(&both, &answers), expected, "{answers}");
    }
    let utf16: Vec<u8> =
        format!("\u{feff}{a}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(statuses(SHARK, utf16), "match");
}

#[test]
fn no_answer_is_paired_after_a_gap() {
    let answers = format!("0 {TAIL_ANSWER}");
    assert_eq!(statuses(&format!("{INVALID}{TAIL}"), &answers), "invalid match");
    assert_eq!(statuses(&format!("1 1\n1\n\n{TAIL}"), &answers), "invalid missing");
}

#[test]
fn outputs_are_graded_in_place_of_the_answer_files() {
    let sandbox = Sandbox::with(&[
        ("set/1.in", SHARK),
        ("set/1.out", SHARK_ANSWER),
        ("set/2.in", TAIL),
        ("mine/1.out", "=2+2"),
    ]);
    let ran = sandbox.expect(1, "check set --outputs mine");
    assert_eq!(
        [ran.column("status"), ran.column("found")].concat(),
        ["differ", "missing", "'=2+2", ""]
    );
    ran.says("score: 0/2");
    sandbox.write("other/1.in", TAIL);
    sandbox.expect(2, "check set other --outputs mine").says("same path in --outputs");
    sandbox.expect(2, "check set --outputs nowhere");
    sandbox.expect(2, "check set -o set/1.out").says("is an answer file");
}

#[test]
fn strict_requires_what_a_judge_needs() {
    for (input, cause) in [
        (SHARK.replace('\n', "\r\n"), "line 1: lines must end in LF"),
        (SHARK.trim_end().to_owned(), "final newline"),
        (SHARK.replace("4 1", "4  1"), "line 4: a line must be plain numbers"),
        (format!("\u{feff}{SHARK}"), "byte-order mark"),
        (format!("{SHARK}\n"), "something follows"),
        (SHARK.repeat(2), "one case"),
        (SHARK.replace("2 7", "2 101"), "S is over 100"),
    ] {
        let sandbox = Sandbox::with(&[("1.in", &input)]);
        sandbox.expect(0, "answers .");
        sandbox.expect(0, "check .");
        assert_eq!(
            sandbox.expect(1, "check . --strict").says(cause).column("status")[0],
            "invalid"
        );
    }
}

#[test]
fn the_bundled_data_has_the_right_answers() {
    // Under Wine the path has no drive letter yet.
    let data = std::path::absolute(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
    let ran = Ran::of(Sandbox::new().command("check").arg(data));
    assert_eq!(ran.says("score: 204/204").code, 0, "{}", ran.stderr);
}

#[test]
fn a_part_of_the_tests_borrows_no_answer_from_the_rest() {
    let tests = [("t/a/1.in", SHARK), ("t/b/1.in", SHARK)];
    let sandbox = Sandbox::with(&[tests[0], tests[1], ("o/a/1.out", "28"), ("p/mine/1.out", "28")]);
    sandbox.write("t.zip", zipped(&tests));
    for part in ["t --glob b/*", "t/b", "t/b/1.in", "t.zip --glob t/b/*"] {
        let ran = sandbox.expect(1, &format!("check {part} --outputs o"));
        assert_eq!(ran.column("status"), ["missing"], "{part}");
        sandbox.expect(0, &format!("check {part} --outputs p"));
    }
}
