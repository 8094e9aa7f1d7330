//! From the roster, and back to the course system.

use crate::sandbox::*;

const MOODLE: &str = "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified (grade)\",\"Feedback comments\"\r\n\
    \"Participant 7\",\"Kim Min\",\"Submitted for grading - 2 hours late\",{kim},15.00,-,\"a, \"\"b\"\"\nc\"\r\n\
    \"Participant 8\",\"Kim Min\",Submitted for grading,{lee},15.00,-,\r\n\
    \"Participant 9\",\"Park\",No submission,3.00,15.00,-,\r\n";

/// Kim gets all three cases right, and Lee two.
fn class(kim: &str, lee: &str) -> Sandbox {
    Sandbox::with(&[
        ("t/1.in", &SHARK.repeat(3)),
        (&format!("c/{kim}1.out"), "28 28 28"),
        (&format!("c/{lee}1.out"), "28 28 0"),
    ])
}

fn moodle_class() -> Sandbox {
    let sandbox = class("Kim Min_7_assignsubmission_file_/", "Kim Min_8_assignsubmission_file_/");
    sandbox.write("roster.csv", filled(MOODLE, ["", ""]));
    sandbox
}

fn filled(roster: &str, [kim, lee]: [&str; 2]) -> String {
    roster.replace("{kim}", kim).replace("{lee}", lee)
}

const CHECK: &str = "check t --class c --roster roster.csv --summary marks.csv --upload upload.csv";

#[test]
fn the_upload_is_the_roster_with_only_the_grades_changed() {
    let canvas = "Student,ID,SIS User ID,Section,HW 1 (55),Current Score\n,,,,Manual Posting,\n    Points Possible,,,,30.00,(read only)\n\"Kim, Min\",7,2024001,A,{kim},1\n\"Lee, Bo\",8,2024002,A,{lee},2\n";
    let korean = "식별자,이름,상태,성적,최대 성적\n참가자 7,Kim Min,,{kim},10.00\n참가자 8,Min Kim,,{lee},10.00";
    let moodle = ["Kim Min_7_assignsubmission_file_/", "Min Kim_8_assignsubmission_file_/"];
    for (roster, [kim, lee], flag, grades) in [
        (MOODLE, moodle, "", ["15.00", "10.00"]),
        (korean, moodle, " --column 성적", ["10.00", "6.67"]),
        (
            "Notes\n\nIdentifier;Grade;Maximum grade\n;;\nParticipant 7;{kim};5,00\nParticipant 8;{lee};5,00\n",
            moodle,
            "",
            ["5,00", "3,33"],
        ),
        (
            "좌석,학번,이름,점수,만점\n좌석 8,7,김,{kim},30\n좌석 7,8,이,{lee},30",
            ["7/", "8/"],
            "",
            ["30.00", "20.00"],
        ),
        (canvas, ["kimmin_7_100_", "leebo_8_101_"], "", ["30.00", "20.00"]),
        (canvas, ["2024001/", "leebo/"], "", ["30.00", "20.00"]),
        (
            "Student,ID,Section,A (1),B (2)\nKim,7,A,1,{kim}\nLee,8,A,2,{lee}\n",
            ["kim/", "lee/"],
            " --column b",
            ["100.00%", "66.67%"],
        ),
        (
            "ID\tScore\tName\n\t\t---\n007\t{kim}\tKim\n8\t{lee}\tLee\n",
            ["7/", "LEE/"],
            "",
            ["100.00", "66.67"],
        ),
    ] {
        let sandbox = class(kim, lee);
        sandbox.write("roster.csv", filled(roster, ["", "1"]));
        for _ in 0..2 {
            let ran = sandbox.expect(1, &format!("{CHECK}{flag}"));
            assert!(!ran.stderr.contains("warning"), "{ran:?}");
            assert_eq!(sandbox.read("upload.csv"), filled(roster, grades));
        }
    }
    let sandbox = class("kim/", "lee/");
    sandbox.write("roster.csv", "name,id\nkim\npark,3\nlee,2\n");
    sandbox.expect(1, CHECK);
    assert_eq!(sandbox.read("upload.csv"), "name,id,grade\nkim,,100.00\npark,3,\nlee,2,66.67\n");
}

#[test]
fn everybody_has_a_row_and_a_stranger_is_named() {
    let sandbox = moodle_class();
    sandbox.write("c/Kim Min_8_assignsubmission_file_/1.out", "28 28 28");
    sandbox.expect(0, CHECK).says("Kim Min (7)").says("Kim Min (8)");
    let expected = ["Kim Min|7|100.0|3.00|yes", "Kim Min|8|100.0|3.00|", "Park|9|||"];
    assert_eq!(rows(&sandbox.read("marks.csv"), "student|id|score|points|late"), expected);
    sandbox.write("c/Kim Min_10_assignsubmission_file_/1.out", "28 28 28");
    sandbox.expect(1, &format!("{CHECK} -q")).says("Kim Min_10_");
    assert_eq!(column(&sandbox.read("marks.csv"), "id"), ["10", "7", "8", "9"]);
}

#[test]
fn a_doubt_about_the_roster_stops_the_command() {
    for (roster, cause) in [
        ("a,b\n1,2\n", "lists no students"),
        ("name,id\nkim,1\n\nlee,01\n", "line 4: 01 is listed twice"),
        ("name,id\nKim, Min,7\n", "line 2: the row does not fit"),
        ("name,id\nlee,7\nkim,8\n", "on the roster that is"),
        ("Student,ID,Section,A (1),B (2)\nkim,7,A,,\n", "A (1) | B (2)"),
        ("name,id,max\nkim,7,0\n", "not a number above 0"),
        ("Identifier,Grade,Scale\nParticipant 7,,Pass\n", "\"Pass\" is not a number"),
    ] {
        let sandbox = class("kim_7_100_", "lee_8_101_");
        sandbox.write("roster.csv", roster);
        sandbox.expect(2, CHECK).says(cause);
    }
    let sandbox = moodle_class();
    sandbox.expect(2, &format!("{CHECK} --column identifier")).says("which column");
    for flag in ["--upload", "--summary"] {
        sandbox
            .expect(2, &format!("check t --class c --roster roster.csv {flag} roster.csv --force"));
    }
}

#[test]
fn an_override_shows_everywhere_and_must_name_one_student() {
    let sandbox = moodle_class();
    sandbox
        .write("fixes.csv", "ID;Student;Score;Reason\n8;;80,5%;appeal <won>\n;park;10;was ill\n");
    let check = format!("{CHECK} --override fixes.csv --feedback pages");
    sandbox.expect(1, &check);
    let marks = sandbox.read("marks.csv");
    assert_eq!(rows(&marks, "id|score|points"), ["7|100.0|3.00", "8|80.5|2.42", "9|10.0|0.30"]);
    assert!(
        marks.contains("appeal <won>") && sandbox.read("pages/Park_9.html").contains("was ill")
    );
    assert_eq!(column(&sandbox.read("upload.csv"), "Grade"), ["15.00", "12.08", "1.50"]);
    for (row, cause) in [
        (",Kim Min,1,x", "give the id"),
        ("70,,1,x", "no student"),
        ("7,Park,1,x", "no student"),
        ("7,,101,x", "not a percentage"),
        ("7,,1,x\n7,,2,x", "line 3"),
    ] {
        sandbox.write("fixes.csv", format!("id,student,score,reason\n{row}\n"));
        sandbox.expect(2, &check).says(cause);
    }
}

#[test]
fn an_appeal_replaces_no_report_of_the_class() {
    let sandbox = moodle_class();
    let check = format!("{CHECK} --html marks.html -o rows.csv --feedback pages");
    sandbox.expect(1, &check);
    let reports = || {
        ["marks.csv", "upload.csv", "marks.html", "rows.csv", "pages/Kim_Min_7.html"]
            .map(|name| sandbox.read(name))
    };
    let before = reports();
    sandbox.write("c/Kim Min_8_assignsubmission_file_/1.out", "28 28 28");
    sandbox.expect(0, &format!("{check} --student 8 --force")).says("marks.partial.csv");
    assert_eq!(reports(), before);
    assert_eq!(rows(&sandbox.read("marks.partial.csv"), "id|score"), ["8|100.0"]);
    sandbox.expect(2, &format!("{check} --student kimmin")).says("give the id");
}

#[test]
fn a_group_takes_no_students_place_and_half_a_match_is_named() {
    let sandbox = class("1조_7_assignsubmission_file_/", "Lee_8_assignsubmission_file_/");
    sandbox.write(
        "roster.csv",
        "식별자,이름,그룹,성적,최대 성적\n참가자 7,김,1조,,10\n참가자 8,이,1조,,10\n",
    );
    sandbox
        .expect(1, &format!("{CHECK} --column 성적"))
        .says("on no row of the roster")
        .says("→ 이 (8)")
        .says("column 성적, out of 10");
    assert_eq!(column(&sandbox.read("upload.csv"), "성적"), ["", "6.67"]);
}

#[test]
fn a_student_is_found_by_any_id_and_by_an_exact_name() {
    let sandbox = class("kim_min/", "kim min/");
    sandbox.expect(0, "check t --class c --student kim_min");
    let sandbox = class("kim_7_100_", "lee_8_101_");
    sandbox
        .write("roster.csv", "Student,ID,SIS User ID,Section\nKim,7,2024001,A\nLee,8,2024002,A\n");
    sandbox.expect(0, "check t --class c --roster roster.csv --student 2024001");
}

#[test]
fn an_earlier_upload_beside_the_class_is_no_student() {
    let sandbox = class("week/kim/", "week/lee/");
    sandbox.write("c/sent.csv", "name,id,grade\nkim,1,5\nlee,2,5\n");
    sandbox.expect(1, "check t --class c").says("2 students in c/week");
}

#[test]
fn a_quote_that_is_left_open_in_the_last_row_is_named() {
    let sandbox = Sandbox::with(&[("t/1.in", SHARK), ("c/ann/1.out", "28"), ("c/bo/1.out", "28")]);
    for end in ["", "\n", "\r\n"] {
        sandbox.write("roster.csv", format!("name,id\nann,1\n\"bo,2{end}"));
        sandbox
            .expect(2, "check t --class c --roster roster.csv")
            .says("line 3")
            .says("close each quote");
    }
}

#[test]
fn a_second_stray_quote_does_not_close_the_first() {
    let sandbox = Sandbox::with(&[("t/1.in", SHARK), ("c/ann/1.out", "28"), ("c/bo/1.out", "28")]);
    let check = "check t --class c --roster roster.csv";
    for rows in ["\"ann,1\n\"bo,2\n", "an\"n,\"1\nbo,2\n"] {
        sandbox.write("roster.csv", format!("name,id\n{rows}"));
        sandbox.expect(2, check).says("line 2").says("close each quote");
    }
    sandbox.write("roster.csv", "name,id,height,note\nann,1,5'4\",\"a\r\n\"\"b\"\"\n\"\nbo,2,,");
    sandbox.expect(0, check).says("2 students");
}

#[test]
fn a_repeated_header_is_no_student_even_in_the_upload() {
    let sandbox = Sandbox::with(&[("t/1.in", SHARK), ("c/ann/1.out", "28"), ("c/bo/1.out", "28")]);
    sandbox.write("roster.csv", "name,id\nann,1\nname,id\nbo,2\n");
    sandbox.expect(0, "check t --class c --roster roster.csv --upload upload.csv");
    sandbox.expect(0, "check t --class c --roster upload.csv --summary marks.csv");
    assert_eq!(rows(&sandbox.read("marks.csv"), "student|id"), ["ann|1", "bo|2"]);
}
