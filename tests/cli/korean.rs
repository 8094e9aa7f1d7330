use crate::sandbox::*;

fn in_korea(sandbox: &Sandbox, arguments: &str) -> Ran {
    Ran::of(sandbox.command(arguments).env("LC_ALL", "ko_KR.UTF-8"))
}

#[test]
fn the_locale_changes_messages_and_only_the_flag_changes_tables() {
    let sandbox = Sandbox::with(&[
        ("bad.in", INVALID),
        ("long.in", "1 101\n1 1 1\n4 4\n"),
        ("lone.in", SHARK),
    ]);
    let korean = "2번째 줄: 방향 값은 1 이상 8 이하여야 하는데 9입니다";
    for command in ["run .", "check ."] {
        let (english, by_locale) = (sandbox.run(command), in_korea(&sandbox, command));
        assert_eq!(by_locale.says(korean).stdout, english.stdout);

        let by_flag = sandbox.run(&format!("{command} --lang ko"));
        let notes = by_flag.says(korean).column("note");
        assert!(notes[0] == korean && notes[2].ends_with("S 값이 100보다 큽니다"), "{notes:?}");
        assert_eq!(by_flag.column("status"), english.column("status"));
        in_korea(&sandbox, &format!("{command} --lang en")).says("the direction is 9");
    }
    in_korea(&sandbox, "solve bad.in").says(korean);
}

#[test]
fn a_problem_has_its_korean_and_its_judges_names() {
    let sandbox = Sandbox::new();
    let case =
        |name: &str| sandbox.expect(0, &format!("gen {name} --seed 0 --count 1 -o -")).stdout;
    for (other, name) in [
        ("23290", "shark"),
        ("상어", "shark"),
        ("팩맨", "pacman"),
        ("꼬리잡기놀이", "tail"),
        ("tail-catch-play", "tail"),
    ] {
        assert_eq!(case(other), case(name));
        sandbox.write("1.in", case(name));
        assert_eq!(
            sandbox.expect(0, &format!("run 1.in --problem {other}")).column("problem"),
            [name]
        );
    }
}

#[test]
fn a_replay_and_the_mistakes_use_each_statements_words() {
    let sandbox = Sandbox::with(&[("tail.in", TAIL), ("pacman.in", "1 1\n1 4\n1 1 7\n")]);
    assert!(in_korea(&sandbox, "trace tail.in").stdout.contains("머리사람과 꼬리사람이 바뀝니다"));
    assert!(
        in_korea(&sandbox, "trace pacman.in")
            .stdout
            .contains("팩맨이 좌, 좌, 좌 순서로 움직여 1마리를 먹습니다")
    );
    let listed = in_korea(&sandbox, "mistakes 팩맨").stdout;
    let line = listed.lines().find(|line| line.starts_with("smell-never-fades ")).unwrap();
    assert!(line.ends_with("시체가 사라지지 않습니다"), "{line}");
}

#[test]
#[cfg(unix)]
fn marks_and_feedback_are_korean_while_their_tables_stay_english() {
    let sandbox = Sandbox::with(&[("sample/1.in", SHARK)]);
    let ran =
        in_korea(&sandbox, "grade sample --command true --summary marks.csv --feedback pages");
    ran.says("sample/1.in에서 WA: 아무것도 출력하지 않았습니다");
    assert_eq!(ran.column("note"), ["it printed nothing"]);
    assert_eq!(column(&sandbox.read("marks.csv"), "first_failure"), ["WA on sample/1.in"]);
    assert!(sandbox.read("pages/true.html").contains("1개 중 0개 통과"));
}

#[test]
fn errors_warnings_and_summaries_hold_no_english() {
    let sandbox = Sandbox::with(&[
        ("t/1.in", SHARK),
        ("t/2.in", SHARK),
        ("t/9.out", "0"),
        ("x/y.md", "mine"),
    ]);
    for call in [
        "run z",
        "run x",
        "run t",
        "run t -o x/y.md",
        "run t -o z/z",
        "run - -",
        "gen tail --seed 0 -o g",
        "gen tail --seed 0 -o g",
        "pack t -o p",
        "check t --inputs-only",
        "bench -",
        "bench t --baseline t/1.in",
    ] {
        let said = sandbox.run(&format!("{call} --lang ko")).stderr;
        let is_english = |word: &&str| {
            [
                "the", "is", "no", "not", "cannot", "file", "files", "case", "cases", "error",
                "warning",
            ]
            .contains(word)
        };
        assert!(!said.is_ascii(), "{call}: {said}");
        assert_eq!(
            said.split(|letter: char| !letter.is_alphabetic()).find(is_english),
            None,
            "{call}: {said}"
        );
    }
}
