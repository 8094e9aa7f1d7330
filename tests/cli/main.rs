//! Tests that drive the real binary.

mod answers;
mod check;
mod docs;
mod generate;
#[cfg(unix)]
mod grade;
#[cfg(unix)]
mod hunt;
mod layouts;
mod reading;
mod run;
mod safety;
mod sandbox;
mod trace;
