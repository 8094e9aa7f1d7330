//! What only a terminal gets.

use std::io::Read;

use rustix::fs::{Mode, OFlags, open};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::sandbox::*;

/// Runs the binary on a terminal, and gives all that it drew.
fn drawn_by(sandbox: &Sandbox, arguments: &str) -> String {
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = open(ptsname(&screen, Vec::new()).unwrap(), flags, Mode::empty()).unwrap();
    let mut command = sandbox.command(arguments);
    command.env("TERM", "xterm").env_remove("NO_COLOR").env_remove("CLICOLOR");
    let mut child = command.stdout(terminal.try_clone().unwrap()).stderr(terminal).spawn().unwrap();
    // Reading ends, with an error, once every copy of the terminal is closed.
    drop(command);
    let mut drawn = Vec::new();
    let _ = std::fs::File::from(screen).read_to_end(&mut drawn);
    let drawn = String::from_utf8(drawn).unwrap();
    assert!(child.wait().unwrap().success(), "{drawn}");
    drawn
}

#[test]
fn a_bar_is_drawn_and_then_cleared_for_the_summary() {
    let sandbox = Sandbox::with(&[("1.in", &SHARK.repeat(3))]);
    // One run outlasts the bar's delay, and a busy machine only makes it longer.
    sandbox.script("slow", "sleep 0.4; echo 28");
    let grade = "grade 1.in -s slow --style boj -j 1 --time-limit 600";
    let drawn = drawn_by(&sandbox, grade);
    let (bar, left) = drawn.rsplit_once("\x1b[2K").expect(&drawn);
    assert!(bar.contains("] 1/3 runs") && !drawn.contains("solution,file"), "{drawn:?}");
    assert!(left.contains("3 AC") && !left.contains("/3 runs"), "{drawn:?}");
    assert!(!drawn_by(&sandbox, &format!("{grade} -q")).contains("/3 runs"));
}

#[test]
fn a_trace_has_colour() {
    let sandbox = Sandbox::with(&[("1.in", TAIL)]);
    assert!(drawn_by(&sandbox, "trace 1.in").contains("\x1b[36mA2\x1b[0m"));
}

#[test]
fn a_family_of_mistakes_is_one_entry() {
    let sandbox = Sandbox::new();
    assert_eq!(drawn_by(&sandbox, "mistakes tail").matches("full-team-as-two").count(), 1);
    assert_eq!(
        sandbox.expect(0, "mistakes tail").stdout.matches("\nfull-team-as-two:").count(),
        24
    );
}
