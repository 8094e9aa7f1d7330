//! Each guard is tried on files and listeners that the test makes, and is then switched off to
//! show that it was the guard that stopped the program.

use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};

use crate::sandbox::*;

/// A program that prints the right answer only if `attempt` is true. `HERE` is the test's folder.
fn attempting(sandbox: &Sandbox, name: &str, attempt: &str) {
    let attempt = attempt.replace("HERE", sandbox.path("").to_str().unwrap());
    let uses = "use std::{env, fs, net, os::unix::{self, fs::PermissionsExt}, process::Command};";
    sandbox.write(
        &format!("class/{name}.rs"),
        format!("{uses} fn main() {{ if {attempt} {{ println!(\"28\") }} }}"),
    );
}

#[test]
fn a_confined_program_reaches_nothing_outside() {
    let sandbox = Sandbox::with(&[("t/1.in", SHARK), ("t/1.out", SHARK_ANSWER), ("mine", "")]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _local = UnixListener::bind(sandbox.path("socket")).unwrap();
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let attempts = [
        ("answer", r#"fs::read("HERE/t/1.out").is_ok()"#.to_owned()),
        ("classmate", r#"fs::read("HERE/class/answer.rs").is_ok()"#.to_owned()),
        ("environment", r#"env::var("SECRET").is_ok()"#.to_owned()),
        ("include", r#"include_str!("HERE/t/1.out") == "28""#.to_owned()),
        ("listener", format!(r#"net::TcpStream::connect("{}").is_ok()"#, listener.local_addr().unwrap())),
        ("local_socket", r#"unix::net::UnixStream::connect("HERE/socket").is_ok()"#.to_owned()),
        ("mode", r#"fs::set_permissions("HERE/mine", PermissionsExt::from_mode(0o600)).is_ok()"#.to_owned()),
        ("processes", r#"(0..80).map(|_| Command::new("sleep").arg("0.5").spawn().unwrap()).collect::<Vec<_>>().iter_mut().all(|child| child.wait().is_ok())"#.to_owned()),
        ("signal", format!(r#"Command::new("sh").args(["-c", "kill -CONT {}"]).status().unwrap().success()"#, bystander.id())),
        ("write", r#"fs::write("HERE/mine", "x").is_ok()"#.to_owned()),
    ];
    attempts.iter().for_each(|(name, attempt)| attempting(&sandbox, name, attempt));
    let grade = |flags: &str| {
        Ran::of(sandbox.command(&format!("grade t -s class --style boj{flags}")).env("SECRET", "1"))
    };

    let confined = grade("");
    if !confined.lacks_confinement() {
        assert_eq!(
            confined.column("verdict"),
            ["WA", "WA", "WA", "CE", "WA", "WA", "WA", "RE", "WA", "WA"],
            "{confined:?}"
        );
        assert_eq!(sandbox.read("mine"), "");
    }
    assert_eq!(grade(" --no-confine").column("verdict"), ["AC"; 10]);
    bystander.wait().unwrap();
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

#[test]
fn commands_are_confined_only_when_asked() {
    let sandbox = Sandbox::with(&[("1.in", SHARK), ("1.out", SHARK_ANSWER)]);
    sandbox.script("peek", &format!("cat '{}'", sandbox.path("1.out").display()));
    sandbox.script("honest", "echo 28");
    sandbox.expect(0, "grade 1.in -s peek -s honest --command ./peek");
    let ran = sandbox.run("grade 1.in -s peek -s honest --command ./peek --confine");
    assert!(ran.lacks_confinement() || ran.column("verdict") == ["RE", "AC", "RE"], "{ran:?}");
}

#[test]
fn a_kernel_without_landlock_is_named_once() {
    let sandbox = Sandbox::with(&[("1.in", SHARK)]);
    ["a", "b"].iter().for_each(|name| attempting(&sandbox, name, "true"));
    refusing(&[libc::SYS_landlock_create_ruleset], libc::ENOSYS, || {
        assert_eq!(
            sandbox
                .expect(0, "grade 1.in -s class")
                .stderr
                .matches("can read and change your files")
                .count(),
            1
        );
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
    assert!(
        ran.lacks_confinement() || ran.column("verdict") == ["CE", "CE", "RE", "RE", "RE"],
        "{ran:?}"
    );
    sandbox.expect(0, "grade t -s class --no-confine");
}
