//! Every solution's mark on every case, and the CSVs and terminal table made from them.

use std::time::Duration;

use super::columns::{Align, columns};
use super::console::{FAIL, PASS, WARN, painted};
use crate::batch::table::Fields;
use crate::engine::text::{clipped, escape_controls, to_utf8};
use crate::engine::{Answer, Case, Problem, Solved};
use crate::grader::judge::{Judged, Verdict};

pub const COLUMNS: &str =
    "solution,file,case,problem,verdict,cpu_ms,wall_ms,memory_kib,answer,found,note";
pub const SUMMARY_COLUMNS: &str =
    "solution,passed,total,score,first_failure,max_cpu_ms,max_memory_kib,hint";
const FOUND_BYTES: usize = 400;

pub struct Test {
    pub file: Vec<u8>,
    pub number: u64,
    pub is_alone_in_file: bool,
    pub problem: Option<Problem>,
    /// The case, or the mark that every solution gets in its place.
    pub content: Result<(Case, Solved), Mark>,
}

#[derive(Clone)]
pub enum Mark {
    Ran(Judged),
    CompileError(String),
    /// The solution had timed out too often. It counts as a failure.
    GivenUp(String),
    Beyond(String),
    Invalid(String),
    Unreadable(String),
    /// The grader's own failure.
    Error(String),
}

pub struct Scorecard {
    pub solution: Vec<u8>,
    pub tool: String,
    pub warnings: Vec<String>,
    /// One for each test. `None` if the run was interrupted first.
    pub marks: Vec<Option<Mark>>,
    pub hint: String,
}

pub struct Gradebook<'a> {
    pub tests: &'a [Test],
    pub entries: Vec<Scorecard>,
}

impl Test {
    pub fn name(&self) -> String {
        let file = escape_controls(&self.file);
        if self.is_alone_in_file { file.into_owned() } else { format!("{file}#{}", self.number) }
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.content.as_ref().ok().map(|(_, solved)| &solved.answer)
    }
}

impl Mark {
    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Ran(judged) => judged.verdict.name(),
            Self::CompileError(_) => "CE",
            Self::GivenUp(_) | Self::Beyond(_) => "skipped",
            Self::Invalid(_) => "invalid",
            Self::Unreadable(_) => "unreadable",
            Self::Error(_) => "error",
        }
    }

    pub fn note(&self) -> &str {
        match self {
            Self::Ran(Judged { note, .. })
            | Self::CompileError(note)
            | Self::GivenUp(note)
            | Self::Beyond(note)
            | Self::Invalid(note)
            | Self::Unreadable(note)
            | Self::Error(note) => note,
        }
    }

    pub fn judged(&self) -> Option<&Judged> {
        if let Self::Ran(judged) = self { Some(judged) } else { None }
    }

    /// Whether the solution passed, or `None` if the case does not score.
    pub fn passed(&self) -> Option<bool> {
        match self {
            Self::Ran(judged) => Some(judged.verdict == Verdict::Accepted),
            Self::CompileError(_) | Self::GivenUp(_) => Some(false),
            _ => None,
        }
    }

    pub fn push_row(&self, solution: &[u8], test: &Test, out: &mut Vec<u8>) {
        let fields = Fields(out)
            .text(solution)
            .text(&test.file)
            .number(test.number)
            .problem(test.problem)
            .word(self.verdict());
        let (fields, found) = match self.judged() {
            Some(Judged { cpu, wall, memory_bytes, output, .. }) => (
                fields
                    .number(milliseconds(*cpu))
                    .number(milliseconds(*wall))
                    .number(memory_bytes / 1024),
                &output[..],
            ),
            None => (fields.word("").word("").word(""), &b""[..]),
        };
        let found = to_utf8(&found[..found.len().min(FOUND_BYTES)]);
        fields.answer(test.answer()).text(&found).text(one_line(self.note()).as_bytes()).end();
    }
}

/// An entry's figures.
pub struct Standing {
    pub passed: u64,
    pub total: u64,
    /// In percent, rounded down. Empty if any case could not be judged.
    pub score: String,
    pub first_failure: String,
    pub most_cpu_ms: Option<u64>,
    pub most_memory_kib: Option<u64>,
}

impl Scorecard {
    pub fn is_partial(&self) -> bool {
        self.marks.iter().any(Option::is_none)
    }

    pub fn made_marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().flatten()
    }

    pub fn standing(&self, tests: &[Test]) -> Standing {
        let scored = || self.made_marks().filter_map(Mark::passed);
        let (passed, total) =
            (scored().filter(|&passed| passed).count() as u64, scored().count() as u64);
        let is_whole = self.marks.iter().all(|mark| !matches!(mark, None | Some(Mark::Error(_))));
        let permille = (passed * 1000).checked_div(total).filter(|_| is_whole);
        let first_failure = self.first_failure(tests);
        let runs = || self.made_marks().filter_map(Mark::judged);
        Standing {
            passed,
            total,
            score: permille.map_or_else(String::new, |permille| {
                format!("{}.{}", permille / 10, permille % 10)
            }),
            first_failure: first_failure.map_or_else(String::new, |(mark, test)| match mark {
                Mark::CompileError(_) => "CE".to_owned(),
                _ => format!("{} on {}", mark.verdict(), test.name()),
            }),
            most_cpu_ms: runs().map(|run| milliseconds(run.cpu)).max(),
            most_memory_kib: runs().map(|run| run.memory_bytes / 1024).max(),
        }
    }

    fn first_failure<'a>(&'a self, tests: &'a [Test]) -> Option<(&'a Mark, &'a Test)> {
        let mut marks =
            self.marks.iter().zip(tests).filter_map(|(mark, test)| Some((mark.as_ref()?, test)));
        marks.find(|(mark, _)| mark.passed() == Some(false))
    }

    /// Such as `57 AC, 3 WA`.
    fn verdicts(&self) -> String {
        let names = [
            "AC",
            "WA",
            "TLE",
            "MLE",
            "OLE",
            "RE",
            "CE",
            "skipped",
            "invalid",
            "unreadable",
            "error",
        ];
        let shown = names.into_iter().filter_map(|name| {
            let count = self.made_marks().filter(|mark| mark.verdict() == name).count();
            let style = match name {
                "AC" => PASS,
                "skipped" => WARN,
                _ => FAIL,
            };
            (count > 0).then(|| painted(style, format_args!("{count} {name}")))
        });
        shown.collect::<Vec<_>>().join(", ")
    }
}

impl Gradebook<'_> {
    pub fn is_partial(&self) -> bool {
        self.entries.iter().any(Scorecard::is_partial)
    }

    pub fn summary_rows(&self) -> Vec<u8> {
        let mut out = Vec::new();
        for entry in &self.entries {
            let Standing { passed, total, score, first_failure, most_cpu_ms, most_memory_kib } =
                entry.standing(self.tests);
            let [cpu, memory] = [most_cpu_ms, most_memory_kib]
                .map(|most| most.map_or_else(String::new, |most| most.to_string()));
            let fields =
                Fields(&mut out).text(&entry.solution).number(passed).number(total).word(&score);
            fields
                .text(first_failure.as_bytes())
                .word(&cpu)
                .word(&memory)
                .text(one_line(&entry.hint).as_bytes())
                .end();
        }
        out
    }

    /// A line for each solution, then what is wrong with those that failed.
    pub fn terminal(&self) -> String {
        let mut lines = vec![
            ["solution", "run with", "verdicts", "passed", "slowest", "memory"]
                .map(str::to_owned)
                .to_vec(),
        ];
        let mut remarks = String::new();
        for entry in &self.entries {
            let (name, standing) =
                (escape_controls(&entry.solution).into_owned(), entry.standing(self.tests));
            let failure = entry
                .first_failure(self.tests)
                .and_then(|(mark, test)| mark.judged().zip(test.answer()));
            let detail = failure.map(|(judged, answer)| match judged.verdict {
                Verdict::WrongAnswer if judged.note.is_empty() => {
                    format!(
                        "{}: the answer is {answer}, found {}",
                        standing.first_failure,
                        clipped(&escape_controls(&judged.output), 60)
                    )
                }
                _ => format!("{}: {}", standing.first_failure, judged.note),
            });
            let hints = entry
                .hint
                .lines()
                .filter(|hint| !detail.as_ref().is_some_and(|detail| detail.contains(hint)));
            let said: Vec<&str> = detail.as_deref().into_iter().chain(hints).collect();
            // A partial run has no hints, and says so once.
            if !said.is_empty() && (detail.is_some() || !self.is_partial()) {
                remarks += &format!("\n{name}");
                remarks.extend(
                    said.iter().map(|line| format!("\n  {}", escape_controls(line.as_bytes()))),
                );
            }
            lines.push(vec![
                name,
                escape_controls(entry.tool.as_bytes()).into_owned(),
                entry.verdicts(),
                format!("{}/{}", standing.passed, standing.total),
                standing.most_cpu_ms.map_or_else(String::new, |most| format!("{most} ms")),
                standing
                    .most_memory_kib
                    .map_or_else(String::new, |most| format!("{} MB", most.div_ceil(1024))),
            ]);
        }
        (columns(&lines, |column| if column < 3 { Align::Left } else { Align::Right }) + &remarks)
            .trim_end()
            .to_owned()
    }
}

pub fn milliseconds(time: Duration) -> u64 {
    (time + Duration::from_micros(500)).as_millis() as u64
}

fn one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" | ")
}
