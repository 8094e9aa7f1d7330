//! A scratch folder to run the binary in.

use std::collections::HashMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use zip::write::SimpleFileOptions;

pub const SHARK: &str = "2 7\n1 2 5\n3 3 2\n4 1\n";
pub const SHARK_ANSWER: &str = "28";
pub const TAIL: &str = "4 1 30\n0 1 2 3\n4 4 0 4\n4 0 0 4\n4 4 4 4\n";
pub const TAIL_ANSWER: &str = "71";
pub const INVALID: &str = "1 1\n1 1 9\n4 4\n";

/// The tests read English, whatever the language of the machine.
pub const ENGLISH: &str = "C.UTF-8";

/// `SHARKTAIL_BINARY` points the tests at another build, such as an older release.
pub fn binary() -> String {
    std::env::var("SHARKTAIL_BINARY").unwrap_or(env!("CARGO_BIN_EXE_sharktail").to_owned())
}

pub struct Sandbox(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        // A script that runs the tests in the background has Ctrl-C ignored, and the binary would
        // keep it so. A handler here is reset to the default in each child.
        #[cfg(unix)]
        signal_hook::flag::register_conditional_default(
            libc::SIGINT,
            std::sync::Arc::new(true.into()),
        )
        .unwrap();
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self::new();
        files.iter().for_each(|(name, text)| sandbox.write(name, text));
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(binary());
        command.args(arguments.split(' ')).current_dir(self.0.path()).stdin(Stdio::null());
        command.env("LC_ALL", ENGLISH);
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    #[track_caller]
    pub fn expect(&self, code: i32, arguments: &str) -> Ran {
        let ran = self.run(arguments);
        assert_eq!(ran.code, code, "{arguments}\n{}{}", ran.stdout, ran.stderr);
        ran
    }
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    pub fn column(&self, name: &str) -> Vec<String> {
        column(&self.stdout, name)
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "{text:?} is not in:\n{}", self.stderr);
        self
    }
}

pub fn column(table: &str, name: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let columns: HashMap<String, usize> =
        reader.headers().unwrap().iter().map(String::from).zip(0..).collect();
    reader.records().map(|record| record.unwrap()[columns[name]].to_owned()).collect()
}

/// Each row's cells in these columns, joined by `|`.
#[cfg(unix)]
pub fn rows(table: &str, names: &str) -> Vec<String> {
    let columns: Vec<_> = names.split('|').map(|name| column(table, name)).collect();
    let row = |at: usize| columns.iter().map(|column| &*column[at]).collect::<Vec<_>>().join("|");
    (0..columns[0].len()).map(row).collect()
}

pub fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn tarred(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.as_ref().len() as u64);
        tar.append_data(&mut header, name, text.as_ref()).unwrap();
    }
    tar.into_inner().unwrap()
}

pub fn gzipped(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// Replaces every `from` with `to`, which is as long.
pub fn patched(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    let places: Vec<usize> = memchr::memmem::find_iter(&bytes, from).collect();
    assert!(!places.is_empty());
    places.into_iter().for_each(|at| bytes[at..at + from.len()].copy_from_slice(to));
    bytes
}

/// Polls until the condition holds. The bound is only there to end a broken test.
#[cfg(unix)]
#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    for _ in 0..30_000 {
        if condition() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    panic!("the condition never held");
}

#[cfg(unix)]
pub fn signal(child: &std::process::Child, name: &str) {
    let sent = Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status();
    assert!(sent.unwrap().success());
}

/// Does the work on a thread where these system calls fail, also in the processes that it starts.
#[cfg(target_os = "linux")]
pub fn refusing(calls: &[i64], error: i32, work: impl FnOnce() + Send) {
    let rules = calls.iter().map(|&call| (call, Vec::new())).collect();
    filtered(rules, seccompiler::SeccompAction::Errno(error as u32), work);
}

/// The same for any action, on calls that match one of their rules or have none.
#[cfg(target_os = "linux")]
pub fn filtered<T: Send>(
    rules: std::collections::BTreeMap<i64, Vec<seccompiler::SeccompRule>>,
    action: seccompiler::SeccompAction,
    work: impl FnOnce() -> T + Send,
) -> T {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter: BpfProgram = SeccompFilter::new(rules, SeccompAction::Allow, action, processor)
        .unwrap()
        .try_into()
        .unwrap();
    std::thread::scope(|scope| {
        let thread = scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            work()
        });
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

#[cfg(unix)]
pub fn is_alive(pid: &str) -> bool {
    Command::new("sh")
        .args(["-c", &format!("kill -0 {pid}")])
        .stderr(Stdio::null())
        .status()
        .unwrap()
        .success()
}

/// A file or folder under `tests/programs`.
#[cfg(unix)]
pub fn program(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/programs", name].iter().collect()
}

#[cfg(unix)]
impl Sandbox {
    pub fn script(&self, name: &str, body: &str) {
        // Another thread may fork while the file is open, and then it could not be run. So a
        // process of its own writes it.
        self.write(name, "");
        fs::remove_file(self.path(name)).unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", "printf '#!/bin/sh\\n%s\\n' \"$1\" > \"$0\" && chmod +x \"$0\""]);
        assert!(shell.arg(self.path(name)).arg(body).status().unwrap().success());
    }

    /// Runs the binary from a shell, after a command such as `ulimit`.
    pub fn after(&self, set_up: &str, arguments: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{set_up}; exec \"$0\" {arguments}"), &binary()]);
        shell.current_dir(self.path("")).stdin(Stdio::null()).env("LC_ALL", ENGLISH);
        shell
    }

    /// Builds `tests/programs/guards/NAME.c` as `./NAME`, with the compiler that Rust links with.
    #[cfg(target_os = "linux")]
    pub fn build_c(&self, name: &str, flags: &[String]) {
        let mut cc = Command::new("cc");
        cc.arg(program(&format!("guards/{name}.c"))).args(flags).arg("-o").arg(self.path(name));
        assert!(cc.status().unwrap().success());
    }

    /// A command whose PATH starts with this folder of the test's.
    pub fn with_tools(&self, folder: &str, arguments: &str) -> Command {
        let mut command = self.command(arguments);
        command.env(
            "PATH",
            format!("{}:{}", self.path(folder).display(), std::env::var("PATH").unwrap()),
        );
        command
    }

    /// Makes the environment `venv`, and gives the folder of its packages.
    #[cfg(target_os = "linux")]
    pub fn python_packages(&self) -> String {
        let mut python = Command::new("python3");
        assert!(
            python
                .args(["-m", "venv", "--without-pip"])
                .arg(self.path("venv"))
                .status()
                .unwrap()
                .success()
        );
        format!("venv/lib/{}/site-packages", self.list("venv/lib")[0])
    }

    /// Builds `tests/programs/catalogue/GAME.rs` as `./GAME`.
    pub fn build_catalogue(&self, game: &str) {
        let mut rustc = Command::new("rustc");
        rustc
            .args(["-O", "--edition=2021", "-o"])
            .arg(self.path(game))
            .arg(program(&format!("catalogue/{game}.rs")));
        assert!(rustc.status().unwrap().success());
    }
}
