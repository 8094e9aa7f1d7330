//! Ordinary calls that are safe only inside a program's own folder, which a filter cannot see.
//!
//! The filter pauses them, and a thread of the supervisor makes them for the program. The thread is
//! not confined. So it acts only on a plain name in the scratch folder, or on a file that it has
//! opened and found to be the program's own. What it leaves to the kernel still meets Landlock.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};

use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::net::{AddressFamily, SocketAddrUnix, SocketFlags, SocketType};

use super::paused::{Answer, Call, Listener};
use super::rules::confine_this_thread;
use crate::batch::threads::lock;
use crate::grader::programs::judge::process::protocol::{
    Access, Forbidden, Request, SHARED_MEMORY_PREFIX,
};

/// Libraries use these whatever `TMPDIR` says. A name in one gets the prefix, in the scratch folder.
const SHARED_FOLDERS: [(&str, &str); 2] = [("/tmp", ".tmp."), ("/dev/shm", SHARED_MEMORY_PREFIX)];
const UNNAMED: &str = "unnamed file";
const SOCKET_STACK_BYTES: usize = 256 << 10;
const CURRENT_FOLDER: u64 = libc::AT_FDCWD as u64;

#[derive(Default)]
pub struct Proxy(Arc<Mutex<Run>>);

#[derive(Default)]
struct Run {
    /// The scratch folder comes first.
    own_folders: Vec<PathBuf>,
    forbidden: Option<Forbidden>,
}

impl Proxy {
    /// The thread starts before `install` is called, so that the filter does not bind it.
    pub fn serve(&self, install: impl FnOnce() -> io::Result<Option<Listener>>) -> io::Result<()> {
        let ((sender, receiver), shared) = (mpsc::channel::<Listener>(), Self(self.0.clone()));
        std::thread::Builder::new().spawn(move || {
            let Ok(listener) = receiver.recv() else { return };
            std::thread::scope(|scope| {
                while let Ok(call) = listener.next() {
                    if [libc::SYS_bind, libc::SYS_connect].contains(&call.number()) {
                        // A connect may wait for long, and a bind confines its thread.
                        let folders = shared.run().own_folders.clone();
                        let run = Run { own_folders: folders, forbidden: None };
                        let own = call.clone();
                        let thread = std::thread::Builder::new().stack_size(SOCKET_STACK_BYTES);
                        if let Err(error) =
                            thread.spawn_scoped(scope, move || own.answer(run.socket(&own)))
                        {
                            call.answer(Err(error));
                        }
                    } else {
                        call.answer(shared.run().make(&call));
                    }
                }
            });
        })?;
        install().map(|listener| drop(listener.map(|listener| sender.send(listener))))
    }

    pub fn begin(&self, request: &Request) {
        let own_folders = request.own_folders.iter().map(Into::into).collect();
        *self.run() = Run { own_folders, forbidden: None };
    }

    /// Gives a file outside its folders that the program wanted to write.
    pub fn end(&self) -> Option<Forbidden> {
        std::mem::take(&mut *self.run()).forbidden
    }

    fn run(&self) -> MutexGuard<'_, Run> {
        lock(&self.0)
    }
}

impl Run {
    fn make(&mut self, call: &Call<'_>) -> io::Result<Answer> {
        let [first, second, third, fourth, ..] = call.arguments();
        match call.number() {
            libc::SYS_openat => self.open(call, second, third, fourth),
            libc::SYS_linkat => self.link(call, second, fourth),
            libc::SYS_unlinkat => self.unlink(call, second),
            libc::SYS_mkdirat => self.make_folder(call, second),
            libc::SYS_fchmodat => self.set_mode(call, first, second, third),
            libc::SYS_fchmod => self.set_mode(call, first, 0, second),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_open => self.open(call, first, second, third),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_link => self.link(call, first, second),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_unlink => self.unlink(call, first),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_mkdir => self.make_folder(call, first),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_chmod => self.set_mode(call, CURRENT_FOLDER, first, second),
            // Copies set the times, and no result depends on them.
            libc::SYS_utimensat => {
                self.own_file(call, first, &given_path(call, second)?).map(|_| Answer::Done)
            }

            libc::SYS_rt_sigaction => keep_ended_children(call, second),
            _ => Err(Errno::PERM.into()),
        }
    }

    /// The file in the scratch folder that stands in for one in a shared folder.
    fn stand_in(&self, path: &Path) -> Option<PathBuf> {
        let (_, prefix) =
            SHARED_FOLDERS.iter().find(|(folder, _)| path.parent() == Some(Path::new(folder)))?;
        let name = OsString::from_iter([OsStr::new(prefix), path.file_name()?]);
        Some(self.own_folders.first()?.join(name))
    }

    fn open(&mut self, call: &Call<'_>, path: u64, flags: u64, mode: u64) -> io::Result<Answer> {
        let Ok(path) = call.path(path) else { return Ok(Answer::GoOn) };
        let flags = OFlags::from_bits_retain(flags as u32);
        // A file with no name has one for a moment, which later tells which folder it stands in for.
        let is_unnamed = flags.contains(OFlags::TMPFILE);
        let (path, flags) = if is_unnamed {
            (path.join(UNNAMED), flags.difference(OFlags::TMPFILE) | OFlags::CREATE | OFlags::EXCL)
        } else {
            self.note_if_outside(&path, self.stand_in(&path).is_some());
            (path, flags)
        };
        let Some(target) = self.stand_in(&path) else { return Ok(Answer::GoOn) };
        // The program may have put a link or a pipe there.
        let careful = flags | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let file = rustix::fs::open(&target, careful, Mode::from_bits_truncate(mode as u32))?;
        if is_unnamed {
            fs::remove_file(target)?;
        }
        Ok(Answer::Give {
            file,
            closes_on_exec: flags.contains(OFlags::CLOEXEC),
            in_place_of: None,
        })
    }

    /// Runtimes try files in `/dev` and `/proc` of their own accord.
    fn note_if_outside(&mut self, path: &Path, was_redirected: bool) {
        let is_in = |folder: &Path| path.starts_with(folder);
        let is_usual = ["/dev", "/proc"].map(Path::new).into_iter().any(is_in)
            || self.own_folders.iter().map(PathBuf::as_path).any(is_in);
        if path.is_absolute() && !is_usual && path.parent().is_some_and(Path::is_dir) {
            self.forbidden = Some(Forbidden { path: path.into(), was_redirected });
        }
    }

    fn make_folder(&mut self, call: &Call<'_>, path: u64) -> io::Result<Answer> {
        // To make a whole path, programs also try the folders that exist.
        if let Some(path) = call.path(path).ok().filter(|path| !path.exists()) {
            self.note_if_outside(&path, false);
        }
        Ok(Answer::GoOn)
    }

    fn link(&self, call: &Call<'_>, from: u64, to: u64) -> io::Result<Answer> {
        match [from, to].map(|address| self.stand_in(&call.path(address).ok()?)) {
            [Some(from), Some(to)] => fs::hard_link(from, to).map(|()| Answer::Done),
            _ => Ok(Answer::GoOn),
        }
    }

    fn unlink(&mut self, call: &Call<'_>, path: u64) -> io::Result<Answer> {
        let Ok(path) = call.path(path) else { return Ok(Answer::GoOn) };
        let Some(file) = self.stand_in(&path) else { return Ok(Answer::GoOn) };
        self.forbidden.take_if(|noted| noted.path == path);
        fs::remove_file(file).map(|()| Answer::Done)
    }

    /// A folder stays open to its owner, so that what it holds can be measured.
    fn set_mode(&self, call: &Call<'_>, folder: u64, path: u64, mode: u64) -> io::Result<Answer> {
        let file = self.own_file(call, folder, &given_path(call, path)?)?;
        let kept = if file.metadata()?.is_dir() { 0o700 } else { 0 };
        rustix::fs::chmod(link_to(&file), Mode::from_bits_truncate(mode as u32 & 0o777 | kept))?;
        Ok(Answer::Done)
    }

    /// Binds or connects a new socket, which then takes the place of the program's. Docker would not
    /// let us work on the program's own.
    fn socket(&self, call: &Call<'_>) -> io::Result<Answer> {
        let [number, address, length, ..] = call.arguments();
        let mut bytes = vec![0; (length as usize).min(size_of::<libc::sockaddr_un>())];
        call.memory()?.read_exact_at(&mut bytes, address)?;
        // An abstract name starts with NUL, and may be anybody's.
        let name = bytes.get(size_of::<libc::sa_family_t>()..).unwrap_or_default();
        let name = name.split(|&byte| byte == 0).next().filter(|name| !name.is_empty());
        let name = Path::new(OsStr::from_bytes(name.ok_or(Errno::PERM)?));
        let flags = call.flags_of(number as u32)?;
        let file = rustix::net::socket_with(
            AddressFamily::UNIX,
            SocketType::STREAM,
            SocketFlags::CLOEXEC,
            None,
        )?;
        rustix::fs::fcntl_setfl(&file, flags & OFlags::NONBLOCK)?;
        if call.number() == libc::SYS_connect {
            let server = self.own_file(call, CURRENT_FOLDER, name)?;
            rustix::net::connect(&file, &SocketAddrUnix::new(link_to(&server))?)?;
        } else {
            let path = fs::read_link(call.process().join("cwd"))?.join(name);
            let writable = self.own_folders.iter().map(Into::into).collect();
            confine_this_thread(&Access { readable: Vec::new(), writable })
                .map_err(io::Error::other)?;
            rustix::net::bind(&file, &SocketAddrUnix::new(path)?)?;
        }
        Ok(Answer::Give {
            file,
            closes_on_exec: flags.contains(OFlags::CLOEXEC),
            in_place_of: Some(number as u32),
        })
    }

    /// Finds a file as the caller would, and refuses it unless it lies in the program's folders.
    fn own_file(&self, call: &Call<'_>, folder: u64, path: &Path) -> io::Result<File> {
        let start = call.process().join(match folder as i32 {
            libc::AT_FDCWD => "cwd".to_owned(),
            number => format!("fd/{number}"),
        });
        let path = match path.strip_prefix("/proc/self") {
            Ok(rest) => call.process().join(rest),
            Err(_) if path.as_os_str().is_empty() => start,
            Err(_) => self.stand_in(path).unwrap_or_else(|| start.join(path)),
        };
        let file = rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?.into();
        let real = fs::read_link(link_to(&file))?;
        let is_own = self.own_folders.iter().any(|own| real.starts_with(own) && real != *own);
        if is_own { Ok(file) } else { Err(Errno::PERM.into()) }
    }
}

/// It is empty if the call names only a descriptor.
fn given_path(call: &Call<'_>, address: u64) -> io::Result<PathBuf> {
    if address == 0 { Ok(PathBuf::new()) } else { call.path(address) }
}

/// It leads to this very file, whatever has happened to its name.
fn link_to(file: &File) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}

/// If SIGCHLD is ignored, the kernel drops each child that ends, and its CPU time with it. So the
/// call is changed to ask for the default, which also does nothing, but keeps them.
fn keep_ended_children(call: &Call<'_>, address: u64) -> io::Result<Answer> {
    // The kernel's form starts with the handler and the flags.
    let mut words = [[0; size_of::<usize>()]; 2];
    if let Ok(memory) = call.memory()
        && memory.read_exact_at(words.as_flattened_mut(), address).is_ok()
    {
        let [handler, flags] = words.map(usize::from_ne_bytes);
        let handler = if handler == libc::SIG_IGN { libc::SIG_DFL } else { handler };
        let changed = [handler, flags & !(libc::SA_NOCLDWAIT as usize)].map(usize::to_ne_bytes);
        if changed != words {
            memory.write_all_at(changed.as_flattened(), address)?;
        }
    }
    Ok(Answer::GoOn)
}
