//! The input forms of `docs/inputs.md`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Chunk, FilePart, Stream};
use crate::engine::simd::SimdLevel;
use crate::engine::{Case, Problem, Profile};

const SHARK: &str = "2 7\n1 2 5\n3 3 2\n4 1\n";
const PACMAN: &str = "2 7\n4 1\n1 2 7\n3 3 2\n";
const TAIL: &str = "4 1 30\n0 1 2 3\n4 4 0 4\n4 0 0 4\n4 4 4 4\n";

/// A row as `problem answer`, where either may be `-`, and its note.
fn describe(part: FilePart<'_>, rows: &mut Vec<(String, String)>) {
    rows.extend(part.rows().map(|row| {
        let answer = row.answer().map_or("-".to_owned(), ToString::to_string);
        (
            format!("{} {answer}", row.problem().map_or("-", Problem::name)),
            row.note().message().map_or(String::new(), |note| note.to_string()),
        )
    }));
}

fn rows_with_notes(text: impl AsRef<[u8]>) -> Vec<(String, String)> {
    let mut rows = Vec::new();
    Chunk::new(SimdLevel::fastest(), None)
        .solve_text(text.as_ref(), |part| describe(part, &mut rows));
    rows
}

fn rows(text: impl AsRef<[u8]>) -> Vec<String> {
    rows_with_notes(text).into_iter().map(|row| row.0).collect()
}

fn streamed(text: &[u8], window: usize) -> Vec<(String, String)> {
    let (mut rows, mut chunk) = (Vec::new(), Chunk::new(SimdLevel::fastest(), None));
    let (taken, rest) = text.split_at(text.len().min(2));
    let mut stream = Some(Stream::new(0, taken.to_vec(), rest).with_window(window));
    while let Some(rest) = stream {
        chunk.clear();
        stream = rest.read_window(&mut chunk).split(&mut chunk);
        chunk.parse();
        chunk.solve();
        chunk.parts().for_each(|part| describe(part, &mut rows));
    }
    rows
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// Changes that leave a text a text, and can be stacked in this order.
const EDITS: &[fn(&str) -> String] = &[
    |text| text.replace('\n', " # note 1 2\n"),
    |text| text.replace('\n', "\n\n"),
    |text| text.replace('\n', " \n"),
    |text| text.replacen(' ', "\t", 2),
    |text| text.replacen(' ', "\u{a0}\u{200b}", 3),
    |text| text.replacen(' ', "\u{3000}", 2),
    |text| text.replacen(' ', ";", 2),
    |text| text.replace(' ', ", "),
    |text| format!("1\n{text}"),
    |text| format!("{text}output:\n99999\n"),
    |text| format!("예제 입력 1\n```\n{text}```\n정답 : 2\n-----\n"),
    |text| text.replacen('\n', "\r", 2),
    |text| text.replace('\n', "\r\n"),
    |text| text.trim_end().to_owned(),
];

const ENCODINGS: &[fn(&str) -> Vec<u8>] = &[
    |text| text.into(),
    |text| format!("\u{feff}{text}").into(),
    |text| utf16(text, u16::to_le_bytes),
    |text| utf16(text, u16::to_be_bytes),
    |text| encoding_rs::EUC_KR.encode(&text.replace(['\u{a0}', '\u{200b}'], " ")).0.into(),
];

#[test]
fn the_samples_have_these_answers() {
    assert_eq!(rows(format!("{SHARK}{PACMAN}{TAIL}")), ["shark 28", "pacman 28", "tail 71"]);
}

#[test]
fn each_form_alone_gives_the_clean_answer() {
    for clean in [SHARK, PACMAN, TAIL] {
        for (edit, encode) in
            EDITS.iter().flat_map(|edit| ENCODINGS.iter().map(move |encode| (edit, encode)))
        {
            assert_eq!(rows(encode(&edit(clean))), rows(clean), "{:?}", edit(clean));
        }
    }
    assert_eq!(rows("4 1 30\n0123\n4 4 0 4\n4004\n4444"), rows(TAIL));
    assert_eq!(rows("２ ７\n1 2 5\n3 3 2\n4 1\n"), rows(SHARK));
}

#[test]
fn bad_inputs_name_their_place_and_cause() {
    let bad_tail = |from: &str, to: &str| TAIL.replacen(from, to, 1);
    for (text, problem, cause) in [
        (String::new(), "-", "holds no case"),
        ("notes\n42\n".into(), "-", "holds no case"),
        ("\x7fELF\n1 2\n\0\0".into(), "-", "binary file"),
        ("1 ".repeat(1 << 20), "-", "line 1: the line is longer"),
        ("2 7 1 2 5 3 3 2 4 1".into(), "-", "line 1: 10 stray numbers"),
        (format!("input: {SHARK}"), "-", "line 1: text and numbers share a line"),
        (SHARK.replace("3 3 2", "3 -3 2"), "shark", "line 3: the column is -3"),
        (SHARK.replace("3 3 2", "3 3 0"), "shark", "line 3: the direction is 0"),
        (SHARK.replace("4 1", "5 1"), "shark", "line 4: the row is 5"),
        (SHARK.replace("3 3 2", "fish\n3 3 2"), "shark", "line 3: text where fish 2 of 2"),
        (
            SHARK.replace("2 7", "1 7"),
            "shark",
            "line 3: 3 values, but the shark's position takes 2; M may be too small",
        ),
        (SHARK.replace("2 7", "3 7"), "shark", "M may be too large"),
        (SHARK.replace("2 7", "2 1001"), "shark", "line 1: S is 1001"),
        (
            SHARK.replace("2 7", "2 18446744073709551623"),
            "shark",
            "line 1: S is 18446744073709551623",
        ),
        (SHARK.replace("4 1\n", ""), "shark", "ends before the shark's position"),
        (PACMAN.replace("2 7\n4", "1 7\n4"), "pacman", "line 4: numbers left over"),
        (
            PACMAN.replace("2 7\n4", "1 7\n4").replace('\n', "\n\n"),
            "pacman",
            "line 7: numbers left over",
        ),
        ("1000000000 1 1\n".into(), "tail", "line 1: n is 1000000000"),
        (bad_tail("4 1 30", "4 11 1000000"), "tail", "m times k"),
        (bad_tail("4 1 30", "4 2 30"), "tail", "line 1: m is 2, but the grid has 1 head"),
        (bad_tail("4 0 0 4", "4 0 4"), "tail", "line 4: 3 values, but grid row 3 of 4 takes 4"),
        (bad_tail("4 0 0 4", "4 0 0 7"), "tail", "line 4: the value at row 3, column 4"),
        (bad_tail("4 0 0 4", "4 0 0 0"), "tail", "the rail ends at row 2, column 4"),
        (bad_tail("4 0 0 4", "4 4 0 4"), "tail", "row 2, column 2 has 3 rail neighbours"),
        (bad_tail("4 0 0 4", "1 0 0 4"), "tail", "two heads"),
        (bad_tail("4 0 0 4", "2 0 0 4"), "tail", "must read 1, 2s, 3"),
        (bad_tail("1 2 3", "1 4 3"), "tail", "must read 1, 2s, 3"),
        (bad_tail("1 2 3", "1 2 2"), "tail", "the team at row 1, column 2 has no tail"),
        (bad_tail("1 2 3", "2 2 3"), "tail", "has no head"),
        ("3 1 1\n123\n404\n444\n\n000\n".into(), "tail", "line 6: one grid row too many"),
    ] {
        let found = rows_with_notes(&text);
        assert_eq!(found.len(), 1, "{found:?}");
        assert_eq!(found[0].0, format!("{problem} -"), "{found:?}");
        assert!(found[0].1.contains(cause), "{found:?} lacks {cause:?}");
    }
}

#[test]
fn cases_outside_the_judges_limits_say_which() {
    for (text, limit) in [
        ("0 3\n1 1\n".to_owned(), "M is under 1"),
        (SHARK.replace("2 7", "2 0"), "S is under 1"),
        (SHARK.replace("2 7", "2 60"), "more than 1,000,000 fish"),
        (PACMAN.replace("2 7\n4", "2 26\n4"), "t is over 25"),
        (TAIL.replace("1 2 3", "1 3 4"), "a team has fewer than 3 people"),
        ("1 0 5\n0\n".to_owned(), "n is under 3"),
        ("5 1 5\n12000\n32000\n00000\n00044\n00044\n".to_owned(), "a rail has no team"),
    ] {
        let found = rows_with_notes(text);
        assert!(found.len() == 1 && !found[0].0.ends_with('-') && found[0].1 == limit, "{found:?}");
    }
}

#[test]
fn reading_goes_on_after_a_fault() {
    let [shark, tail] = [SHARK, TAIL].map(|text| rows(text).remove(0));
    let (bad_value, short) = (SHARK.replace("3 3 2", "3 3 9"), SHARK.replace("3 3 2", "3 3"));
    assert_eq!(rows(format!("{bad_value}{TAIL}")), ["shark -", &tail]);
    assert_eq!(rows(format!("{SHARK}\n{short}\n{TAIL}")), [&shark, "shark -", &tail]);
    assert_eq!(rows(format!("2 7\n1 2 5\n3 3 2\n\n{SHARK}")), ["shark -", &shark]);
    assert_eq!(rows(format!("{SHARK}\n1 2\n\n{SHARK}")), [&shark, "- -", &shark]);
    assert_eq!(rows(format!("{SHARK}5\n6\n")), [&shark, "- -"]);
    assert_eq!(rows(format!("3\n{SHARK}{TAIL}")), [&shark, &tail, "- -"]);

    let spoilt = rows_with_notes(format!("{SHARK}{short}{SHARK}next\n{TAIL}"));
    assert_eq!([&spoilt[0].0, &spoilt[1].0], ["shark -", &tail]);
    assert!(spoilt[0].1.contains("lines 1 to 12 were not read, because"), "{spoilt:?}");
}

#[test]
fn what_was_skipped_is_noted() {
    let found = rows_with_notes(format!("title\n{SHARK}answer:\n9\n"));
    assert_eq!(
        found[0].1,
        "skipped 2 lines of text from line 1 and a noted answer on line 7; the noted answer on line 7, 9, differs from the right one, 28"
    );
    for (noted, differs) in
        [("28", false), ("정답 : 28", false), ("Output: 27", true), ("예제 출력 1\n28", false)]
    {
        assert_eq!(
            rows_with_notes(format!("{SHARK}{noted}\n"))[0].1.contains("differs"),
            differs,
            "{noted}"
        );
    }
}

#[test]
fn cases_are_read_from_line_comments_and_code_is_not_taken_for_one() {
    let code = "x, y = 0, 1\n# 0 1 2 3\n// 1 2\n// 3 4\nreturn 1, 2\n#1 42\n#2 17\n#3 5\n";
    for marker in ["//", "  // ", "#", "# ", " * "] {
        let commented =
            |text: &str| text.lines().map(|line| format!("{marker}{line}\n")).collect::<String>();
        let text =
            format!("{code}\n{}\n{}{code}", commented(&format!("{SHARK}\n29")), commented(TAIL));
        assert_eq!(rows(&text), ["shark 28", "tail 71"], "{text}");
        assert!(rows_with_notes(&text)[0].1.contains("differs"));
        assert_eq!(rows(commented(&TAIL.replace("4 0 0 4", "4 0 4"))), ["tail -"]);
    }
    assert_eq!(rows(SHARK.replace("3 3 2", "# 3 3 2")), ["shark -"]);
}

fn any_case() -> impl Strategy<Value = String> {
    let profiles = prop::sample::select(&[Profile::Small, Profile::Small, Profile::Edge][..]);
    (prop::sample::select(&Problem::ALL[..]), profiles, any::<u64>())
        .prop_map(|(problem, profile, seed)| Case::generate(problem, profile, seed, 0).to_string())
}

/// Near enough to real inputs to reach every state of the splitter.
fn jumble() -> impl Strategy<Value = Vec<u8>> {
    let scraps = [
        SHARK,
        PACMAN,
        TAIL,
        "\n",
        "\r",
        "\r\n",
        " ",
        "1",
        "3",
        "0",
        "99999999999",
        "1 1\n",
        "3 1 1\n",
        "123\n",
        "x\n",
        "# 1 2\n",
        "//1 1\n//1 1 5\n//4 4\n",
        "x = 1, 2\n",
        "-1",
        "\u{3000}",
    ];
    let scrap = prop::sample::select(scraps.to_vec()).prop_map(|scrap| scrap.as_bytes().to_vec());
    let piece = prop_oneof![12 => scrap, 1 => prop::collection::vec(1..=255_u8, 1..4)];
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_give_a_row_and_no_panic(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(!rows(bytes).is_empty());
    }

    #[test]
    fn the_two_parsers_give_the_same_rows(
        cases in prop::collection::vec((any_case(), prop::sample::select(&[" ", "\t", ","][..]), prop::sample::select(&["", "\u{feff}", "\n"][..])), 1..3),
        end in prop::sample::select(&["\n", "\r\n", " \r\n", "\t\n", ",\n"][..]),
        damage in prop::option::of((any::<prop::sample::Index>(), prop::sample::select(&b" \t,\n\r0159:/"[..]))),
    ) {
        let text: String = cases.iter().map(|(case, separator, start)| format!("{start}{}", case.replace(' ', separator).replace('\n', end))).collect();
        let mut bytes = text.trim_end().as_bytes().to_vec();
        if let Some((place, byte)) = damage {
            *place.get_mut(&mut bytes) = byte;
        }
        let (mut general, mut chunk) = (Vec::new(), Chunk::new(SimdLevel::fastest(), None));
        chunk.uses_fast_parser = false;
        chunk.solve_text(&bytes, |part| describe(part, &mut general));
        prop_assert_eq!(rows_with_notes(&bytes), general);
    }

    #[test]
    fn where_windows_end_changes_nothing(bytes in jumble(), window in 1..60_usize) {
        prop_assert_eq!(streamed(&bytes, window), rows_with_notes(&bytes));
    }

    #[test]
    fn stacked_forms_keep_the_answer(clean in any_case(), edits in prop::sample::subsequence(EDITS, 0..6), encode in prop::sample::select(ENCODINGS)) {
        let edited = edits.iter().fold(clean.clone(), |text, edit| edit(&text));
        prop_assert_eq!(rows(encode(&edited)), rows(&clean));
    }

    #[test]
    fn a_lost_or_doubled_line_is_always_noticed(cases in prop::collection::vec(any_case(), 1..4), is_packed: bool, end in prop::sample::select(&["\n", "\n\n"][..])) {
        let pack = |case: &String| match case.split_once('\n') {
            Some((header, grid)) if is_packed && header.split(' ').count() == 3 => format!("{header}\n{}", grid.replace(' ', "")),
            _ => case.clone(),
        };
        let text: String = cases.iter().map(pack).collect();
        let lines: Vec<&str> = text.lines().collect();
        for at in 0..lines.len() {
            for changed in [[&lines[..at], &lines[at + 1..]], [&lines[..=at], &lines[at..]]] {
                let changed = changed.concat().join(end);
                prop_assert!(rows(&changed).iter().any(|row| row.ends_with('-')), "{}", changed);
            }
        }
    }
}
