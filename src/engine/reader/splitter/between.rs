//! What lies between cases: blank lines, words, comments, a count and noted answers.

use super::{CaseSplitter, SET_APART};
use crate::engine::input_error::InputError;
use crate::engine::message::unworded;
use crate::engine::reader::shape::{Break, Scan, Shape, Window};
use crate::engine::reader::span::{CaseSpan, NotedAnswer};
use crate::engine::text::{Cursor, Line, LineKind};

enum TextLine {
    StartsCase(Shape),
    /// It has been dealt with.
    Taken,
    /// It is only text, though it ends in numbers.
    Plain,
    AsItLooks,
}

impl CaseSplitter {
    /// Deals with a line that does not start a clean case, and gives the case that it does start.
    pub(super) fn look_at(
        &mut self,
        line: Line<'_>,
        window: Window<'_>,
        start: Cursor,
        spans: &mut [CaseSpan],
    ) -> Scan<Option<Shape>> {
        let mut kind = line.kind();
        if matches!(kind, LineKind::Text | LineKind::Labelled) {
            match self.look_at_text(line, window, start, spans) {
                Scan::Found(TextLine::StartsCase(shape)) => return Scan::Found(Some(shape)),
                Scan::Found(TextLine::Taken) => return Scan::Found(None),
                Scan::Found(TextLine::Plain) => kind = LineKind::Text,
                Scan::Found(TextLine::AsItLooks) => {}
                Scan::Broken(broken) => return Scan::Broken(broken),
                Scan::NeedsMore => return Scan::NeedsMore,
            }
        }
        match (kind, &mut self.gap) {
            (LineKind::Blank, _) => self.blank_lines = self.blank_lines.saturating_add(1),
            (LineKind::Text | LineKind::Labelled, Some(_)) => self.blank_lines = SET_APART,
            (LineKind::Text, None) => {
                if let (Some(number), Some(span), true) =
                    (line.labelled_answer(), spans.last_mut(), self.may_note_answer)
                {
                    span.skipped
                        .get_or_insert_default()
                        .noted
                        .get_or_insert(NotedAnswer::new(line, number));
                }
                let skipped = self.skipped.get_or_insert_default();
                if skipped.text_lines == 0 {
                    skipped.first_text_line = line.number;
                }
                skipped.text_lines += 1;
            }
            (LineKind::Labelled, None) => {
                let error = InputError::on_line(line, unworded!("text-and-numbers"));
                return Scan::Broken(Break { problem: None, error, spacing: 0 });
            }
            (LineKind::Numbers(_), Some(gap)) => {
                let own_spacing = if line.number <= gap.broken_at { gap.spacing } else { 0 };
                if self.blank_lines > own_spacing {
                    match window.scan(start) {
                        Scan::Found(shape) => return Scan::Found(Some(shape)),
                        Scan::NeedsMore => return Scan::NeedsMore,
                        // Whoever sent it waits for a line.
                        Scan::Broken(broken) if window.is_live => {
                            self.close_gap(spans);
                            return Scan::Broken(broken);
                        }
                        Scan::Broken(_) => {}
                    }
                }
                (gap.last_line, self.blank_lines) = (line.number, 0);
            }
            (LineKind::Numbers(1), None) if self.rows == 0 && self.count.is_none() => {
                let count = line.numbers().next().unwrap_or_default().value;
                if line.number == 1
                    && line.bytes == count.to_string().as_bytes()
                    && window.text.get(start.offset + line.bytes.len()) == Some(&b'\n')
                {
                    self.next_counted_line = Some(2);
                }
                self.count = Some((count, InputError::on_line(line, unworded!("stray-numbers"))));
            }
            (LineKind::Numbers(1), None) if self.may_note_answer => {
                self.note_answer(line, spans);
            }
            (LineKind::Numbers(_), None) => {
                return match window.scan(start) {
                    Scan::Found(shape) => Scan::Found(Some(shape)),
                    Scan::Broken(broken) => Scan::Broken(broken),
                    Scan::NeedsMore => Scan::NeedsMore,
                };
            }
        }
        Scan::Found(None)
    }

    /// A line with words may be a comment that holds part of a case, or a line of a program.
    fn look_at_text(
        &mut self,
        line: Line<'_>,
        window: Window<'_>,
        start: Cursor,
        spans: &mut [CaseSpan],
    ) -> Scan<TextLine> {
        /// A comment's numbers are a broken case only if this many lines after the first look right.
        const CONVINCING_LINES: u64 = 2;
        let in_comments = Window { is_in_comments: true, ..window };
        let is_unbroken = || {
            let mut cursor = start;
            let lines = std::iter::from_fn(|| cursor.next_line(window.text));
            lines.take(1 + CONVINCING_LINES as usize).all(|line| line.kind() != LineKind::Blank)
        };
        match (in_comments.kind(line), &mut self.gap) {
            (LineKind::Numbers(2..), Some(gap)) if self.blank_lines == 0 => {
                gap.last_line = line.number;
                return Scan::Found(TextLine::Taken);
            }
            (LineKind::Numbers(2..), gap) => match in_comments.scan(start) {
                Scan::Found(shape) => return Scan::Found(TextLine::StartsCase(shape)),
                Scan::Broken(broken)
                    if gap.is_none()
                        && broken.error.line > Some(line.number + CONVINCING_LINES)
                        && is_unbroken() =>
                {
                    return Scan::Broken(broken);
                }
                Scan::Broken(_) => {}
                Scan::NeedsMore => return Scan::NeedsMore,
            },
            (LineKind::Numbers(1), None) if self.may_note_answer && self.was_in_comments => {
                self.note_answer(line, spans);
                return Scan::Found(TextLine::Taken);
            }
            _ => {}
        }
        if line.kind() != LineKind::Labelled || !line.looks_like_code() {
            return Scan::Found(TextLine::AsItLooks);
        }
        // With numbers on the next line, it may hide the start of a case after all.
        let mut after = start;
        after.next_line(window.text);
        match after.next_line(window.text).map(|next| next.kind()) {
            Some(LineKind::Numbers(2..)) => Scan::Found(TextLine::AsItLooks),
            None if !window.is_last => Scan::NeedsMore,
            _ => Scan::Found(TextLine::Plain),
        }
    }

    fn note_answer(&mut self, line: Line<'_>, spans: &mut [CaseSpan]) {
        self.may_note_answer = false;
        self.note_skipped(Some(line.number), spans);
        if let Some(skipped) = spans.last_mut().and_then(|span| span.skipped.as_mut()) {
            skipped.noted =
                Some(NotedAnswer::new(line, line.numbers().next().unwrap_or_default().span));
        }
    }

    /// Adds the text since the last case, and perhaps a noted answer, to that case's note.
    pub(super) fn note_skipped(&mut self, answer_line: Option<u64>, spans: &mut [CaseSpan]) {
        let Some(span) = spans.last_mut() else { return };
        let (noted, since) =
            (span.skipped.get_or_insert_default(), self.skipped.take().unwrap_or_default());
        if noted.text_lines == 0 {
            noted.first_text_line = since.first_text_line;
        }
        noted.text_lines += since.text_lines;
        noted.answer_line = noted.answer_line.or(answer_line);
    }
}
