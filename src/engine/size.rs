//! Sizes that generated cases must have.

use std::ops::RangeInclusive;

/// `None` leaves a size to the profile.
pub type Wanted = Option<RangeInclusive<u32>>;

/// Why no case can have the sizes that were asked for.
#[derive(Debug, PartialEq, Eq)]
pub enum SizeError {
    Unknown {
        name: String,
        known: &'static [&'static str],
    },
    Repeated(&'static str),
    /// `is_judges` tells whether the beyond profile would lift the limit.
    OutOfRange {
        name: &'static str,
        allowed: RangeInclusive<u32>,
        is_judges: bool,
    },
    TeamsDoNotFit {
        width: u32,
        most: u32,
    },
    TooManyMoves {
        limit: u64,
    },
}

/// Fails unless all of `wanted` is within the judge's range, or the engine's if `is_beyond`.
pub fn check_range(
    name: &'static str,
    wanted: &Wanted,
    [judge, engine]: [RangeInclusive<u32>; 2],
    is_beyond: bool,
) -> Result<(), SizeError> {
    let is_within = |allowed: &RangeInclusive<u32>| {
        wanted
            .iter()
            .all(|wanted| allowed.contains(wanted.start()) && allowed.contains(wanted.end()))
    };
    if !is_within(&engine) {
        Err(SizeError::OutOfRange {
            name,
            allowed: if is_beyond { engine } else { judge },
            is_judges: false,
        })
    } else if !is_beyond && !is_within(&judge) {
        Err(SizeError::OutOfRange { name, allowed: judge, is_judges: true })
    } else {
        Ok(())
    }
}
