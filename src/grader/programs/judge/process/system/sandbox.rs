//! Confinement: Landlock for files and signals, and a seccomp filter for what Landlock leaves out.
//!
//! Neither needs root or user namespaces. Each does as much as the kernel supports.

mod filter;
mod paused;
mod proxy;
mod start;

use std::ffi::OsString;
use std::io;
use std::os::fd::OwnedFd;

use landlock::{
    ABI, Access as _, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::Pid;
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use crate::grader::programs::judge::process::protocol::{Access, Enforced, Request};
use proxy::Proxy;

/// The first version that can stop signals.
const VERSION: ABI = ABI::V6;

/// It confines a thread that then ends.
pub fn enforced() -> Enforced {
    static FOUND: std::sync::OnceLock<Enforced> = std::sync::OnceLock::new();
    let try_out = || {
        let status = rules(&Access::default()).and_then(RulesetCreated::restrict_self);
        let version = match status.map(|status| status.landlock) {
            Ok(LandlockStatus::Available { effective_abi, .. }) => effective_abi,
            _ => ABI::Unsupported,
        };
        let listener = filter::install();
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
        if self.last.is_none() {
            self.give_up_rights()?;
        }
        let (_, ruleset) = match &mut self.last {
            Some(last) if last.0 == *access => last,
            other => {
                other.insert((access.clone(), rules(access).map_err(io::Error::other)?.into()))
            }
        };
        self.proxy.begin(request);
        start::start(request, streams, ruleset.as_ref(), file_bytes)
    }

    /// Call it when the program has ended. Gives a file that it was not allowed to write.
    pub fn end(&self) -> Option<OsString> {
        self.proxy.end()
    }

    fn give_up_rights(&mut self) -> io::Result<()> {
        start::keep_descriptors_back()?;
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        // The user has been told if the kernel has no seccomp. Any other failure must not pass.
        self.proxy.serve(|| {
            filter::install().or_else(|error| if enforced().calls { Err(error) } else { Ok(None) })
        })
    }
}

/// Paths that do not exist are left out.
fn rules(access: &Access) -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(&access.readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(&access.writable, AccessFs::from_all(VERSION)))
}
