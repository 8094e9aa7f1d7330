//! Whether the lines at some place have the shape of a case. Values are not looked at.

use crate::engine::text::{
    Cursor, FastParser, InputError, Line, LineKind, MAX_LINE_BYTES, counted, digits,
};
use crate::engine::{self, Problem};

/// Whole lines of a file, and how to read them.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub text: &'a [u8],
    pub is_last: bool,
    /// The problem that the user named, if it is not to be detected.
    pub problem: Option<Problem>,
}

pub struct Shape {
    pub problem: Problem,
    pub start: Cursor,
    pub end: Cursor,
    pub is_clean: bool,
    /// The fewest blank lines between two of its lines. A wider gap is what sets things apart.
    pub spacing: u64,
    /// The number of digits in a row, if the grid has rows with no spaces.
    pub packed_width: Option<usize>,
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

/// What belongs on a line.
#[derive(Clone, Copy)]
enum Expected {
    Fish { number: i64, of: i64 },
    Shark,
    GridRow { number: i64, of: i64 },
}

impl Window<'_> {
    #[inline(always)]
    pub fn fast_scan(&self, start: Cursor) -> Option<Shape> {
        let mut text = FastParser { rest: &self.text[start.offset..] };
        let (problem, lines) = engine::fast_shape(&mut text)?;
        let offset = self.text.len() - text.rest.len();
        let end = Cursor { offset, line: start.line + u64::from(lines) };
        let shape = Shape { problem, start, end, is_clean: true, spacing: 0, packed_width: None };
        self.problem.is_none_or(|named| named == problem).then_some(shape)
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
        let mut shape =
            Shape { problem, start, end, is_clean: false, spacing: u64::MAX, packed_width: None };
        let least_size = i64::from(problem == Problem::Tail);
        let mut error =
            (size < least_size).then(|| InputError::on_line(header, "the size is too small"));
        let mut last_line = header;
        for expected in expected_lines(problem, size) {
            let previous = last_line.number;
            let Some((line, kind)) = self.next_filled(&mut shape.end) else {
                if !self.is_last {
                    return Scan::NeedsMore;
                }
                let cause = format!("the input ends before {}", expected.name(problem));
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
        let error = problem.check_header(header).err().unwrap_or(error);
        let spacing = if shape.spacing == u64::MAX { 0 } else { shape.spacing };
        Scan::Broken(Break { problem: Some(problem), error, spacing })
    }

    /// The next line that is not blank.
    pub fn next_filled(&self, cursor: &mut Cursor) -> Option<(Line<'_>, LineKind)> {
        std::iter::from_fn(|| cursor.next_line(self.text))
            // An overlong line counts as text, which ends any case; the splitter then refuses it.
            .map(|line| {
                (line, if line.bytes.len() > MAX_LINE_BYTES { LineKind::Text } else { line.kind() })
            })
            .find(|&(_, kind)| kind != LineKind::Blank)
    }

    fn detect(
        &self,
        header: Line<'_>,
        size: i64,
        mut next: Cursor,
    ) -> Result<Problem, Box<InputError>> {
        let count = header.numbers().count();
        let wanted = match (self.problem, count) {
            (None | Some(Problem::Tail), 3) => return Ok(Problem::Tail),
            (Some(named @ (Problem::Shark | Problem::Pacman)), 2) => return Ok(named),
            (None, 2) => {
                let second = self.next_filled(&mut next).map(|(_, kind)| kind);
                let shark_is_first = size > 0 && second == Some(LineKind::Numbers(2));
                return Ok(if shark_is_first { Problem::Pacman } else { Problem::Shark });
            }
            (None, _) => "a case starts with a line of 2 or 3".to_owned(),
            (Some(Problem::Tail), _) => "a tail case starts with a line of 3".to_owned(),
            (Some(named), _) => format!("a {named} case starts with a line of 2"),
        };
        Err(InputError::on_line(
            header,
            format!("{}, but {wanted}", counted(count, "stray number")),
        ))
    }
}

impl Shape {
    /// Whether a lone number could be one more row of this case's grid.
    pub fn could_have_row(&self, line: Line<'_>) -> bool {
        self.packed_width == Some(packed_digits(line).count())
            && packed_digits(line).all(|digit| digit <= 4)
    }

    /// The header's name for the number of lines.
    pub fn size_name(&self) -> &'static str {
        match self.problem {
            Problem::Shark => "M",
            Problem::Pacman => "m",
            Problem::Tail => "n",
        }
    }

    fn fit(&mut self, expected: Expected, line: Line<'_>, kind: LineKind) -> Result<(), String> {
        let LineKind::Numbers(mut found) = kind else {
            return Err(format!("text where {} should be", expected.name(self.problem)));
        };
        let wanted = match expected {
            Expected::Fish { .. } => 3,
            Expected::Shark => 2,
            Expected::GridRow { of, .. } => of as usize,
        };
        if found == 1 && matches!(expected, Expected::GridRow { .. }) {
            found = packed_digits(line).count().max(1);
            self.packed_width = Some(wanted);
        }
        let hint = match (expected, found) {
            _ if found == wanted => return Ok(()),
            (Expected::Shark, 3) if self.problem == Problem::Shark => {
                "; M may be too small".to_owned()
            }
            (Expected::Fish { .. }, 2) => format!("; {} may be too large", self.size_name()),
            _ => String::new(),
        };
        let (found, name) = (counted(found, "value"), expected.name(self.problem));
        Err(format!("{found}, but {name} takes {wanted}{hint}"))
    }
}

fn packed_digits(line: Line<'_>) -> impl Iterator<Item = u8> {
    digits(&line.bytes[line.numbers().next().unwrap_or_default().span])
}

fn expected_lines(problem: Problem, size: i64) -> impl Iterator<Item = Expected> {
    let shark_if = |wanted: Problem| (problem == wanted && size >= 0).then_some(Expected::Shark);
    let counted = (1..=size).map(move |number| match problem {
        Problem::Tail => Expected::GridRow { number, of: size },
        _ => Expected::Fish { number, of: size },
    });
    shark_if(Problem::Pacman).into_iter().chain(counted).chain(shark_if(Problem::Shark))
}

impl Expected {
    fn name(self, problem: Problem) -> String {
        match (self, problem) {
            (Self::Fish { number, of }, Problem::Pacman) => format!("monster {number} of {of}"),
            (Self::Fish { number, of }, _) => format!("fish {number} of {of}"),
            (Self::Shark, Problem::Pacman) => "pacman's position".to_owned(),
            (Self::Shark, _) => "the shark's position".to_owned(),
            (Self::GridRow { number, of }, _) => format!("grid row {number} of {of}"),
        }
    }
}
