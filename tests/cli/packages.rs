//! What a judge finds in a package. `scripts/check-packages` loads them with the judges' own tools.

use crate::sandbox::*;

/// Different cases, each at one of these paths under `c`.
fn with_cases(paths: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (index, path) in paths.iter().enumerate() {
        sandbox.write(&format!("c/{path}"), case(index));
    }
    sandbox
}

fn case(index: usize) -> String {
    format!("3 1 {}\n1 2 3\n4 0 4\n4 4 4\n", index + 1)
}

fn inputs(sandbox: &Sandbox, package: &str) -> Vec<String> {
    let files = sandbox.expect(0, &format!("check {package} --strict")).column("file");
    files.iter().map(|file| file[package.len() + 1..].replace('\\', "/")).collect()
}

#[track_caller]
fn assert_holds(sandbox: &Sandbox, file: &str, parts: &[&str]) {
    let text = sandbox.read(file);
    let mut rest = &text[..];
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in order in {text}")).1;
    }
}

#[test]
fn the_limits_go_into_the_config() {
    let sandbox = with_cases(&["1.in"]);
    let pack = |layout| {
        format!("pack c -o {layout} --layout {layout} --time-limit 2.5 --memory-limit 256")
    };
    for layout in ["kattis", "cms", "polygon"] {
        sandbox.expect(0, &pack(layout));
    }
    assert_holds(&sandbox, "kattis/problem.yaml", &["version: legacy\nlimits:\n  memory: 256\n"]);
    assert_eq!(sandbox.read("kattis/.timelimit"), "2.5\n");
    assert_holds(&sandbox, "cms/task.yaml", &["time_limit: 2.5\nmemory_limit: 256\n"]);
    assert_holds(
        &sandbox,
        "polygon/problem.xml",
        &["<names>", ">2500<", ">268435456<", "<checker "],
    );
    sandbox.expect(0, &pack("dmoj")).says("no place for limits");
    sandbox.expect(2, &pack("plain")).says("this layout has none");
}

#[test]
fn groups_are_subtasks_with_their_points_and_shared_cases() {
    let sandbox = with_cases(&["sample/1.in", "g2/1.in", "g10/x/1.in", "g10/y/1.in"]);
    sandbox.write("c/g10/x/2.in", case(1));
    let pack = |layout| format!("pack c -o {layout} --layout {layout} --points g10=69.5,g2=30.5");
    for layout in ["kattis", "cms", "polygon", "dmoj"] {
        sandbox.expect(0, &pack(layout)).says("packed 5 of 5");
    }
    let parameters = "GroupMin\nscore_type_parameters: [[0, 1], [30.5, 1], [69.5, 3]]\n";
    assert_holds(&sandbox, "cms/task.yaml", &[parameters, "score_precision: 1"]);
    // A failed case with no points would skip all that follows it.
    let batches =
        ["points: 30.5", "g2/1.in", "points: 69.5", "g10/3.in", "points: 0", "sample/1.in"];
    assert_holds(&sandbox, "dmoj/init.yml", &batches);
    assert_holds(
        &sandbox,
        "polygon/problem.xml",
        &["name=\"g2\" points=\"30.5", "\"g10\" points=\"69.5"],
    );
    assert_eq!(sandbox.read("polygon/problem.xml").matches("sample=").count(), 1);
    assert_eq!(sandbox.list("kattis/data/secret"), ["g02", "g10", "testdata.yaml"]);
    assert_holds(&sandbox, "kattis/data/secret/g02/testdata.yaml", &["min", "accept_score: 30.5"]);
    assert_holds(&sandbox, "kattis/data/testdata.yaml", &["ignore_sample", "range: 0 100\n"]);
    for (flags, cause) in [
        ("--layout cms --points g2=1", "is in no group"),
        ("--layout cms --points g2=1,g10=1,g3=1", "g3"),
        ("--points g2=1,g10=1", "this layout has none"),
    ] {
        sandbox.expect(2, &format!("pack c -o never {flags}")).says(cause);
    }
}

#[test]
fn the_smallest_set_changes_no_groups_worth_or_strength() {
    let sandbox = Sandbox::new();
    sandbox.expect(0, "gen tail --seed 1 -o c/large --count 40");
    sandbox.expect(0, "gen tail --seed 1 -o c/small --count 30 --profile small");
    sandbox.expect(0, "pack c -o few --layout dmoj --smallest");
    assert_holds(&sandbox, "few/init.yml", &["points: 40\n", "points: 30\n"]);
    for group in ["small", "large"] {
        let caught = |set| {
            let counts = sandbox.run(&format!("coverage {set}/{group}")).column("cases");
            (
                counts[0].parse::<u32>().unwrap(),
                Vec::from_iter(counts.iter().map(|count| count != "0")),
            )
        };
        let (all, few) = (caught("c"), caught("few"));
        assert!(few.0 < all.0 && few.1 == all.1, "{group}");
    }
}

#[test]
fn kattis_sorts_the_groups_as_run_does_and_merges_none() {
    for names in
        [&["2", "10"][..], &["01", "1", "2"], &["a b", "a.b", "z", "가"], &["-x", "A", "secret"]]
    {
        let paths = Vec::from_iter(names.iter().map(|name| format!("{name}/1.in")));
        let sandbox = with_cases(&Vec::from_iter(paths.iter().map(String::as_str)));
        sandbox.expect(0, "pack c -o k --layout kattis");
        let mut groups = sandbox.list("k/data/secret");
        groups.sort();
        let cases =
            groups.iter().map(|group| sandbox.read(&format!("k/data/secret/{group}/01.in")));
        assert!(cases.eq((0..names.len()).map(case)), "{names:?} became {groups:?}");
    }
}

#[test]
fn a_case_keeps_a_name_of_its_own_where_the_layout_allows() {
    let sandbox = with_cases(&[
        "007.in",
        "corner.in",
        "corner.txt",
        "full-rail.v2.in",
        "input9.txt",
        "큰 것.in",
    ]);
    sandbox.expect(0, "pack c -o plain");
    assert_eq!(
        inputs(&sandbox, "plain"),
        ["1.in", "3.in", "5.in", "corner.in", "full-rail.v2.in", "큰 것.in"]
    );
    sandbox.expect(0, "pack c -o k.zip --layout kattis");
    let names = ["01", "03", "05", "06", "corner", "full-rail.v2"];
    assert_eq!(inputs(&sandbox, "k.zip"), names.map(|name| format!("data/secret/{name}.in")));
    // It is still among the cases, so it may go. One that only the package has may not.
    std::fs::rename(sandbox.path("c/큰 것.in"), sandbox.path("c/wide.in")).unwrap();
    sandbox.expect(0, "pack c -o plain --clean").says("removed 2 files");
    std::fs::remove_file(sandbox.path("c/wide.in")).unwrap();
    sandbox.expect(2, "pack c -o plain --clean").says("wide.in would become part");
}

#[test]
fn packing_again_keeps_what_the_setter_added() {
    let sandbox = with_cases(&["g2/1.in", "g10/1.in", "old/1.in"]);
    sandbox.expect(0, "pack c -o k --layout kattis --points g2=1,g10=2,old=3 --time-limit 3");
    let config = "# Mine\nname: Tail\nlimits:\n  output: 8\nlicense: cc0\n";
    let added = [("problem_statement/problem.en.tex", "Text"), ("attachments/try.in", TAIL)];
    for (path, text) in added.into_iter().chain([("problem.yaml", config), (".git/HEAD", "")]) {
        sandbox.write(&format!("k/{path}"), text);
    }
    std::fs::remove_dir_all(sandbox.path("c/old")).unwrap();
    let again = "--layout kattis --points g2=1,g10=2 --force";
    sandbox.expect(0, &format!("pack c -o k {again} --clean --memory-limit 99"));
    assert_holds(
        &sandbox,
        "k/problem.yaml",
        &["# Mine\nname: Tail\nlimits:\n  memory: 99\n  output: 8\nlicense: cc0\n"],
    );
    assert_eq!(sandbox.list("k/data/secret"), ["g02", "g10", "testdata.yaml"]);

    // From the folder to a zip, to the same zip from the cases, and back to a folder.
    sandbox.expect(0, "pack k -o k.zip --layout kattis");
    sandbox.expect(0, &format!("pack c -o k.zip {again}"));
    sandbox.expect(0, "pack k.zip -o back --layout kattis");
    let kept = ["problem.yaml", ".timelimit", "data/secret/g02/testdata.yaml"];
    for path in added.map(|(path, _)| path).into_iter().chain(kept) {
        assert_eq!(sandbox.read(&format!("back/{path}")), sandbox.read(&format!("k/{path}")));
    }
    assert_eq!(sandbox.read("back/.timelimit"), "3\n");
    assert!(!sandbox.path("back/.git").exists() && !sandbox.path("k.zip.~1~").exists());
}

#[test]
fn a_package_that_is_only_zipped_keeps_its_subtasks() {
    let sandbox = with_cases(&["a/1.in", "b/1.in"]);
    sandbox.write("c/b/2.in", case(0));
    for (layout, config) in [("cms", "task.yaml"), ("polygon", "problem.xml"), ("dmoj", "init.yml")]
    {
        sandbox.expect(0, &format!("pack c -o {layout} --layout {layout} --points a=7,b=9"));
        sandbox.expect(0, &format!("pack {layout} -o {layout}.zip --layout {layout}"));
        sandbox.expect(0, &format!("pack {layout}.zip -o again/{layout} --layout {layout}"));
        let config = format!("{layout}/{config}");
        assert_eq!(sandbox.read(&format!("again/{config}")), sandbox.read(&config));
    }
    sandbox.expect(2, "pack cms c -o more --layout cms").says("holds a package");
    sandbox.expect(2, "pack again -o more --layout cms").says("holds a package");
    sandbox.expect(2, "pack cms --smallest -o more --layout cms").says("only in its config");
    sandbox.write("polygon/problem.xml", "not XML");
    sandbox.expect(2, "pack c -o polygon --layout polygon --force").says("problem.xml is not in");
}

#[test]
fn packing_again_keeps_the_points_or_says_what_they_lack() {
    let sandbox = with_cases(&["a--1/1.in", "b/1.in"]);
    for (layout, config, points) in [
        ("cms", "task.yaml", "[70, 2]"),
        ("polygon", "problem.xml", "points=\"70"),
        ("dmoj", "init.yml", "points: 70"),
        ("kattis", "data/secret/b/testdata.yaml", "accept_score: 70"),
    ] {
        let pack = format!("pack c -o {layout} --layout {layout} --force");
        sandbox.expect(0, &format!("{pack} --points a--1=30,b=70 --glob !2.in"));
        sandbox.write("c/b/2.in", case(7));
        sandbox.expect(0, &pack);
        assert_holds(&sandbox, &format!("{layout}/{config}"), &[points]);
        sandbox.expect(2, &pack.replace("pack c", "pack c/b")).says("a--1");
    }
}

#[test]
fn a_setting_is_changed_only_where_it_belongs() {
    let sandbox = with_cases(&["a/1.in", "b/1.in"]);
    let pretests = "<testset name=\"pretests\"><time-limit>7</time-limit></testset>";
    let xml = format!(
        "<problem>\n<judging>{pretests}<testset name=\"tests\"></testset></judging></problem>"
    );
    for (layout, config, old, new) in [
        (
            "kattis",
            "problem.yaml",
            "# memory: 1\nlimits:\n    memory: 2 # MB\n",
            "# memory: 1\nlimits:\n    memory: 99 # MB\n",
        ),
        (
            "kattis",
            "problem.yaml",
            "limits:\n    # Why\n    code: 2\n",
            "limits:\n    memory: 99\n    # Why\n    code: 2\n",
        ),
        ("kattis", "problem.yaml", "limits: {memory: 2}", "limits: {memory: 99}\n"),
        (
            "kattis",
            "input_validators/strict.py",
            "PROBLEM: str = 0\n# Mine\n",
            "\"tail\"\n# Mine\n",
        ),
        (
            "cms",
            "task.yaml",
            "score_type_parameters: [\n  [1, 2],\n]\nx: 1\n",
            ": [[1, 1], [1, 1]]\nx: 1\n",
        ),
        ("polygon", "problem.xml", &xml, pretests),
    ] {
        sandbox.write(&format!("{layout}/{config}"), old);
        sandbox.expect(
            0,
            &format!(
                "pack c -o {layout} --layout {layout} --force --memory-limit 99 --time-limit 3"
            ),
        );
        assert_holds(&sandbox, &format!("{layout}/{config}"), &[new]);
    }
    sandbox.write("kattis/data/secret/b/testdata.yaml", "input_validator_flags: small\n");
    sandbox
        .expect(2, "pack c/a -o kattis --layout kattis --force --clean")
        .says("testdata.yaml is in a group");
}

#[test]
fn a_zips_entries_have_a_date_that_exists() {
    let sandbox = with_cases(&["1.in"]);
    sandbox.expect(0, "pack c -o set.zip");
    let bytes = std::fs::read(sandbox.path("set.zip")).unwrap();
    let date = u16::from_le_bytes([bytes[12], bytes[13]]);
    assert_eq!((1980 + (date >> 9), date >> 5 & 15, date & 31), (1980, 1, 2));
}

#[test]
fn a_package_among_the_cases_is_not_packed_into_itself() {
    for layout in ["plain", "dmoj", "kattis"] {
        let sandbox = Sandbox::with(&[("big/1.in", TAIL)]);
        for _ in 0..2 {
            sandbox
                .expect(0, &format!("pack . -o package --layout {layout}"))
                .says("packed 1 of 1 case");
        }
    }
}
