use std::fs::File;
use std::io::{Read, Write};
use std::process::Stdio;

use crate::sandbox::*;

#[test]
fn rows_follow_arguments_then_natural_order() {
    let both = format!("{SHARK}{INVALID}");
    let sandbox = Sandbox::with(&[
        ("b/10.in", TAIL),
        ("b/2.in", &both),
        ("b/3/1.in", SHARK),
        ("a.dat", TAIL),
    ]);
    let ran = sandbox.expect(1, "run b/ a.dat");
    let expected = format!(
        "file,case,problem,status,answer,note\n\
         b/2.in,1,shark,ok,{SHARK_ANSWER},\n\
         b/2.in,2,shark,invalid,,\"line 6: the direction is 9, outside the limit of 1 to 8\"\n\
         b/3/1.in,1,shark,ok,{SHARK_ANSWER},\n\
         b/10.in,1,tail,ok,{TAIL_ANSWER},\n\
         a.dat,1,tail,ok,{TAIL_ANSWER},\n"
    );
    assert_eq!(ran.stdout, expected);
    ran.says("b/2.in, case 2").says("6 | 1 1 9").says("5 cases in 4 files: 4 ok, 1 invalid");
    assert_eq!(sandbox.expect(1, "run b --quiet").stderr, "");
    assert!(sandbox.expect(0, "run a.dat --bom").stdout.starts_with("\u{feff}file,"));
}

#[test]
fn json_lines_have_strings_for_answers_and_numbers_for_the_rest() {
    let sandbox =
        Sandbox::with(&[("=a;=.in", &format!("{SHARK}1 2 3 4\n")), ("b.in", TAIL), ("b.out", "7")]);
    let lines = sandbox.expect(1, "run =a;=.in b.in --format jsonl").stdout;
    let rows: Vec<serde_json::Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        (&rows[0]["file"], &rows[0]["answer"]),
        (&"=a;=.in".into(), &serde_json::Value::Null)
    );
    let expected = r#"{"file":"b.in","case":1,"problem":"tail","status":"differ","answer":"71","found":"7","note":""}"#;
    assert_eq!(sandbox.expect(1, "check b.in --format jsonl").stdout, format!("{expected}\n"));
    let bench = sandbox.expect(0, "bench b.in --repeats 1 --format jsonl").stdout;
    assert!(bench.lines().next().unwrap().parse::<serde_json::Value>().unwrap()["value"].is_f64());
    sandbox.expect(2, "run b.in --format jsonl --bom");
}

#[test]
fn solve_prints_bare_answers() {
    let sandbox = Sandbox::with(&[("cases", &format!("{SHARK}{INVALID}{TAIL}")), ("one", SHARK)]);
    let ran = Ran::of(sandbox.command("solve").stdin(File::open(sandbox.path("cases")).unwrap()));
    assert_eq!((ran.code, ran.stdout), (1, format!("{SHARK_ANSWER}\ninvalid\n{TAIL_ANSWER}\n")));
    assert_eq!(sandbox.expect(0, "solve one").stderr, "");
    assert_eq!(sandbox.expect(1, "solve one --problem tail").stdout, "invalid\n");
}

#[test]
fn jobs_and_back_ends_give_the_same_bytes() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "gen pacman --seed 0 -o set --count 150");
    let stream = |problem: &str| {
        sandbox.expect(0, &format!("gen {problem} --seed 0 -o - --count 1500")).stdout
    };
    let large = format!("{}{INVALID}1 2 3 4\n\n{}", stream("tail"), stream("shark").repeat(6));
    sandbox.write("set/0070-large.in", &large);
    sandbox.write(
        "set/0090-utf16.in",
        format!("\u{feff}{large}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    );
    let expected = sandbox.expect(1, "run set -j 1");
    assert_eq!(expected.column("case").len(), 150 + 2 * (1500 + 1 + 9000));
    for (backend, jobs) in
        sharktail::Backend::available().flat_map(|backend| [(backend, 2), (backend, 7)])
    {
        assert!(
            sandbox.expect(1, &format!("run set -j {jobs} --backend {backend}")).stdout
                == expected.stdout
        );
    }
}

#[test]
fn a_case_that_is_cut_short_says_only_that() {
    let ran = Sandbox::with(&[("1.in", "1 1\n1 1 1\n")]).expect(1, "run 1.in");
    assert!(
        ran.column("note")[0].ends_with("the input ends before the shark's position"),
        "{ran:?}"
    );
}

#[test]
fn shards_together_are_the_whole() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "gen shark --seed 0 -o set --count 7");
    for command in ["run", "check"] {
        let whole = sandbox.expect(0, &format!("{command} set")).stdout;
        let rows: Vec<&str> = whole.lines().skip(1).collect();
        assert_eq!(rows.len(), 7);
        for (shard, count) in [(1, 3), (2, 3), (3, 3), (9, 9)] {
            let part = sandbox.expect(0, &format!("{command} set --shard {shard}/{count}")).stdout;
            let expected =
                whole.lines().take(1).chain(rows.iter().copied().skip(shard - 1).step_by(count));
            assert!(part.lines().eq(expected), "{part}");
        }
    }
}

#[test]
fn work_that_cannot_be_done_exits_2_and_harms_nothing() {
    let sandbox = Sandbox::with(&[("set/1.in", SHARK), ("empty/notes.md", ""), ("old.csv", "old")]);
    sandbox.expect(2, "run nowhere -o old.csv").says("nowhere");
    sandbox.expect(2, "run empty -o old.csv").says("no inputs found");
    sandbox.expect(2, "run set -o nowhere/rows.csv").says("cannot write nowhere/rows.csv");
    sandbox.expect(2, "run set -o empty").says("cannot write");
    sandbox.expect(2, "run set -o ./set/1.in").says("is an input");
    sandbox.expect(2, "run set --shard 4/3");
    sandbox.expect(2, "run - -").says("only once");
    assert_eq!((sandbox.read("old.csv"), sandbox.read("set/1.in")), ("old".into(), SHARK.into()));
    sandbox.expect(0, "run set -o old.csv --force");
    assert!(sandbox.read("old.csv").starts_with("file,"));
    assert_eq!(sandbox.list(""), ["empty", "old.csv", "set"]);
}

#[test]
fn oversize_inputs_are_refused_with_the_cause() {
    let sandbox = Sandbox::with(&[("set/3.in", SHARK)]);
    File::create(sandbox.path("set/1.in")).unwrap().set_len(2 << 30).unwrap();
    sandbox.write("set/2.in", b"\x7fELF\x02\x01\x01\0\0\0");
    let text = SHARK.repeat(500);
    let claiming = |size: u32| {
        patched(zipped(&[("1.in", &text)]), &(text.len() as u32).to_le_bytes(), &size.to_le_bytes())
    };
    sandbox.write("huge.zip", claiming(2_000_000_000));
    sandbox.write("liar.zip", claiming(20));
    sandbox.write("torn.zip", &claiming(20)[..40]);
    let ran = sandbox.expect(1, "run set huge.zip liar.zip torn.zip");
    let causes = [
        "limit of 1 GiB",
        "binary file",
        "",
        "limit of 1 GiB",
        "more than it claims",
        "cannot list it",
    ];
    assert_eq!(
        ran.column("status"),
        ["unreadable", "invalid", "ok", "unreadable", "unreadable", "unreadable"]
    );
    assert!(
        ran.column("note").iter().zip(causes).all(|(note, cause)| note.contains(cause)),
        "{}",
        ran.stdout
    );
}

#[test]
fn a_large_damaged_zip_entry_gives_no_answers() {
    let text = SHARK.repeat(20_000);
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    let sandbox = Sandbox::new();
    sandbox
        .write("set.zip", patched(zipped(&[("1.in", &text)]), &crc.sum().to_le_bytes(), &[1; 4]));
    assert_eq!(sandbox.expect(1, "run set.zip").says("checksum").column("status"), ["unreadable"]);
}

#[test]
fn a_closed_pipe_is_quiet() {
    let sandbox = Sandbox::with(&[("many.in", &SHARK.repeat(30_000))]);
    for arguments in ["run many.in", "gen tail --seed 0 -o - --count 100000"] {
        let mut child = sandbox
            .command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

#[test]
#[cfg(unix)]
fn a_result_that_nobody_reads_keeps_its_exit_code() {
    let sandbox = Sandbox::new();
    let (_, closed) = std::io::pipe().unwrap();
    let mut hunt = sandbox.command("hunt --command true --problem shark -o -");
    assert_eq!(Ran::of(hunt.stdout(closed)).code, 1);

    // The header comes before any work. The case is sent only when its reader has gone.
    let mut command = sandbox.command("-q coverage -");
    let mut coverage = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    coverage.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    coverage.stdin.take().unwrap().write_all(SHARK.as_bytes()).unwrap();
    assert_eq!(coverage.wait().unwrap().code(), Some(1));
}

#[test]
fn a_case_in_decimals_is_an_error_and_not_text() {
    let text = format!("{SHARK}\n1.0 2.0\n1.0 1.0 5.0\n4.0 4.0\n\n{TAIL}");
    let ran = Sandbox::with(&[("1.in", &text)]).expect(1, "solve 1.in");
    assert_eq!(
        ran.says("decimal points").stdout,
        format!("{SHARK_ANSWER}\ninvalid\n{TAIL_ANSWER}\n")
    );
}

#[test]
fn a_folder_is_never_called_dash() {
    let sandbox = Sandbox::with(&[("1.in", SHARK)]);
    for arguments in ["answers 1.in -o -", "pack 1.in -o -"] {
        sandbox.expect(2, arguments).says("needs a name");
    }
    assert_eq!(sandbox.list(""), ["1.in"]);
}

#[test]
fn bench_reports_every_figure_and_that_answers_agree() {
    let sandbox = Sandbox::new();
    sandbox
        .expect(0, "bench --count 20 --profile small --repeats 1 -j 2 -o speed.csv")
        .says("the answers agree");
    let metrics = column(&sandbox.read("speed.csv"), "metric");
    for metric in [
        "throughput",
        "throughput_min",
        "against_reference",
        "against_reading",
        "listing",
        "reading",
        "parsing",
        "solving",
        "writing",
    ] {
        assert!(metrics.iter().any(|found| found == metric), "{metric}");
    }
    assert!(
        column(&sandbox.read("speed.csv"), "value")
            .iter()
            .all(|value| value.parse::<f64>().unwrap().is_finite())
    );
}

#[cfg(unix)]
mod unix {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::symlink;
    use std::process::Command;

    use super::*;

    #[test]
    fn file_names_come_out_as_inert_text() {
        let names = ["-x.in", "=1+1.in", "@a.in", "a,\"b\".in", "e\x1b[2J.in", "n\nl.in"];
        let sandbox = Sandbox::with(&names.map(|name| (name, INVALID)));
        let ran = Ran::of(sandbox.command("run --").args(names));
        assert_eq!(
            ran.column("file"),
            ["'-x.in", "'=1+1.in", "'@a.in", "a,\"b\".in", r"e\x1B[2J.in", r"n\x0Al.in"]
        );
        assert!(!ran.says(r"e\x1B[2J.in").stderr.contains('\x1b'));
    }

    #[test]
    #[cfg_attr(target_os = "macos", ignore = "its file system refuses such names")]
    fn loops_pipes_and_odd_names_neither_hang_nor_stop_a_run() {
        let sandbox = Sandbox::with(&[("set/a/1.in", SHARK), ("far/2.in", TAIL)]);
        for (target, link) in [
            ("..", "set/a/up"),
            ("../far", "set/far"),
            ("../set", "far/back"),
            ("gone", "set/gone.in"),
            ("self.in", "set/self.in"),
        ] {
            symlink(target, sandbox.path(link)).unwrap();
        }
        assert!(
            Command::new("mkfifo").arg(sandbox.path("set/pipe.in")).status().unwrap().success()
        );
        std::fs::write(sandbox.path("set").join(OsStr::from_bytes(b"z\xff.in")), SHARK).unwrap();
        let ran = sandbox.expect(1, "run set");
        assert_eq!(
            ran.column("file"),
            ["set/a/1.in", "set/far/2.in", "set/gone.in", "set/self.in", r"set/z\xFF.in"]
        );
        assert_eq!(ran.column("status"), ["ok", "ok", "unreadable", "unreadable", "ok"]);
    }

    #[test]
    fn no_spelling_or_link_lets_an_output_replace_what_is_read() {
        let sandbox = Sandbox::with(&[
            ("raw/1.txt", SHARK),
            ("set/2.in", SHARK),
            ("set/2.out", "kept"),
            ("torn.zip", "kept"),
            ("sol.sh", "kept"),
        ]);
        symlink("../raw/1.txt", sandbox.path("set/1.in")).unwrap();
        for arguments in ["set -o raw/1.txt", "set/1.in -o raw/../raw/1.txt", "set -o set/2.out"] {
            sandbox.expect(2, &format!("run {arguments}")).says("will not be replaced");
        }
        sandbox.expect(2, "run torn.zip -o torn.zip --force");
        sandbox.expect(1, "answers set --out-dir raw --ext txt --force").says("it is an input");
        sandbox
            .expect(2, "grade set --command true -o a.csv --summary ./a.csv")
            .says("two reports");
        assert_eq!(
            Ran::of(sandbox.command("grade set -o ./sol.sh --command").arg("sh sol.sh"))
                .says("is a solution")
                .code,
            2
        );
        if cfg!(target_os = "linux") {
            let input = File::open(sandbox.path("raw/1.txt")).unwrap();
            Ran::of(sandbox.command("run - -o raw/1.txt").stdin(input)).says("is an input");
        }
        assert_eq!(
            ["raw/1.txt", "set/2.out", "torn.zip", "sol.sh"].map(|name| sandbox.read(name)),
            [SHARK, "kept", "kept", "kept"]
        );

        let log = File::options().append(true).open(sandbox.path("sol.sh")).unwrap();
        Ran::of(sandbox.command("run set -q -o /dev/stderr").stderr(log));
        assert!(sandbox.read("sol.sh").starts_with("keptfile,"));
    }

    #[test]
    fn ctrl_c_leaves_the_old_file() {
        let sandbox = Sandbox::with(&[("rows.csv", "old")]);
        let mut child =
            sandbox.command("run - -o rows.csv --force").stdin(Stdio::piped()).spawn().unwrap();
        let _never_closed = child.stdin.take();
        wait_until(|| sandbox.list("").len() == 2);
        signal(&child, "INT");
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(
            (sandbox.list(""), sandbox.read("rows.csv")),
            (vec!["rows.csv".into()], "old".into())
        );
    }

    #[test]
    fn a_failed_write_leaves_the_old_file() {
        let sandbox = Sandbox::with(&[("rows.csv", "old"), ("many.in", &SHARK.repeat(3000))]);
        let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" run many.in -o rows.csv --force";
        let ran = Ran::of(
            Command::new("sh")
                .args(["-c", script, env!("CARGO_BIN_EXE_sharktail")])
                .current_dir(sandbox.path("")),
        );
        assert_eq!(ran.says("cannot write rows.csv").code, 2);
        assert_eq!((sandbox.list("").len(), sandbox.read("rows.csv")), (2, "old".into()));
    }
}
