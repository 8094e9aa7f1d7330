//! Which way of reading runs on Linux. Each way has a system call of its own, so a run is repeated
//! under a filter that kills it at that call. If it dies it took that way, and if not it did not.

use std::fs::File;
use std::os::unix::process::ExitStatusExt;
use std::process::{Output, Stdio};

use libc::{
    EPERM, SYS_fstatfs, SYS_io_uring_enter, SYS_io_uring_setup, SYS_pread64, SYS_preadv2, SYS_read,
};
use seccompiler::{SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompRule};

use super::many_files;
use crate::sandbox::*;
use Way::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Way {
    Ring,
    /// Plain calls that ask the disk for every file before any is waited for.
    PlainAhead,
    /// The same calls when they wait: for a cold file, or where the disk cannot be asked ahead.
    PlainWaiting,
    OneAtATime,
}

impl Way {
    fn call(self) -> (i64, Vec<SeccompRule>) {
        // The loader and the C library read too, but never more than a page at once, and the
        // loader's `pread` takes only a header.
        match self {
            Ring => (SYS_io_uring_enter, Vec::new()),
            PlainAhead => (SYS_preadv2, Vec::new()),
            PlainWaiting => (SYS_pread64, asking_for_over(1024)),
            OneAtATime => (SYS_read, asking_for_over(4096)),
        }
    }

    /// This way if the machine has it, or else the next best.
    fn or_next_best(self, sandbox: &Sandbox) -> Self {
        // ext4, XFS, Btrfs, F2FS, tmpfs and overlayfs.
        const LOCAL: [u32; 6] =
            [0xEF53, 0x5846_5342, 0x9123_683E, 0xF2F5_2010, 0x0102_1994, 0x794C_7630];
        let file_system = rustix::fs::statfs(sandbox.path("")).unwrap().f_type as u32;
        match self {
            _ if !LOCAL.contains(&file_system) => OneAtATime,
            Ring if !kernel_has_io_uring() => PlainAhead,
            way => way,
        }
    }
}

/// It must be that of Linux 6.1, which brought `DEFER_TASKRUN`, and Docker must not refuse it.
fn kernel_has_io_uring() -> bool {
    let ring: std::io::Result<io_uring::IoUring> =
        io_uring::IoUring::builder().setup_single_issuer().setup_defer_taskrun().build(2);
    ring.is_ok()
}

fn asking_for_over(bytes: u64) -> Vec<SeccompRule> {
    let length = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Gt, bytes);
    vec![SeccompRule::new(vec![length.unwrap()]).unwrap()]
}

/// Runs the shell's `set_up` and then sharktail, under a filter for one call.
fn output_under(
    sandbox: &Sandbox,
    (set_up, arguments): (&str, &str),
    call: (i64, Vec<SeccompRule>),
    action: SeccompAction,
) -> Output {
    let mut command = sandbox.after(&format!("ulimit -c 0; {set_up}"), arguments);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    // The pipes are read from outside the filter.
    filtered([call].into(), action, || command.spawn().unwrap()).wait_with_output().unwrap()
}

fn takes(way: Way, sandbox: &Sandbox, command: (&str, &str)) -> bool {
    let output = output_under(sandbox, command, way.call(), SeccompAction::KillProcess);
    let was_killed = output.status.signal() == Some(libc::SIGSYS);
    assert!(was_killed || output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    was_killed
}

/// Enough files for a ring, and all so small that no way passes one on to another.
fn small_files() -> Sandbox {
    let sandbox = Sandbox::new();
    for index in 0..300 {
        sandbox.write(&format!("set/{index}.in"), SHARK);
        sandbox.write(&format!("set/{index}.out"), SHARK_ANSWER);
    }
    sandbox
}

/// Of the ways that are `watched`, small inputs are read in the `best` that the machine has, and in
/// no other.
#[track_caller]
fn assert_reads_only_by(best: Way, watched: &[Way], set_up: &str) {
    let sandbox = small_files();
    let command = (set_up, "run set -j 1");
    let taken: Vec<Way> =
        watched.iter().copied().filter(|&way| takes(way, &sandbox, command)).collect();
    assert_eq!(taken, [best.or_next_best(&sandbox)]);
    assert_eq!(
        Ran::of(&mut sandbox.after(set_up, command.1)).column("answer"),
        [SHARK_ANSWER; 300]
    );
}

/// Whether plain calls ever wait depends on the cache and on the file system.
const MAIN_WAYS: [Way; 3] = [Ring, PlainAhead, OneAtATime];
const ALL_WAYS: [Way; 4] = [Ring, PlainAhead, PlainWaiting, OneAtATime];

#[test]
fn io_uring_reads_every_small_file_if_the_kernel_has_it() {
    assert_reads_only_by(Ring, &MAIN_WAYS, ":");
}

#[test]
fn without_io_uring_plain_calls_ask_ahead() {
    refusing(&[SYS_io_uring_setup], EPERM, || assert_reads_only_by(PlainAhead, &MAIN_WAYS, ":"));
}

#[test]
fn plain_calls_wait_where_they_cannot_ask_ahead() {
    refusing(&[SYS_io_uring_setup, SYS_preadv2], EPERM, || {
        assert_reads_only_by(PlainWaiting, &[Ring, PlainWaiting, OneAtATime], ":");
    });
}

#[test]
fn with_few_descriptors_files_are_read_one_at_a_time() {
    assert_reads_only_by(OneAtATime, &ALL_WAYS, "ulimit -n 16");
}

#[test]
fn on_an_unknown_file_system_files_are_read_one_at_a_time() {
    refusing(&[SYS_fstatfs], EPERM, || assert_reads_only_by(OneAtATime, &ALL_WAYS, ":"));
}

#[test]
fn answer_files_are_read_ahead_too() {
    let sandbox = small_files();
    // Read one at a time, an answer file takes reads as small as those of the C library. It does
    // without them, so they are refused and do not kill.
    let statuses = |set_up| {
        let (reads, refuse) =
            ((SYS_read, asking_for_over(1000)), SeccompAction::Errno(EPERM as u32));
        let output = output_under(&sandbox, (set_up, "check set -j 1"), reads, refuse);
        column(str::from_utf8(&output.stdout).unwrap(), "status")
    };
    let is_ahead = Ring.or_next_best(&sandbox) != OneAtATime;
    assert_eq!(statuses(":"), [if is_ahead { "match" } else { "unreadable" }; 300]);
    assert_eq!(statuses("ulimit -n 16"), ["unreadable"; 300]);
}

#[test]
fn every_way_gives_the_same_rows_from_a_cold_disk() {
    let (sandbox, names) = many_files();
    let command = (":", "check set -j 3");
    let expected = sandbox.expect(0, command.1).stdout;
    // Pages that are not yet on the disk cannot be dropped from memory.
    rustix::fs::syncfs(File::open(sandbox.path("set")).unwrap()).unwrap();
    for (refused, best) in [
        // It is never called.
        (&[libc::SYS_acct][..], Ring),
        (&[SYS_io_uring_setup], PlainAhead),
        // The ring is made, and then fails.
        (&[SYS_io_uring_enter], PlainAhead),
        (&[SYS_io_uring_setup, SYS_preadv2], PlainWaiting),
        (&[SYS_fstatfs], OneAtATime),
    ] {
        for name in &names {
            let file = File::open(sandbox.path(name)).unwrap();
            rustix::fs::fadvise(file, 0, None, rustix::fs::Advice::DontNeed).unwrap();
        }
        let way = best.or_next_best(&sandbox);
        refusing(refused, EPERM, || {
            assert!(sandbox.expect(0, command.1).stdout == expected, "{refused:?}");
            assert!(takes(way, &sandbox, command), "{way:?} without {refused:?}");
        });
    }
}
