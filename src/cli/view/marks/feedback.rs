//! One student's page. It shows nothing of the others, and nothing of the cases that stay secret.

use askama::Template;
use foldhash::HashSet;

use super::{gradebook, hints, notes};
use crate::batch::sets::test_case::Test;
use crate::cli::view::page::excerpt;
use crate::cli::view::words::message;
use crate::engine::text::escape_controls;
use crate::grader::programs::class::gradebook::{Gradebook, Mark, Scorecard};
use crate::grader::programs::class::hint::Hint;

#[derive(Template)]
#[template(path = "feedback.html")]
struct Page {
    name: String,
    score: String,
    tool: String,
    hints: Vec<String>,
    groups: Vec<GroupView>,
}

struct GroupView {
    name: String,
    result: String,
    cases: Vec<CaseView>,
}

struct CaseView {
    name: String,
    verdict: &'static str,
    note: String,
    /// The input, the answer and the output.
    revealed: Option<[String; 3]>,
}

/// `revealed` are the groups whose cases the student may see.
pub fn page(
    book: &Gradebook<'_>,
    scorecard: &Scorecard,
    hints: &[Hint],
    revealed: &[String],
) -> askama::Result<String> {
    let standing = scorecard.standing(book.scheme);
    let groups = book
        .scheme
        .groups
        .iter()
        .zip(&standing.groups)
        .filter(|_| scorecard.ungradable.is_none())
        .map(|(group, result)| {
            let points = group.points.map_or(String::new(), |_| {
                let earned = (result.earned * 100.0).round() / 100.0;
                format!(
                    ", {}",
                    message!(
                        "feedback-points",
                        earned = earned.to_string(),
                        worth = result.worth.to_string()
                    )
                )
            });
            let marked = group
                .tests
                .iter()
                .filter_map(|&test| Some((&book.tests[test], scorecard.marks[test].as_ref()?)));
            GroupView {
                name: if group.name.is_empty() {
                    message!("feedback-cases")
                } else {
                    escape_controls(group.name.as_bytes()).into_owned()
                },
                result: message!("feedback-passed", passed = result.passed, total = result.total)
                    + &points,
                cases: marked.map(|(test, mark)| case(test, mark, revealed)).collect(),
            }
        });
    let said = hints.iter().map(hints::for_student).chain(hints::warnings(scorecard, hints));
    Page {
        name: gradebook::name(scorecard),
        score: gradebook::score(&standing),
        tool: notes::graded_with(scorecard),
        hints: said.map(|text| excerpt(text.as_bytes(), 0)).collect(),
        groups: groups.collect(),
    }
    .render()
}

fn case(test: &Test, mark: &Mark, revealed: &[String]) -> CaseView {
    let is_revealed = revealed.iter().any(|group| test.depth_in(group).is_some());
    let is_shown = is_revealed && matches!(mark, Mark::Ran(_) | Mark::Answered(_));
    let question = test.question().filter(|_| is_shown && mark.passed() == Some(false));
    let output = || excerpt(mark.found(), mark.judged().map_or(0, |run| run.cut_bytes));
    CaseView {
        name: test.name().rsplit('/').next().unwrap_or_default().to_owned(),
        verdict: notes::verdict(mark),
        note: if is_shown { notes::mark(mark) } else { notes::mark_for_student(mark) },
        revealed: question.map(|question| {
            [
                excerpt(question.input.trim_ascii_end(), 0),
                excerpt(question.expected.trim_ascii_end(), 0),
                output(),
            ]
        }),
    }
}

/// A plain file name for each scorecard, with no two alike in any letter case.
pub fn file_names(scorecards: &[Scorecard]) -> Vec<String> {
    let mut taken = HashSet::default();
    let name = |scorecard: &Scorecard| {
        let id = scorecard.student.as_ref().map_or("", |student| &student.id);
        let plain = |character: char| {
            if character.is_alphanumeric() || character == '-' { character } else { '_' }
        };
        let name: String = gradebook::name(scorecard).chars().map(plain).collect();
        let skipped = name.chars().count().saturating_sub(50);
        let stem = [
            &name.chars().skip(skipped).collect::<String>(),
            &id.chars().map(plain).take(40).collect::<String>(),
        ]
        .map(String::as_str)
        .join("_");
        let stem = stem.trim_matches(['_', '-']);
        let stem =
            if stem.is_empty() || stem.eq_ignore_ascii_case("index") { "student" } else { stem };
        let mut names = (1..).map(|number| {
            if number == 1 { format!("{stem}.html") } else { format!("{stem}-{number}.html") }
        });
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    scorecards.iter().map(name).collect()
}
