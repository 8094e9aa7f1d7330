//! From a class's download to the mark sheet.

use crate::kernel::Guards;
use crate::sandbox::*;

/// Scripts stand in for programs where the language does not matter.
const RIGHT: &str = "#!/bin/sh\nread n rest; [ $n = 2 ] && echo 28 || echo 71\n";
const ONLY_SHARK: &str = "#!/bin/sh\necho 28\n";
const HELPER: &str = "pub fn play() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();\n\
    if line.starts_with('4') { panic!(\"saw {line}\") } println!(\"28\") }";

fn with_tests() -> Sandbox {
    Sandbox::with(&[
        ("tests/sample/1.in", SHARK),
        ("tests/small/1.in", SHARK),
        ("tests/small/2.in", TAIL),
        ("tests/large/1.in", TAIL),
    ])
}

fn grade(sandbox: &Sandbox, flags: &str) -> Ran {
    sandbox.run(&format!("{flags}{}", Guards::offered().class_flag()))
}

#[test]
fn every_kind_of_hand_in_gets_one_row() {
    let sandbox = with_tests();
    let homework = zipped(&[
        ("hw/main.rs", "mod game; fn main() { game::play() }"),
        ("hw/game.rs", HELPER),
        ("__MACOSX/hw/main.rs", ""),
    ]);
    let decomposed = "\u{1107}\u{1161}\u{11a8}";
    let files: &[(&str, &[u8])] = &[
        ("week 1/Ann Lee_007_assignsubmission_file_/run", RIGHT.as_bytes()),
        ("week 1/Ann Lee_007_assignsubmission_onlinetext_/onlinetext.html", b""),
        ("week 1/Bo_8_assignsubmission_file_/hw.zip", &homework),
        ("week 1/Cy_9_assignsubmission_file_report.pdf", b"%PDF"),
        ("week 1/dan_10_assignsubmission_file_a.sh", ONLY_SHARK.as_bytes()),
        ("week 1/dan_10_assignsubmission_file_b.sh", RIGHT.as_bytes()),
        ("week 1/eve_11_assignsubmission_file_hw.zip", b"damaged"),
        (
            "week 1/=fay_12_assignsubmission_file_/../../../thief.rs",
            b"#[path = \"../1/hw.zip/hw/game.rs\"] mod game; fn main() { game::play() }",
        ),
        ("week 1/XX_13_assignsubmission_file_a.sh", ONLY_SHARK.as_bytes()),
        (&format!("week 1/{decomposed}_14_assignsubmission_file_a.sh"), RIGHT.as_bytes()),
    ];
    sandbox.write(
        "download.zip",
        patched(
            zipped(files),
            b"XX_13",
            &[&encoding_rs::EUC_KR.encode("김").0, &b"_13"[..]].concat(),
        ),
    );
    let command = "grade tests --class download.zip --points sample=0,small=30,large=70 --summary marks.csv --html marks.html --feedback feedback";
    let ran = grade(&sandbox, command);
    assert_eq!(ran.code, 1, "{ran:?}");
    let marks = sandbox.read("marks.csv");
    let expected = [
        "'=fay|12|0.0|0.00|0.00",
        "Ann Lee|007|100.0|30.00|70.00",
        "Bo|8|15.0|15.00|0.00",
        "Cy|9|||",
        "dan|10|100.0|30.00|70.00",
        "eve|11|||",
        "김|13|15.0|15.00|0.00",
        "박|14|100.0|30.00|70.00",
    ];
    assert_eq!(rows(&marks, "student|id|score|small|large"), expected);
    let hints =
        ["error", "", "line 2 of game.rs", "report.pdf", "the best of 2", "damaged or not a zip"];
    assert!(
        column(&marks, "hint").iter().zip(hints).all(|(hint, part)| hint.contains(part)),
        "{marks}"
    );
    assert_eq!(ran.column("student").iter().filter(|student| *student == "dan").count(), 8);

    assert_eq!(
        sandbox.list("feedback"),
        [
            "Ann_Lee_007.html",
            "Bo_8.html",
            "Cy_9.html",
            "dan_10.html",
            "eve_11.html",
            "fay_12.html",
            "김_13.html",
            "박_14.html"
        ]
    );
    let page = sandbox.read("feedback/Bo_8.html");
    assert!(
        page.contains("panic at line 2 of game.rs") && page.contains("15 of 30 points"),
        "{page}"
    );
    assert!(["saw", "4 1 30", "Ann", ">71<"].iter().all(|secret| !page.contains(secret)), "{page}");

    grade(&sandbox, &format!("{command} --all-or-nothing --reveal small,large"));
    assert_eq!(column(&sandbox.read("marks.csv"), "score")[2], "0.0");
    assert!(sandbox.read("feedback/Bo_8.html").contains("saw 4 1 30"));
}

#[test]
fn unpacking_has_limits_and_follows_no_link() {
    let sandbox = with_tests();
    let nested = (0..5).fold(zipped(&[("run", RIGHT)]), |inner, _| zipped(&[("more.zip", inner)]));
    sandbox.write("class/deep.zip", nested);
    sandbox.write("class/honest/run", ONLY_SHARK);
    sandbox.write("class/huge/notes", "");
    std::fs::File::create(sandbox.path("class/huge/video")).unwrap().set_len(300 << 20).unwrap();
    sandbox.write("class/linked/notes", "");
    std::os::unix::fs::symlink("../honest/run", sandbox.path("class/linked/run")).unwrap();
    grade(&sandbox, "grade tests --class class --summary marks.csv");
    let marks = sandbox.read("marks.csv");
    assert_eq!(column(&marks, "score"), ["", "50.0", "", ""]);
    assert!(
        column(&marks, "hint")
            .iter()
            .zip(["too deeply", "", "256 MiB", "is a link"])
            .all(|(hint, part)| hint.contains(part)),
        "{marks}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_class_is_not_run_where_it_cannot_be_confined() {
    let sandbox = with_tests();
    sandbox.write("class/ann", ONLY_SHARK);
    refusing(&[libc::SYS_landlock_create_ruleset], libc::ENOSYS, || {
        sandbox.expect(2, "grade tests --class class --names plain").says("--no-confine");
        sandbox.expect(1, "grade tests --class class --names plain --no-confine");
    });
}

#[test]
fn points_must_cover_the_tests() {
    let sandbox = with_tests();
    for (points, cause) in [
        ("small=1,large=1", "sample/1.in is in no group"),
        ("tests=1", "no group"),
        ("sample=1,small=1,large=1,big=1", "big"),
        ("score=1", "such a column"),
    ] {
        sandbox.expect(2, &format!("grade tests --command true --points {points}")).says(cause);
    }
}

#[test]
fn a_group_with_points_needs_a_case_that_scores() {
    let sandbox =
        Sandbox::with(&[("t/a/1.in", SHARK), ("t/b/1.in", &SHARK.replace("2 7", "2 101"))]);
    let grade = "grade t --command true --points a=30,b=70";
    sandbox.expect(2, grade).says("no case in the group b");
    sandbox.expect(1, &format!("{grade} --include-beyond"));
}

#[test]
fn numbers_may_be_off_by_the_tolerance() {
    let sandbox = Sandbox::with(&[("t/1.in", ""), ("t/1.out", "root 0.5 2000000")]);
    for (printed, is_right) in [
        ("root 0.500001 2.000001e6", true),
        ("root .5 2000000.00", true),
        ("root 0.500002 2000000", false),
        ("root 0.5 2000003", false),
        ("Root 0.5 2000000", false),
        ("root nan inf", false),
        ("root 0.5", false),
    ] {
        sandbox.script("main", &format!("echo {printed}"));
        sandbox.write("c/a/1.out", printed);
        for command in ["grade t -s main", "check t --class c --names plain"] {
            sandbox.expect(
                (!is_right).into(),
                &format!("{command} --problem other --float-tolerance 1e-6"),
            );
            sandbox.expect(1, &format!("{command} --problem other"));
        }
    }
    sandbox
        .run("check t --class c --names plain --problem other --float-tolerance 1e-6 --feedback f");
    assert!(sandbox.read("f/a.html").contains("may be off by 0.000001"));
    sandbox.expect(2, "grade t -s main --float-tolerance 1e-6").says("--problem other");
}

#[test]
fn plain_s_takes_zips_and_names_what_it_passes_over() {
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("all/b/report.pdf", "%PDF")]);
    sandbox.write("all/a/hw.zip", zipped(&[("x/run", ONLY_SHARK)]));
    assert_eq!(
        sandbox.expect(0, "grade 1.in -s all").says("all/b/report.pdf").column("solution"),
        ["all/a/hw.zip/x/run"]
    );
    sandbox.expect(0, "grade 1.in -s all/a/hw.zip");
}

#[test]
fn a_classs_answer_files_are_marked_under_any_name() {
    let (shark, tail) = (SHARK_ANSWER, TAIL_ANSWER);
    let sandbox = Sandbox::with(&[
        ("t/0001.in", SHARK),
        ("t/0002.in", TAIL),
        ("c/a/1.out", shark),
        ("c/a/0002.txt", tail),
        ("c/a/0001.in", SHARK),
        ("c/b/0001.in.out", shark),
        ("c/b/output/0002.out", "0"),
        ("c/c/old/1.out", "0"),
        ("c/c/new/1.out", shark),
        ("c/d.pdf", ""),
    ]);
    let ran = sandbox.expect(1, "check t --class c --summary marks.csv");
    assert_eq!(ran.column("status"), ["match", "match", "match", "differ", "missing", "missing"]);
    assert!(ran.column("note")[4].contains("could each be the answer"));
    assert_eq!(column(&sandbox.read("marks.csv"), "score"), ["100.0", "50.0", "0.0", ""]);
}

#[test]
fn another_problem_is_graded_by_its_answer_files() {
    let sandbox = Sandbox::with(&[("t/1.in", "b a\r\n"), ("t/2.in", "fail")]);
    sandbox.script("reference", "grep -v fail | tr a-z A-Z | grep .");
    sandbox.script("close", "echo B; echo A");
    sandbox.expect(1, "answers t --problem other --reference reference").says("2.in: RE");
    assert_eq!((sandbox.read("t/1.out"), sandbox.list("t").len()), ("B A\r\n".into(), 3));
    let ran = sandbox.expect(1, "grade t --problem other -s close --command cat");
    assert_eq!(ran.column("verdict"), ["AC", "unreadable", "WA", "unreadable"]);
    sandbox.expect(2, "check t --problem other").says("only with --class");
}

#[test]
fn a_reference_that_prints_nothing_gives_no_answers() {
    let sandbox = Sandbox::with(&[("t/1.in", "1 2\n")]);
    for (body, cause) in [("echo", "it printed nothing"), ("echo 3 > output.txt", "output.txt")] {
        sandbox.script("reference", body);
        sandbox.expect(1, "answers t --problem other --reference reference").says(cause);
        assert_eq!(sandbox.list("t"), ["1.in"]);
    }
}

#[test]
fn an_empty_folder_in_the_zip_is_a_student_and_a_mistyped_group_is_named() {
    let sandbox = with_tests();
    sandbox.write("download.zip", zipped(&[("kim/", ""), ("lee/run", RIGHT)]));
    grade(
        &sandbox,
        "grade tests --class download.zip --summary marks.csv --feedback pages --reveal samples",
    )
    .says("--reveal names \"samples\"");
    assert_eq!(column(&sandbox.read("marks.csv"), "student"), ["kim", "lee"]);
}

#[test]
fn reports_left_in_the_class_folder_are_not_students() {
    let sandbox = with_tests();
    sandbox.write("class/kim/run", RIGHT);
    sandbox.write("class/lee/run", RIGHT);
    for _ in 0..2 {
        let ran = grade(
            &sandbox,
            "grade tests --class class --summary class/marks.csv --feedback class/pages",
        );
        assert_eq!(ran.code, 0, "{ran:?}");
        assert_eq!(column(&sandbox.read("class/marks.csv"), "student"), ["kim", "lee"]);
    }
}

#[test]
fn answers_and_grade_agree_on_whether_the_reference_is_right() {
    let korean = encoding_rs::EUC_KR.encode("정답 1\r\n").0;
    for (saved, printed, is_right) in [
        ("1\u{a0}2\n".as_bytes(), "1 2", true),
        ("1\u{a0}2\n".as_bytes(), "1\u{a0}2", true),
        ("\u{feff}1\u{3000}2".as_bytes(), "1 2", true),
        (&korean, "정답 1", true),
        (b"1 2\n", "1\u{a0}2", false),
        (b"1 2\n", "\u{feff}1 2", false),
        (b"1 2\n", "1 3", false),
    ] {
        let sandbox = Sandbox::with(&[("t/1.in", "")]);
        sandbox.write("t/1.out", saved);
        sandbox.script("reference", &format!("echo '{printed}'"));
        let [answers, grade] = [
            "answers t --problem other --reference reference",
            "grade t --problem other -s reference",
        ];
        sandbox.expect((!is_right).into(), answers);
        sandbox.expect((!is_right).into(), grade);
        sandbox.expect(0, &format!("{answers} --force"));
        sandbox.expect(0, grade);
    }
}

#[test]
fn a_student_gets_what_their_folder_gets_alone() {
    for (input, handed_in, status) in [
        ("task.in.1", &[("task.out.1", "28")][..], "match"),
        ("0001.in", &[("1.out", "28")], "match"),
        ("0001.in", &[("work/output/01.txt", "27")], "differ"),
        ("01", &[("1.a", "28")], "match"),
        ("in/7", &[("out/7", "28")], "match"),
        ("input/input3.txt", &[("output3.txt", "28"), ("input3.txt", SHARK)], "match"),
        ("1.txt", &[("1.txt", SHARK), ("01.out", "28")], "match"),
        ("1.in", &[("1.txt", SHARK), ("1.in.txt", &SHARK.replace('\n', "\r\n"))], "missing"),
        ("1.in", &[("1.out", "28"), ("1.txt", "0")], "match"),
        ("1.in", &[("a/1.out", "28"), ("b/1.out", "28\r\n")], "match"),
        ("1.in", &[("a/1.out", "28"), ("b/1.out", "0")], "missing"),
    ] {
        let sandbox =
            Sandbox::with(&[("t/z.in", TAIL), ("c/kim/z.out", TAIL_ANSWER), ("c/lee/z.out", "0")]);
        sandbox.write(&format!("t/deep/{input}"), SHARK);
        handed_in
            .iter()
            .for_each(|(name, text)| sandbox.write(&format!("c/kim/deep/{name}"), text));
        assert_eq!(
            sandbox.run("check t --outputs c/kim").column("status"),
            [status, "match"],
            "{handed_in:?}"
        );
        assert_eq!(
            sandbox.run("check t --class c").column("status")[..2],
            [status, "match"],
            "{handed_in:?}"
        );
    }
}

#[test]
fn a_students_answer_file_gets_the_notes_that_it_gets_alone() {
    let sandbox =
        Sandbox::with(&[("t/1.in", SHARK), ("c/ann/1.out", "#2 28"), ("c/bo/1.out", "28 1")]);
    let alone = |name| {
        rows(&sandbox.expect(1, &format!("check t --outputs c/{name}")).stdout, "found|note")
    };
    let together = rows(&sandbox.expect(1, "check t --class c").stdout, "found|note");
    assert_eq!(together, ["ann", "bo"].map(alone).concat());
    assert!(together[0].contains("#2"), "{together:?}");
}
