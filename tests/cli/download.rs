//! Who handed in what: each student gets their own row and mark, or the command exits 2.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::sandbox::*;

const NAMES: [&str; 12] = [
    "kim", "Lee Min", "박수", "o'neil", "a.b", "main", "x-1", "José", "hw", "LATE one", "team 7",
    "2024",
];
const SCHEMES: [&str; 6] =
    ["moodle", "canvas", "blackboard", "plain", "hw_1_{id}_{name}.*", "{name}-{id}/"];

fn script(printed: &str) -> Vec<u8> {
    format!("#!/bin/sh\necho {printed}\n").into()
}

fn grade(sandbox: &Sandbox, flags: &str) -> Ran {
    sandbox.run(&format!("grade 1.in --no-confine --style boj --summary marks.csv {flags}"))
}

/// One student's entries, and the `student|id` that they must give.
fn hand_in(
    scheme: &str,
    name: &str,
    id: usize,
    work: Vec<u8>,
    form: usize,
) -> (Vec<(String, Vec<u8>)>, String) {
    let (file, work) = match form % 3 {
        0 => ("run.sh", work),
        1 => ("hw.zip", zipped(&[("hw/main.sh", work)])),
        _ => ("hw.tgz", gzipped(tarred(&[("run", work)]))),
    };
    let extension = file.split_once('.').unwrap().1;
    let (has_report, squeezed) = (form > 2, name.replace(' ', "").to_lowercase());
    let (entry, report, student) = match scheme {
        "moodle" => {
            let name = if form == 4 { format!(".{name}") } else { name.to_owned() };
            let start = format!(
                "{name}_{id}_assignsubmission_file_{}",
                if form.is_multiple_of(2) { "/" } else { "" }
            );
            (format!("{start}{file}"), format!("{start}a.pdf"), format!("{name}|{id}"))
        }
        "canvas" => {
            let start =
                format!("{squeezed}{}_{id}", if form.is_multiple_of(2) { "_LATE" } else { "" });
            let file = file.replace('.', if form == 1 { "-2." } else { "." });
            (
                format!("{start}_{id}71_{file}"),
                format!("{start}_{id}72_2024_a.pdf"),
                format!("{squeezed}|{id}"),
            )
        }
        "blackboard" => {
            let user = format!("s{id}{}", if form.is_multiple_of(2) { "_x" } else { "" });
            let start = format!("HW_1_{user}_attempt_2026-03-01-12-00-0{form}");
            (format!("{start}_{file}"), format!("{start}.txt"), format!("{user}|{user}"))
        }
        "plain" if form.is_multiple_of(2) => {
            (format!("{name}/{file}"), format!("{name}/a.pdf"), format!("{name}|"))
        }
        "plain" => (format!("{name}.{extension}"), format!("{name}.pdf"), format!("{name}|")),
        "{name}-{id}/" => {
            (format!("{name}-{id}/{file}"), format!("{name}-{id}/a.pdf"), format!("{name}|{id}"))
        }
        _ => {
            let start = format!("hw_1_{id}_{}", name.replace('.', ""));
            (
                format!("{start}.{extension}"),
                format!("{start}.pdf"),
                format!("{}|{id}", name.replace('.', "")),
            )
        }
    };
    (
        [(entry, work)].into_iter().chain(has_report.then_some((report, Vec::new()))).collect(),
        student,
    )
}

#[test]
fn each_student_gets_their_own_row_and_mark_or_the_command_stops() {
    let mut random = Pcg64::seed_from_u64(25);
    let mut below = |count: usize| random.next_u64() as usize % count;
    let mut graded_unasked = 0;
    for scheme in SCHEMES.iter().cycle().take(90) {
        let sandbox = Sandbox::with(&[("1.in", SHARK)]);
        let (mut files, mut expected, first) = (Vec::new(), Vec::new(), below(NAMES.len()));
        for at in 0..2 + below(4) {
            // Where there are ids, the third student has the first one's name.
            let name =
                NAMES[(first + if at == 2 && *scheme != "plain" { 0 } else { at }) % NAMES.len()];
            let (printed, score) = if below(2) == 0 { ("28", "100.0") } else { ("0", "0.0") };
            let (entries, student) = hand_in(scheme, name, 1000 + at, script(printed), below(6));
            files.extend(entries);
            expected.push(format!("{student}|{score}"));
        }
        let has_stray = below(4) == 0;
        files.extend(has_stray.then(|| ("notes.txt".to_owned(), Vec::new())));
        expected.extend((has_stray && *scheme == "plain").then(|| "notes||".to_owned()));
        let wrapper = ["", "week 1/", "a/b_2/c/"][below(3)];
        files.iter_mut().for_each(|(name, _)| name.insert_str(0, wrapper));
        let report = "solution,passed,total,score,first_failure,max_cpu_ms,max_memory_kib,hint\n";
        let litter = [
            (".DS_Store", ""),
            ("__MACOSX/._a", ""),
            (".git/HEAD", ""),
            ("old.csv", report),
            ("out/old.csv", report),
        ];
        files.extend(
            litter
                .into_iter()
                .filter(|_| below(2) == 0)
                .map(|(name, text)| (name.to_owned(), text.into())),
        );
        let named: Vec<_> = files.iter().map(|(name, bytes)| (&**name, bytes)).collect();
        let place = ["class", "class.zip", "class.tar"][below(3)];
        match place {
            "class" => named
                .iter()
                .for_each(|(name, bytes)| sandbox.write(&format!("class/{name}"), bytes)),
            "class.zip" => sandbox.write(place, zipped(&named)),
            _ => sandbox.write(place, tarred(&named)),
        }
        expected.sort();

        let context = format!("{scheme}: {:?}", Vec::from_iter(named.iter().map(|file| file.0)));
        let marks = |names: &str| {
            let mut rows = rows(&sandbox.read("marks.csv"), names);
            rows.sort();
            rows
        };
        let told = grade(&sandbox, &format!("--class {place} --names {scheme}"));
        assert!(
            told.code < 2 && (!has_stray || told.code == 1 && told.stderr.contains("notes.txt")),
            "{context}\n{told:?}"
        );
        assert_eq!(marks("student|id|score"), expected, "{context}");
        let unasked = grade(&sandbox, &format!("--class {place}"));
        if unasked.code == 2 {
            unasked.says("--names");
        } else if scheme.contains('{') {
            // Taken as plain names, they still tell the students apart.
            let found = marks("student|score");
            assert_eq!(found.len(), expected.len() + usize::from(has_stray), "{context}");
            for row in &expected {
                let [_, id, score] = row.split('|').collect::<Vec<_>>()[..] else { panic!() };
                let is_theirs =
                    |own: &String| own.contains(id) && own.ends_with(&format!("|{score}"));
                assert!(found.iter().any(is_theirs), "{context}");
            }
        } else {
            unasked.says(&format!("{} students", expected.len())).says(scheme);
            assert_eq!(marks("student|id|score"), expected, "{context}");
            graded_unasked += 1;
        }
    }
    assert!(graded_unasked >= 40, "{graded_unasked}");
}

#[test]
fn what_could_be_a_merged_class_has_to_be_confirmed() {
    for (files, names, students) in [
        (&["kim/main.sh"][..], "plain", "kim"),
        (&["week/kim/run", "week/lee/run", "notes.md"], "plain", "notes week"),
        (&["a/kim/main.rs", "a/lee/main.rs", "b/cho/main.rs", "b/yun/main.rs"], "plain", "a b"),
        (
            &["a/K_1_assignsubmission_file_/x", "a/L_2_assignsubmission_file_/x", "b/x"],
            "plain",
            "a b",
        ),
        (&["a/kim/hw.rs", "a/lee/hw.rs", "b/cho/hw.rs", "b/yun/hw.rs"], "plain", "a b"),
        (&["a/kim", "a/lee", "a/park", "b/cho", "b/yun"], "plain", "a b"),
        (&["week/kim", "week/lee", "week/park", "reference"], "plain", "reference week"),
        (&["s_1_2024001_kim.sh", "t_1_2024002_lee.sh"], "*_1_{id}_{name}.sh", "kim lee"),
        (&["Kim_1_assignsubmission_file_/run"], "moodle", "Kim"),
    ] {
        let sandbox = Sandbox::with(&[("1.in", SHARK)]);
        files.iter().for_each(|name| sandbox.write(&format!("class/{name}"), script("28")));
        assert_eq!(grade(&sandbox, "--class class").says("--names").code, 2, "{files:?}");
        grade(&sandbox, &format!("--class class --names {names}"));
        assert_eq!(column(&sandbox.read("marks.csv"), "student").join(" "), students);
    }
}

#[test]
fn a_lone_folder_of_files_is_a_class_unless_the_names_or_the_roster_say_otherwise() {
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("roster.csv", "name,id\nKim,1\n")]);
    ["a", "b"].iter().for_each(|name| sandbox.write(&format!("class/kim/{name}"), script("28")));
    let students = || column(&sandbox.read("marks.csv"), "student").join(" ");
    grade(&sandbox, "--class class -q").says("--names '{name}/'");
    assert_eq!(students(), "a b");
    for (flag, student) in [("--names {name}/", "kim"), ("--roster roster.csv", "Kim")] {
        assert_eq!(
            (grade(&sandbox, &format!("--class class {flag}")).code, students()),
            (0, student.into())
        );
    }
}

#[test]
fn the_latest_answer_file_counts_unless_its_number_is_the_tests() {
    let again = "0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f";
    let sandbox = Sandbox::with(&[
        ("t/1.in", SHARK),
        ("t/b-2.in", TAIL),
        ("c/kim_11_500_1.out", "0"),
        ("c/kim_11_501_1-1.out", "28"),
        ("c/kim_11_502_b-2.out", "71"),
        ("c/lee_12_99_1-7.out", "0"),
        (&format!("c/lee_12_600_1-{again}.out"), "28"),
        ("c/lee_12_601_b-2-1.out", "71"),
    ]);
    assert_eq!(sandbox.expect(0, "check t --class c").column("status"), ["match"; 4]);
}
