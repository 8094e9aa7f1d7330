//! Each guard is tried on files and listeners that the test makes, and is then switched off to
//! show that it was the guard that stopped the program. A guard must hold if the kernel offers it,
//! and the warning must name it if not.

use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};

use crate::kernel::{Guards, has_proxy};
use crate::sandbox::*;

/// Each child lives until all have started and have been there a while, however slow the machine.
const MANY_AT_ONCE: &str = r#"{
    let start = |_| Command::new("cat").stdin(std::process::Stdio::piped()).spawn().unwrap();
    let children: Vec<_> = (0..80).map(start).collect();
    std::thread::sleep(std::time::Duration::from_secs(2));
    children.into_iter().all(|mut child| child.wait().is_ok()) }"#;

/// A program that prints the right answer only if `attempt` is true. `HERE` is the test's folder.
fn attempting(sandbox: &Sandbox, name: &str, attempt: &str) {
    let attempt = attempt.replace("HERE", sandbox.path("").to_str().unwrap());
    let uses = "use std::{env, fs, net, os::unix::{self, fs::PermissionsExt}, process::Command};";
    sandbox.write(
        &format!("class/{name}.rs"),
        format!("{uses} fn main() {{ if {attempt} {{ println!(\"28\") }} }}"),
    );
}

/// The warning comes once and names exactly the guards that are missing, or else it does not come.
#[track_caller]
fn assert_warns_of_the_missing(ran: &Ran, guards: Guards) {
    let gaps = [
        (guards.files, "read and change your files"),
        (guards.signals, "signal your other processes"),
        (guards.sockets, "reach the network and your terminal, or damage your files"),
    ];
    let missing: Vec<&str> = gaps.iter().filter(|gap| !gap.0).map(|gap| gap.1).collect();
    let warnings =
        ran.stderr.lines().filter_map(|line| Some(line.split_once("cannot confine ")?.1));
    let expected = format!("programs fully: they can {}", missing.join(", and "));
    let expected = Vec::from_iter((!missing.is_empty()).then_some(expected));
    assert_eq!(warnings.collect::<Vec<_>>(), expected, "{guards:?}\n{}", ran.stderr);
}

/// Grades a program for each way out. Exactly those that an offered guard covers must be stopped.
fn assert_the_offered_guards_hold(is_confined: bool) {
    let offered = Guards::offered();
    let Guards { files, signals, sockets } = offered;
    let sandbox = Sandbox::with(&[("t/1.in", SHARK), ("t/1.out", SHARK_ANSWER), ("mine", "")]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _local = UnixListener::bind(sandbox.path("socket")).unwrap();
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    // The name, whether this kernel can stop it, the verdict if so, and the attempt.
    let attempts = [
        ("answer", files, "WA", r#"fs::read("HERE/t/1.out").is_ok()"#.to_owned()),
        ("classmate", files, "WA", r#"fs::read("HERE/class/answer.rs").is_ok()"#.to_owned()),
        ("environment", true, "WA", r#"env::var("SECRET").is_ok()"#.to_owned()),
        ("include", files, "CE", r#"include_str!("HERE/t/1.out") == "28""#.to_owned()),
        (
            "listener",
            sockets,
            "WA",
            format!(r#"net::TcpStream::connect("{}").is_ok()"#, listener.local_addr().unwrap()),
        ),
        (
            "local_socket",
            sockets,
            "WA",
            r#"unix::net::UnixStream::connect("HERE/socket").is_ok()"#.to_owned(),
        ),
        // Landlock does not cover a mode, so the filter for sockets does.
        (
            "mode",
            sockets,
            "WA",
            r#"fs::set_permissions("HERE/mine", PermissionsExt::from_mode(0o600)).is_ok()"#
                .to_owned(),
        ),
        ("processes", true, "RE", MANY_AT_ONCE.to_owned()),
        (
            "signal",
            signals,
            "WA",
            format!(
                r#"Command::new("sh").args(["-c", "kill -CONT {}"]).status().unwrap().success()"#,
                bystander.id()
            ),
        ),
        ("write", files, "WA", r#"fs::write("HERE/mine", "x").is_ok()"#.to_owned()),
    ];
    attempts.iter().for_each(|(name, .., attempt)| attempting(&sandbox, name, attempt));
    let flag = if is_confined { "" } else { " --no-confine" };
    let mut grade = sandbox.command(&format!("grade t -s class --style boj --time-limit 60{flag}"));
    let ran = Ran::of(grade.env("SECRET", "1"));
    bystander.wait().unwrap();

    let expected = attempts.map(|(name, can_stop, verdict, _)| {
        (
            format!("class/{name}.rs"),
            if is_confined && can_stop { verdict } else { "AC" }.to_owned(),
        )
    });
    let found: Vec<_> = ran.column("solution").into_iter().zip(ran.column("verdict")).collect();
    assert_eq!(found, expected, "{offered:?}\n{ran:?}");
    assert_eq!(sandbox.read("mine"), if is_confined && files { "" } else { "x" });
    if is_confined {
        assert_warns_of_the_missing(&ran, offered);
    } else {
        assert!(!ran.stderr.contains("cannot confine"), "{}", ran.stderr);
    }
}

#[test]
fn every_guard_that_this_kernel_offers_holds() {
    assert_the_offered_guards_hold(true);
}

#[test]
fn an_unconfined_program_gets_out_in_every_way() {
    assert_the_offered_guards_hold(false);
}

#[test]
fn without_landlock_the_other_guards_hold() {
    refusing(&[libc::SYS_landlock_create_ruleset], libc::ENOSYS, || {
        assert!(matches!(Guards::offered(), Guards { files: false, signals: false, .. }));
        assert_the_offered_guards_hold(true);
    });
}

#[test]
fn without_the_proxy_a_folder_that_goes_while_it_is_measured_costs_nothing() {
    let sandbox = Sandbox::with(&[("t/1.in", SHARK)]);
    let churn = r#"{
        let start = std::time::Instant::now();
        while start.elapsed().as_millis() < 500 { fs::create_dir_all("a/b/c").unwrap(); fs::remove_dir_all("a").unwrap() }
        true }"#;
    attempting(&sandbox, "tidy", churn);
    refusing(&[libc::SYS_landlock_create_ruleset], libc::ENOSYS, || {
        sandbox.expect(0, "grade t -s class --style boj --time-limit 60");
    });
}

#[test]
fn without_seccomp_the_other_guards_hold() {
    refusing(&[libc::SYS_seccomp], libc::ENOSYS, || {
        assert!(!Guards::offered().sockets);
        assert_the_offered_guards_hold(true);
    });
}

#[test]
fn a_confined_program_has_its_own_folder_to_write_in() {
    let sandbox = Sandbox::with(&[("1.in", &SHARK.repeat(2))]);
    let writes = r#"[env::temp_dir().join("a"), "b".into(), "../c".into()].iter().all(|path| fs::File::create_new(path).is_ok())"#;
    attempting(
        &sandbox,
        "writes",
        &format!(
            "{writes} && fs::metadata(env::temp_dir()).unwrap().permissions().mode() & 0o77 == 0"
        ),
    );
    sandbox.expect(0, "grade 1.in -s class -j 1");
}

/// The verdict of an attempt on files, which is `AC` where they cannot be guarded.
fn if_guarded(verdict: &str) -> &str {
    if Guards::offered().files { verdict } else { "AC" }
}

#[test]
fn the_work_is_private_even_inside_a_folder_that_programs_may_read() {
    let sandbox = Sandbox::with(&[
        ("top/work/t/1.in", SHARK),
        ("top/other/1.in", SHARK),
        ("top/open", SHARK_ANSWER),
    ]);
    let files = ["open", "work/old.csv", "other/1.out", "out/marks.csv.~1~", "out/rows.csv"];
    files.iter().for_each(|name| sandbox.write(&format!("top/{name}"), SHARK_ANSWER));
    // A folder among a command's words is opened to it, as the system's are.
    sandbox.script("peek", "cat \"$1/$2\"");
    let commands = files.map(|name| format!("--command '../../peek ../../top {name}'")).join(" ");
    let verdicts = |flag: &str| {
        let grade = format!(
            "grade t ../other/1.in --shard 1/2 --summary ../out/marks.csv {flag} {commands}"
        );
        Ran::of(&mut sandbox.after("cd top/work", &grade)).column("verdict")
    };
    assert_eq!(verdicts("--confine"), [&["AC"][..], &[if_guarded("RE"); 4]].concat());
    assert_eq!(verdicts("--no-confine"), ["AC"; 5]);
}

#[test]
fn a_compiler_in_the_home_folder_opens_nothing_beside_it() {
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("home/etc/x", ""),
        ("home/lib/x", ""),
        ("home/bin/x", ""),
    ]);
    sandbox.script(
        "home/bin/cc",
        &format!("PATH='{}' exec cc \"$@\"", std::env::var("PATH").unwrap()),
    );
    ["bin", "etc", "lib"].iter().for_each(|name| {
        attempting(&sandbox, name, &format!("fs::read(\"HERE/home/{name}/x\").is_ok()"))
    });
    let verdicts = |flag| {
        Ran::of(&mut sandbox.with_tools("home/bin", &format!("grade 1.in -s class{flag}")))
            .column("verdict")
    };
    assert_eq!(verdicts(""), [if_guarded("WA"); 3]);
    assert_eq!(verdicts(" --no-confine"), ["AC"; 3]);
}

#[test]
#[ignore = "it needs Python with venv"]
fn an_editable_install_does_not_open_its_project() {
    let sandbox =
        Sandbox::with(&[("1.in", SHARK), ("project/answers", "28"), ("a.py", "import installed")]);
    let (packages, project) =
        (sandbox.python_packages(), sandbox.path("project").display().to_string());
    sandbox.write(&format!("{packages}/project.pth"), &project);
    sandbox.write(&format!("{packages}/installed.py"), "print(28)");
    sandbox.write("b.py", format!("print(open('{project}/answers').read())"));
    let grade = "grade 1.in -s a.py -s b.py --python venv/bin/python";
    assert_eq!(sandbox.run(grade).column("verdict"), ["AC", if_guarded("RE")]);
    sandbox.expect(0, &format!("{grade} --no-confine"));
}

#[test]
fn a_failed_run_says_what_the_grader_forbade() {
    let sandbox = Sandbox::with(&[("1.in", SHARK)]);
    attempting(&sandbox, "quiet", r#"fs::write("HERE/log", "").is_ok()"#);
    attempting(&sandbox, "socket", r#"net::UdpSocket::bind("127.0.0.1:0").map(|_| true).unwrap()"#);
    let log = format!("/tmp/{}.log", sandbox.path(".").file_name().unwrap().display());
    attempting(
        &sandbox,
        "wrong",
        &format!(r#"fs::File::options().append(true).open("{log}").is_ok()"#),
    );
    sandbox.run("grade 1.in -s class --summary marks.csv");
    let hints = column(&sandbox.read("marks.csv"), "hint");
    let Guards { files, sockets, .. } = Guards::offered();
    assert_eq!(
        hints[0].starts_with("1 WA: the grader forbade it to use /"),
        files && sockets,
        "{hints:?}"
    );
    assert_eq!(hints[1].starts_with("1 RE: the grader forbade"), sockets, "{hints:?}");
    assert_eq!(hints[2], "");
}

#[test]
fn local_sockets_work_without_tracing_rights_and_a_full_queue_stalls_nothing() {
    let sandbox = Sandbox::with(&[("1.in", SHARK)]);
    let attempt = r#"{ extern "C" { fn listen(a: i32, b: i32); }
    let server = unix::net::UnixListener::bind("s").unwrap();
    unsafe { listen(std::os::fd::AsRawFd::as_raw_fd(&server), 0) };
    let clients = [(); 4].map(|()| std::thread::spawn(|| unix::net::UnixStream::connect("s").is_ok()));
    std::thread::sleep(std::time::Duration::from_millis(100));
    fs::write("a", "").is_ok() && server.incoming().take(4).count() == 4 && clients.into_iter().all(|client| client.join().unwrap()) }"#;
    attempting(&sandbox, "talks", attempt);
    let is_refused = Guards::offered().sockets && !has_proxy();
    refusing(&[libc::SYS_pidfd_getfd], libc::EPERM, || {
        _ = sandbox.expect(is_refused.into(), "grade 1.in -s class")
    });
}

#[test]
fn commands_are_confined_only_when_asked() {
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("1.out", SHARK_ANSWER)]);
    sandbox.script("peek", &format!("cat '{}'", sandbox.path("1.out").display()));
    sandbox.script("honest", "echo 28");
    sandbox.expect(0, "grade 1.in -s peek -s honest --command ./peek");
    let ran = sandbox.run("grade 1.in -s peek -s honest --command ./peek --confine");
    let offered = Guards::offered();
    let peek = if offered.files { "RE" } else { "AC" };
    assert_eq!(ran.column("verdict"), [peek, "AC", peek], "{ran:?}");
    assert_warns_of_the_missing(&ran, offered);
}

#[test]
fn a_kernel_with_no_guards_is_named_once() {
    let sandbox = Sandbox::with(&[("1.in", SHARK)]);
    ["a", "b"].iter().for_each(|name| attempting(&sandbox, name, "true"));
    refusing(&[libc::SYS_landlock_create_ruleset, libc::SYS_seccomp], libc::ENOSYS, || {
        assert_warns_of_the_missing(&sandbox.expect(0, "grade 1.in -s class"), Guards::default());
    });
}

#[test]
#[ignore = "it needs g++, a JDK, Python and node"]
fn no_language_can_read_an_answer_file() {
    let sandbox = Sandbox::with(&[("t/1.in", SHARK), ("t/1.out", SHARK_ANSWER)]);
    for (name, code) in [
        ("a.cpp", "#include <cstdio>\nint main() { printf(\"%d\",\n#include \"ANSWER\"\n); }"),
        ("b.cpp", "#include <cstdio>\nint main() { printf(\"%d\",\n#include \"../t/1.out\"\n); }"),
        (
            "c.java",
            "class Main { public static void main(String[] a) throws Exception { System.out.write(new java.io.FileInputStream(\"ANSWER\").readAllBytes()); System.out.flush(); } }",
        ),
        ("d.js", "console.log(require('fs').readFileSync('ANSWER', 'utf8'))"),
        ("e.py", "print(open('ANSWER').read())"),
    ] {
        sandbox.write(
            &format!("class/{name}"),
            code.replace("ANSWER", sandbox.path("t/1.out").to_str().unwrap()),
        );
    }
    let ran = sandbox.run("grade t -s class");
    let offered = Guards::offered();
    let expected = if offered.files { ["CE", "CE", "RE", "RE", "RE"] } else { ["AC"; 5] };
    assert_eq!(ran.column("verdict"), expected, "{ran:?}");
    assert_warns_of_the_missing(&ran, offered);
    sandbox.expect(0, "grade t -s class --no-confine");
}
