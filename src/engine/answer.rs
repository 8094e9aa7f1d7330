//! Exact answers of any size.

use std::fmt;

use num_bigint::BigUint;

use super::limit::Limit;

/// The exact answer to a case. It prints as decimal digits and has no upper bound.
#[derive(Clone, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer(Digits);

#[derive(Clone, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
enum Digits {
    Small(u128),
    /// Always over `u128::MAX`, so that the derived order and equality are those of the values.
    Big(Box<BigUint>),
}

impl Answer {
    /// The value, if it fits. It does for every case within the judges' limits on input.
    pub fn to_u128(&self) -> Option<u128> {
        match self.0 {
            Digits::Small(value) => Some(value),
            Digits::Big(_) => None,
        }
    }

    pub(crate) const fn small(value: u128) -> Self {
        Self(Digits::Small(value))
    }

    pub(crate) fn big(value: BigUint) -> Self {
        Self(u128::try_from(&value).map_or_else(|_| Digits::Big(Box::new(value)), Digits::Small))
    }

    #[inline]
    pub(crate) fn with_digits<T>(&self, visit: impl FnOnce(&[u8]) -> T) -> T {
        let mut buffer = itoa::Buffer::new();
        match &self.0 {
            Digits::Small(value) => visit(match u64::try_from(*value) {
                Ok(narrow) => buffer.format(narrow).as_bytes(),
                Err(_) => buffer.format(*value).as_bytes(),
            }),
            Digits::Big(value) => visit(value.to_string().as_bytes()),
        }
    }

    /// Whether `token` is this answer as a judge would print it.
    pub(crate) fn is_written_as(&self, token: &[u8]) -> bool {
        self.with_digits(|digits| digits == token)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Digits::Small(value) => value.fmt(f),
            Digits::Big(value) => value.fmt(f),
        }
    }
}

/// A limit of the judge that a case is outside of, if any.
pub type Beyond = Option<Limit>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    pub answer: Answer,
    pub beyond: Beyond,
}
