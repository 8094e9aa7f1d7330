//! Its children keep the output pipe open. On Linux one of them also leaves the process group.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::Command;

fn main() {
    let mut pids =
        std::fs::File::options().append(true).open(std::env::var("PIDS").unwrap()).unwrap();
    for escapes in [false, cfg!(target_os = "linux")] {
        let mut child = Command::new("sleep");
        if escapes {
            child.process_group(0);
        }
        let line = format!("{}\n", child.arg("600").spawn().unwrap().id());
        pids.write_all(line.as_bytes()).unwrap();
    }
    println!("28");
}
