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

/// Each word in Latin letters that is no flag, placeholder, path or part of `known`.
fn english_in<'a>(text: &'a str, known: &str) -> Vec<&'a str> {
    let words =
        text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_./=".contains(letter));
    let is_plain =
        |word: &&str| word.len() > 1 && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    let is_known =
        |word: &str| known.split(' ').any(|own| own == word) || word.starts_with(['-', '.']);
    words
        .map(|word| word.trim_end_matches('.'))
        .filter(is_plain)
        .filter(|word| !is_known(word))
        .collect()
}

const NAMES: &str = "sharktail shark pacman tail other run solve answers check gen pack coverage \
    bench grade hunt trace mistakes completions man csv jsonl zip ko en ans";

#[test]
fn errors_warnings_and_summaries_hold_no_english() {
    let sandbox = Sandbox::with(&[
        ("t/1.in", SHARK),
        ("t/2.in", INVALID),
        ("t/3.in", TAIL),
        ("t/9.out", "0"),
        ("x/y.md", "mine"),
    ]);
    sandbox.write("cut.tgz", &gzipped(tarred(&[("1.in", SHARK)]))[..40]);
    let calls = "run z, run x, run t, run t -o x/y.md, run t -o z/z, run - -, run cut.tgz, \
        run t --glob [, gen tail --seed 0 -o g, gen tail --seed 0 -o g, pack t -o p, check t, \
        answers t, bench -, bench t --baseline t/1.in, mistakes tail -j 1, hunt a.py, hunt, hnt, \
        hunt a.py --problem x, hunt a.py --prblem tail, hunt a.py --problem, run t -j 0, \
        run t -j x, run t --shard 3/2, run t --bom=1, run t --bom --bom, trace a b, \
        gen tail -o g --suite --count 1, check t --ext /, trace t/1.in --rounds x, -q";
    for call in calls.split(", ") {
        // Some of the calls end in a flag that would take the next word for its value.
        let by_flag = sandbox.run(&format!("--lang ko {call}")).stderr;
        for said in [by_flag, in_korea(&sandbox, call).stderr] {
            // This is the advice on the names of inputs.
            let known = format!("{NAMES} {call} in");
            assert!(!said.is_ascii() && english_in(&said, &known).is_empty(), "{call}: {said}");
        }
    }
}

#[test]
fn a_flag_that_is_left_out_or_mistyped_is_named_with_its_choices() {
    let sandbox = Sandbox::new();
    let ran = sandbox.expect(2, "hunt a.py --lang=ko");
    ran.says("--problem <PROBLEM> 인자가 필요합니다")
        .says("shark, pacman, tail 중에서")
        .says("sharktail hunt -h");
    sandbox.expect(2, "hunt --prblem tail --lang ko").says("비슷한 이름: --problem");
    sandbox.expect(2, "hunt a.py").says("also needs --problem").says("shark, pacman, tail");
}

#[test]
fn the_help_is_korean_and_has_every_flag() {
    let sandbox = Sandbox::new();
    let values = "auto portable boj swea ok beyond invalid unreadable match differ missing mixed \
        small max edge plain kattis polygon dmoj cms moodle canvas blackboard sample bash elvish \
        fish powershell zsh Linux Python Moodle Canvas id name file find big case";
    let is_a_flag = |line: &&str| line.starts_with("  -") || line.starts_with("      --");
    let flags = |help: &str| help.lines().filter(is_a_flag).count();
    for command in ["-q"].into_iter().chain(NAMES.split_whitespace().skip(5).take(14)) {
        let call = format!("{command} --help");
        let (korean, english) = (in_korea(&sandbox, &call).stdout, sandbox.expect(0, &call).stdout);
        let prose = korean.split_once("\n예:\n").unwrap().0;
        let left = english_in(prose, &format!("{NAMES} {values}"));
        assert!(left.is_empty() && !korean.contains("ko-"), "{left:?}\n{korean}");
        assert_eq!(flags(&korean), flags(&english), "{command}");
    }
    let short = sandbox.expect(0, "hunt -h --lang ko").stdout;
    assert!(
        short.split_once("\n옵션:\n").unwrap().1.trim_start().starts_with("--problem"),
        "{short}"
    );
}
