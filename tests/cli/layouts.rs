use crate::sandbox::*;

/// Two inputs of each layout, with their answer files.
const LAYOUTS: &[[(&str, &str); 2]] = &[
    [("in/a.txt", "out/a.txt"), ("in/b.in", "out/b.out")],
    [("x/IN/A.TXT", "x/OUT/A.TXT"), ("y/2.IN", "y/2.out")],
    [("input/1.txt", "output/1.txt"), ("input/input0.txt", "output/output0.txt")],
    [("1.in", "1.out"), ("2.in", "2.out")],
    [("data/sample/1.in", "data/sample/1.ans"), ("data/secret/g1/1.in", "data/secret/g1/1.ans")],
    [("1/input.txt", "1/output.txt"), ("Input01.txt", "Output01.txt")],
    [("in1.txt", "out1.txt"), ("sample_input.txt", "sample_output.txt")],
    [("1.in.txt", "1.out.txt"), ("2.in.txt", "2.out.txt")],
    [("task.in.1", "task.out.1"), ("task.in.2a", "task.out.2a")],
    [("A.in1", "A.out1"), ("input.000", "output.000")],
    [("1_IN", "1_OUT"), ("2.input", "2.output")],
    [("input/input.1", "output/output.1"), ("z/in7", "z/out7")],
    [("in/01", "out/01"), ("in/sample_02", "out/sample_02")],
    [("01", "01.a"), ("02", "02.a")],
    [("big.txt", "big.out"), ("main.txt", "main.out")],
];

const CLUTTER: [(&str, &str); 5] = [
    ("README.txt", "hello"),
    (".hidden.in", "x"),
    ("__MACOSX/1.in", "x"),
    ("1.in~", "x"),
    ("sol.cpp", "x"),
];

#[test]
fn each_layout_is_answered_and_checked_in_a_folder() {
    for [(first, first_answer), (second, second_answer)] in LAYOUTS {
        let sandbox = Sandbox::with(&CLUTTER);
        sandbox.write(first, SHARK);
        sandbox.write(second, TAIL);
        sandbox.expect(0, "answers .").says("2 written").says("passed over 5 other files");
        assert_eq!(sandbox.read(first_answer), format!("{SHARK_ANSWER}\n"));
        assert_eq!(sandbox.expect(0, "check . --strict").column("status"), ["match", "match"]);
        sandbox.expect(0, &format!("check {first}"));

        sandbox.write(second_answer, "1\n");
        let ran = sandbox.expect(1, "check .");
        assert_eq!(ran.column("status"), ["match", "differ"], "{second}");
        ran.says(&format!("./{second}: the answer is {TAIL_ANSWER}, found 1"));
    }
}

#[test]
fn each_layout_is_answered_and_checked_in_a_zip() {
    for &[(first, first_answer), (second, second_answer)] in LAYOUTS {
        let sandbox = Sandbox::new();
        let inputs = [&[(first, SHARK), (second, TAIL)][..], &CLUTTER].concat();
        sandbox.write("set.zip", zipped(&inputs));
        sandbox.expect(2, "answers set.zip").says("--out-dir");
        sandbox.expect(0, "answers set.zip --out-dir made");
        assert_eq!(
            sandbox.expect(0, "check set.zip --outputs made").column("status"),
            ["match", "match"]
        );

        let made = sandbox.read(&format!("made/{first_answer}"));
        sandbox.write(
            "set.zip",
            zipped(&[&inputs[..], &[(first_answer, &made), (second_answer, "1")]].concat()),
        );
        let ran = sandbox.expect(1, "check set.zip");
        assert_eq!(ran.column("status"), ["match", "differ"], "{second}");
        assert_eq!(ran.column("file")[1], format!("set.zip/{second}"));
    }
}

#[test]
fn zip_names_may_be_cp949() {
    let sandbox = Sandbox::new();
    let zip = zipped(&[("XXXX\\1.in", SHARK), ("XXXX\\1.out", SHARK_ANSWER)]);
    sandbox.write("set.zip", patched(zip, b"XXXX", &encoding_rs::EUC_KR.encode("상어").0));
    assert_eq!(sandbox.expect(0, "check set.zip").column("file"), ["set.zip/상어/1.in"]);
}

#[test]
fn zip_names_cannot_lead_out_of_the_target() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "deep/set.zip",
        zipped(&[("../../a.in", SHARK), ("/b.in", SHARK), ("..\\c.in", SHARK)]),
    );
    sandbox.expect(0, "answers deep/set.zip --out-dir deep/made");
    assert_eq!(
        [sandbox.list(""), sandbox.list("deep"), sandbox.list("deep/made")].concat(),
        ["deep", "made", "set.zip", "a.out", "b.out", "c.out"]
    );
}

#[test]
fn answers_are_found_in_any_letter_case_and_ans_comes_first() {
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("1.OUT", SHARK_ANSWER),
        ("2.in", TAIL),
        ("2.ans", TAIL_ANSWER),
        ("2.out", "0"),
        ("A.in1", SHARK),
        ("A.ans1", SHARK_ANSWER),
        ("input3.txt", SHARK),
        ("answer3.txt", SHARK_ANSWER),
    ]);
    let ran = sandbox.expect(0, "check .");
    assert!(!ran.says("./2.out was not graded").stderr.contains("passed over"));
}

#[test]
fn an_in_folder_given_on_its_own_still_finds_out() {
    let sandbox = Sandbox::with(&[("in/1.txt", SHARK), ("out/1.txt", SHARK_ANSWER)]);
    sandbox.write("out/2.txt", "0");

    sandbox.expect(0, "check in").says("out/2.txt was not graded");
    assert_eq!(Ran::of(sandbox.command("check .").current_dir(sandbox.path("in"))).code, 0);
}

#[test]
fn a_glob_chooses_the_inputs() {
    let sandbox = Sandbox::with(&[
        ("s/a/1.dat", SHARK),
        ("s/b/2.DAT", TAIL),
        ("s/b/2.out", "0"),
        ("s/3.in", SHARK),
        ("s/notes.txt", ""),
    ]);
    assert_eq!(sandbox.expect(0, "run s").says("such as s/notes.txt").column("file"), ["s/3.in"]);
    assert_eq!(sandbox.expect(0, "run s --glob *.dat").column("file"), ["s/a/1.dat", "s/b/2.DAT"]);
    assert_eq!(sandbox.expect(0, "run s --glob b/*").column("file"), ["s/b/2.DAT"]);
    for (flags, files) in [
        ("--glob *.in --glob 1.*", &["s/3.in", "s/a/1.dat"][..]),
        ("--glob *.dat --glob !b", &["s/a/1.dat"]),
        ("--glob *.dat --glob !*.dat --glob b/**", &["s/b/2.DAT"]),
        ("--glob !a/**", &["s/3.in"]),
    ] {
        assert_eq!(sandbox.expect(0, &format!("run s {flags}")).column("file"), files);
    }
    sandbox.expect(2, "run s --glob !*.in").says("no inputs");
}

#[test]
fn a_txt_is_an_input_if_it_holds_anything_like_a_case() {
    let commented = format!("// {}", SHARK.trim_end().replace('\n', "\n// "));
    let sandbox = Sandbox::with(&[
        ("t/1.in", SHARK),
        ("t/1.txt", SHARK_ANSWER),
        ("t/broken.txt", "2 7 7 7\n1 2 5\n"),
        ("t/code.txt", &commented),
        ("t/empty.txt", ""),
        ("t/notes.txt", "Due on 3 March\n12\n"),
        ("t/sample_out.txt", "1 2\n"),
        ("t/time_out.txt", TAIL),
    ]);
    let ran = sandbox.expect(1, "run t");
    assert_eq!(ran.column("file"), ["t/1.in", "t/broken.txt", "t/code.txt", "t/time_out.txt"]);
    assert_eq!(
        ran.says("passed over 3 other files").column("status"),
        ["ok", "invalid", "ok", "ok"]
    );
}

#[test]
fn a_kattis_folder_gets_ans_however_it_is_reached() {
    let sandbox = Sandbox::with(&[("data/secret/g1/1.in", SHARK)]);
    sandbox.expect(0, "answers data/secret/g1");
    assert_eq!(sandbox.list("data/secret/g1"), ["1.ans", "1.in"]);
}

#[test]
fn the_names_in_a_zip_are_decoded_together() {
    // In CP949, this name is also valid UTF-8.
    let (name, other) =
        (encoding_rs::EUC_KR.encode("홍창호").0, encoding_rs::EUC_KR.encode("김").0);
    let zip = zipped(&[("XXXXXX.in", SHARK), ("YY.in", SHARK), ("박.in", SHARK)]);
    let sandbox = Sandbox::new();
    sandbox.write(
        "set.zip",
        patched(patched(zip, b"XXXXXX", &name), b"YY.", &[&other, &b"."[..]].concat()),
    );
    let files = sandbox.expect(0, "run set.zip").column("file");
    assert_eq!(files, ["set.zip/김.in", "set.zip/박.in", "set.zip/홍창호.in"]);

    // Alone, it is known by the system that made the zip, which follows the directory's signature.
    let mut alone = patched(zipped(&[("XXXXXX.in", SHARK)]), b"XXXXXX", &name);
    let directory = memchr::memmem::find(&alone, b"PK\x01\x02").unwrap();
    alone[directory + 5] = 0;
    sandbox.write("alone.zip", alone);
    assert_eq!(sandbox.expect(0, "run alone.zip").column("file"), ["alone.zip/홍창호.in"]);
}

#[test]
fn answers_that_ext_names_txt_are_no_inputs() {
    let sandbox = Sandbox::with(&[("1.in", &SHARK.repeat(2)), ("1.txt", "28 28\n")]);
    assert_eq!(sandbox.expect(0, "check . --ext txt").column("status"), ["match"; 2]);
}

#[test]
fn only_a_package_has_folders_that_are_no_tests_and_they_are_named() {
    for (top, files) in [("data", 1), ("tests", 2)] {
        let [secret, bad] = ["secret", "bad"].map(|group| format!("{top}/{group}/1.in"));
        let ran =
            Sandbox::with(&[(&secret, SHARK), (&bad, SHARK)]).expect(0, &format!("run {top}"));
        assert_eq!(ran.column("file").len(), files);
        assert_eq!(ran.stderr.contains("such as data/bad/"), files == 1, "{}", ran.stderr);
    }
}
