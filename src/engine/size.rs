//! Sizes that generated cases must have.

use std::ops::RangeInclusive;

use super::message::{Message, unworded};

/// `None` leaves a size to the profile.
pub type Wanted = Option<RangeInclusive<u32>>;

/// Fails unless all of `wanted` is within the judge's range, or the engine's if `is_beyond`.
pub fn check_range(
    name: &'static str,
    wanted: &Wanted,
    [judge, engine]: [RangeInclusive<u32>; 2],
    is_beyond: bool,
) -> Result<(), Message> {
    let is_within = |allowed: &RangeInclusive<u32>| {
        wanted
            .iter()
            .all(|wanted| allowed.contains(wanted.start()) && allowed.contains(wanted.end()))
    };
    let allowed = if is_beyond { &engine } else { &judge };
    if is_within(allowed) {
        return Ok(());
    }
    let id = if is_within(&engine) { "size-beyond-judge" } else { "size-out-of-range" };
    Err(unworded!(id, name = name, least = *allowed.start(), most = *allowed.end()))
}
