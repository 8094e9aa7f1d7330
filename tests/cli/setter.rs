//! Making a judge's test set.

use std::collections::HashSet;

use crate::sandbox::*;

const LAYOUTS: [&str; 6] = ["plain", "kattis", "polygon", "dmoj", "cms", "swea"];

fn sorted(mut values: Vec<String>) -> Vec<String> {
    values.sort();
    values
}

#[test]
fn sizes_are_exact_and_cases_differ_while_any_remain() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "gen tail --seed 0 -o t --size n=10,m=2,k=40..60 --profile edge --count 50");
    let ran = sandbox.expect(0, "run t --details");
    assert_eq!(
        [ran.column("n"), ran.column("m"), ran.column("fish")],
        [["10"; 50], ["2"; 50], [""; 50]]
    );
    assert!(ran.column("k").iter().all(|k| (40..=60).contains(&k.parse::<u32>().unwrap())));
    // There are 128 fish and 16 places for the shark.
    let all = sandbox.expect(0, "gen shark --seed 0 -o - --size fish=1,rounds=1 --count 2050");
    let lines: Vec<&str> = all.says("only 2,048 different").stdout.lines().collect();
    assert_eq!(lines.chunks(3).take(2048).collect::<HashSet<_>>().len(), 2048);
    for (size, cause) in [
        ("n=4,m=3", "room for only 2"),
        ("k=1001", "--profile beyond"),
        ("fish=1", "n, m, k"),
        ("n=3,n=4", "twice"),
    ] {
        sandbox.expect(2, &format!("gen tail --seed 0 -o never --size {size}")).says(cause);
    }
    assert_eq!(sandbox.list(""), ["t"]);
}

#[test]
fn every_layout_passes_strict_with_the_same_answers() {
    let forms: [fn(&str) -> String; 6] = [
        |text| text.trim_end().to_owned(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.replace(' ', "\t"),
        |text| text.replace('\n', "\n\n"),
        |text| format!("예제 입력\n{text}output:\n1\n"),
        |text| text.lines().map(|line| format!("// {line}\n")).collect(),
    ];
    for problem in ["shark", "pacman", "tail"] {
        let sandbox = Sandbox::new();
        sandbox.expect(
            0,
            &format!(
                "gen {problem} -o clean --count 120 --profile max --seed 3 --size {}",
                if problem == "tail" { "m=5" } else { "fish=10" }
            ),
        );
        for index in 0..120 {
            let (text, group) = (
                sandbox.read(&format!("clean/{:04}.in", index + 1)),
                ["sample", "큰 것", "a/b"][index / 40],
            );
            sandbox.write(&format!("raw/{group}/{index}.txt"), forms[index % forms.len()](&text));
        }
        let answers = sorted(sandbox.expect(0, "run clean").column("answer"));
        for (layout, output) in LAYOUTS
            .iter()
            .flat_map(|layout| [(layout, layout.to_string()), (layout, format!("{layout}.zip"))])
        {
            sandbox.expect(0, &format!("pack raw -o {output} --layout {layout}"));
            let ran = sandbox.expect(0, &format!("check {output} --strict"));
            assert!(!ran.stderr.contains("warning"), "{ran:?}");
            assert_eq!(sorted(ran.column("found")), answers, "{output}");
        }
        assert_eq!(
            [sandbox.list("plain"), sandbox.list("kattis/data/secret")].concat(),
            ["a", "sample", "큰 것", "a", "ud070_uac83"]
        );
        sandbox.expect(0, "pack kattis.zip -o again.zip --layout kattis -j 1");
        assert!(
            std::fs::read(sandbox.path("again.zip")).unwrap()
                == std::fs::read(sandbox.path("kattis.zip")).unwrap()
        );
    }
}

#[test]
fn pack_leaves_out_bad_and_repeated_cases_and_replaces_nothing_unasked() {
    let sandbox = Sandbox::with(&[
        ("raw/sample/1.in", SHARK),
        ("raw/sample/2.in", &format!("{SHARK}{INVALID}{}", SHARK.replace("2 7", "2 101"))),
        ("2.in", TAIL),
    ]);
    sandbox
        .expect(1, "pack raw -o set")
        .says("direction is 9")
        .says("S is over 100")
        .says("raw/sample/2.in#1 is dropped");
    assert_eq!(sandbox.expect(0, "check set").column("file"), ["set/sample/1.in"]);
    sandbox.expect(2, "pack 2.in -o set --force").says("left over: set/sample/1.in");
    sandbox.expect(2, "pack 2.in -o set/sample").says("--force");
    sandbox.expect(0, "pack 2.in -o set/sample --force");
    sandbox.expect(2, "pack raw 2.in -o mixed --layout cms").says("one problem");
}

#[test]
fn the_suite_catches_everything_and_so_do_a_few_of_its_cases() {
    let sandbox = Sandbox::with(&[("sample.in", TAIL)]);
    sandbox.expect(1, "coverage sample.in").says("would pass: full-team-stands");
    for problem in ["shark", "tail"] {
        sandbox.expect(0, &format!("gen {problem} --suite -o {problem}"));
        sandbox.expect(0, &format!("pack {problem} --smallest -o few-{problem}"));
        assert!(sandbox.list(&format!("few-{problem}")).len() <= 2 * 20);
        let ran = sandbox.expect(0, &format!("coverage few-{problem}"));
        let known = sandbox.expect(0, &format!("mistakes {problem}")).stdout.lines().count();
        assert_eq!(ran.column("kind").iter().filter(|kind| *kind == "mistake").count(), known);
        assert!(!ran.column("cases").contains(&"0".to_owned()), "{}", ran.stdout);
    }
}

#[test]
#[cfg(unix)]
fn wrong_programs_are_rows_and_are_kept_exposed() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "gen tail --suite -o set");
    let odd = sandbox.read("set/0002.in");
    sandbox.write("odd", &odd);
    sandbox.script("right", &format!("'{}' solve", binary()));
    sandbox.script(
        "wrong",
        &format!(
            "cmp -s /dev/stdin '{}' || '{}' solve < ../../../../stdin",
            sandbox.path("odd").display(),
            binary()
        ),
    );
    let ran = sandbox.expect(1, "coverage set -s wrong -s right");
    assert!(ran.column("cases").ends_with(&["1".into(), "0".into()]), "{ran:?}");
    sandbox.expect(0, "pack set --smallest -s wrong -o few");
    assert!(sandbox.list("few").iter().any(|name| sandbox.read(&format!("few/{name}")) == odd));
}

#[test]
fn inputs_can_be_validated_alone() {
    let counted = format!("2\n{SHARK}{TAIL}");
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("1.out", "28\r\n"),
        ("2.in", SHARK.trim_end()),
        ("3.in", &counted),
        ("input.txt", &counted),
        ("a_input.txt", &format!("{counted}\n")),
    ]);
    let statuses = sandbox.expect(1, "check . --inputs-only --strict").column("status");
    assert_eq!(statuses.join(" "), "ok invalid invalid invalid ok invalid ok ok");
    let mut piped = sandbox.command("check - --inputs-only --strict");
    assert_eq!(Ran::of(piped.stdin(std::fs::File::open(sandbox.path("1.in")).unwrap())).code, 0);
    sandbox.expect(0, "check 1.in --strict").says("not in a judge's form, such as 1.out");
}

#[test]
fn only_the_tests_of_a_whole_package_are_read() {
    let sandbox = Sandbox::with(&[
        ("k/problem.yaml", ""),
        ("k/data/secret/g1/1.in", SHARK),
        ("k/data/invalid_input/1.in", INVALID),
        ("k/input_validators/1.in", INVALID),
        ("p/problem.xml", ""),
        ("p/tests/01", TAIL),
        ("p/files/tests/validator-tests/01", INVALID),
        ("p/stresses/001", "x"),
    ]);
    assert_eq!(
        Ran::of(sandbox.command("answers .").current_dir(sandbox.path("k/data/secret/g1"))).code,
        0
    );
    sandbox.expect(0, "answers k p");
    assert_eq!(sandbox.list("k/data/secret/g1"), ["1.ans", "1.in"]);
    assert_eq!(
        sandbox.expect(0, "check k p").column("file"),
        ["k/data/secret/g1/1.in", "p/tests/01"]
    );
}

#[test]
fn korean_names_pair_in_either_form_and_a_readme_with_a_case_is_named() {
    let sandbox = Sandbox::with(&[
        ("t/박.in", SHARK),
        ("t/\u{1107}\u{1161}\u{11a8}.out", SHARK_ANSWER),
        ("old/in/01", SHARK),
        ("old/in/01.a", SHARK_ANSWER),
        ("notes/README.md", TAIL),
    ]);
    sandbox.expect(0, "check t old old/in/01");
    let advice = format!("notes{}README.md holds a case", std::path::MAIN_SEPARATOR);
    sandbox.expect(2, "run notes").says(&advice);
    sandbox.expect(0, "run t notes").says(&advice);
}

#[test]
fn the_smallest_set_keeps_the_samples_and_every_group() {
    let tiny = "3 1 1\n1 2 3\n4 0 4\n4 4 4\n";
    let sandbox = Sandbox::with(&[
        ("c/sample/x/1.in", tiny),
        ("c/a/1.in", TAIL),
        ("c/b/1.in", TAIL),
        ("old/a/1.ans", "9\n"),
    ]);
    sandbox.expect(2, "pack c -o old --force").says("left over: old/a/1.ans");
    sandbox.expect(0, "pack c -o set --layout dmoj --smallest");
    assert_eq!(sandbox.read("set/sample/x/1.in"), tiny);
    assert_eq!([sandbox.read("set/a/1.in"), sandbox.read("set/b/1.in")], [TAIL; 2]);
}

#[test]
fn a_library_checker_problems_generators_are_not_tests() {
    let sandbox = Sandbox::with(&[
        ("p/info.toml", ""),
        ("p/gen/example_00.in", TAIL),
        ("p/in/example_00.in", TAIL),
        ("p/out/example_00.out", TAIL_ANSWER),
    ]);
    assert_eq!(sandbox.expect(0, "check p").column("file"), ["p/in/example_00.in"]);
}
