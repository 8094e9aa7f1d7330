//! The calls of `sandbox.rs`, on a Unix that cannot confine.

use crate::grader::programs::judge::process::protocol::{Enforced, Forbidden};

pub fn enforced() -> Enforced {
    Enforced::default()
}

#[derive(Default)]
pub struct Sandbox {}

impl Sandbox {
    pub fn end(&self) -> Option<Forbidden> {
        None
    }
}
