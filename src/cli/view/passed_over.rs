//! What a command says of the files that it did not take as inputs.

use super::notice::Notice;
use super::words::{message, worded};
use crate::batch::inputs::Listing;
use crate::batch::inputs::layout::Role;
use crate::batch::output::replace::holds_a_case;

pub fn summary(listing: &Listing) -> Option<String> {
    let files =
        (listing.passed_over > 0).then(|| message!("passed-over", count = listing.passed_over))?;
    Some(match (readme_advice(listing), listing.first_passed_over()) {
        (Some(advice), _) => format!("{files}. {advice}"),
        (None, Some(label)) => message!("passed-over-such-as", files = files, file = label),
        (None, None) => files,
    })
}

/// The lines after the error that there are no inputs.
pub fn advice(listing: &Listing, has_globs: bool) -> String {
    let other = (listing.has(Role::Answer) && listing.has(Role::Overlooked) && !has_globs)
        .then(|| worded(&Notice::PerhapsOther.into()));
    readme_advice(listing).into_iter().chain(other).map(|line| format!("\n{line}")).collect()
}

fn readme_advice(listing: &Listing) -> Option<String> {
    let readme = listing.readmes().filter(|path| holds_a_case(path)).min()?;
    Some(message!("readme-holds-case", file = readme))
}
