//! A worker thread's means of running programs: its supervisors and their folders.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use super::protocol::{Forbidden, Reply, Request, receive, send};
use super::scratch::{DataFile, ROOM_BYTES, WorkFolder};
use super::system::{self, Socket};
use super::{Access, Ended, SUPERVISOR_ARGUMENT};
use crate::batch::output::error::WriteError;
use crate::batch::output::interrupt;
use crate::grader::programs::error::ProgramError;
use crate::grader::programs::judge::limits::Limits;

/// Of standard error, this much is kept from the start, and as much from the end.
const KEPT_ERROR_BYTES: usize = 32 << 10;
const INTERRUPT_CHECK: Duration = Duration::from_millis(50);
const JUDGE_PATH: &str = "/usr/local/bin:/usr/bin:/bin";

/// A command, ready to run.
#[derive(Clone, Default)]
pub struct Launch {
    pub arguments: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
    /// Relative names under which the input is supplied as a file too.
    pub input_names: Vec<PathBuf>,
    pub data: Arc<[DataFile]>,
    /// The room that is taken in its folders before it starts, besides the input's.
    pub taken_bytes: u64,
    /// Whether its temporary files go to its scratch folder. They always do if it is confined.
    pub has_own_temporary_folder: bool,
    /// A compiler is held to its limits, but nobody is told what it used.
    pub is_compiler: bool,
    /// If it is confined, what it may touch besides its scratch folder.
    pub access: Option<Access>,
    /// A compiler may write here too.
    pub build_folder: Option<PathBuf>,
}

pub struct Run {
    pub ended: Ended,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// A file that the program made in its folder.
    pub wrote: Option<OsString>,
    pub forbidden: Option<Forbidden>,
}

/// It starts a supervisor on first use, and again after any failure. Confined programs have their
/// own, since it gives up its rights for good.
#[derive(Default)]
pub struct Runner {
    confined: Option<Supervisor>,
    free: Option<Supervisor>,
    /// If so, work that finds the disk short will be done again.
    pub is_beside_others: bool,
    /// Since it was last cleared.
    pub saw_a_short_disk: bool,
}

struct Supervisor {
    process: Child,
    socket: BufReader<Socket>,
    folder: WorkFolder,
}

impl Runner {
    /// An error is our own failure, or an interrupt, and never the program's fault.
    pub fn run(&mut self, launch: &Launch, input: &[u8], limits: Limits) -> io::Result<Run> {
        if interrupt::is_requested() {
            return Err(WriteError::Interrupted.into());
        }
        let place = if launch.access.is_some() { &mut self.confined } else { &mut self.free };
        let mut supervisor = place.take().map_or_else(Supervisor::new, Ok)?;
        let request = supervisor.request(launch, input, limits, self.is_beside_others)?;
        let mut run = supervisor.run(&request)?;
        self.saw_a_short_disk |= run.ended.was_disk_short;
        // A folder that cannot be reset is not used again.
        let supplied =
            || launch.input_names.iter().chain(launch.data.iter().map(|file| &file.name));
        if let Ok(wrote) = supervisor.folder.reset(|name| supplied().any(|own| own.ends_with(name)))
        {
            run.wrote = wrote;
            *place = Some(supervisor);
        }
        Ok(run)
    }
}

impl Supervisor {
    fn new() -> io::Result<Self> {
        let folder = WorkFolder::new()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(SUPERVISOR_ARGUMENT).stdout(Stdio::null()).stderr(Stdio::null());
        let (process, socket) = system::start_supervisor(&mut command, INTERRUPT_CHECK)?;
        Ok(Self { process, socket: BufReader::new(socket), folder })
    }

    fn request(
        &self,
        launch: &Launch,
        input: &[u8],
        limits: Limits,
        is_beside_others: bool,
    ) -> io::Result<Request> {
        let (root, mut access) = (self.folder.root().as_os_str(), launch.access.clone());
        let (mut environment, mut own_folders) = (Vec::new(), Vec::new());
        if let Some(access) = &mut access {
            own_folders.push(root.to_owned());
            own_folders.extend(launch.build_folder.clone().map(Into::into));
            access.writable.extend(own_folders.iter().cloned());
            environment
                .extend([("PATH".to_owned(), JUDGE_PATH.into()), ("HOME".to_owned(), root.into())]);
        }
        if access.is_some() || launch.has_own_temporary_folder {
            environment.push(("TMPDIR".to_owned(), root.into()));
        }
        environment.extend(launch.environment.iter().cloned());
        Ok(Request {
            arguments: launch.arguments.clone(),
            environment,
            folder: self.folder.current().into(),
            input_file: self.folder.supply(input, &launch.input_names, &launch.data)?.into(),
            cpu: limits.cpu_cutoff(),
            is_compiler: launch.is_compiler,
            sleep: limits.sleep_cutoff(),
            memory_bytes: limits.resident_bytes(),
            room_bytes: *ROOM_BYTES,
            // An unconfined program that is killed may leave files where nobody removes them.
            gives_way: is_beside_others && access.is_some(),
            access,
            own_folders,
            supplied_bytes: launch.taken_bytes
                + (input.len() * (1 + launch.input_names.len())) as u64,
        })
    }

    fn run(&mut self, request: &Request) -> io::Result<Run> {
        send(self.socket.get_mut(), request).map_err(lost_supervisor)?;

        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        loop {
            match receive(&mut UntilInterrupted(&mut self.socket)).map_err(lost_supervisor)? {
                Reply::Stdout(bytes) => stdout.extend(bytes),
                Reply::Stderr(bytes) => {
                    stderr.extend(bytes);
                    if stderr.len() > 2 * KEPT_ERROR_BYTES {
                        stderr.drain(KEPT_ERROR_BYTES..stderr.len() - KEPT_ERROR_BYTES);
                    }
                }
                Reply::Ended { ended, forbidden } => {
                    return Ok(Run { ended, stdout, stderr, wrote: None, forbidden });
                }
                Reply::CannotStart(number) => {
                    return Err(ProgramError::CannotStart {
                        cause: io::Error::from_raw_os_error(number),
                    }
                    .into());
                }
            }
        }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        system::hang_up(self.socket.get_ref());
        let _ = self.process.wait();
    }
}

/// Waits for as long as it takes, unless the user interrupts.
struct UntilInterrupted<'a>(&'a mut BufReader<Socket>);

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
        Err(WriteError::Interrupted.into())
    }
}

fn lost_supervisor(cause: io::Error) -> io::Error {
    ProgramError::LostSupervisor { cause }.into()
}
