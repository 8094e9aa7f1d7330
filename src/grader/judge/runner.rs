//! A worker thread's means of running programs: its supervisor and its scratch folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::limits::Limits;
use super::process::{Ended, Reply, Request, SUPERVISOR_ARGUMENT, receive, send};
use super::source::MAX_STEPS_UP;
use crate::batch::interrupt;

/// Of standard error, this much is kept from the start, and as much from the end.
const KEPT_ERROR_BYTES: usize = 32 << 10;
const INTERRUPT_CHECK: Duration = Duration::from_millis(50);

/// A command, ready to run.
#[derive(Clone, Default)]
pub struct Launch {
    pub arguments: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    /// Relative names under which the input is supplied as a file too.
    pub input_names: Vec<PathBuf>,
}

pub struct Run {
    pub ended: Ended,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// A file that the program made in its folder.
    pub wrote: Option<OsString>,
}

/// It starts its supervisor on first use, and again after any failure.
#[derive(Default)]
pub struct Runner {
    supervisor: Option<Supervisor>,
}

struct Supervisor {
    process: Child,
    socket: BufReader<UnixStream>,
    input: File,
    input_path: PathBuf,
    folder: PathBuf,
    _scratch: TempDir,
}

impl Runner {
    /// An error is our own failure, or an interrupt, and never the program's fault.
    pub(super) fn run(&mut self, launch: &Launch, input: &[u8], limits: Limits) -> io::Result<Run> {
        let mut supervisor = self.supervisor.take().map_or_else(Supervisor::new, Ok)?;
        let mut run = supervisor.run(launch, input, limits)?;
        // A folder that cannot be emptied is not used again.
        if let Ok(wrote) = supervisor.tidy(launch) {
            run.wrote = wrote;
            self.supervisor = Some(supervisor);
        }
        Ok(run)
    }
}

impl Supervisor {
    fn new() -> io::Result<Self> {
        let scratch = scratch_folder()?;
        // Nested, so that a name like `../input.txt` stays inside the scratch folder.
        let folder = scratch.path().join(["work"; MAX_STEPS_UP + 1].join("/"));
        fs::create_dir_all(&folder)?;
        let input_path = scratch.path().join("stdin");
        let input = File::create(&input_path)?;
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(INTERRUPT_CHECK))?;
        // In a group of its own, it outlives Ctrl-C for long enough to end the program.
        let process = Command::new(std::env::current_exe()?)
            .arg(SUPERVISOR_ARGUMENT)
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        Ok(Self {
            process,
            socket: BufReader::new(ours),
            input,
            input_path,
            folder,
            _scratch: scratch,
        })
    }

    fn run(&mut self, launch: &Launch, input: &[u8], limits: Limits) -> io::Result<Run> {
        self.input.write_all_at(input, 0)?;
        self.input.set_len(input.len() as u64)?;
        for path in launch.input_names.iter().map(|name| self.folder.join(name)) {
            // A name that cannot be a file here could not be one on a judge either.
            let _ = fs::create_dir_all(path.parent().unwrap_or(&path))
                .and_then(|()| fs::write(&path, input));
        }
        let bytes = |path: &Path| path.as_os_str().as_bytes().to_owned();
        let request = Request {
            arguments: launch.arguments.iter().map(|argument| bytes(argument.as_ref())).collect(),
            environment: launch.environment.clone(),
            folder: bytes(&self.folder),
            input_file: bytes(&self.input_path),
            cpu: limits.cpu_cutoff(),
            wall: limits.wall_cutoff(),
            memory_bytes: limits.memory_bytes,
        };
        send(self.socket.get_mut(), &request).map_err(lost_supervisor)?;

        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        loop {
            match self.next_reply()? {
                Reply::Stdout(bytes) => stdout.extend(bytes),
                Reply::Stderr(bytes) => {
                    stderr.extend(bytes);
                    if stderr.len() > 2 * KEPT_ERROR_BYTES {
                        stderr.drain(KEPT_ERROR_BYTES..stderr.len() - KEPT_ERROR_BYTES);
                    }
                }
                Reply::Ended(ended) => return Ok(Run { ended, stdout, stderr, wrote: None }),
                Reply::CannotStart(cause) => {
                    return Err(io::Error::other(format!("cannot start it: {cause}")));
                }
            }
        }
    }

    fn next_reply(&mut self) -> io::Result<Reply> {
        receive(&mut UntilInterrupted(&mut self.socket)).map_err(lost_supervisor)
    }

    /// Empties the folder, and gives the name of a file that the program made there.
    fn tidy(&self, launch: &Launch) -> io::Result<Option<OsString>> {
        for name in &launch.input_names {
            let _ = fs::remove_file(self.folder.join(name));
        }
        let mut wrote = None;
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else {
                fs::remove_file(entry.path())?;
                wrote = Some(entry.file_name());
            }
        }
        Ok(wrote)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let _ = self.socket.get_ref().shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}

/// Waits for as long as it takes, unless the user interrupts.
struct UntilInterrupted<'a>(&'a mut BufReader<UnixStream>);

impl io::Read for UntilInterrupted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !interrupt::is_requested() {
            match self.0.fill_buf() {
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                Err(error) => return Err(error),
                Ok(_) => return self.0.read(buffer),
            }
        }
        Err(io::Error::other("interrupted"))
    }
}

fn lost_supervisor(error: io::Error) -> io::Error {
    io::Error::other(format!("the process that watches programs stopped ({error})"))
}

pub(super) fn scratch_folder() -> io::Result<TempDir> {
    let folder = tempfile::Builder::new()
        .prefix("sharktail-")
        .tempdir_in(std::path::absolute(std::env::temp_dir())?)?;
    interrupt::remove_on_interrupt(folder.path());
    Ok(folder)
}
