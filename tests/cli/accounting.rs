//! Time, memory and disk space count wherever a program puts them, and cost nobody else.

use crate::kernel::has_proxy;
use crate::sandbox::*;

fn spending(way: &str, flags: &str) -> Ran {
    let sandbox = Sandbox::with(&[("1.in", SHARK)]);
    sandbox.build_c("spend", &[]);
    let mut grade = sandbox.command(&format!("grade 1.in --style boj {flags} --command"));
    Ran::of(grade.arg(format!("./spend {way}")))
}

#[test]
fn the_time_of_children_that_nobody_waits_for_counts() {
    let too_long = "more than 0.5 s of CPU time";
    spending("long-children", "--time-limit 0.5").says(too_long);
    for way in ["short-children", "dropped-children"].iter().filter(|_| has_proxy()) {
        spending(way, "--time-limit 0.5 --confine").says(too_long);
    }
}

#[test]
fn memory_behind_a_descriptor_counts() {
    for (way, flag) in [
        ("memory-file", "--no-confine"),
        ("shared-memory", "--no-confine"),
        ("shared-memory", "--confine"),
    ] {
        if flag == "--confine" && !has_proxy() {
            continue;
        }
        let flags = |limit| format!("--time-limit 60 --memory-limit {limit} {flag}");
        let verdict = |limit| spending(way, &flags(limit)).column("verdict");
        assert_eq!([verdict(32), verdict(128)], [["MLE"], ["AC"]], "{way} {flag}");
    }
}

#[test]
fn threads_start_under_a_memory_limit_that_the_machine_cannot_give() {
    let threads = r#"extern "C" { fn pthread_create(a: *mut usize, b: usize, c: extern "C" fn(usize) -> usize, d: usize) -> i32; }
        extern "C" fn idle(none: usize) -> usize { std::thread::sleep(std::time::Duration::from_secs(9)); none }
        fn main() { if (0..8).all(|_| unsafe { pthread_create(&mut 0, 0, idle, 0) } == 0) { println!("28") } }"#;
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("main.rs", threads)]);
    sandbox.expect(0, "grade 1.in -s main.rs --memory-limit 100000000");
    let ran = Ran::of(&mut sandbox.after("ulimit -d 2000000", "grade 1.in -s main.rs"));
    assert_eq!(ran.column("verdict"), ["AC"], "{ran:?}");
}

#[test]
fn a_linker_has_room_for_a_thread_on_each_of_many_cores() {
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("main.rs", "fn main() { println!(\"28\") }")]);
    let stacks_fit = "[ $((64 * $(ulimit -s))) -lt $(ulimit -d) ]";
    sandbox.script("bin/cc", &format!("{stacks_fit} && PATH=$USUAL exec cc \"$@\""));
    let set_up = "ulimit -d 2000000; export USUAL=$PATH; PATH=$PWD/bin:$PATH";
    let ran = Ran::of(&mut sandbox.after(set_up, "grade 1.in -s main.rs --no-confine"));
    assert_eq!(ran.column("verdict"), ["AC"], "{ran:?}");
}

#[test]
fn a_file_that_is_refused_for_its_size_is_too_much_output() {
    let sandbox = Sandbox::with(&[("1.in", SHARK)]);
    sandbox.script("grows", "trap '' XFSZ; truncate -s 300M large");
    assert_eq!(sandbox.run("grade 1.in -s grows").column("verdict"), ["OLE"]);
}

/// Grades with twelve threads, and with the scratch folders on a disk of this many MiB. Nothing
/// may be left there.
fn on_a_disk_of(mebibytes: u32, sandbox: &Sandbox, flags: &str) -> Ran {
    sandbox.write("disk/kept", "");
    let script = format!(
        "mount -t tmpfs -o size={mebibytes}m none disk || exit; TMPDIR=$PWD/disk \
        \"$0\" grade 1.in {flags} --style boj --time-limit 60 -j 12; ls disk > left"
    );
    let mut unshare = std::process::Command::new("unshare");
    unshare.args(["-Urm", "sh", "-c", &script, &binary()]).env("LC_ALL", ENGLISH);
    let ran = Ran::of(unshare.current_dir(sandbox.path("")));
    assert_eq!(ran.code, 0, "no disk could be mounted: {ran:?}");
    assert_eq!(sandbox.read("left"), "", "{ran:?}");
    ran
}

#[test]
#[ignore = "it needs user namespaces, to mount a small disk"]
fn a_runaway_file_on_a_small_disk_fails_only_its_own_program() {
    let sandbox = Sandbox::with(&[("1.in", &SHARK.repeat(6))]);
    sandbox.script("s/a-one-file", "exec cat /dev/zero > log");
    sandbox
        .script("s/b-many-files", "while :; do n=$((n + 1)); head -c 900000 /dev/zero > $n; done");
    sandbox.script("s/c-right", "head -c 5000000 /dev/zero > kept && sleep 0.1 && echo 28");
    sandbox.write("right.rs", "fn main() { println!(\"28\") }");
    // The larger disk is short only while the programs run.
    for mebibytes in [24, 540] {
        let ran = on_a_disk_of(mebibytes, &sandbox, "-s s -s right.rs --confine");
        assert_eq!(ran.column("verdict"), [["OLE"; 12], ["AC"; 12]].concat(), "{ran:?}");
    }
}

#[test]
#[ignore = "it needs user namespaces, to mount a small disk"]
fn programs_that_fill_the_disk_only_together_all_pass() {
    let sandbox = Sandbox::with(&[("1.in", &SHARK.repeat(12))]);
    for (mebibytes, each) in [(24, 9), (540, 90)] {
        // It leaves no sign of a write that failed: no file, no message and no exit code.
        let tidy = format!(
            "kept=$(mktemp); head -c {each}M /dev/zero > $kept 2> /dev/null && echo 28; rm $kept"
        );
        sandbox.script("tidy", &tidy);
        for flag in ["--confine", "--no-confine"] {
            let ran = on_a_disk_of(mebibytes, &sandbox, &format!("-s tidy {flag}"));
            assert_eq!(ran.column("verdict"), ["AC"; 12], "{ran:?}");
            assert_eq!(ran.stderr.contains("one at a time"), mebibytes < 512, "{ran:?}");
        }
    }
}

#[test]
#[ignore = "it needs user namespaces, to mount a small disk"]
fn a_failure_on_a_small_disk_is_not_cached() {
    let quiet = r#"fn main() {
        extern "C" { fn signal(number: i32, handler: usize) -> usize; }
        const FILE_TOO_LARGE: i32 = 25;
        const IGNORE: usize = 1;
        unsafe { signal(FILE_TOO_LARGE, IGNORE) };
        if std::fs::File::create("large").unwrap().set_len(100 << 20).is_ok() { println!("28") }
    }"#;
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("main.rs", quiet)]);
    let verdicts = [64, 1024].map(|mebibytes| {
        on_a_disk_of(mebibytes, &sandbox, "-s main.rs --cache cache").column("verdict")
    });
    assert_eq!(verdicts, [["WA"], ["AC"]]);
}

#[test]
#[ignore = "it needs user namespaces, to mount a small disk"]
fn a_classmates_large_file_costs_nobody_a_mark() {
    let sandbox = Sandbox::with(&[("1.in", SHARK)]);
    sandbox.script("class/ann/main", "echo 28");
    sandbox.script("class/bo/main", "head -c 8M /dev/zero > kept 2> /dev/null && echo 28; rm kept");
    for (mebibytes, verdict) in [(1, "AC"), (20, "error")] {
        sandbox.write("class/ann/video.mp4", vec![1; mebibytes << 20]);
        let ran = on_a_disk_of(24, &sandbox, "--class class --names plain");
        assert_eq!(ran.column("verdict"), ["AC", verdict], "{ran:?}");
    }
}
