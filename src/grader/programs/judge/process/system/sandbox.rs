//! Confinement: Landlock for files and signals, and a seccomp filter for what Landlock leaves out.
//!
//! Neither needs root or user namespaces. Each does as much as the kernel supports.

use crate::grader::programs::judge::process::protocol::Enforced;

#[cfg(target_os = "linux")]
pub use linux::{Sandbox, enforced};
#[cfg(not(target_os = "linux"))]
pub use other::{Sandbox, enforced};

#[cfg(not(target_os = "linux"))]
mod other {
    pub fn enforced() -> super::Enforced {
        super::Enforced::default()
    }

    #[derive(Default)]
    pub struct Sandbox {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::collections::BTreeMap;
    use std::io;
    use std::os::fd::OwnedFd;

    use landlock::{
        ABI, Access as _, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreated,
        RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
    };
    use rustix::process::Pid;
    use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
    use seccompiler::{
        BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
        SeccompRule,
    };

    use super::super::confined_start;
    use super::Enforced;
    use crate::grader::programs::judge::process::protocol::{Access, Request};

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
            Enforced {
                files: version >= ABI::V1,
                signals: version >= VERSION,
                sockets: install_filter().is_ok(),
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
    }

    impl Sandbox {
        /// From the first call on, the supervisor itself is under the filter, and has no
        /// capabilities. Its children inherit both, which costs nothing for each run.
        pub fn start(
            &mut self,
            request: &Request,
            access: &Access,
            streams: [OwnedFd; 3],
        ) -> io::Result<Pid> {
            if self.last.is_none() {
                let none = CapabilitySet::empty();
                set_capabilities(
                    None,
                    CapabilitySets { effective: none, permitted: none, inheritable: none },
                )?;
                // `enforced` has told the user if the kernel has no seccomp.
                let _ = install_filter();
            }
            let (_, ruleset) = match &mut self.last {
                Some(last) if last.0 == *access => last,
                other => {
                    other.insert((access.clone(), rules(access).map_err(io::Error::other)?.into()))
                }
            };
            confined_start::start(request, streams, ruleset.as_ref())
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

    fn install_filter() -> Result<(), Box<dyn std::error::Error>> {
        use libc::*;

        /// fchmodat2, setxattrat, removexattrat and file_setattr, which have one number everywhere.
        const NEWER_CALLS: [c_long; 4] = [452, 463, 466, 469];
        let sockets = [SYS_socket, SYS_connect, SYS_bind, SYS_io_uring_setup];
        let other_processes = [
            SYS_ptrace,
            SYS_process_vm_readv,
            SYS_process_vm_writev,
            SYS_pidfd_getfd,
            SYS_setpriority,
            SYS_ioprio_set,
            SYS_sched_setscheduler,
            SYS_sched_setattr,
            SYS_sched_setparam,
        ];
        // Landlock does not guard a file's mode, owner or times, nor its length before Linux 6.2.
        let metadata = [
            SYS_fchmod,
            SYS_fchmodat,
            SYS_fchown,
            SYS_fchownat,
            SYS_utimensat,
            SYS_truncate,
            SYS_setxattr,
            SYS_lsetxattr,
            SYS_fsetxattr,
            SYS_removexattr,
            SYS_lremovexattr,
            SYS_fremovexattr,
        ];
        #[cfg(target_arch = "x86_64")]
        let older_calls = [SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
        #[cfg(not(target_arch = "x86_64"))]
        let older_calls = [];
        // These make things that would outlive the run.
        let lasting = [
            SYS_shmget,
            SYS_shmat,
            SYS_semget,
            SYS_msgget,
            SYS_mq_open,
            SYS_add_key,
            SYS_keyctl,
            SYS_request_key,
        ];
        let kernel = [SYS_unshare, SYS_setns, SYS_bpf, SYS_perf_event_open];
        let refused = [
            &sockets[..],
            &other_processes,
            &metadata,
            &older_calls,
            &NEWER_CALLS,
            &lasting,
            &kernel,
        ]
        .concat();

        let when = |argument: u8, test: SeccompCmpOp, value: u64| {
            SeccompRule::new(vec![SeccompCondition::new(
                argument,
                SeccompCmpArgLen::Dword,
                test,
                value,
            )?])
        };
        #[allow(clippy::useless_conversion, reason = "c_long is i32 on some targets")]
        let mut rules: BTreeMap<i64, _> =
            refused.into_iter().map(|call| (call.into(), Vec::new())).collect();
        // A connected pair is only a pipe, but a datagram socket can send to any address.
        let datagram = |kind: c_int| when(1, SeccompCmpOp::MaskedEq(0xF), kind as u64);
        rules.insert(SYS_socketpair as _, vec![datagram(SOCK_DGRAM)?, datagram(SOCK_RAW)?]);
        for call in [SYS_prlimit64, SYS_sched_setaffinity] {
            rules.insert(call as _, vec![when(0, SeccompCmpOp::Ne, 0)?]);
        }
        let refuse = SeccompAction::Errno(EPERM as u32);
        let filter: BpfProgram = SeccompFilter::new(
            rules,
            SeccompAction::Allow,
            refuse,
            std::env::consts::ARCH.try_into()?,
        )?
        .try_into()?;

        // The x32 numbers name the same calls with one more bit set, so all of them are refused.
        let instruction = |code: u32, k: u32, jf: u8| seccompiler::sock_filter {
            code: code as u16,
            jt: 0,
            jf,
            k,
        };
        let no_x32 = [
            instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0),
            instruction(BPF_JMP | BPF_JGE | BPF_K, 1 << 30, 1),
            instruction(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0),
        ];
        Ok(seccompiler::apply_filter(&[&no_x32[..], &filter].concat())?)
    }
}
