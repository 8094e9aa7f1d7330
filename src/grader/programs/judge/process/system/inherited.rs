//! The limits that a supervisor sets on itself, and that each program inherits.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::grader::programs::judge::process::protocol::MAX_FILE_BYTES;

/// Node starts about ten threads.
const STACKS_THAT_MUST_FIT: u64 = 16;

pub fn set_file_limits() {
    set(Resource::Core, 0);
    set(Resource::Fsize, MAX_FILE_BYTES);
}

/// Judges let the stack grow to the memory limit.
pub fn let_the_stack_grow_to(memory_bytes: u64) {
    set(Resource::Stack, memory_bytes.min(largest_stack()));
}

/// Each thread reserves a whole stack, which a small machine refuses.
pub fn largest_stack() -> u64 {
    let limits = [Resource::Data, Resource::As].map(|resource| getrlimit(resource).current);
    let shares = limits.into_iter().flatten().map(|bytes| bytes / STACKS_THAT_MUST_FIT);
    shares.chain(getrlimit(Resource::Stack).maximum).fold(physical_bytes() / 2, u64::min)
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

/// As near to `wanted` as the system allows.
fn set(resource: Resource, wanted: u64) {
    let maximum = getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(wanted)));
    let _ = setrlimit(resource, Rlimit { current, maximum });
}
