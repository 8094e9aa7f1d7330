//! A verdict depends only on the program.

use std::process::{Command, Stdio};

use crate::sandbox::*;

/// It goes by its own CPU clock, so the load on the machine does not matter.
const BUSY_FOR_A_TENTH: &str = r#"extern "C" { fn clock() -> i64; } fn main() { while unsafe { clock() } < 100_000 {} println!("28"); }"#;

#[test]
fn the_cut_off_after_time_outs_is_the_same_for_any_jobs() {
    let sandbox = Sandbox::with(&[("1.in", &(TAIL.repeat(3) + &SHARK.repeat(37)))]);
    sandbox.script("loops", "read n rest; while [ $n = 4 ]; do :; done; echo 28");
    for jobs in [1, 2, 24] {
        let verdicts = sandbox
            .expect(1, &format!("grade 1.in -s loops --time-limit 0.1 -j {jobs}"))
            .column("verdict");
        assert_eq!(verdicts, [&["TLE"; 3][..], &["skipped"; 37]].concat());
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "it keeps a core busy for ten seconds"]
fn a_starved_program_is_not_asleep() {
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("main.rs", BUSY_FOR_A_TENTH)]);
    assert!(
        Command::new("rustc")
            .arg("main.rs")
            .current_dir(sandbox.path(""))
            .status()
            .unwrap()
            .success()
    );
    let core = rustix::thread::sched_getcpu().to_string();
    let mut busy = Command::new("taskset")
        .args(["-c", &core, "sh", "-c", "while :; do :; done"])
        .spawn()
        .unwrap();
    let ran = Ran::of(
        sandbox
            .command("grade 1.in --time-limit 0.2 --command")
            .arg(format!("taskset -c {core} nice -n 19 ./main")),
    );
    busy.kill().unwrap();
    busy.wait().unwrap();
    assert_eq!(ran.column("verdict"), ["AC"], "{ran:?}");
}

#[test]
fn many_jobs_give_no_false_time_outs() {
    let sandbox = Sandbox::with(&[("1.in", &SHARK.repeat(24)), ("main.rs", BUSY_FOR_A_TENTH)]);
    sandbox.expect(0, "grade 1.in -s main.rs --time-limit 0.2 -j 24");
}

#[test]
fn a_broken_toolchain_is_the_graders_error() {
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("a.cpp", "int main() {}"),
        ("b.rs", "fn main() {}"),
        ("Main.java", "class Main { void main() {} }"),
    ]);
    sandbox.script(
        "bin/g++",
        "[ $1 = --version ] && exit; echo 'collect2: error: cannot find ld' >&2; exit 1",
    );
    sandbox.script(
        "bin/rustc",
        "echo 'error: rustup could not choose a version of rustc' >&2; exit 1",
    );
    sandbox.script("bin/javac", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
    let ran = Ran::of(
        sandbox
            .command("grade 1.in -s a.cpp -s b.rs -s Main.java")
            .env("PATH", sandbox.path("bin")),
    );
    assert_eq!((ran.code, ran.column("verdict")), (2, vec!["error".to_owned(); 3]));
    let causes = ["cannot find ld", "could not choose", "Unable to locate"];
    assert!(
        ran.column("note").iter().zip(causes).all(|(note, cause)| note.contains(cause)),
        "{ran:?}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_the_graders_error() {
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("b.rs", "fn main() {}")]);
    refusing(&[libc::SYS_ftruncate], libc::ENOSPC, || {
        assert_eq!(
            sandbox.expect(2, "grade 1.in -s b.rs").says("no space").column("verdict"),
            ["error"]
        );
    });
}

#[test]
fn a_build_is_removed_when_it_is_done_with() {
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("a.rs", "fn main() { println!(\"28\") }"),
        ("tmp/kept", ""),
    ]);
    sandbox.script(
        "looks",
        &format!(
            "find '{}' -type f ! -name stdin ! -name kept | grep . || echo 28",
            sandbox.path("tmp").display()
        ),
    );
    let ran = Ran::of(
        sandbox.command("grade 1.in -s a.rs -s looks -j 1").env("TMPDIR", sandbox.path("tmp")),
    );
    assert_eq!((ran.code, sandbox.list("tmp")), (0, vec!["kept".into()]), "{ran:?}");
}

#[test]
fn one_run_cannot_spoil_the_next() {
    let sandbox = Sandbox::with(&[("1.in", &SHARK.repeat(3))]);
    sandbox.script("spoils", "read n rest; [ $n = 2 ] && [ ! -e ../left ] && echo 28; touch ../left && rm ../../../../stdin && mkdir -m 0 closed");
    sandbox.expect(0, "grade 1.in -s spoils -j 1");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_forks_share_counts_once() {
    let code = r#"extern "C" { fn fork() -> i32; fn sleep(seconds: u32); }
        fn main() {
            let data = std::hint::black_box(vec![1_u8; 40 << 20]);
            let is_parent = (0..3).all(|_| unsafe { fork() } > 0);
            unsafe { sleep(1) };
            if is_parent { println!("{}", 27 + data[0]) }
        }"#;
    Sandbox::with(&[("1.in", SHARK), ("main.rs", code)])
        .expect(0, "grade 1.in -s main.rs --memory-limit 80");
}

#[test]
#[ignore = "it needs a JDK"]
fn java_may_use_the_memory_that_the_docs_state() {
    let holding = |megabytes: u32| {
        format!(
            "class Main {{ public static void main(String[] a) {{ byte[] data = new byte[{megabytes} << 20]; java.util.Arrays.fill(data, (byte) 71); System.out.println(data[9]); }} }}"
        )
    };
    let sandbox = Sandbox::with(&[
        ("1.in", TAIL),
        ("a/Main.java", &holding(195)),
        ("b/Main.java", &holding(230)),
    ]);
    assert_eq!(
        sandbox.expect(1, "grade 1.in -s a -s b").says("more than 208 MB").column("verdict"),
        ["AC", "MLE"]
    );
}

#[test]
fn ending_both_processes_ends_the_program_and_leaves_no_files() {
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("a.cpp", ""), ("tmp/kept", "")]);
    let pids = sandbox.path("pids");
    sandbox.script(
        "bin/g++",
        &format!(
            "case $1 in --version | -v) exit; esac; : > $TMPDIR/cc1.s; echo $PPID $$ > '{}'; exec sleep 600",
            pids.display()
        ),
    );

    let mut grade = sandbox.with_tools("bin", "grade 1.in -s a.cpp --no-confine");
    let mut child = grade
        .env("TMPDIR", sandbox.path("tmp"))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| std::fs::read_to_string(&pids).is_ok_and(|pids| pids.ends_with('\n')));
    let pids = sandbox.read("pids");
    let (supervisor, compiler) = pids.trim().split_once(' ').unwrap();
    // The supervisor comes first. Otherwise the main process could reap it before its signal is sent.
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill {supervisor} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    child.wait().unwrap();
    wait_until(|| !is_alive(compiler));
    assert_eq!(sandbox.list("tmp"), ["kept"]);
}

#[test]
fn quiet_does_not_hide_that_nothing_was_run() {
    Sandbox::with(&[("1.in", &SHARK.replace("2 7", "2 101"))])
        .run("grade 1.in --command true -q")
        .says("nothing was run");
}
