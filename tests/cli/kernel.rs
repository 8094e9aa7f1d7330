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
    #[expect(unsafe_code, reason = "the wrappers are what the binary asks")]
    pub fn offered() -> Self {
        const LANDLOCK_CREATE_RULESET_VERSION: libc::c_uint = 1;
        let (null, refuse) = (std::ptr::null::<u8>(), libc::SECCOMP_RET_ERRNO);
        // SAFETY: both calls only ask. The first reads nothing, and the second reads `refuse`.
        let (landlock_version, seccomp) = unsafe {
            (
                libc::syscall(
                    libc::SYS_landlock_create_ruleset,
                    null,
                    0_usize,
                    LANDLOCK_CREATE_RULESET_VERSION,
                ),
                libc::syscall(
                    libc::SYS_seccomp,
                    libc::SECCOMP_GET_ACTION_AVAIL,
                    0,
                    &raw const refuse,
                ),
            )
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
