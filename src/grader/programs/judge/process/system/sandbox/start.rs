//! Starting a program under Landlock rules, without copying the supervisor's memory.
//!
//! The rules must be applied in the child, before exec. The standard library can run code there
//! only after a full fork, which makes a small case a sixth slower. So the child borrows our memory
//! until exec, as in `posix_spawn`, and does nothing but system calls.

#![expect(unsafe_code, reason = "no safe wrapper starts a child in this way")]

use std::collections::BTreeMap;
use std::ffi::{CString, OsStr, c_char, c_int, c_void};
use std::io::{self, ErrorKind};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::SeqCst;

use rustix::process::{Pid, Resource, Rlimit, WaitOptions, getrlimit, waitpid};

use crate::grader::programs::judge::process::protocol::Request;

const STACK_BYTES: usize = 32 << 10;
const MOST_DESCRIPTORS: u64 = 1024;

/// All that the child needs, made ready by the parent.
struct Plan {
    program: CString,
    folder: CString,
    arguments: Vec<*const c_char>,
    environment: Vec<*const c_char>,
    streams: [RawFd; 3],
    ruleset: Option<RawFd>,
    /// They are hard, so the program cannot raise them.
    limits: [(Resource, u64); 3],
    /// The child leaves `errno` here if it fails.
    error: AtomicI32,
}

/// Whatever the grader's caller left open is closed when a program starts.
pub fn keep_descriptors_back() -> io::Result<()> {
    for entry in std::fs::read_dir("/proc/self/fd")? {
        if let Some(number @ 3..) = entry?.file_name().to_str().and_then(|name| name.parse().ok()) {
            // SAFETY: it sets a flag, and touches no memory.
            unsafe { libc::fcntl(number, libc::F_SETFD, libc::FD_CLOEXEC) };
        }
    }
    Ok(())
}

/// It gets only the request's environment, and a session of its own, which has no terminal.
pub fn start(
    request: &Request,
    streams: [OwnedFd; 3],
    ruleset: Option<&OwnedFd>,
    file_bytes: u64,
) -> io::Result<Pid> {
    let variables: BTreeMap<&str, &OsStr> =
        request.environment.iter().map(|(name, value)| (&**name, &**value)).collect();
    let name = request.arguments.first().ok_or(ErrorKind::InvalidInput)?;
    let program = if name.as_bytes().contains(&b'/') {
        name.into()
    } else {
        which::which_in(name, variables.get("PATH"), &request.folder)
            .map_err(|_| io::Error::from_raw_os_error(libc::ENOENT))?
    };
    let arguments = request
        .arguments
        .iter()
        .map(|word| CString::new(word.as_bytes()))
        .collect::<Result<Vec<_>, _>>()?;
    let environment = variables
        .iter()
        .map(|(name, value)| CString::new([name.as_bytes(), b"=", value.as_bytes()].concat()))
        .collect::<Result<Vec<_>, _>>()?;
    let pointers = |texts: &[CString]| {
        texts.iter().map(|text| text.as_ptr()).chain([std::ptr::null()]).collect()
    };
    let plan = Plan {
        program: CString::new(program.as_os_str().as_bytes())?,
        folder: CString::new(request.folder.as_bytes())?,
        arguments: pointers(&arguments),
        environment: pointers(&environment),
        streams: streams.each_ref().map(AsRawFd::as_raw_fd),
        ruleset: ruleset.map(AsRawFd::as_raw_fd),
        limits: [
            (Resource::Core, 0),
            (Resource::Fsize, file_bytes),
            (Resource::Nofile, MOST_DESCRIPTORS),
        ]
        .map(|(resource, most)| (resource, most.min(getrlimit(resource).maximum.unwrap_or(most)))),
        error: AtomicI32::new(0),
    };
    let mut stack = Vec::<u128>::with_capacity(STACK_BYTES / size_of::<u128>());
    let top = stack.spare_capacity_mut().as_mut_ptr_range().end;
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: this thread waits until the child has called exec or ended. So the stack, the
    // plan and all that it points to outlive the child's use of them.
    let child =
        unsafe { libc::clone(in_child, top.cast(), flags, (&raw const plan).cast_mut().cast()) };
    let child = Pid::from_raw(child.max(0)).ok_or_else(io::Error::last_os_error)?;
    match plan.error.load(SeqCst) {
        0 => Ok(child),
        error => {
            let _ = rustix::io::retry_on_intr(|| waitpid(Some(child), WaitOptions::empty()));
            Err(io::Error::from_raw_os_error(error))
        }
    }
}

extern "C" fn in_child(plan: *mut c_void) -> c_int {
    use libc::*;

    let [yes, none]: [c_ulong; 2] = [1, 0];
    // SAFETY: `start` passes a live plan, whose texts and lists end in NUL. These calls neither
    // allocate nor take a lock.
    unsafe {
        let plan = &*plan.cast::<Plan>();
        // A signal that is ignored or blocked would stay so after exec. Rust ignores SIGPIPE, and
        // nohup others. The supervisor handles SIGCHLD, and exec resets a handler.
        (1..=SIGSYS)
            .filter(|&number| number != SIGCHLD)
            .for_each(|number| _ = signal(number, SIG_DFL));
        let hard = |&(resource, most)| {
            rustix::process::setrlimit(
                resource,
                Rlimit { current: Some(most), maximum: Some(most) },
            )
            .is_ok()
        };
        let is_ready = sigprocmask(SIG_SETMASK, &std::mem::zeroed(), std::ptr::null_mut()) == 0
            && plan.limits.iter().all(hard)
            && (0..).zip(plan.streams).all(|(number, stream)| dup2(stream, number) >= 0)
            && chdir(plan.folder.as_ptr()) == 0
            && setsid() >= 0
            && prctl(PR_SET_PDEATHSIG, SIGKILL as c_ulong) == 0
            && prctl(PR_SET_NO_NEW_PRIVS, yes, none, none, none) == 0
            && plan
                .ruleset
                .is_none_or(|ruleset| syscall(SYS_landlock_restrict_self, ruleset, 0) == 0);
        if is_ready {
            execve(plan.program.as_ptr(), plan.arguments.as_ptr(), plan.environment.as_ptr());
        }
        plan.error.store(*__errno_location(), SeqCst);
        _exit(127)
    }
}
