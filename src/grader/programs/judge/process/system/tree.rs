//! A program together with the processes that it starts: measuring them, and ending them all.

use std::io;
use std::mem::MaybeUninit;
use std::time::Duration;

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};
pub use system::{Sampler, adopt_orphans};

use super::held::Held;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory_bytes: u64,
}

/// A look at all of a program's processes.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub usage: Usage,
    pub processes: usize,
    pub threads: usize,
    /// Whether any thread is running, or would be if it had a core.
    pub is_runnable: bool,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            memory_bytes: self.memory_bytes.max(other.memory_bytes),
        }
    }
}

/// It is left unreaped, so that its id cannot be reused before its group is killed.
pub fn has_ended(leader: Pid) -> bool {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    !matches!(waitid(WaitId::Pid(leader), options), Ok(None))
}

/// Kills whatever is left, and gives the leader's status and the system's count of its usage.
pub fn end(leader: Pid) -> (i32, Usage) {
    let _ = kill_process_group(leader, Signal::KILL);
    // It may have left its own group.
    let _ = kill_process(leader, Signal::KILL);
    let ended = reap(leader);
    system::end_orphans();
    ended
}

#[expect(unsafe_code, reason = "no safe wrapper gives one child's resource usage")]
fn reap(child: Pid) -> (i32, Usage) {
    let (mut status, mut usage) = (0, MaybeUninit::<libc::rusage>::zeroed());
    // SAFETY: both pointers are to live locals of the right types.
    while unsafe {
        libc::wait4(child.as_raw_nonzero().get(), &raw mut status, 0, usage.as_mut_ptr())
    } < 0
        && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
    {}
    // SAFETY: it holds only integers, and was zeroed.
    let usage = unsafe { usage.assume_init() };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let unit_bytes = if cfg!(target_os = "macos") { 1 } else { 1024 };
    (
        status,
        Usage {
            cpu: time(usage.ru_utime) + time(usage.ru_stime),
            memory_bytes: usage.ru_maxrss as u64 * unit_bytes,
        },
    )
}

#[cfg(target_os = "linux")]
mod system {
    use std::time::Duration;

    use foldhash::HashMap;
    use procfs::process::{Process, Stat, Task, all_processes};
    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, wait,
    };

    use super::{Held, Sample};

    /// Makes processes that lose their parent our children, even if they left the group.
    pub fn adopt_orphans() {
        let _ = set_child_subreaper(Some(getpid()));
    }

    pub fn end_orphans() {
        // It fails when no child is left, which is nearly always at once.
        while wait(WaitOptions::NOHANG).is_ok() {
            let killed =
                descendants().into_iter().filter(|&pid| kill_process(pid, Signal::KILL).is_ok());
            if killed.count() == 0 {
                return;
            }
            let _ = wait(WaitOptions::empty());
            while let Ok(Some(_)) = wait(WaitOptions::NOHANG) {}
        }
    }

    /// Measures one run.
    #[derive(Default)]
    pub struct Sampler {
        /// The time of each process when it was last seen, by its id and start. A child that nobody
        /// waits for leaves no other trace.
        last_ticks: HashMap<(i32, u64), u64>,
    }

    impl Sampler {
        /// The sum over all our descendants, as the program may run under a shell or a sandbox.
        /// What their descriptors hold is added to `held`, whose memory is part of the sum.
        ///
        /// Finding the pages that they share takes a fifth of a core while a compiler runs. So shared
        /// pages count once only where the memory would otherwise pass `exact_above`.
        pub fn sample(&mut self, _leader: Pid, exact_above: u64, held: &mut Held) -> Sample {
            let with_stat = |process: Process| Some((process.stat().ok()?, process));
            let pids = descendants();
            pids.iter().for_each(|&pid| held.add_descriptors(pid));
            let all: Vec<_> = pids.into_iter().filter_map(open).filter_map(with_stat).collect();
            let resident = |stat: &Stat| stat.rss * procfs::page_size();
            let is_exact = all.len() > 1
                && all.iter().map(|(stat, _)| resident(stat)).sum::<u64>() > exact_above;
            let (mut sample, mut ticks, mut mapped_bytes) = (Sample::default(), 0, 0);
            for (stat, process) in &all {
                self.last_ticks.insert((stat.pid, stat.starttime), stat.utime + stat.stime);
                // The last two are the times of the children that it has waited for.
                ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
                let share = if is_exact { proportional_bytes(process) } else { None };
                sample.usage.memory_bytes += share.unwrap_or(resident(stat));
                mapped_bytes +=
                    process.statm().map_or(0, |pages| pages.shared * procfs::page_size());
                sample.processes += usize::from(stat.state != ENDED);
                sample.threads += stat.num_threads as usize;
                sample.is_runnable = sample.is_runnable
                    || stat.state == RUNNABLE
                    || stat.num_threads > 1 && has_runnable_thread(process);
            }
            // Shared memory that is mapped is in the resident size already.
            sample.usage.memory_bytes += held.memory_bytes.saturating_sub(mapped_bytes);
            let ticks = ticks.max(self.last_ticks.values().sum());
            sample.usage.cpu =
                Duration::from_secs_f64(ticks as f64 / procfs::ticks_per_second() as f64);
            sample
        }
    }

    const ENDED: char = 'Z';
    const RUNNABLE: char = 'R';

    /// `None` if it has ended.
    fn open(pid: Pid) -> Option<Process> {
        Process::new(pid.as_raw_nonzero().get()).ok()
    }

    fn threads(process: &Process) -> impl Iterator<Item = Task> + use<> {
        process.tasks().into_iter().flatten().flatten()
    }

    /// Its memory, where a page that several processes share is divided among them.
    fn proportional_bytes(process: &Process) -> Option<u64> {
        let totals = process.smaps_rollup().ok()?.memory_map_rollup;
        totals.iter().next()?.extension.map.get("Pss").copied()
    }

    fn has_runnable_thread(process: &Process) -> bool {
        threads(process).any(|thread| thread.stat().is_ok_and(|stat| stat.state == RUNNABLE))
    }

    fn descendants() -> Vec<Pid> {
        // Some kernels are built without the lists of children.
        descendants_of(getpid(), std::fs::exists("/proc/thread-self/children").unwrap_or(false))
    }

    fn descendants_of(root: Pid, has_child_lists: bool) -> Vec<Pid> {
        let mut found = vec![root];
        let mut visited = 0;
        let everyone = (!has_child_lists).then(all_with_parents);
        while let Some(&parent) = found.get(visited) {
            match &everyone {
                None => found.extend(children(parent)),
                Some(everyone) => {
                    found.extend(everyone.iter().filter(|pair| pair.1 == parent).map(|pair| pair.0))
                }
            }
            visited += 1;
        }
        found.split_off(1)
    }

    fn children(parent: Pid) -> Vec<Pid> {
        let Some(parent) = open(parent) else { return Vec::new() };
        let children = threads(&parent).flat_map(|thread| thread.children().unwrap_or_default());
        children.filter_map(|child| Pid::from_raw(child as i32)).collect()
    }

    fn all_with_parents() -> Vec<(Pid, Pid)> {
        let with_parent = |process: Process| {
            Pid::from_raw(process.pid).zip(Pid::from_raw(process.stat().ok()?.ppid))
        };
        all_processes().into_iter().flatten().flatten().filter_map(with_parent).collect()
    }

    #[cfg(test)]
    mod tests {
        use std::io::{BufRead, BufReader};
        use std::process::{Command, Stdio};

        use super::*;

        #[test]
        fn a_process_of_any_name_is_found_with_or_without_the_lists_of_children() {
            // The subshell inherits a name that is not UTF-8 and looks like the fields after it.
            let script = r"printf '\377) R 1 (\n' > /proc/$$/comm
                (read -r pid rest < /proc/self/stat; echo $pid; read -r line); :";
            let mut shell = Command::new("sh");
            shell.args(["-c", script]).stdin(Stdio::piped()).stdout(Stdio::piped());
            let mut shell = shell.spawn().unwrap();
            let line = BufReader::new(shell.stdout.take().unwrap()).lines().next().unwrap();
            let subshell = Pid::from_raw(line.unwrap().parse().unwrap()).unwrap();
            let root = Pid::from_child(&shell);

            let process = open(subshell).unwrap();
            assert_eq!(process.stat().unwrap().comm, "\u{fffd}) R 1 (\n");
            assert!(proportional_bytes(&process).unwrap() > 0);
            assert_eq!(descendants_of(root, false), [subshell]);
            let found = descendants();
            assert!(found.contains(&root) && found.contains(&subshell));
            shell.wait().unwrap();
        }
    }
}

/// Orphans cannot be adopted here, so a process that leaves its group is not followed.
#[cfg(not(target_os = "linux"))]
mod system {
    use rustix::process::Pid;

    use super::{Held, Sample, Usage};

    pub fn adopt_orphans() {}

    pub fn end_orphans() {}

    #[derive(Default)]
    pub struct Sampler {}

    impl Sampler {
        pub fn sample(&mut self, leader: Pid, _exact_above: u64, held: &mut Held) -> Sample {
            held.add_descriptors(leader);
            sample(leader)
        }
    }

    /// CPU time is known only once the program ends, so the wall clock has to stop it. It is never
    /// called runnable for that reason.
    #[cfg(target_os = "macos")]
    #[expect(unsafe_code, reason = "libproc has no safe wrapper among our dependencies")]
    fn sample(leader: Pid) -> Sample {
        let mut pids: [libc::pid_t; 256] = [0; 256];
        // SAFETY: the pointer and the size in bytes describe `pids`.
        unsafe {
            libc::proc_listpgrppids(
                leader.as_raw_nonzero().get(),
                pids.as_mut_ptr().cast(),
                size_of_val(&pids) as i32,
            )
        };
        let resident_bytes = |&pid: &libc::pid_t| {
            let mut info = std::mem::MaybeUninit::<libc::proc_taskinfo>::zeroed();
            // SAFETY: the pointer and the size describe `info`, which holds only integers and was zeroed.
            unsafe {
                libc::proc_pidinfo(
                    pid,
                    libc::PROC_PIDTASKINFO,
                    0,
                    info.as_mut_ptr().cast(),
                    size_of_val(&info) as i32,
                );
                info.assume_init().pti_resident_size
            }
        };
        let live = || pids.iter().filter(|&&pid| pid > 0);
        let usage = Usage { memory_bytes: live().map(resident_bytes).sum(), ..Usage::default() };
        Sample { usage, processes: live().count(), ..Sample::default() }
    }

    #[cfg(not(target_os = "macos"))]
    fn sample(_leader: Pid) -> Sample {
        Sample { usage: Usage::default(), ..Sample::default() }
    }
}
