//! Whether the lines at some place have the shape of a case. Values are not looked at.

use crate::engine::Problem;
use crate::engine::input_error::InputError;
use crate::engine::line_format::ExpectedLine;
use crate::engine::message::{Message, Value, unworded};
use crate::engine::text::{Cursor, FastParser, Line, LineKind, MAX_LINE_BYTES, digits};

pub const MAX_CASE_BYTES: usize = 32 << 20;

/// Whole lines of a file, and how to read them.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub text: &'a [u8],
    pub is_last: bool,
    /// Whether somebody may be waiting for the answers. Then a blank line ends a case for good.
    pub is_live: bool,
    /// The problem that the user named, if it is not to be detected.
    pub problem: Option<Problem>,
    pub uses_fast_parser: bool,
    /// Whether a case in line comments is being read. Then only comments hold numbers.
    pub is_in_comments: bool,
}

pub struct Shape {
    pub problem: Problem,
    pub start: Cursor,
    pub end: Cursor,
    pub is_clean: bool,
    pub is_in_comments: bool,
    /// The fewest blank lines between two of its lines. A wider gap is what sets things apart.
    pub spacing: u64,
    /// If it has lines with no spaces: how many digits they have, and the largest allowed.
    packed_line: Option<(usize, u8)>,
}

pub struct Break {
    pub problem: Option<Problem>,
    pub error: Box<InputError>,
    pub spacing: u64,
}

pub enum Scan<T> {
    Found(T),
    Broken(Break),
    /// The window ends too soon to tell.
    NeedsMore,
}

impl Window<'_> {
    #[inline(always)]
    pub fn fast_scan(&self, start: Cursor) -> Option<Shape> {
        if !self.uses_fast_parser {
            return None;
        }
        let mut text = FastParser::new(&self.text[start.offset..]);
        let (problem, lines) = Problem::fast_shape(self.problem, &mut text)?;
        let offset = self.text.len() - text.rest.len();
        let end = Cursor { offset, line: start.line + u64::from(lines) };
        Some(Shape {
            problem,
            start,
            end,
            is_clean: true,
            is_in_comments: false,
            spacing: 0,
            packed_line: None,
        })
    }

    /// Looks for a case whose first line, which holds numbers, is at `start`.
    pub fn scan(&self, start: Cursor) -> Scan<Shape> {
        if let Some(shape) = self.fast_scan(start) {
            return Scan::Found(shape);
        }
        let mut end = start;
        let header = end.next_line(self.text).unwrap_or_default();
        let size = header.numbers().next().map_or(0, |number| number.value);
        let problem = match self.detect(header, size, end) {
            Ok(problem) => problem,
            Err(error) => return Scan::Broken(Break { problem: None, error, spacing: 0 }),
        };
        let mut shape = Shape {
            problem,
            start,
            end,
            is_clean: false,
            is_in_comments: self.is_in_comments,
            spacing: u64::MAX,
            packed_line: None,
        };
        let format = problem.line_format();
        let mut error = (size < format.least_size())
            .then(|| InputError::on_line(header, unworded!("size-too-small")));
        let mut last_line = header;
        for expected in (0..).map_while(|index| format.line(index, size)) {
            let previous = last_line.number;
            let Some((line, kind)) = self.next_filled(&mut shape.end) else {
                if !self.is_last {
                    return Scan::NeedsMore;
                }
                let cause = unworded!("ends-before", line = expected.name);
                error = Some(InputError::on_line(last_line, cause));
                break;
            };
            shape.spacing = shape.spacing.min(line.number - previous - 1);
            last_line = line;
            if let Err(cause) = shape.fit(expected, line, kind) {
                error = Some(InputError::on_line(line, cause));
                break;
            }
        }
        let Some(error) = error else { return Scan::Found(shape) };
        // A size past the limits is the likelier cause of whatever followed.
        let error = format.check_header(header).err().unwrap_or(error);
        let spacing = if shape.spacing == u64::MAX { 0 } else { shape.spacing };
        Scan::Broken(Break { problem: Some(problem), error, spacing })
    }

    pub fn kind(&self, line: Line<'_>) -> LineKind {
        if !self.is_in_comments {
            return line.kind();
        }
        match line.comment() {
            Some(rest) => rest.kind(),
            None if line.kind() == LineKind::Blank => LineKind::Blank,
            None => LineKind::Text,
        }
    }

    /// The next line that is not blank.
    pub fn next_filled(&self, cursor: &mut Cursor) -> Option<(Line<'_>, LineKind)> {
        std::iter::from_fn(|| cursor.next_line(self.text))
            // An overlong line counts as text, which ends any case; the splitter then refuses it.
            .map(|line| {
                (
                    line,
                    if line.bytes.len() > MAX_LINE_BYTES {
                        LineKind::Text
                    } else {
                        self.kind(line)
                    },
                )
            })
            .find(|&(_, kind)| kind != LineKind::Blank)
    }

    fn detect(
        &self,
        header: Line<'_>,
        size: i64,
        mut next: Cursor,
    ) -> Result<Problem, Box<InputError>> {
        let found = header.numbers().count();
        let second_line = self.next_filled(&mut next).map(|(_, kind)| kind);
        let candidates = self.problem.as_ref().map_or(&Problem::ALL[..], std::slice::from_ref);
        let fits = |problem: &Problem| {
            let format = problem.line_format();
            format.header_values() == found
                && (self.problem.is_some() || format.is_detected(size, second_line))
        };
        candidates.iter().copied().find(fits).ok_or_else(|| {
            let mut wanted: Vec<usize> =
                candidates.iter().map(|problem| problem.line_format().header_values()).collect();
            wanted.dedup();
            let or = |first: Value, second: Value| {
                unworded!("or", first = first, second = second).into()
            };
            let wanted = wanted.into_iter().map(Value::from).reduce(or).unwrap_or(Value::Number(0));
            let problem = self.problem.map_or(String::new(), |problem| format!("{problem} "));
            InputError::on_line(
                header,
                unworded!("no-header", found = found, problem = problem, wanted = wanted),
            )
        })
    }
}

impl Shape {
    pub fn is_too_large(&self) -> bool {
        self.end.offset - self.start.offset > MAX_CASE_BYTES
    }

    /// Whether a lone number could be one more of this case's lines that have no spaces.
    pub fn could_have_line(&self, line: Line<'_>) -> bool {
        self.packed_line.is_some_and(|(length, largest)| {
            packed_digits(line).count() == length
                && packed_digits(line).all(|digit| digit <= largest)
        })
    }

    fn fit(
        &mut self,
        expected: ExpectedLine,
        line: Line<'_>,
        kind: LineKind,
    ) -> Result<(), Message> {
        let ExpectedLine { name, values: wanted, largest_packed_digit, size_hint } = expected;
        let LineKind::Numbers(mut found) = kind else {
            return Err(unworded!("text-in-place-of", line = name));
        };
        if let Some(largest) = largest_packed_digit.filter(|_| found == 1) {
            found = packed_digits(line).count().max(1);
            self.packed_line = Some((wanted, largest));
        }
        if found == wanted {
            return Ok(());
        }
        let hint = size_hint.filter(|&(count, _)| count == found).map(|(_, hint)| hint.message());
        let count =
            unworded!("wrong-value-count", found = found, line = name, wanted = wanted.to_string());
        Err(hint.into_iter().fold(count, Message::then))
    }
}

fn packed_digits(line: Line<'_>) -> impl Iterator<Item = u8> {
    digits(&line.bytes[line.numbers().next().unwrap_or_default().span])
}
