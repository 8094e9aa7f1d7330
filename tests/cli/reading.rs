//! However files are read, the rows are the same.

#[cfg(target_os = "linux")]
mod ways;

use crate::sandbox::*;

const FILES: usize = 1500;

/// Enough files for batches and for a shared listing, with sizes at the ends of blocks and buffers.
fn many_files() -> (Sandbox, Vec<String>) {
    let sandbox = Sandbox::new();
    let sizes = [
        511, 512, 513, 1087, 1088, 1089, 4096, 16_384, 16_447, 16_448, 16_449, 65_535, 65_536,
        65_537,
    ];
    for index in 0..FILES {
        let case = [SHARK, TAIL.trim_end()][index % 2];
        // The case comes last, so a file that is read short loses it.
        let padding = sizes.get(index % 100).map_or(0, |size| size - case.len());
        sandbox.write(&format!("set/{index}.in"), "\n".repeat(padding) + case);
        sandbox.write(
            &format!("set/{index}.out"),
            "\n".repeat(padding) + [SHARK_ANSWER, TAIL_ANSWER][index % 2],
        );
    }
    (sandbox, (0..FILES).map(|index| format!("set/{index}.in")).collect())
}

#[test]
fn the_rows_are_the_same_for_any_threads_and_any_limit_on_open_files() {
    let (sandbox, names) = many_files();
    let expected = sandbox.expect(0, "check set -j 3");
    assert_eq!(expected.column("file"), names);
    assert!(sandbox.expect(0, "check set -j 1").stdout == expected.stdout);
    #[cfg(unix)]
    for limit in [16, 40, 100] {
        let ran = Ran::of(&mut sandbox.after(&format!("ulimit -n {limit}"), "check set -j 4"));
        assert!(ran.stdout == expected.stdout, "{limit}: {}", ran.stderr);
    }
}

#[test]
#[cfg(unix)]
fn files_may_grow_or_vanish_during_a_run() {
    use std::io::Write;

    let sandbox = Sandbox::new();
    (0..100).for_each(|index| sandbox.write(&format!("set/{index}.in"), SHARK));
    // Everything is listed before the output is opened, and nothing is read until the input ends.
    let mut run = sandbox.command("run - set -j 1 -q -o rows.csv");
    let mut child = run.stdin(std::process::Stdio::piped()).spawn().unwrap();
    wait_until(|| sandbox.list("").len() == 2);
    std::fs::remove_file(sandbox.path("set/50.in")).unwrap();
    sandbox.write("set/60.in", SHARK.repeat(5000));
    child.stdin.take().unwrap().write_all(SHARK.as_bytes()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    let statuses = column(&sandbox.read("rows.csv"), "status");
    assert_eq!((statuses.len(), &*statuses[51]), (100 + 5000, "unreadable"));
    assert_eq!(statuses.iter().filter(|status| *status != "ok").count(), 1);
}
