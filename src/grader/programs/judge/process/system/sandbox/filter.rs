//! The system calls that a confined program may not make, and those that the proxy makes for it.

use std::collections::BTreeMap;
use std::io;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

use super::paused::Listener;

/// An argument, by its place, and what it is compared with.
type Test = (u8, SeccompCmpOp, u32);
/// A call, and the tests that must all hold.
type Rule = (c_long, Vec<Test>);

/// The number of fchmodat2. Every later call, and every x32 one, has a higher number.
const FIRST_UNKNOWN_CALL: u32 = 452;
/// Each with the place of its flags.
const OPENS: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];
const MODE_BITS: c_int = O_WRONLY | O_RDWR;

/// Landlock does not guard a file's mode or times, nor a socket that exists.
const ONLY_BY_PROXY: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    SYS_utimensat,
    SYS_bind,
    SYS_connect,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
];
const NAMING_CALLS: &[c_long] = &[
    SYS_linkat,
    SYS_mkdirat,
    SYS_unlinkat,
    #[cfg(target_arch = "x86_64")]
    SYS_mkdir,
    #[cfg(target_arch = "x86_64")]
    SYS_link,
    #[cfg(target_arch = "x86_64")]
    SYS_unlink,
];

/// It binds this thread and what it starts. If there can be no listener, the calls that need the
/// proxy are refused.
pub fn install(has_landlock: bool) -> io::Result<Option<Listener>> {
    // What libraries can do without is said to be missing, and they take the older way.
    let missing = always(&[SYS_openat2, SYS_clone3]);
    // Any other could change a file that is open only for reading, or work a terminal.
    let harmless = [FIOCLEX, FIONCLEX, FIONBIO, FIONREAD].map(|request| (1, Ne, request as u32));
    // It takes any amount of the disk at once. The C library then writes, which can be watched.
    let reserving = always(&[SYS_fallocate]);
    for (rules, error) in [
        (missing, ENOSYS),
        (reserving, EOPNOTSUPP),
        (vec![(SYS_ioctl, harmless.into())], ENOTTY),
        (refused(), EPERM),
    ] {
        apply(&compile(rules, SeccompAction::Errno(error as u32))?)?;
    }
    let instruction = |code: u32, k: u32, jf: u8| sock_filter { code: code as u16, jt: 0, jf, k };
    apply(&[
        instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        instruction(BPF_JMP | BPF_JGE | BPF_K, FIRST_UNKNOWN_CALL, 1),
        instruction(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0),
        instruction(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0),
    ])?;

    // The compiler of filters has no action for a listener, so another one holds its place.
    let mut pausing = compile(paused(), SeccompAction::Trace(0))?;
    for step in &mut pausing {
        if u32::from(step.code) == BPF_RET | BPF_K && step.k == SECCOMP_RET_TRACE {
            step.k = SECCOMP_RET_USER_NOTIF;
        }
    }
    // Without Landlock, a program could link another's file into its folder for the proxy to change.
    let listener = has_landlock.then(|| Listener::install(&pausing).ok()).flatten();
    if listener.is_none() {
        apply(&compile(always(ONLY_BY_PROXY), SeccompAction::Errno(EPERM as u32))?)?;
    }
    Ok(listener)
}

/// A pause takes time, and a signal can break it off. So a program that only reads and prints
/// meets hardly any.
fn paused() -> Vec<Rule> {
    let mut rules = always(&[ONLY_BY_PROXY, NAMING_CALLS].concat());
    for &(call, flags) in OPENS {
        rules.push((call, vec![bits(flags, O_WRONLY, O_WRONLY)]));
        rules.push((call, vec![bits(flags, O_RDWR, O_RDWR)]));
    }
    rules.push((SYS_rt_sigaction, vec![(0, Eq, SIGCHLD as u32)]));
    rules
}

fn refused() -> Vec<Rule> {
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
    // Landlock does not guard a file's owner or attributes, nor its length before Linux 6.2.
    let metadata = [
        SYS_fchown,
        SYS_fchownat,
        SYS_truncate,
        SYS_setxattr,
        SYS_lsetxattr,
        SYS_fsetxattr,
        SYS_removexattr,
        SYS_lremovexattr,
        SYS_fremovexattr,
    ];
    #[cfg(target_arch = "x86_64")]
    let older_calls = [SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
    #[cfg(not(target_arch = "x86_64"))]
    let older_calls = [];
    // These reach things that outlive the run, and that may be another program's.
    let lasting = [
        SYS_shmget,
        SYS_shmat,
        SYS_shmctl,
        SYS_semget,
        SYS_semop,
        SYS_semtimedop,
        SYS_semctl,
        SYS_msgget,
        SYS_msgsnd,
        SYS_msgrcv,
        SYS_msgctl,
        SYS_mq_open,
        SYS_mq_unlink,
        SYS_add_key,
        SYS_keyctl,
        SYS_request_key,
    ];
    let kernel = [
        SYS_unshare,
        SYS_setns,
        SYS_bpf,
        SYS_perf_event_open,
        SYS_io_uring_setup,
        SYS_userfaultfd,
        SYS_open_by_handle_at,
    ];
    // A mapping keeps such memory after its descriptor is closed, where nothing can measure it.
    let memory = [SYS_memfd_create, SYS_memfd_secret];
    let mut rules = always(
        &[&other_processes[..], &metadata, &older_calls, &lasting, &kernel, &memory].concat(),
    );
    // These would hide a process's descriptors, or let one hold more than it is charged for.
    rules.push((SYS_prctl, vec![(0, Eq, PR_SET_DUMPABLE as u32)]));
    rules.push((SYS_fcntl, vec![(1, Eq, F_SETPIPE_SZ as u32)]));
    rules.push((SYS_setsockopt, vec![(1, Eq, SOL_SOCKET as u32), (2, Eq, SO_SNDBUF as u32)]));
    // A local stream needs bind or connect, but a datagram socket can send to any address.
    for call in [SYS_socket, SYS_socketpair] {
        rules.push((call, vec![(0, Ne, AF_UNIX as u32)]));
        rules.extend([SOCK_DGRAM, SOCK_RAW].map(|kind| (call, vec![bits(1, 0xF, kind)])));
    }
    rules.extend([SYS_prlimit64, SYS_sched_setaffinity].map(|call| (call, vec![(0, Ne, 0)])));
    // Without a new user namespace, no other kind can be made.
    rules.push((SYS_clone, vec![bits(0, CLONE_NEWUSER, CLONE_NEWUSER)]));
    // Landlock judges an open by its mode. Mode 3 asks for no right at all, and before Linux 6.2
    // nothing stops O_TRUNC on an open for reading.
    for &(call, flags) in OPENS {
        rules.push((call, vec![bits(flags, MODE_BITS, MODE_BITS)]));
        rules.push((call, vec![bits(flags, MODE_BITS | O_TRUNC, O_RDONLY | O_TRUNC)]));
    }
    rules
}

fn always(calls: &[c_long]) -> Vec<Rule> {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn bits(place: u8, mask: c_int, value: c_int) -> Test {
    (place, MaskedEq(mask as u64), value as u32)
}

fn compile(rules: Vec<Rule>, action: SeccompAction) -> io::Result<BpfProgram> {
    let build = || -> Result<BpfProgram, BackendError> {
        let mut calls: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
        for (call, tests) in rules {
            let condition = |(place, test, value): Test| {
                SeccompCondition::new(place, SeccompCmpArgLen::Dword, test, value.into())
            };
            #[allow(clippy::useless_conversion, reason = "c_long is i32 on some targets")]
            let choices = calls.entry(call.into()).or_default();
            if !tests.is_empty() {
                let conditions = tests.into_iter().map(condition).collect::<Result<_, _>>()?;
                choices.push(SeccompRule::new(conditions)?);
            }
        }
        let processor = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(calls, SeccompAction::Allow, action, processor)?.try_into()
    };
    build().map_err(io::Error::other)
}

fn apply(filter: &[sock_filter]) -> io::Result<()> {
    seccompiler::apply_filter(filter).map_err(io::Error::other)
}
