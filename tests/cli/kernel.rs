//! What the kernel offers for confinement. The kernel itself is asked, so that a test never takes
//! the binary's word for what cannot be done.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Guards {
    pub files: bool,
    pub signals: bool,
    pub sockets: bool,
}

impl Guards {
    /// Those of this thread, which may be under `refusing`.
    #[cfg(target_os = "linux")]
    pub fn offered() -> Self {
        Self::at(landlock_version())
    }

    #[cfg(target_os = "linux")]
    #[expect(unsafe_code, reason = "the wrappers are what the binary asks")]
    pub fn at(landlock_version: i64) -> Self {
        let refuse = libc::SECCOMP_RET_ERRNO;
        // SAFETY: it only reads `refuse`.
        let seccomp = unsafe {
            libc::syscall(libc::SYS_seccomp, libc::SECCOMP_GET_ACTION_AVAIL, 0, &raw const refuse)
        };
        Self { files: landlock_version >= 1, signals: landlock_version >= 6, sockets: seccomp == 0 }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn offered() -> Self {
        Self::default()
    }

    /// The flag, after a space, that `grade --class` needs where files cannot be guarded.
    pub fn class_flag(self) -> &'static str {
        if self.files && self.sockets { "" } else { " --no-confine" }
    }
}

/// Whether the grader can make calls for a program. It needs the one listener that a thread may
/// have, so a thread that then ends tries to take it.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the wrappers are what the binary asks")]
pub fn has_proxy() -> bool {
    let take_the_listener = || {
        let code = (libc::BPF_RET | libc::BPF_K) as u16;
        let mut allow = libc::sock_filter { code, jt: 0, jf: 0, k: libc::SECCOMP_RET_ALLOW };
        let filter = libc::sock_fprog { len: 1, filter: &raw mut allow };
        let (mode, flag) = (libc::SECCOMP_SET_MODE_FILTER, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER);
        // SAFETY: the kernel only reads `filter`, and the descriptor that it gives is ours to close.
        unsafe {
            libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1_usize, 0_usize, 0_usize, 0_usize);
            let listener = libc::syscall(libc::SYS_seccomp, mode, flag, &raw const filter);
            listener >= 0 && libc::close(listener as i32) == 0
        }
    };
    Guards::offered().files && std::thread::spawn(take_the_listener).join().unwrap()
}

/// Negative if there is no Landlock.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the wrappers are what the binary asks")]
pub fn landlock_version() -> i64 {
    const ASK_FOR_VERSION: libc::c_uint = 1;
    let null = std::ptr::null::<u8>();
    // SAFETY: it only asks, and reads nothing.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, null, 0_usize, ASK_FOR_VERSION) }
}
