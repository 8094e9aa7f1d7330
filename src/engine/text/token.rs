//! Splitting a line into numbers and words, whatever separates them.

use std::ops::Range;

use super::Line;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Number {
    /// Saturated, which is past every limit, so a huge number is refused and never wraps.
    pub value: i64,
    pub span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(Number),
    Word(Range<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Blank,
    /// This many numbers, and perhaps a `#` comment.
    Numbers(usize),
    Text,
    /// It may hide part of a case: text that ends in several numbers, such as `input: 5 1`, or
    /// numbers that are not plain, such as `5.0 1.0`.
    Labelled,
}

impl Line<'_> {
    pub fn kind(&self) -> LineKind {
        let (mut trailing_numbers, mut has_words) = (0, false);
        for token in tokens(self.bytes, 0) {
            match token {
                Token::Number(_) => trailing_numbers += 1,
                Token::Word(word) => {
                    if !has_words && trailing_numbers > 0 && self.bytes[word.start] == b'#' {
                        break;
                    }
                    (trailing_numbers, has_words) = (0, true);
                }
            }
        }
        match (has_words, trailing_numbers) {
            (false, 0) => LineKind::Blank,
            (false, count) => LineKind::Numbers(count),
            (true, 0 | 1) if !self.has_only_figures() => LineKind::Text,
            (true, _) => LineKind::Labelled,
        }
    }

    /// Whether it is several numbers, as NumPy or a spreadsheet may write them.
    fn has_only_figures(&self) -> bool {
        let is_a_figure = |token: Token| {
            let Token::Word(word) = token else { return true };
            let word = str::from_utf8(&self.bytes[word]).unwrap_or_default();
            word.trim_matches(['"', '\'']).parse().is_ok_and(f64::is_finite)
        };
        tokens(self.bytes, 0).all(is_a_figure) && tokens(self.bytes, 0).nth(1).is_some()
    }

    /// What follows the marker, if the line is a comment such as `// 3 6`.
    pub fn comment(&self) -> Option<Self> {
        let text = self.bytes.trim_ascii_start();
        let marker = text.iter().take_while(|byte| b"/#*".contains(byte)).count();
        matches!(text[..marker], [b'/', b'/', ..] | [b'#', ..] | [b'*'])
            .then(|| Self { bytes: &text[marker..], ..*self })
    }

    /// Whether it has the marks of a program's line, such as `x, y = 0, 1`.
    pub fn looks_like_code(&self) -> bool {
        const KEYWORDS: [&[u8]; 5] = [b"return", b"yield", b"case", b"for", b"print"];
        let first_word =
            self.bytes.trim_ascii_start().split(u8::is_ascii_whitespace).next().unwrap_or_default();
        self.comment().is_some()
            || self.bytes.iter().any(|byte| b"=([{".contains(byte))
            || KEYWORDS.contains(&first_word)
    }

    /// The number in a line such as `answer: 37`.
    pub fn labelled_answer(&self) -> Option<Range<usize>> {
        const LABELS: [&str; 6] = ["answer", "ans", "output", "expected", "답", "출력"];
        let colon = self.bytes.iter().rposition(|&byte| byte == b':')?;
        let label = self.bytes[..colon].trim_ascii_end().to_ascii_lowercase();
        let rest = Self { bytes: &self.bytes[colon + 1..], ..*self };
        let is_one = LABELS.iter().any(|known| label.ends_with(known.as_bytes()))
            && rest.kind() == LineKind::Numbers(1);
        rest.numbers()
            .next()
            .filter(|_| is_one)
            .map(|number| colon + 1 + number.span.start..colon + 1 + number.span.end)
    }

    /// The numbers before the first word, and after a comment's marker if there is one.
    pub fn numbers(&self) -> impl Iterator<Item = Number> {
        let start = self.comment().map_or(0, |rest| self.bytes.len() - rest.bytes.len());
        tokens(self.bytes, start).map_while(|token| match token {
            Token::Number(number) => Some(number),
            Token::Word(_) => None,
        })
    }
}

fn tokens(line: &[u8], mut at: usize) -> impl Iterator<Item = Token> {
    std::iter::from_fn(move || {
        while let Some(length) = separator(&line[at..]) {
            at += length;
        }
        let start = at;
        let first = *line.get(at)?;
        at += usize::from(first == b'-' || first == b'+');
        let mut magnitude = None;
        while let Some((value, length)) = digit(&line[at..]) {
            let so_far: i64 = magnitude.unwrap_or(0);
            magnitude = Some(so_far.saturating_mul(10).saturating_add(value.into()));
            at += length;
        }
        let ends_here = |at: usize| at == line.len() || separator(&line[at..]).is_some();
        if let Some(magnitude) = magnitude
            && (ends_here(at) || line[at] == b'#')
        {
            let value = if first == b'-' { -magnitude } else { magnitude };
            return Some(Token::Number(Number { value, span: start..at }));
        }
        // A colon ends a word, so that `input:5 1` is seen to end in two numbers.
        while !ends_here(at) && (at == start || line[at - 1] != b':') {
            at += 1;
        }
        Some(Token::Word(start..at))
    })
}

/// The digits that a number is written with. A sign ends them at once.
pub fn digits(mut number: &[u8]) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let (value, length) = digit(number)?;
        number = &number[length..];
        Some(value)
    })
}

/// The value and byte length of a leading digit, which may be full-width.
#[inline]
fn digit(bytes: &[u8]) -> Option<(u8, usize)> {
    let digit = first_character(bytes)?;
    let zero =
        ['0', '０'].into_iter().find(|&zero| (digit as u32).wrapping_sub(zero as u32) < 10)?;
    Some(((digit as u32 - zero as u32) as u8, digit.len_utf8()))
}

#[inline]
fn separator(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b',' | b';', ..] => Some(1),
        _ => space(bytes),
    }
}

/// The byte length of a leading space of any kind, those with no width included.
#[inline]
pub fn space(bytes: &[u8]) -> Option<usize> {
    let space = first_character(bytes)?;
    // 0x1A is the end-of-file mark that `copy` appends on Windows.
    matches!(
        space,
        ' ' | '\t' | '\x0B' | '\x0C' | '\x1A' | '\u{A0}' | '\u{2000}'
            ..='\u{200F}' | '\u{202F}' | '\u{205F}' | '\u{2060}' | '\u{3000}' | '\u{FEFF}'
    )
    .then_some(space.len_utf8())
}

#[inline(always)]
fn first_character(bytes: &[u8]) -> Option<char> {
    match *bytes.first()? {
        ascii @ ..0x80 => Some(ascii.into()),
        _ => bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_told_apart() {
        for (text, kind) in [
            (" ,;\u{3000}", LineKind::Blank),
            ("3\u{a0}9 # M S 1 2", LineKind::Numbers(2)),
            ("1 -1 ３#", LineKind::Numbers(3)),
            ("-----", LineKind::Text),
            ("정답 : 2", LineKind::Text),
            ("#1 42", LineKind::Text),
            ("2024-01-05", LineKind::Text),
            ("3 9.0", LineKind::Labelled),
            ("input:5 1", LineKind::Labelled),
            ("5.0 1.000e+00", LineKind::Labelled),
            ("\"5\",\"1\"", LineKind::Labelled),
            ("1.", LineKind::Text),
            ("# 7 2 1", LineKind::Labelled),
        ] {
            assert_eq!(Line { number: 1, bytes: text.as_bytes() }.kind(), kind, "{text}");
        }
    }
}
