//! Tests that drive the real binary.

#[cfg(target_os = "linux")]
mod accounting;
mod answers;
mod archives;
#[cfg(unix)]
mod bench;
#[cfg(target_os = "linux")]
mod cache;
mod check;
#[cfg(unix)]
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod docs;
#[cfg(unix)]
mod download;
#[cfg(unix)]
mod fairness;
#[cfg(unix)]
mod feedback;
#[cfg(unix)]
mod flags;
mod generate;
#[cfg(unix)]
mod grade;
#[cfg(target_os = "linux")]
mod guards;
#[cfg(unix)]
mod hints;
#[cfg(unix)]
mod hunt;
#[cfg(unix)]
mod kernel;
mod korean;
#[cfg(unix)]
mod languages;
mod layouts;
mod packages;
mod pipelines;
#[cfg(unix)]
mod projects;
mod reading;
mod replacing;
#[cfg(unix)]
mod roster;
mod run;
mod safety;
mod sandbox;
mod setter;
mod stored;
#[cfg(target_os = "linux")]
mod terminal;
mod trace;
#[cfg(unix)]
mod validator;
