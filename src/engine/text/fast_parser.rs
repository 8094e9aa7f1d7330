//! The fast way through *clean* text: values that are one separator apart.
//!
//! The separator is a space, a tab or a comma, and is the same throughout a case. A case may start
//! with a byte-order mark. Lines end in LF or CRLF, perhaps after one more separator. Each method
//! gives `None` on anything else, and the caller starts again with the general parser.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::engine::simd::{Kernel, SimdLevel};

#[derive(Clone, Copy)]
pub struct FastParser<'a> {
    pub rest: &'a [u8],
    separator: u8,
}

impl<'a> FastParser<'a> {
    #[inline(always)]
    pub fn new(text: &'a [u8]) -> Self {
        Self { rest: text, separator: b' ' }
    }

    /// The first line of a case: two or three numbers of at most seven digits each. Gives them, and
    /// how many there are. It also settles the separator.
    #[inline(always)]
    pub fn header(&mut self) -> Option<([u32; 3], usize)> {
        self.rest = self.rest.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(self.rest);
        let first = self.number()?;
        let [separator @ (b' ' | b'\t' | b','), rest @ ..] = self.rest else { return None };
        (self.separator, self.rest) = (*separator, rest);
        let second = self.number()?;
        if self.end_line().is_some() {
            return Some(([first, second, 0], 2));
        }
        self.rest = self.rest.strip_prefix(&[self.separator])?;
        let third = self.number()?;
        self.end_line().map(|()| ([first, second, third], 3))
    }

    /// A line of exactly `N` one-digit numbers, for `N` up to four.
    #[inline(always)]
    pub fn digits<const N: usize>(&mut self) -> Option<[u8; N]> {
        let row = self.rest.get(..2 * N - 1)?;
        let mut bytes = [0; 8];
        bytes[..row.len()].copy_from_slice(row);
        if self.strays(u64::from_le_bytes(bytes)) << (64 - 8 * row.len()) != 0 {
            return None;
        }
        self.skip_row(N)?;
        Some(std::array::from_fn(|index| row[2 * index] - b'0'))
    }

    /// Passes `width` lines of exactly `width` one-digit numbers.
    #[inline(always)]
    pub fn check_grid(&mut self, width: usize) -> Option<()> {
        match width {
            0 | 1 => None,
            2 => (0..2).try_for_each(|_| self.digits::<2>().map(drop)),
            3 => (0..3).try_for_each(|_| self.digits::<3>().map(drop)),
            4 => (0..4).try_for_each(|_| self.digits::<4>().map(drop)),
            5..=8 => (0..width).try_for_each(|_| self.check_short_row(width)),
            _ => {
                let mut passed = None;
                SimdLevel::portable().run(LongRows { text: self, width, passed: &mut passed });
                passed
            }
        }
    }

    /// Passes a line that is known to hold `count` one-digit numbers.
    #[inline(always)]
    pub fn skip_row(&mut self, count: usize) -> Option<()> {
        let mut ahead = Self { rest: self.rest.get(2 * count - 1..)?, ..*self };
        ahead.end_line()?;
        *self = ahead;
        Some(())
    }

    /// For rows of 9 to 15 bytes.
    #[inline(always)]
    fn check_short_row(&mut self, width: usize) -> Option<()> {
        let row = self.rest.get(..2 * width - 1)?;
        // The last eight bytes start on a separator, so they are read backwards.
        let (first, last) =
            (u64::from_le_bytes(*row.first_chunk()?), u64::from_be_bytes(*row.last_chunk()?));
        if self.strays(first) | self.strays(last) != 0 {
            return None;
        }
        self.skip_row(width)
    }

    #[inline(always)]
    fn check_long_rows<S: Simd>(&mut self, simd: S, width: usize) -> Option<()> {
        let pairs = |pair: [u8; 2]| u8x16::from_fn(simd, |index| pair[index % 2]);
        let (digit_first, digit_last) =
            (pairs([b'0', self.separator]), pairs([self.separator, b'0']));
        // The most by which any byte has passed the least that belongs in its place.
        let (mut from_start, mut from_end) = (pairs([0, 0]), pairs([0, 0]));
        for _ in 0..width {
            let row = self.rest.get(..2 * width - 1)?;
            for block in row.as_chunks().0 {
                from_start = from_start.max(u8x16::load_array(simd, *block) - digit_first);
            }
            // The last block starts on a separator, and overlaps the one before it.
            from_end = from_end.max(u8x16::load_array(simd, *row.last_chunk()?) - digit_last);
            self.skip_row(width)?;
        }
        (from_start.simd_le(pairs([9, 0])) & from_end.simd_le(pairs([0, 9])))
            .all_true()
            .then_some(())
    }

    #[inline(always)]
    fn number(&mut self) -> Option<u32> {
        let (mut value, mut length) = (0, 0);
        while length < 7
            && let Some(digit @ b'0'..=b'9') = self.rest.get(length)
        {
            value = value * 10 + u32::from(digit - b'0');
            length += 1;
        }
        self.rest = &self.rest[length..];
        (length > 0).then_some(value)
    }

    #[inline(always)]
    fn end_line(&mut self) -> Option<()> {
        if let [b'\n', rest @ ..] = self.rest {
            self.rest = rest;
            return Some(());
        }
        self.rest = match self.rest.strip_prefix(&[self.separator]).unwrap_or(self.rest) {
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | rest @ [] => rest,
            _ => return None,
        };
        Some(())
    }

    /// Zero in the bytes where the word is pairs of a digit and the separator.
    #[inline(always)]
    fn strays(&self, word: u64) -> u64 {
        let values =
            word ^ (u64::from(u16::from_le_bytes([b'0', self.separator])) * 0x0001_0001_0001_0001);
        // Adding six carries out of the low four bits for 10 to 15.
        (values | values.wrapping_add(0x0006_0006_0006_0006)) & 0xFFF0_FFF0_FFF0_FFF0
    }
}

struct LongRows<'a, 'text> {
    text: &'a mut FastParser<'text>,
    width: usize,
    passed: &'a mut Option<()>,
}

impl Kernel for LongRows<'_, '_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let mut text = *self.text;
        *self.passed = text.check_long_rows(simd, self.width);
        *self.text = text;
    }
}
