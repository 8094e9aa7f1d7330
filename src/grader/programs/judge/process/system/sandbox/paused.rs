//! A system call that the filter has paused, and the supervisor's means of answering it.

#![expect(unsafe_code, reason = "seccomp's listener has no safe wrapper among our dependencies")]

use std::ffi::{CStr, OsStr, c_long};
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

use libc::{
    SECCOMP_IOCTL_NOTIF_ADDFD, SECCOMP_IOCTL_NOTIF_ID_VALID, SECCOMP_IOCTL_NOTIF_RECV,
    SECCOMP_IOCTL_NOTIF_SEND, seccomp_notif, seccomp_notif_addfd, seccomp_notif_resp,
};
use rustix::fs::OFlags;
use rustix::io::Errno;

pub struct Listener(OwnedFd);

#[derive(Clone)]
pub struct Call<'a> {
    listener: &'a Listener,
    notice: seccomp_notif,
}

pub enum Answer {
    /// The kernel makes the call, under Landlock as usual.
    GoOn,
    Done,
    /// The caller gets the file: as a new descriptor, or in place of one that it has.
    Give {
        file: OwnedFd,
        closes_on_exec: bool,
        in_place_of: Option<u32>,
    },
}

impl Listener {
    /// Puts this thread under the filter. It fails where a container has a listener already.
    pub fn install(filter: &[seccompiler::sock_filter]) -> io::Result<Self> {
        let program = libc::sock_fprog {
            len: filter.len() as u16,
            filter: filter.as_ptr().cast_mut().cast(),
        };
        let install = |flags: libc::c_ulong| {
            let (mode, flags) =
                (libc::SECCOMP_SET_MODE_FILTER, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | flags);
            // SAFETY: the kernel only reads the program. What it returns is a new descriptor.
            match unsafe { libc::syscall(libc::SYS_seccomp, mode, flags, &raw const program) } {
                ..0 => Err(io::Error::last_os_error()),
                number => Ok(Self(unsafe { OwnedFd::from_raw_fd(number as i32) })),
            }
        };
        // From Linux 5.19, a signal cannot break off a call that is being answered.
        install(libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV).or_else(|_| install(0))
    }

    pub fn next(&self) -> io::Result<Call<'_>> {
        loop {
            // SAFETY: it holds only integers.
            let mut notice: seccomp_notif = unsafe { std::mem::zeroed() };
            match self.control(SECCOMP_IOCTL_NOTIF_RECV, &mut notice) {
                // The second means that the caller has ended meanwhile.
                Err(error) if matches!(error.raw_os_error(), Some(libc::EINTR | libc::ENOENT)) => {}
                other => return other.map(|_| Call { listener: self, notice }),
            }
        }
    }

    fn control<T>(&self, request: libc::Ioctl, value: &mut T) -> io::Result<i32> {
        // SAFETY: each use in this file passes the type that its request is defined with.
        match unsafe { libc::ioctl(self.0.as_raw_fd(), request, std::ptr::from_mut(value)) } {
            ..0 => Err(io::Error::last_os_error()),
            result => Ok(result),
        }
    }
}

impl Call<'_> {
    pub fn number(&self) -> c_long {
        self.notice.data.nr.into()
    }

    pub fn arguments(&self) -> [u64; 6] {
        self.notice.data.args
    }

    /// The caller's folder in `/proc`.
    pub fn process(&self) -> PathBuf {
        format!("/proc/{}", self.notice.pid).into()
    }

    pub fn memory(&self) -> io::Result<File> {
        let memory = File::options().read(true).write(true).open(self.process().join("mem"))?;
        self.still_waits().map(|()| memory)
    }

    /// The path at an address. It is a copy, so the caller cannot change it once it is checked.
    pub fn path(&self, address: u64) -> io::Result<PathBuf> {
        let mut bytes = [0; libc::PATH_MAX as usize];
        let count = self.memory()?.read_at(&mut bytes, address)?;
        let text = CStr::from_bytes_until_nul(&bytes[..count]).map_err(|_| Errno::NAMETOOLONG)?;
        Ok(OsStr::from_bytes(text.to_bytes()).into())
    }

    /// How one of the caller's descriptors was opened.
    pub fn flags_of(&self, number: u32) -> io::Result<OFlags> {
        let facts = std::fs::read_to_string(self.process().join(format!("fdinfo/{number}")))?;
        let octal = facts.lines().find_map(|line| line.strip_prefix("flags:")).unwrap_or_default();
        Ok(OFlags::from_bits_retain(u32::from_str_radix(octal.trim(), 8).map_err(|_| Errno::BADF)?))
    }

    /// If it does not, its id may be another process's by now.
    fn still_waits(&self) -> io::Result<()> {
        self.listener.control(SECCOMP_IOCTL_NOTIF_ID_VALID, &mut { self.notice.id }).map(drop)
    }

    pub fn answer(&self, answer: io::Result<Answer>) {
        let id = self.notice.id;
        let mut response = seccomp_notif_resp { id, val: 0, error: 0, flags: 0 };
        let fill_in = |answer: Answer| {
            match answer {
                Answer::GoOn => response.flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32,
                Answer::Done => {}
                Answer::Give { file, closes_on_exec, in_place_of } => {
                    let mut added = seccomp_notif_addfd {
                        id,
                        flags: in_place_of.map_or(0, |_| libc::SECCOMP_ADDFD_FLAG_SETFD as u32),
                        srcfd: file.as_raw_fd() as u32,
                        newfd: in_place_of.unwrap_or(0),
                        newfd_flags: if closes_on_exec { libc::O_CLOEXEC as u32 } else { 0 },
                    };
                    let number = self.listener.control(SECCOMP_IOCTL_NOTIF_ADDFD, &mut added)?;
                    response.val = in_place_of.map_or(number.into(), |_| 0);
                }
            }
            Ok(())
        };
        if let Err(error) = answer.and_then(fill_in) {
            response.error = -error.raw_os_error().unwrap_or(libc::EPERM);
        }
        // It fails only if the caller no longer waits.
        let _ = self.listener.control(SECCOMP_IOCTL_NOTIF_SEND, &mut response);
    }
}
