//! Cuts a file into spans by shape alone, a window at a time. `docs/inputs.md` has the rules.

mod between;

use memchr::memchr;

use super::shape::{Break, Scan, Shape, Window};
use super::span::{CaseSpan, Skipped, SpanState};
use crate::engine::Problem;
use crate::engine::input_error::{InputError, SizeHint};
use crate::engine::message::unworded;
use crate::engine::text::{Cursor, Line, LineKind, MAX_LINE_BYTES};

/// How much of a file's start is searched for a NUL before anything is read as text.
const BINARY_PROBE_BYTES: usize = 8 << 10;
/// Stands for "after text" where blank lines are counted.
const SET_APART: u64 = u64::MAX;

/// What is remembered from one window to the next. The last span made can still change, so
/// it must be in `spans` again when the next window is split.
#[derive(Default)]
pub struct CaseSplitter {
    rows: u64,
    /// The lone number before the first case, and the error that it is if it proves wrong.
    count: Option<(i64, Box<InputError>)>,
    /// Text since the last case.
    skipped: Option<Box<Skipped>>,
    may_note_answer: bool,
    was_in_comments: bool,
    /// While the file is a plain count and cases with nothing between, where the next case starts.
    next_counted_line: Option<u64>,
    blank_lines: u64,
    gap: Option<Gap>,
    had_gap: bool,
}

/// Lines that are being passed over after a broken shape.
struct Gap {
    first_line: u64,
    last_line: u64,
    /// Up to this line, blank lines as few as `spacing` are only the broken case's own layout.
    broken_at: u64,
    spacing: u64,
    /// The error to give if the gap proves to be one line on its own.
    if_alone: Option<Box<InputError>>,
}

impl CaseSplitter {
    /// Splits the window from `cursor`. Gives where to go on from, or `None` when the file is done.
    pub fn split(
        &mut self,
        window: Window<'_>,
        mut cursor: Cursor,
        spans: &mut Vec<CaseSpan>,
    ) -> Option<Cursor> {
        loop {
            let mut start = cursor;
            let clean = if self.gap.is_none() { window.fast_scan(start) } else { None };
            let shape = if let Some(shape) = clean {
                shape
            } else {
                let Some(line) = cursor.next_line(window.text) else { break };
                if let Some(error) = refusal(line, &window.text[start.offset..]) {
                    self.stop(error, spans);
                    return None;
                }
                match self.look_at(line, window, start, spans) {
                    Scan::Found(Some(shape)) => shape,
                    Scan::Found(None) => continue,
                    Scan::Broken(broken) => {
                        self.open_gap(line, broken, spans);
                        continue;
                    }
                    Scan::NeedsMore => return Some(start),
                }
            };
            if shape.is_too_large() {
                let error =
                    InputError::on_line_number(shape.start.line, unworded!("case-too-large"));
                self.stop(error, spans);
                return None;
            }
            match self.take_cases(window, shape, &mut start, spans) {
                Scan::Found(()) => {}
                Scan::Broken(spoilt) => {
                    let header = start.next_line(window.text).unwrap_or_default();
                    self.open_gap(header, spoilt, spans);
                }
                Scan::NeedsMore => return Some(start),
            }
            cursor = start;
        }
        if !window.is_last {
            return Some(cursor);
        }
        if let Some(last) = spans
            .last_mut()
            .filter(|_| self.next_counted_line.is_some_and(|next| next != cursor.line))
        {
            last.is_counted = false;
        }
        self.finish(spans);
        None
    }

    /// Ends the file early, with a row that says why.
    pub fn stop(&mut self, error: Box<InputError>, spans: &mut Vec<CaseSpan>) {
        self.close_gap(spans);
        self.push_error(None, error, spans);
    }

    /// Takes a case and those directly after it. `cursor` is left after them, or at the start of
    /// the one that is spoilt or needs more text.
    fn take_cases(
        &mut self,
        window: Window<'_>,
        mut shape: Shape,
        cursor: &mut Cursor,
        spans: &mut Vec<CaseSpan>,
    ) -> Scan<()> {
        self.close_gap(spans);
        loop {
            *cursor = shape.start;
            let next = match window.fast_scan(past_empty_lines(window.text, shape.end)) {
                Some(next) => Some(next),
                None => match follower(
                    Window { is_in_comments: shape.is_in_comments, ..window },
                    &shape,
                ) {
                    Scan::Found(next) => next,
                    Scan::Broken(spoilt) => return Scan::Broken(spoilt),
                    Scan::NeedsMore => return Scan::NeedsMore,
                },
            };
            self.rows += 1;
            (self.may_note_answer, self.was_in_comments) = (true, shape.is_in_comments);
            let is_counted = self.next_counted_line == Some(shape.start.line);
            self.next_counted_line = is_counted.then_some(shape.end.line);
            spans.push(CaseSpan {
                number: self.rows,
                problem: Some(shape.problem),
                bytes: shape.start.offset..shape.end.offset,
                first_line: shape.start.line,
                state: SpanState::Shaped { is_clean: shape.is_clean },
                skipped: self.skipped.take(),
                after_gap: self.had_gap,
                is_counted,
            });
            *cursor = shape.end;
            let Some(next) = next.filter(|next| !next.is_too_large()) else {
                return Scan::Found(());
            };
            shape = next;
        }
    }

    fn open_gap(&mut self, first: Line<'_>, broken: Break, spans: &mut Vec<CaseSpan>) {
        let Break { problem, error, spacing } = broken;
        let if_alone = problem.map(|_| InputError::on_line(first, unworded!("stray-numbers")));
        let broken_at = error.line.unwrap_or(first.number);
        self.push_error(problem, error, spans);
        let (first_line, last_line) = (first.number, first.number);
        self.gap = Some(Gap { first_line, last_line, broken_at, spacing, if_alone });
        self.blank_lines =
            if problem.is_none() && first.kind() == LineKind::Labelled { SET_APART } else { 0 };
        (self.had_gap, self.may_note_answer) = (true, false);
    }

    fn close_gap(&mut self, spans: &mut [CaseSpan]) {
        let Some(Gap { first_line, last_line, if_alone, .. }) = self.gap.take() else { return };
        let Some(CaseSpan { state: SpanState::Failed(error), problem, .. }) = spans.last_mut()
        else {
            return;
        };
        if last_line > first_line {
            // A case that the end of the input cuts short has no lines after it.
            let is_cut_short = error.cause.id == "ends-before";
            error.unread_lines = (!is_cut_short).then_some(first_line..=last_line);
        } else if let Some(stray) = if_alone {
            (*error, *problem) = (stray, None);
        }
    }

    fn finish(&mut self, spans: &mut Vec<CaseSpan>) {
        if let Some(gap) = self.gap.as_mut().filter(|_| self.rows == 1) {
            // A first line with nothing else in the file is a case cut short.
            gap.if_alone = None;
        }
        self.close_gap(spans);
        if self.rows == 0 {
            return self.push_error(None, InputError::new(unworded!("no-case")), spans);
        }
        if self.skipped.is_some() {
            self.note_skipped(None, spans);
        }
        if let Some((count, mut error)) = self.count.take()
            && !self.had_gap
            && u64::try_from(count) != Ok(self.rows)
        {
            error.cause =
                unworded!("wrong-case-count", written = count.to_string(), found = self.rows);
            self.push_error(None, error, spans);
        }
    }

    fn push_error(
        &mut self,
        problem: Option<Problem>,
        error: Box<InputError>,
        spans: &mut Vec<CaseSpan>,
    ) {
        self.rows += 1;
        let (number, after_gap, skipped) = (self.rows, self.had_gap, self.skipped.take());
        spans.push(CaseSpan {
            number,
            problem,
            bytes: 0..0,
            first_line: 0,
            state: SpanState::Failed(error),
            skipped,
            after_gap,
            is_counted: false,
        });
    }
}

/// The case directly after `shape`, if there is one. Other numbers there spoil `shape`.
fn follower(window: Window<'_>, shape: &Shape) -> Scan<Option<Shape>> {
    let mut after = shape.end;
    let is_blank =
        |_| after.next_line(window.text).is_some_and(|line| line.kind() == LineKind::Blank);
    if window.is_live && (0..=shape.spacing).all(is_blank) {
        return Scan::Found(None);
    }
    let mut after = shape.end;
    let Some((line, kind)) = window.next_filled(&mut after) else {
        return if window.is_last { Scan::Found(None) } else { Scan::NeedsMore };
    };
    let hint = || SizeHint::TooSmall(shape.problem.line_format().size_name()).message();
    let cause = match kind {
        LineKind::Numbers(1) if shape.could_have_line(line) => unworded!("extra-row").then(hint()),
        LineKind::Numbers(2..) if line.number - shape.end.line <= shape.spacing => {
            let mut start = shape.end;
            while start.line < line.number {
                start.next_line(window.text);
            }
            match window.scan(start) {
                Scan::Found(next) => return Scan::Found(Some(next)),
                Scan::NeedsMore => return Scan::NeedsMore,
                Scan::Broken(Break { error, .. }) => {
                    let left_over = unworded!("numbers-left-over").then(hint());
                    let has_a_header = error.line > Some(line.number);
                    if has_a_header {
                        unworded!("or-broken-case", first = left_over, error = error.message())
                    } else {
                        left_over
                    }
                }
            }
        }
        _ => return Scan::Found(None),
    };
    let error = InputError::on_line(line, cause);
    Scan::Broken(Break { problem: Some(shape.problem), error, spacing: shape.spacing })
}

#[inline(always)]
fn past_empty_lines(text: &[u8], mut cursor: Cursor) -> Cursor {
    loop {
        cursor.offset += match text[cursor.offset..] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return cursor,
        };
        cursor.line += 1;
    }
}

/// Why nothing more of the file can be read. `rest` starts with `line`.
fn refusal(line: Line<'_>, rest: &[u8]) -> Option<Box<InputError>> {
    let probed =
        if line.number == 1 { line.bytes.len().max(BINARY_PROBE_BYTES) } else { line.bytes.len() };
    let cause = if memchr(0, &rest[..probed.min(rest.len())]).is_some() {
        unworded!("binary")
    } else if line.bytes.len() > MAX_LINE_BYTES {
        unworded!("line-too-long")
    } else {
        return None;
    };
    let has_a_place = line.number > 1 || line.bytes.len() > MAX_LINE_BYTES;
    Some(if has_a_place {
        InputError::on_line_number(line.number, cause)
    } else {
        InputError::new(cause)
    })
}
