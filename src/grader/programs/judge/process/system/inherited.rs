//! The limits that a supervisor sets on itself, and that each program inherits.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::grader::programs::judge::process::protocol::MAX_FILE_BYTES;

/// Node starts about ten threads.
const STACKS_THAT_MUST_FIT: u64 = 16;

pub fn set_file_limits() {
    set(Resource::Core, Some(0));
    set(Resource::Fsize, Some(MAX_FILE_BYTES));
}

/// Judges let the stack grow to the memory limit. But each thread reserves as much, which a small
/// machine refuses. With no limit at all, the first thread's stack still grows, and the others get
/// a few MiB.
pub fn let_the_stack_grow_to(memory_bytes: u64) {
    let shares = [Resource::Data, Resource::As].map(|resource| getrlimit(resource).current);
    let shares = shares.into_iter().flatten().map(|bytes| bytes / STACKS_THAT_MUST_FIT);
    let affordable = shares.fold(physical_bytes() / 2, u64::min);
    let can_be_unlimited = getrlimit(Resource::Stack).maximum.is_none();
    let is_unlimited = memory_bytes > affordable && can_be_unlimited;
    set(Resource::Stack, (!is_unlimited).then_some(memory_bytes.min(affordable)));
}

#[cfg(target_os = "linux")]
fn physical_bytes() -> u64 {
    let machine = rustix::system::sysinfo();
    #[allow(clippy::useless_conversion, reason = "it is u32 on some targets")]
    u64::from(machine.totalram).saturating_mul(machine.mem_unit.into())
}

/// Elsewhere a thread's stack does not follow the limit.
#[cfg(not(target_os = "linux"))]
fn physical_bytes() -> u64 {
    u64::MAX
}

/// As near to `wanted` as the system allows. `None` is no limit.
fn set(resource: Resource, wanted: Option<u64>) {
    let maximum = getrlimit(resource).maximum;
    let current = wanted.into_iter().chain(maximum).min();
    let _ = setrlimit(resource, Rlimit { current, maximum });
}
