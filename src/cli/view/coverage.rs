//! What a test set would catch, as a table and in a few lines.

use super::mistakes;
use super::notice::Notice;
use super::tables::CoverageRow;
use super::terminal::console::Console;
use super::words::{Locale, message};
use crate::batch::output::table::Format;
use crate::batch::sets::generate::size_text;
use crate::batch::sets::legal::SetCase;
use crate::engine::Problem;
use crate::engine::text::escape_controls;
use crate::grader::games::coverage::{Target, TargetKind};

const SURVIVORS_SHOWN: usize = 8;

/// Each problem starts with a row for all its cases.
pub fn rows(cases: &[SetCase], targets: &[Target], format: Format) -> Vec<u8> {
    // In a table, a property is known by its English words.
    let names: Vec<Vec<u8>> = Locale::English.during(|| targets.iter().map(shown_name).collect());
    let mut rows = Vec::new();
    for problem in Problem::ALL {
        let own: Vec<usize> =
            (0..cases.len()).filter(|&index| cases[index].case.problem() == problem).collect();
        let row = |kind, name, indexes: &[usize]| CoverageRow {
            problem: problem.name(),
            kind,
            name: format.text(name),
            cases: indexes.len() as u64,
            sizes: sizes(problem, cases, indexes),
        };
        if !own.is_empty() {
            rows.push(row("all", b"", &own));
        }
        rows.extend(
            targets
                .iter()
                .zip(&names)
                .filter(|(target, _)| target.problem == problem)
                .map(|(target, name)| row(kind_name(target.kind), name, &target.exposed_by)),
        );
    }
    format.rows(rows)
}

fn sizes(problem: Problem, cases: &[SetCase], indexes: &[usize]) -> String {
    let all: Vec<Vec<u32>> = indexes.iter().map(|&index| cases[index].case.sizes()).collect();
    size_text(problem.size_names().iter().enumerate().filter_map(|(column, &name)| {
        let values = || all.iter().map(|sizes| sizes[column]);
        Some((name, values().min()?..=values().max()?))
    }))
}

fn shown_name(target: &Target) -> Vec<u8> {
    if target.kind != TargetKind::Property {
        return target.name.clone();
    }
    let name = String::from_utf8_lossy(&target.name);
    mistakes::property(target.problem, &name).into()
}

fn kind_name(kind: TargetKind) -> &'static str {
    match kind {
        TargetKind::Mistake => "mistake",
        TargetKind::Property => "property",
        TargetKind::Program => "program",
    }
}

pub fn summary(cases: &[SetCase], targets: &[Target], beyond: u64) -> String {
    let mut text = message!("cases", count = cases.len());
    if beyond > 0 {
        text = message!("and-beyond", cases = text, count = beyond);
    }
    for (kind, caught, missed) in [
        (TargetKind::Mistake, "mistakes-caught", "would-pass"),
        (TargetKind::Program, "programs-caught", "would-pass"),
        (TargetKind::Property, "properties-covered", "no-case-has"),
    ] {
        let all = targets.iter().filter(|target| target.kind == kind);
        let survivors: Vec<_> = all
            .clone()
            .filter(|target| target.exposed_by.is_empty())
            .map(|target| escape_controls(&shown_name(target)).into_owned())
            .collect();
        let count = all.count();
        if count > 0 {
            text.push('\n');
            text += &message!(caught, some = count - survivors.len(), all = count);
        }
        if !survivors.is_empty() {
            let more = if survivors.len() > SURVIVORS_SHOWN { "; ..." } else { "" };
            let names = survivors[..survivors.len().min(SURVIVORS_SHOWN)].join("; ") + more;
            text += &format!(". {}", message!(missed, names = names));
        }
    }
    text
}

/// Each is the index of a case that was dropped, and of the case that it repeats.
pub fn repeats(cases: &[SetCase], repeats: Vec<[usize; 2]>, console: Console) {
    let names = repeats.into_iter().map(|both| both.map(|index| cases[index].name.clone()));
    let dropped = names.map(|[case, original]| Notice::RepeatDropped { case, original });
    console.warn_of_each(dropped, |count| Notice::MoreRepeats { count });
}
