//! The gradebook as one self-contained page. `gradebook.js` draws it from this data.

use std::collections::BTreeMap;

use askama::Template;
use foldhash::HashMap;
use serde::Serialize;

use super::gradebook::{self, whole_milliseconds};
use super::{hints, notes};
use crate::cli::view::page::{embedded_json, excerpt};
use crate::cli::view::words::{all_starting, label, message};
use crate::engine::text::escape_controls;
use crate::grader::programs::class::gradebook::{Gradebook, Mark, Scorecard};
use crate::grader::programs::class::hint::Hint;

#[derive(Template)]
#[template(path = "gradebook.html")]
struct Page {
    is_partial: bool,
    data: String,
}

impl Page {
    const SCRIPT: &'static str = include_str!("../../../../templates/gradebook.js");
}

/// The `Book` of `gradebook.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Book {
    is_class: bool,
    groups: Vec<String>,
    cases: Vec<CaseView>,
    lines: Vec<Line>,
    texts: Vec<String>,
    words: BTreeMap<&'static str, String>,
    labels: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct CaseView {
    name: String,
    /// Its group and its own name.
    heading: String,
    input: String,
    answer: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Line {
    name: String,
    id: String,
    solution: String,
    tool: String,
    passed: u64,
    total: u64,
    score: Option<f64>,
    earned: Vec<Option<f64>>,
    slowest: Option<u64>,
    memory: Option<u64>,
    first_failure: String,
    hint: String,
    cause: String,
    /// For each case: the verdict, the output and the note as indexes into `texts`, and the time.
    cells: Vec<(u32, u32, u32, Option<u64>)>,
}

/// Each different text once, since a class repeats the same few.
#[derive(Default)]
struct Texts {
    all: Vec<String>,
    indexes: HashMap<String, u32>,
}

impl Texts {
    fn index(&mut self, text: String) -> u32 {
        *self.indexes.entry(text).or_insert_with_key(|text| {
            self.all.push(text.clone());
            self.all.len() as u32 - 1
        })
    }
}

pub fn page(book: &Gradebook<'_>, hints: &[Vec<Hint>]) -> anyhow::Result<String> {
    let mut texts = Texts::default();
    let cases = book.tests.iter().map(|test| {
        let [input, answer] = test
            .question()
            .map(|question| {
                [question.input, question.expected].map(|text| excerpt(text.trim_ascii_end(), 0))
            })
            .unwrap_or_default();
        let name = test.name();
        let folders =
            test.folders.iter().map(|folder| escape_controls(folder.as_bytes()).into_owned());
        let heading =
            folders.chain(name.rsplit('/').next().map(str::to_owned)).collect::<Vec<_>>().join("/");
        CaseView { name, heading, input, answer }
    });
    let groups = book.scheme.groups.iter().filter(|group| group.points.is_some());
    let data = Book {
        is_class: book.is_class(),
        groups: groups.map(|group| escape_controls(group.name.as_bytes()).into_owned()).collect(),
        cases: cases.collect(),
        lines: book
            .scorecards
            .iter()
            .zip(hints)
            .zip(gradebook::distinct_names(&book.scorecards))
            .map(|((scorecard, hints), name)| line(book, scorecard, name, hints, &mut texts))
            .collect(),
        texts: texts.all,
        words: all_starting("book-").collect(),
        labels: all_starting("status-").collect(),
    };
    Ok(Page { is_partial: book.is_partial(), data: embedded_json(&data)? }.render()?)
}

fn line(
    book: &Gradebook<'_>,
    scorecard: &Scorecard,
    name: String,
    hints: &[Hint],
    texts: &mut Texts,
) -> Line {
    let standing = scorecard.standing(book.scheme);
    let cell = |mark: &Option<Mark>| {
        let (verdict, note) =
            mark.as_ref().map(|mark| (notes::verdict(mark), notes::mark(mark))).unwrap_or_default();
        let run = mark.as_ref().and_then(Mark::judged);
        let output =
            excerpt(mark.as_ref().map_or(b"", Mark::found), run.map_or(0, |run| run.cut_bytes));
        (
            texts.index(verdict.into()),
            texts.index(output),
            texts.index(excerpt(note.as_bytes(), 0)),
            run.map(|run| whole_milliseconds(run.cpu)),
        )
    };
    let said = hints.iter().map(hints::in_full).chain(hints::warnings(scorecard, hints));
    let failure = scorecard
        .first_failure(book.tests)
        .map(|(mark, _)| message!("cause-unknown", verdict = label(notes::verdict(mark))));
    Line {
        name,
        id: scorecard.student.as_ref().map(|student| student.id.clone()).unwrap_or_default(),
        solution: escape_controls(&scorecard.solution).into_owned(),
        tool: notes::graded_with(scorecard),
        passed: standing.passed,
        total: standing.total,
        score: standing.permille.map(|permille| permille as f64 / 10.0),
        earned: standing
            .groups
            .iter()
            .map(|group| scorecard.has_own_score().then_some(group.earned))
            .collect(),
        slowest: standing.most_cpu.map(whole_milliseconds),
        memory: standing.most_memory_bytes.map(|bytes| bytes.div_ceil(1 << 20)),
        first_failure: gradebook::first_failure(scorecard, book.tests),
        hint: excerpt(said.collect::<Vec<_>>().join("\n").trim().as_bytes(), 0),
        cause: hints.iter().find_map(hints::cause).or(failure).unwrap_or_default(),
        cells: scorecard.marks.iter().map(cell).collect(),
    }
}
