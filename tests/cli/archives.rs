//! Tars and gzip streams are read wherever a zip is.

use crate::sandbox::*;

const SET: [(&str, &str); 4] =
    [("a/1.in", SHARK), ("a/1.out", SHARK_ANSWER), ("2.in", TAIL), ("2.out", TAIL_ANSWER)];

#[test]
fn inputs_and_answers_come_from_any_kind() {
    let sandbox = Sandbox::with(&[("t/a/1.in", SHARK), ("t/2.in", TAIL)]);
    let (whole, joined) =
        (tarred(&SET), [gzipped(tarred(&SET[..2])), gzipped(tarred(&SET[2..]))].concat());
    let members = [gzipped(&whole[..700]), gzipped(&whole[700..])].concat();
    for (name, bytes) in [
        ("s.tar", &whole),
        ("s.TGZ", &gzipped(&whole)),
        ("joined.tar.gz", &joined),
        ("members.tar.gz", &members),
        ("padded.tgz", &[gzipped(&whole), vec![0; 9000]].concat()),
        (
            "inner.zip",
            &zipped(&[
                ("a/1.in", SHARK.into()),
                ("a/1.out.gz", gzipped("28")),
                ("2.in", TAIL.into()),
                ("2.out", TAIL_ANSWER.into()),
            ]),
        ),
    ] {
        sandbox.write(name, bytes);
        let files = sandbox.expect(0, &format!("check {name}")).column("file");
        assert_eq!(files, [format!("{name}/2.in"), format!("{name}/a/1.in")]);
        assert_eq!(
            sandbox.expect(0, &format!("check t --outputs {name}")).column("status"),
            ["match"; 2]
        );
    }
    sandbox.write("many.in.gz", [gzipped(SHARK), gzipped(TAIL)].concat());
    assert_eq!(sandbox.expect(0, "solve many.in.gz").stdout, "28\n71\n");
    sandbox.write("many.out.gz", gzipped("28\n71\n"));
    assert_eq!(sandbox.expect(0, "check many.in.gz").column("file"), ["many.in.gz"; 2]);
}

#[test]
fn a_cut_or_damaged_archive_gives_one_unreadable_row_and_no_answer() {
    let sandbox = Sandbox::with(&[("last.in", SHARK)]);
    let (tar, gzip) = (tarred(&SET), gzipped(SHARK.repeat(50_000)));
    let wrong_checksum = |mut bytes: Vec<u8>| {
        let checksum = bytes.len() - 8;
        bytes[checksum] ^= 1;
        bytes
    };
    let cuts = [0, 100, 512, 520, 1024, 4096].map(|length| ("cut.tar", tar[..length].to_vec()));
    for (name, bytes) in cuts.into_iter().chain([
        ("cut.tgz", gzipped(&tar)[..60].to_vec()),
        ("sum.tgz", wrong_checksum(gzipped(&tar))),
        ("cut.in.gz", gzip[..gzip.len() / 2].to_vec()),
        ("sum.in.gz", wrong_checksum(gzip.clone())),
    ]) {
        sandbox.write(name, &bytes);
        let ran = sandbox.expect(1, &format!("run {name} last.in"));
        assert_eq!(
            ran.says("cut short").column("status"),
            ["unreadable", "ok"],
            "{name} {}",
            bytes.len()
        );
    }
    for kind in ["7z", "rar"] {
        sandbox.write(&format!("set.{kind}"), "x");
        sandbox.expect(1, &format!("run set.{kind}")).says(&format!("the {kind} format"));
    }
}

#[test]
fn a_tar_is_refused_by_what_its_headers_claim() {
    let sandbox = Sandbox::new();
    let mut header = tar::Header::new_gnu();
    header.set_path("1.in").unwrap();
    header.set_size(9 << 30);
    header.set_cksum();
    sandbox.write("huge.tgz", gzipped(header.as_bytes()));
    sandbox.expect(1, "run huge.tgz").says("more than 8,192 MiB");

    header.set_entry_type(tar::EntryType::GNULongName);
    header.set_cksum();
    sandbox.write("name.tgz", gzipped([&header.as_bytes()[..], &vec![b'a'; 8 << 20]].concat()));
    assert_eq!(sandbox.expect(1, "run name.tgz").says("damaged").column("status"), ["unreadable"]);
}

#[test]
fn a_hard_link_is_its_file_and_a_symbolic_link_is_not_followed() {
    let mut tar = tar::Builder::new(tarred(&[("1.in", SHARK)]));
    for (kind, name) in [(tar::EntryType::Link, "2.in"), (tar::EntryType::Symlink, "3.in")] {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(kind);
        header.set_size(0);
        tar.append_link(&mut header, name, "1.in").unwrap();
    }
    let sandbox = Sandbox::new();
    sandbox.write("links.tar", tar.into_inner().unwrap());
    assert_eq!(sandbox.expect(1, "run links.tar").column("status"), ["ok", "ok", "unreadable"]);
}

#[test]
#[cfg(unix)]
fn solutions_and_hand_ins_may_be_tars_or_gzipped() {
    let (sandbox, script) = (Sandbox::with(&[("t/1.in", SHARK)]), "#!/bin/sh\necho 28\n");
    let own = gzipped(tarred(&[("work/run", script)]));
    sandbox.write("own.tar.gz", &own);
    assert_eq!(
        sandbox.expect(0, "grade t -s own.tar.gz").column("solution"),
        ["own.tar.gz/work/run"]
    );

    let hand_ins =
        [("kim.tar (1).gz", own), ("lee.sh.gz", gzipped(script)), ("park.rar", b"x".to_vec())];
    sandbox.write("class.tgz", gzipped(tarred(&hand_ins)));
    sandbox
        .expect(1, "grade t --class class.tgz --no-confine --summary marks.csv")
        .says("the rar format");
    let sheet = sandbox.read("marks.csv");
    assert_eq!(
        [column(&sheet, "student"), column(&sheet, "score")],
        [["kim", "lee", "park"], ["100.0", "100.0", ""]]
    );
}

#[test]
fn a_zip_gives_its_folders_rows_in_any_order_of_entries() {
    let sandbox = Sandbox::new();
    let file = |index: usize| {
        // Long names and long texts pass the ends of what is read ahead.
        let name =
            format!("set/{}{index}.in", "n".repeat(if index.is_multiple_of(7) { 240 } else { 0 }));
        let copies = if index.is_multiple_of(50) { 1600 + index } else { 1 + index % 3 };
        (name, [SHARK, TAIL][index % 2].repeat(copies))
    };
    (0..401).map(file).for_each(|(name, text)| sandbox.write(&name, text));
    let expected = sandbox.expect(0, "run set").stdout;
    for step in [1, 400, 37] {
        let files: Vec<_> = (0..401).map(|index| file(index * step % 401)).collect();
        let files: Vec<_> = files.iter().map(|(name, text)| (&**name, text)).collect();
        sandbox.write("a.zip", zipped(&files));
        assert!(sandbox.expect(0, "run a.zip").stdout.replace("a.zip/", "") == expected, "{step}");
    }
}

#[test]
fn a_damaged_byte_in_a_zip_never_changes_an_answer() {
    let (sandbox, zip) = (Sandbox::new(), zipped(&[("1.in", SHARK), ("2.in", TAIL)]));
    let second = zip.windows(4).rposition(|bytes| bytes == b"PK\x03\x04").unwrap();
    for at in 0..second {
        let mut damaged = zip.clone();
        damaged[at] ^= 4;
        sandbox.write(&format!("{at}.zip"), damaged);
    }
    let names: Vec<String> = (0..second).map(|at| format!("{at}.zip")).collect();
    let ran = sandbox.expect(1, &format!("run {}", names.join(" ")));
    ran.says("its header is not where");
    let (statuses, answers) = (ran.column("status"), ran.column("answer"));
    assert_eq!(answers.len(), 2 * second);
    for (statuses, answers) in statuses.chunks(2).zip(answers.chunks(2)) {
        assert!(answers[0] == SHARK_ANSWER || statuses[0] == "unreadable", "{answers:?}");
        assert_eq!(answers[1], TAIL_ANSWER);
    }
}

#[test]
#[cfg(unix)]
fn listing_a_tar_again_keeps_no_earlier_copy() {
    let sandbox = Sandbox::new();
    sandbox.write("t.tar", tarred(&[("1.in", SHARK), ("padding", &"x".repeat(200_000))]));
    // The limit on a file's size is in blocks of 512 bytes or more, and holds fewer than five copies.
    let ran = Ran::of(
        &mut sandbox.after("ulimit -f 800", "bench t.tar --repeats 5 -j 1 --backend portable"),
    );
    assert_eq!(ran.code, 0, "{}", ran.stderr);
}
