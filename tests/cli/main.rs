//! Tests that drive the real binary.

mod answers;
mod check;
mod generate;
mod layouts;
mod run;
mod sandbox;
