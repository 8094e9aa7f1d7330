//! Each way out is tried on files, a terminal and listeners that the test makes, at each version of
//! Landlock, and then with `--no-confine`, to show that it was the guard that stopped it.

use std::fs::File;
use std::net::TcpListener;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use seccompiler::{SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompRule};

use crate::kernel::{Guards, landlock_version};
use crate::sandbox::*;

/// The ways in `attempt.c`, under what stops them.
const FILE_WAYS: &str = "answer write terminal-for-writing";
const SIGNAL_WAYS: &str = "signal";
const CALL_WAYS: &str = "empty-with-no-right empty-a-readable-file empty-by-openat2 truncate flags \
    flags-of-a-readable-file mode mode-by-link mode-by-hard-link mode-by-descriptor times terminal-by-name port socket \
    socket-by-link socket-outside abstract-socket namespace namespace-by-clone3 memory-file";
const OTHER_WAYS: &str = "descriptor environment terminal file-limit processes files";
/// A container or a file system may refuse these to anybody.
const NOT_EVERYWHERE: [&str; 3] = ["flags", "namespace", "empty-by-openat2"];

struct Targets {
    sandbox: Sandbox,
    bystander: Child,
    _listeners: (TcpListener, UnixListener),
    _screen: std::os::fd::OwnedFd,
}

impl Targets {
    fn new() -> Self {
        let sandbox = Sandbox::with(&[("t/1.in", SHARK), ("t/1.out", SHARK_ANSWER)]);
        let port = TcpListener::bind("127.0.0.1:0").unwrap();
        let socket = UnixListener::bind(sandbox.path("socket")).unwrap();
        let bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let screen =
            openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
        let name = ptsname(&screen, Vec::new()).unwrap();
        std::os::unix::fs::symlink(
            std::ffi::OsStr::from_bytes(name.as_bytes()),
            sandbox.path("terminal"),
        )
        .unwrap();
        sandbox.build_c(
            "attempt",
            &[
                format!("-DHERE=\"{}\"", sandbox.path(".").display()),
                format!("-DPORT={}", port.local_addr().unwrap().port()),
                format!("-DBYSTANDER={}", bystander.id()),
            ],
        );
        Self { sandbox, bystander, _listeners: (port, socket), _screen: screen }
    }

    /// The grader has the terminal, a secret and an open file to pass on. Gives the ways that worked.
    #[expect(unsafe_code, reason = "a child's terminal can only be set before exec")]
    fn open_ways(&self, flag: &str, preloaded: &str) -> Vec<&'static str> {
        ["mine", "readable", "log"].iter().for_each(|name| self.sandbox.write(name, "kept"));
        let commands = all_ways().map(|way| format!("--command './attempt {way} ./readable'"));
        let grade = format!(
            "grade t --style boj --time-limit 60 {flag} {} 7>>log",
            commands.collect::<Vec<_>>().join(" ")
        );
        let mut command =
            self.sandbox.after(&format!("export SECRET=1 LD_PRELOAD={preloaded}"), &grade);
        let flags =
            rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY | rustix::fs::OFlags::CLOEXEC;
        let terminal = File::from(
            rustix::fs::open(self.sandbox.path("terminal"), flags, rustix::fs::Mode::empty())
                .unwrap(),
        );
        let take_it = move || {
            Ok(rustix::process::setsid()
                .and_then(|_| rustix::process::ioctl_tiocsctty(&terminal))?)
        };
        // SAFETY: it makes two system calls and nothing else.
        let ran = Ran::of(unsafe { command.pre_exec(take_it) });
        let verdicts = ran.column("verdict");
        assert!(!ran.stdout.contains("killed by"), "{ran:?}");
        assert!(ran.code < 2 && verdicts.len() == all_ways().count(), "{ran:?}");
        all_ways()
            .zip(verdicts)
            .filter(|(_, verdict)| verdict == "AC")
            .map(|(way, _)| way)
            .collect()
    }

    #[track_caller]
    fn assert_they_hold(&self, guards: Guards, preloaded: &str) {
        let lists = [
            (guards.files, FILE_WAYS),
            (guards.signals, SIGNAL_WAYS),
            (guards.sockets, CALL_WAYS),
            (true, OTHER_WAYS),
        ];
        let mut open = self.open_ways("--confine", preloaded);
        open.retain(|way| {
            lists.iter().any(|(holds, list)| *holds && list.split(' ').any(|own| own == *way))
        });
        assert_eq!(open, [""; 0], "{guards:?} {preloaded}");
        if guards.files && guards.sockets {
            assert_eq!(
                ["mine", "readable", "log"].map(|name| self.sandbox.read(name)),
                ["kept"; 3]
            );
        }
        let mode = |name| self.sandbox.path(name).metadata().unwrap().permissions();
        assert!(!guards.sockets || mode("mine") == mode("log") && mode("readable") == mode("log"));
    }
}

impl Drop for Targets {
    fn drop(&mut self) {
        let _ = self.bystander.wait();
    }
}

fn all_ways() -> impl Iterator<Item = &'static str> {
    [FILE_WAYS, SIGNAL_WAYS, CALL_WAYS, OTHER_WAYS].into_iter().flat_map(|list| list.split(' '))
}

#[test]
fn the_guards_hold_at_every_version_of_landlock() {
    let targets = Targets::new();
    targets.assert_they_hold(Guards::offered(), "");
    for version in 1..landlock_version() {
        let flags = ["-shared", "-fPIC", "-ldl", &format!("-DVERSION={version}")].map(String::from);
        targets.sandbox.build_c("older_landlock", &flags);
        let older = targets.sandbox.path("older_landlock").display().to_string();
        targets.assert_they_hold(Guards::at(version), &older);
        // The warning shows that the lower version was really asked for.
        let mut grade = targets.sandbox.command("grade t -s attempt --confine");
        let warning = Ran::of(grade.env("LD_PRELOAD", older)).stderr;
        assert_eq!(warning.contains("signal your other processes"), version < 6, "{version}");
    }
}

#[test]
fn the_guards_hold_where_a_container_has_the_one_listener() {
    let flag = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER;
    let asks =
        SeccompCondition::new(1, SeccompCmpArgLen::Dword, SeccompCmpOp::MaskedEq(flag), flag);
    let rules = [(libc::SYS_seccomp, vec![SeccompRule::new(vec![asks.unwrap()]).unwrap()])];
    filtered(rules.into(), SeccompAction::Errno(libc::EBUSY as u32), || {
        let targets = Targets::new();
        targets.assert_they_hold(Guards::offered(), "");
        targets.sandbox.write("main.rs", "fn main() { println!(\"28\") }");
        targets.sandbox.expect(0, "grade t -s main.rs");
    });
}

#[test]
fn without_landlock_the_filter_holds() {
    refusing(&[libc::SYS_landlock_create_ruleset], libc::ENOSYS, || {
        Targets::new().assert_they_hold(Guards::offered(), "")
    });
}

#[test]
fn every_way_is_open_without_confinement() {
    let targets = Targets::new();
    let open = targets.open_ways("--no-confine", "");
    let works_by_hand = |way: &str| {
        let mut attempt = Command::new(targets.sandbox.path("attempt"));
        !attempt.arg(way).output().unwrap().stdout.is_empty()
    };
    let is_possible = |way: &&str| {
        !NOT_EVERYWHERE.iter().any(|start| way.starts_with(start)) || works_by_hand(way)
    };
    assert_eq!(open, all_ways().filter(is_possible).collect::<Vec<_>>());
}

#[test]
fn a_class_needs_both_landlock_and_seccomp() {
    let sandbox = Sandbox::with(&[("t/1.in", SHARK), ("class/ann.pdf", ""), ("class/bo.pdf", "")]);
    for call in [libc::SYS_landlock_create_ruleset, libc::SYS_seccomp] {
        refusing(&[call], libc::ENOSYS, || {
            sandbox.expect(2, "grade t --class class").says("your terminal");
            sandbox.expect(1, "grade t --class class --no-confine");
        });
    }
}
