//! The fast way through text that is laid out as a judge writes it.
//!
//! Values are one space apart, and lines end in LF or CRLF, perhaps after one more space. Each
//! method gives `None` on anything else, and the caller starts again with the general tokenizer.

#[derive(Clone, Copy)]
pub struct FastParser<'a> {
    pub rest: &'a [u8],
}

impl<'a> FastParser<'a> {
    /// A line of one to three numbers. Gives the first, and how many there are.
    #[inline(always)]
    pub fn header(&mut self) -> Option<(u32, usize)> {
        let first = self.number()?;
        for count in 1..=3 {
            if self.end_line().is_some() {
                return Some((first, count));
            }
            self.rest = self.rest.strip_prefix(b" ")?;
            self.number()?;
        }
        None
    }

    /// A line of exactly `N` numbers of at most seven digits each.
    #[inline(always)]
    pub fn numbers<const N: usize>(&mut self) -> Option<[u32; N]> {
        let mut ahead = *self;
        let mut values = [0; N];
        for (index, value) in values.iter_mut().enumerate() {
            if index > 0 {
                ahead.rest = ahead.rest.strip_prefix(b" ")?;
            }
            *value = ahead.number()?;
        }
        ahead.end_line()?;
        *self = ahead;
        Some(values)
    }

    /// A line of exactly `N` one-digit numbers, for `N` up to four.
    #[inline(always)]
    pub fn digits<const N: usize>(&mut self) -> Option<[u8; N]> {
        let row = self.rest.get(..2 * N - 1)?;
        let mut bytes = PAIRS_OF_ZERO_AND_SPACE.to_le_bytes();
        bytes[..row.len()].copy_from_slice(row);
        if strays(u64::from_le_bytes(bytes)) != 0 {
            return None;
        }
        self.skip_row(N)?;
        Some(std::array::from_fn(|index| row[2 * index] - b'0'))
    }

    /// Passes a line of exactly `count` one-digit numbers.
    #[inline(always)]
    pub fn check_row(&mut self, count: usize) -> Option<()> {
        match count {
            0 => return None,
            1 => return self.digits::<1>().map(drop),
            2 => return self.digits::<2>().map(drop),
            3 => return self.digits::<3>().map(drop),
            4 => return self.digits::<4>().map(drop),
            _ => {}
        }
        let row = self.rest.get(..2 * count - 1)?;
        // The last eight bytes start on a space and overlap the words before them.
        let mut wrong = strays(u64::from_be_bytes(*row.last_chunk()?));
        for word in row.as_chunks().0 {
            wrong |= strays(u64::from_le_bytes(*word));
        }
        if wrong != 0 {
            return None;
        }
        self.skip_row(count)
    }

    /// Passes a line that `check_row` is known to accept.
    #[inline(always)]
    pub fn skip_row(&mut self, count: usize) -> Option<()> {
        let mut ahead = Self { rest: self.rest.get(2 * count - 1..)? };
        ahead.end_line()?;
        *self = ahead;
        Some(())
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
        self.rest = match self.rest.strip_prefix(b" ").unwrap_or(self.rest) {
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | rest @ [] => rest,
            _ => return None,
        };
        Some(())
    }
}

const PAIRS_OF_ZERO_AND_SPACE: u64 = u64::from_le_bytes(*b"0 0 0 0 ");

/// Zero only if the word is four pairs of a digit and a space.
#[inline(always)]
fn strays(word: u64) -> u64 {
    let values = word ^ PAIRS_OF_ZERO_AND_SPACE;
    // Adding six carries out of the low four bits for 10 to 15.
    (values | values.wrapping_add(0x0006_0006_0006_0006)) & 0xFFF0_FFF0_FFF0_FFF0
}
