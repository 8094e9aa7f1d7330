//! A program together with the processes that it starts: measuring them, and ending them all.

use std::io;
use std::mem::MaybeUninit;
use std::time::Duration;

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};
pub use system::{adopt_orphans, sample};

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
    use std::fs;
    use std::time::Duration;

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, wait,
    };

    use super::Sample;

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

    /// The sum over all our descendants, as the program may run under a shell or a sandbox.
    pub fn sample(_leader: Pid) -> Sample {
        let (pids, mut sample, mut ticks) = (descendants(), Sample::default(), 0);
        for &pid in &pids {
            let folder = format!("/proc/{}", pid.as_raw_nonzero());
            let Some(fields) = stat(&folder) else { continue };
            ticks += (USER_TIME..USER_TIME + 4).map(|field| fields[field]).sum::<u64>();
            let resident = fields[RESIDENT_PAGES] * rustix::param::page_size() as u64;
            let share = if pids.len() > 1 { proportional_bytes(&folder) } else { None };
            sample.usage.memory_bytes += share.unwrap_or(resident);
            sample.processes += 1;
            sample.threads += fields[THREADS] as usize;
            sample.is_runnable = sample.is_runnable
                || fields[IS_RUNNABLE] == 1
                || fields[THREADS] > 1 && has_runnable_thread(&folder);
        }
        sample.usage.cpu =
            Duration::from_secs_f64(ticks as f64 / rustix::param::clock_ticks_per_second() as f64);
        sample
    }

    /// Its memory, where a page that several processes share is divided among them.
    fn proportional_bytes(folder: &str) -> Option<u64> {
        let text = fs::read_to_string(format!("{folder}/smaps_rollup")).ok()?;
        Some(text.split_once("\nPss:")?.1.split_whitespace().next()?.parse::<u64>().ok()? << 10)
    }

    fn has_runnable_thread(folder: &str) -> bool {
        let mut threads = fs::read_dir(format!("{folder}/task")).into_iter().flatten().flatten();
        threads.any(|thread| {
            stat(&thread.path().to_string_lossy()).is_some_and(|fields| fields[IS_RUNNABLE] == 1)
        })
    }

    // Fields of /proc/PID/stat, counted from the one after the name.
    /// The state, which `stat` turns into 1 for `R` and 0 for any other.
    const IS_RUNNABLE: usize = 0;
    const PARENT: usize = 1;
    /// Then system time, and both again for children that it has waited for.
    const USER_TIME: usize = 11;
    const THREADS: usize = 17;
    const RESIDENT_PAGES: usize = 21;

    fn stat(folder: &str) -> Option<[u64; RESIDENT_PAGES + 1]> {
        let bytes = fs::read(format!("{folder}/stat")).ok()?;
        let after_name = str::from_utf8(bytes.rsplit(|&byte| byte == b')').next()?).ok()?;
        let mut fields = after_name
            .split_whitespace()
            .map(|field| field.parse().unwrap_or(u64::from(field == "R")));
        Some(std::array::from_fn(|_| fields.next().unwrap_or(0)))
    }

    fn descendants() -> Vec<Pid> {
        let mut found = vec![getpid()];
        let mut visited = 0;
        // Some kernels are built without the lists of children.
        let everyone =
            (!fs::exists("/proc/thread-self/children").unwrap_or(false)).then(all_with_parents);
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
        let threads = fs::read_dir(format!("/proc/{}/task", parent.as_raw_nonzero()))
            .into_iter()
            .flatten()
            .flatten();
        let lists: String = threads
            .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
            .collect();
        lists.split_whitespace().filter_map(pid).collect()
    }

    fn all_with_parents() -> Vec<(Pid, Pid)> {
        let pids = fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| pid(entry.file_name().to_str()?));
        pids.filter_map(|pid| {
            Some((
                pid,
                Pid::from_raw(stat(&format!("/proc/{}", pid.as_raw_nonzero()))?[PARENT] as i32)?,
            ))
        })
        .collect()
    }

    fn pid(text: &str) -> Option<Pid> {
        Pid::from_raw(text.parse().ok()?)
    }
}

/// Orphans cannot be adopted here, so a process that leaves its group is not followed.
#[cfg(not(target_os = "linux"))]
mod system {
    use rustix::process::Pid;

    use super::{Sample, Usage};

    pub fn adopt_orphans() {}

    pub fn end_orphans() {}

    /// CPU time is known only once the program ends, so the wall clock has to stop it. It is never
    /// called runnable for that reason.
    #[cfg(target_os = "macos")]
    #[expect(unsafe_code, reason = "libproc has no safe wrapper among our dependencies")]
    pub fn sample(leader: Pid) -> Sample {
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
    pub fn sample(_leader: Pid) -> Sample {
        Sample { usage: Usage::default(), ..Sample::default() }
    }
}
