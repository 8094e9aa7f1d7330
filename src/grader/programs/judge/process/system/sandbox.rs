//! Confinement: Landlock for files and signals, and a seccomp filter for what Landlock leaves out.
//!
//! Neither needs root or user namespaces. Each does as much as the kernel supports.

mod filter;
mod paused;
mod proxy;
mod rules;
mod start;

use std::io;
use std::os::fd::OwnedFd;

use landlock::ABI;
use rustix::process::Pid;
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use crate::grader::programs::judge::process::protocol::{Access, Enforced, Forbidden, Request};
use proxy::Proxy;
use rules::{VERSION, confine_this_thread, rules};

/// It confines a thread that then ends.
pub fn enforced() -> Enforced {
    static FOUND: std::sync::OnceLock<Enforced> = std::sync::OnceLock::new();
    let try_out = || {
        let version = confine_this_thread(&Access::default()).unwrap_or(ABI::Unsupported);
        let listener = filter::install(version >= ABI::V1);
        Enforced {
            files: version >= ABI::V1,
            signals: version >= VERSION,
            calls: listener.is_ok(),
            has_proxy: matches!(listener, Ok(Some(_))),
        }
    };
    *FOUND.get_or_init(|| {
        std::thread::Builder::new()
            .spawn(try_out)
            .ok()
            .and_then(|thread| thread.join().ok())
            .unwrap_or_default()
    })
}

/// A supervisor's means of confining its programs.
#[derive(Default)]
pub struct Sandbox {
    /// The rules are `None` if the kernel has no Landlock.
    last: Option<(Access, Option<OwnedFd>)>,
    proxy: Proxy,
    is_bound: bool,
}

impl Sandbox {
    /// From the first call on, the supervisor itself is under the filter, and has no
    /// capabilities. Its children inherit both, which costs nothing for each run.
    pub fn start(
        &mut self,
        request: &Request,
        access: &Access,
        streams: [OwnedFd; 3],
        file_bytes: u64,
    ) -> io::Result<Pid> {
        let (_, ruleset) = match &mut self.last {
            Some(last) if last.0 == *access => last,
            other => {
                other.insert((access.clone(), rules(access).map_err(io::Error::other)?.into()))
            }
        };
        if !self.is_bound {
            give_up_rights(&self.proxy, ruleset.is_some())?;
            self.is_bound = true;
        }
        self.proxy.begin(request);
        start::start(request, streams, ruleset.as_ref(), file_bytes)
    }

    /// Call it when the program has ended. Gives a file that it was not allowed to write.
    pub fn end(&self) -> Option<Forbidden> {
        self.proxy.end()
    }
}

fn give_up_rights(proxy: &Proxy, has_landlock: bool) -> io::Result<()> {
    start::keep_descriptors_back()?;
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    // The user has been told if the kernel has no seccomp. Any other failure must not pass.
    proxy.serve(|| {
        filter::install(has_landlock)
            .or_else(|error| if enforced().calls { Err(error) } else { Ok(None) })
    })
}
