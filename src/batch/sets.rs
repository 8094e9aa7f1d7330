//! Test sets as a whole: loading one into memory, generating one, and packing one for a judge.

pub mod distinct;
pub mod error;
pub mod generate;
pub mod groups;
pub mod legal;
pub mod load;
pub mod overwrite;
pub mod pack;
pub mod test_case;
