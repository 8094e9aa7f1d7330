//! One run of a program, from start to the end of its last process.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::Pid;

use super::inherited;
use super::room::Room;
use super::sandbox::Sandbox;
use super::tree::{self, Sample, Sampler, Usage};
use crate::grader::programs::judge::process::protocol::{
    Ended, Excess, MAX_FILE_BYTES, Reply, Request, send,
};

const MAX_OUTPUT_BYTES: usize = 1 << 20;
/// How often time and memory are looked at.
const TICK: Duration = Duration::from_millis(10);
/// For a confined program. They are counted here, since the system's own limit is for each user.
const MOST_PROCESSES: usize = 64;
const MOST_THREADS: usize = 1024;
/// As in a shell. A linker starts a thread for each core, and each reserves a whole stack.
const COMPILER_STACK_BYTES: u64 = 8 << 20;

const READ_BYTES: usize = 16 << 10;
/// Enough reads to empty the largest pipe. More would mean that a stray process still writes.
const FINAL_READS: usize = 128;

pub struct Watcher<'a> {
    socket: &'a File,
    replies: BufWriter<&'a File>,
    /// Becomes readable when a child ends.
    child_signals: UnixStream,
    /// Becomes readable when the supervisor is told to end.
    stop_signals: UnixStream,
    sandbox: Sandbox,
    buffer: Vec<u8>,
}

/// A running program's standard output and standard error, until each closes.
struct Pipes {
    open: [Option<File>; 2],
    stdout_bytes: usize,
}

impl<'a> Watcher<'a> {
    pub fn new(socket: &'a File) -> io::Result<Self> {
        tree::adopt_orphans();
        inherited::set_file_limits();
        let (child_signals, writer) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, writer)?;
        let (stop_signals, writer) = UnixStream::pair()?;
        for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
            if !crate::batch::output::interrupt::is_signal_ignored(signal) {
                signal_hook::low_level::pipe::register(signal, writer.try_clone()?)?;
            }
        }
        Ok(Self {
            stop_signals,
            sandbox: Sandbox::default(),
            socket,
            replies: BufWriter::new(socket),
            child_signals,
            buffer: vec![0; READ_BYTES],
        })
    }

    /// Fails only if the main process has gone, or either of us is told to stop.
    pub fn run(&mut self, request: &Request) -> io::Result<()> {
        let (started, mut room) = (Instant::now(), Room::new(request));
        let reply = match start(request, &mut self.sandbox) {
            Ok((leader, mut pipes)) => {
                let mut seen = Usage::default();
                let watched =
                    self.watch(request, leader, started, &mut pipes, &mut seen, &mut room);
                let wall = started.elapsed();
                let (status, counted) = tree::end(leader);
                let stopped_for = watched?;
                for _ in 0..FINAL_READS {
                    if pipes.open.iter().all(Option::is_none)
                        || !self.pump(&mut pipes, Duration::ZERO)?.had_output
                    {
                        break;
                    }
                }
                // A program that meets the limit on one file may fail before the next look.
                let is_out_of_room = status != 0
                    && (ExitStatus::from_raw(status).signal() == Some(libc::SIGXFSZ)
                        || room.is_used_up_by(&room.measure()));
                let stopped_for =
                    stopped_for.or(pipes.excess()).or(is_out_of_room.then_some(Excess::Files));
                room.look_at_the_disk();
                let Usage { cpu, memory_bytes } = seen.max(counted);
                let ended = Ended {
                    status,
                    stopped_for,
                    cpu,
                    wall,
                    memory_bytes,
                    room_bytes: if request.access.is_some() {
                        request.room_bytes
                    } else {
                        MAX_FILE_BYTES
                    },
                    had_its_room: room.is_all_there,
                    was_disk_short: room.was_disk_short,
                };
                Reply::Ended { ended, forbidden: self.sandbox.end() }
            }
            Err(error) => Reply::CannotStart(error.raw_os_error().unwrap_or(libc::EINVAL)),
        };
        send(&mut self.replies, &reply)?;
        self.replies.flush()
    }

    /// Returns when the program ends, or with the limit for which it must be stopped.
    fn watch(
        &mut self,
        request: &Request,
        leader: Pid,
        started: Instant,
        pipes: &mut Pipes,
        seen: &mut Usage,
        room: &mut Room<'_>,
    ) -> io::Result<Option<Excess>> {
        let (mut last_look, mut last, mut asleep) =
            (Duration::ZERO, Sample::default(), Duration::ZERO);
        let mut sampler = Sampler::default();
        loop {
            let woken = self.pump(pipes, (last_look + TICK).saturating_sub(started.elapsed()))?;
            let elapsed = started.elapsed();
            let is_due = elapsed >= last_look + TICK;
            if (woken.by_child || is_due) && tree::has_ended(leader) {
                return Ok(None);
            }
            if is_due {
                let mut held = room.measure();
                let exact_above = if request.is_compiler { request.memory_bytes } else { 0 };
                let now = sampler.sample(leader, exact_above, &mut held);
                room.look_at_the_disk();
                if room.is_used_up_by(&held) || room.must_give_way() {
                    return Ok(Some(Excess::Files));
                }
                // Waiting for a core is not sleep, however long it takes on a loaded machine.
                if !now.is_runnable && !last.is_runnable {
                    asleep += elapsed - last_look;
                }
                // For a moment, a process that starts another shows all its memory twice.
                let is_settled = now.processes == 1;
                let memory_bytes = if is_settled {
                    now.usage.memory_bytes
                } else {
                    now.usage.memory_bytes.min(last.usage.memory_bytes)
                };
                *seen = seen.max(Usage { memory_bytes, ..now.usage });
                (last_look, last) = (elapsed, now);
            }
            let is_crowded = last.processes > MOST_PROCESSES || last.threads > MOST_THREADS;
            let excess = [
                (is_crowded && request.access.is_some(), Excess::Processes),
                (seen.memory_bytes > request.memory_bytes, Excess::Memory),
                (seen.cpu > request.cpu, Excess::Cpu),
                (asleep > request.sleep, Excess::Sleep),
            ];
            let excess = excess.into_iter().find_map(|(is_over, excess)| is_over.then_some(excess));
            if let Some(excess) = excess.or(pipes.excess()) {
                return Ok(Some(excess));
            }
        }
    }

    /// Waits for anything to happen, and passes on the output that there is.
    fn pump(&mut self, pipes: &mut Pipes, timeout: Duration) -> io::Result<Woken> {
        // A closed pipe's place is taken by the socket, which is watched anyway.
        let [stdout, stderr] =
            pipes.open.each_ref().map(|pipe| pipe.as_ref().unwrap_or(self.socket).as_fd());
        let mut watched = [
            self.socket.as_fd(),
            self.stop_signals.as_fd(),
            self.child_signals.as_fd(),
            stdout,
            stderr,
        ]
        .map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN));
        let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
        rustix::io::retry_on_intr(|| poll(&mut watched, Some(&timeout)))?;
        let [from_main, must_stop, by_child, stdout, stderr] =
            watched.map(|source| !source.revents().is_empty());
        if from_main || must_stop {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        if by_child {
            let _signals = self.child_signals.read(&mut self.buffer)?;
        }
        for (stream, _) in
            [stdout, stderr].into_iter().enumerate().filter(|&(_, is_ready)| is_ready)
        {
            let count =
                pipes.open[stream].as_mut().map_or(Ok(0), |pipe| pipe.read(&mut self.buffer))?;
            let bytes = self.buffer[..count].to_owned();
            if count == 0 {
                pipes.open[stream] = None;
            } else if stream == 0 {
                pipes.stdout_bytes += count;
                send(&mut self.replies, &Reply::Stdout(bytes))?;
            } else {
                send(&mut self.replies, &Reply::Stderr(bytes))?;
            }
        }
        Ok(Woken { by_child, had_output: stdout || stderr })
    }
}

struct Woken {
    by_child: bool,
    had_output: bool,
}

impl Pipes {
    fn excess(&self) -> Option<Excess> {
        (self.stdout_bytes > MAX_OUTPUT_BYTES).then_some(Excess::Output)
    }
}

#[cfg_attr(not(target_os = "linux"), expect(unused_variables, reason = "only Linux confines"))]
fn start(request: &Request, sandbox: &mut Sandbox) -> io::Result<(Pid, Pipes)> {
    let stack_bytes = if request.is_compiler { COMPILER_STACK_BYTES } else { request.memory_bytes };
    inherited::let_the_stack_grow_to(stack_bytes);
    let (stdout, stderr) = (io::pipe()?, io::pipe()?);
    // The input is a file, as on judges: fast readers ask for its size or map it.
    let streams = [File::open(&request.input_file)?.into(), stdout.1.into(), stderr.1.into()];
    let leader = match &request.access {
        #[cfg(target_os = "linux")]
        Some(access) => {
            // A compiler removes a file that it cannot finish, and then nothing would show why it failed.
            let file_bytes = if request.is_compiler { MAX_FILE_BYTES } else { request.room_bytes };
            sandbox.start(request, access, streams, file_bytes)?
        }
        _ => start_unconfined(request, streams)?,
    };
    let open = [stdout.0, stderr.0].map(|pipe| Some(OwnedFd::from(pipe).into()));
    Ok((leader, Pipes { open, stdout_bytes: 0 }))
}

fn start_unconfined(request: &Request, [stdin, stdout, stderr]: [OwnedFd; 3]) -> io::Result<Pid> {
    let (program, arguments) = request.arguments.split_first().ok_or(ErrorKind::InvalidInput)?;
    let mut command = Command::new(program);
    if request.access.is_some() {
        command.env_clear();
    }
    command.args(arguments).envs(request.environment.iter().cloned()).current_dir(&request.folder);
    Ok(Pid::from_child(
        &command.stdin(stdin).stdout(stdout).stderr(stderr).process_group(0).spawn()?,
    ))
}
