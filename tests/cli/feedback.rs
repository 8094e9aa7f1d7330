//! A student's page: whose it is, what it hides and what it says.

use crate::sandbox::*;

const GRADE: &str = "grade t --class c --no-confine --style boj --feedback pages";

#[test]
fn a_hidden_case_is_shown_neither_as_a_sample_nor_by_a_hunt() {
    let sandbox = Sandbox::with(&[
        ("t/sample/1.in", SHARK),
        ("t/sample/2.in", TAIL),
        ("c/b/notes", ""),
        ("c/c/notes", ""),
    ]);
    sandbox.script("c/a", "exit 1");
    let shows = |input: &str| {
        sandbox.expect(1, &format!("{GRADE} --explain"));
        sandbox.read("pages/a.html").contains(input.trim())
    };
    assert!(shows(SHARK));
    let page = sandbox.read("pages/a.html");
    let found = page
        .split("\n\n")
        .find(|part| part.starts_with(|first: char| first.is_ascii_digit()))
        .unwrap();
    sandbox.write("t/secret/1.in", SHARK.replace('\n', "\r\n"));
    sandbox.write("t/secret/2.in", found);
    assert!(!shows(SHARK) && !shows(found) && shows(TAIL), "{found}");
}

#[test]
fn a_page_keeps_its_name_and_goes_with_its_student() {
    let stored = include_str!("../stored/2/feedback/ann.html");
    let sandbox = Sandbox::with(&[
        ("t/1.in", SHARK),
        ("pages/ann.html", stored),
        ("pages/mine.html", "<p>Mine</p>"),
    ]);
    ["kim_min", "park"].iter().for_each(|name| sandbox.script(&format!("c/{name}"), "echo 28"));
    sandbox.expect(0, &format!("{GRADE} --html pages/all.html")).says("removed 1 page");
    assert_eq!(sandbox.list("pages"), ["all.html", "kim_min.html", "mine.html", "park.html"]);
    std::fs::rename(sandbox.path("c/park"), sandbox.path("c/kim min")).unwrap();
    sandbox.expect(0, GRADE);
    let pages = sandbox.list("pages");
    assert!(
        pages.len() == 4 && sandbox.read(&format!("pages/{}", pages[1])).contains("for kim min")
    );
    assert!(sandbox.read("pages/kim_min.html").contains("for kim_min"));
    sandbox.expect(1, &format!("{GRADE} --names {{name}}_min"));
    assert!(sandbox.list("pages").contains(&pages[1]));
}

#[test]
fn a_page_says_what_happened_what_to_try_and_how_it_scores() {
    let sandbox = Sandbox::with(&[("t/a/1.in", SHARK), ("c/가/1.out", "0"), ("c/나/1.pdf", "")]);
    sandbox.script("c/가/run", "echo 0");
    sandbox.expect(1, &format!("{GRADE} --points a=5 --all-or-nothing --names plain"));
    let page = sandbox.read("pages/가.html");
    for part in [
        "1 of 1 cases did not pass",
        "Wrong answer",
        "try the smallest",
        "only if all of its cases pass",
    ] {
        assert!(page.contains(part), "{part}\n{page}");
    }
    assert!(sandbox.read("pages/나.html").contains("ask your teacher"));
    for command in [GRADE, "check t --class c --feedback pages"] {
        sandbox.expect(1, &format!("{command} --lang ko --names plain"));
        let page = sandbox.read("pages/가.html");
        let pieces = page.split_once("<body>").unwrap().1.split('<');
        let text: String = pieces.filter_map(|piece| Some(piece.split_once('>')?.1)).collect();
        assert!(
            text.split(|letter: char| !letter.is_ascii_lowercase()).all(|word| word.len() < 3),
            "{text}"
        );
    }
}
