use std::process::{Command, Stdio};

use crate::sandbox::*;

fn hunt(sandbox: &Sandbox, flags: &str, command: &str) -> Ran {
    Ran::of(sandbox.command(&format!("hunt {flags} --command")).arg(command))
}

#[test]
fn a_hunt_ends_in_a_trace_command_that_runs() {
    let sandbox = Sandbox::new();
    sandbox.build_catalogue("shark");
    let ran = hunt(
        &sandbox,
        "--problem pacman -o wrong.in --html page.html",
        "./shark pacman smell-one-round",
    );
    assert_eq!(ran.code, 1);
    assert!(
        ran.stdout.contains(&sandbox.read("wrong.in")) && ran.stdout.contains("seed 0"),
        "{}",
        ran.stdout
    );
    assert!(
        ran.stdout.ends_with("  sharktail trace wrong.in --mistake smell-one-round\n"),
        "{}",
        ran.stdout
    );

    let piped = hunt(&sandbox, "--problem shark", "./shark shark turns-clockwise").stdout;
    let line = piped.lines().last().unwrap().replace("sharktail", "\"$0\"");
    assert!(
        Ran::of(Command::new("sh").args(["-c", &line, &binary()]).env("LC_ALL", ENGLISH))
            .stdout
            .contains("the games first differ in round")
    );

    let right = hunt(&sandbox, "--problem shark --seconds 0.3 -o wrong.in", "./shark shark");
    assert!(right.code == 0 && right.stdout.starts_with("No failure in"), "{right:?}");
    assert!(sandbox.read("page.html").contains("Likely bug"));
    hunt(
        &sandbox,
        "--problem pacman --seconds 0.001 -o wrong.in --html page.html",
        "./shark pacman",
    )
    .says("the input in wrong.in now passes");
    assert!(sandbox.read("page.html").contains("<p>No failure in"));
    assert!(ran.stdout.contains(&sandbox.read("wrong.in")));
}

#[test]
fn varying_output_is_reported() {
    assert!(
        hunt(&Sandbox::new(), "--problem shark", "echo $$").stdout.contains("varies between runs")
    );
}

fn named(report: &str) -> Vec<&str> {
    let bugs =
        report.lines().filter(|line| line.contains(" bug: ") || line.starts_with("Or, since"));
    bugs.filter_map(|line| line.strip_suffix(']')?.rsplit('[').next()).collect()
}

#[test]
fn the_first_wrong_round_is_told_in_the_games_terms() {
    let sandbox = Sandbox::new();
    sandbox.build_catalogue("tail");
    let report = hunt(&sandbox, "--problem tail", "./tail rank-after-turning").stdout;
    let story = "Round 1 is the first that differs. The ball goes right along row 1 and hits rank";
    assert!(report.contains(story) && report.contains("as if it hit rank"), "{report}");
    let labels = [
        "\nLikely bug: rank is counted from the tail",
        "\nRule: ",
        "\nEvidence: ",
        "\nNext step: ",
    ];
    assert!(labels.iter().all(|label| report.contains(label)), "{report}");

    let report = hunt(&sandbox, "--problem shark", "sh -c 'read m rest; echo $m'").stdout;
    assert!(report.contains("It starts with 1, and the shark goes "), "{report}");
    assert!(
        report.contains("that makes 2. Your program has 1, as if the shark ate 1."),
        "{report}"
    );
}

#[test]
fn fixing_the_named_bug_leads_to_the_next() {
    let sandbox = Sandbox::new();
    sandbox.build_catalogue("shark");
    sandbox.build_catalogue("tail");
    for (problem, program, bugs) in [
        ("tail", "./tail", &["lines-reversed:34", "one-lap-only"][..]),
        (
            "tail",
            "./tail",
            &["full-team-as-two:ruld", "head-hit-no-turning", "ball-stops-short:23"],
        ),
        ("pacman", "./shark pacman", &["direction-not-kept", "start-cell-visited"]),
        ("shark", "./shark shark", &["smell-on-empty-cells", "no-revisits", "stuck-fish-vanishes"]),
    ] {
        let mut left = bugs.to_vec();
        while !left.is_empty() {
            let report = hunt(
                &sandbox,
                &format!("--problem {problem}"),
                &format!("{program} {}", left.join(" ")),
            )
            .stdout;
            let names = named(&report);
            let is_true = |name: &&str| left.iter().any(|bug| bug.starts_with(name));
            assert!(!names.is_empty() && names.iter().all(is_true), "{left:?}\n{report}");
            left.retain(|bug| !bug.starts_with(names[0]));
        }
    }
}

#[test]
fn a_solution_to_the_sister_problem_is_recognised() {
    let sandbox = Sandbox::new();
    sandbox.build_catalogue("shark");
    let ran = hunt(&sandbox, "--problem shark", "./shark pacman");
    assert!(ran.code == 1 && ran.stdout.contains("run it again with --problem pacman"), "{ran:?}");
}

#[test]
fn the_suite_is_finished_however_short_the_time() {
    let sandbox = Sandbox::new();
    sandbox.script(
        "late",
        &format!("cat > in; head -1 in | grep -q '^10 100$' && echo 0 || {} solve in", binary()),
    );
    let ran = hunt(&sandbox, "--problem shark --seconds 0.001", "./late");
    assert!(ran.code == 1 && ran.stdout.contains("\n10 100\n"), "{ran:?}");
}

#[test]
fn a_failing_input_outlives_ctrl_c_and_a_closed_pipe_and_is_tried_first() {
    let sandbox = Sandbox::new();
    sandbox.script("slow", "sleep 0.1; echo 0");
    let mut command = sandbox.command("hunt --problem shark -o wrong.in --command ./slow");
    let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| sandbox.path("wrong.in").exists());
    signal(&child, "INT");
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert!(String::from_utf8(ended.stdout).unwrap().ends_with(&sandbox.read("wrong.in")));
    sandbox.expect(0, "solve wrong.in");

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = sandbox.command("hunt --problem shark --command");
    assert_eq!(Ran::of(command.arg("echo 0").stdout(writer)).code, 1);

    // No case of the suite or of the search is this one.
    sandbox.write("wrong.in", SHARK);
    sandbox.script(
        "picky",
        &format!(
            "cat > in; cmp -s in {} && echo 0 || {} solve in",
            sandbox.path("one").display(),
            binary()
        ),
    );
    sandbox.write("one", SHARK);
    let ran = hunt(&sandbox, "--problem shark --seconds 0.001 -o wrong.in", "./picky");
    assert!(ran.says("WA after 1 case;").stdout.contains(SHARK), "{ran:?}");
}

#[test]
fn grade_explains_as_hunt_does() {
    let sandbox = Sandbox::with(&[("1.in", TAIL)]);
    sandbox.build_catalogue("tail");
    let hint = |flags: &str| {
        let mut command =
            sandbox.command(&format!("grade 1.in --summary marks.csv{flags} --command"));
        let ran = Ran::of(command.arg("./tail no-turning"));
        (column(&sandbox.read("marks.csv"), "hint").concat(), ran.stderr)
    };
    assert_eq!(hint("").0, "");
    let (cell, terminal) = hint(" --explain");
    assert_eq!(cell, "1 WA: likely bug: a team that is hit does not turn round [no-turning]");
    let report = hunt(&sandbox, "--problem tail", "./tail no-turning").stdout;
    let story = report.lines().find(|line| line.contains("is the first that differs")).unwrap();
    assert!(terminal.contains(story), "{terminal}");
}

#[test]
fn only_a_program_that_needs_its_input_file_is_told_so() {
    let source = |read: &str| {
        format!("fn main() {{ let text = {read}; println!(\"{{}}\", text.len() / 20 * 28); }}")
    };
    let from_stdin = "std::io::read_to_string(std::io::stdin()).unwrap()";
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("s/file.rs", &source("std::fs::read_to_string(\"input.txt\").unwrap()")),
        (
            "s/safe.rs",
            &source(&format!(
                "std::fs::read_to_string(\"input.txt\").unwrap_or_else(|_| {from_stdin})"
            )),
        ),
    ]);
    sandbox.expect(0, "grade 1.in -s s --summary marks.csv");
    let hints = column(&sandbox.read("marks.csv"), "hint");
    assert!(
        hints[0].starts_with("it reads input.txt, but a judge") && hints[1].is_empty(),
        "{hints:?}"
    );
}

/// These programs were written from the rules alone, so they check the catalogue's own variants.
#[test]
#[ignore = "it takes two minutes"]
fn every_family_is_named_in_an_independent_program() {
    let sandbox = Sandbox::new();
    for (game, command) in [("shark", "./shark shark"), ("tail", "./tail")] {
        sandbox.build_catalogue(game);
        let listed = sandbox.expect(0, &format!("mistakes {game}")).stdout;
        let names: Vec<&str> = listed.lines().map(|line| line.split(' ').next().unwrap()).collect();
        for family in names.chunk_by(|a, b| a.split(':').next() == b.split(':').next()) {
            for name in family.iter().step_by(family.len().div_ceil(5)) {
                let report =
                    hunt(&sandbox, &format!("--problem {game}"), &format!("{command} {name}"))
                        .stdout;
                let is_sure = report.contains("Likely bug") && report.contains("no single step");
                assert!(named(&report).contains(name) && is_sure, "{name}\n{report}");
            }
        }
    }
}

/// Each program says in its first lines what its bug is.
#[test]
#[ignore = "it needs g++ with sanitizers, a JDK and Python, and takes two minutes"]
fn bugs_outside_the_catalogue_are_shrunk_and_explained_but_not_named() {
    let explanations = [
        ("pacman_history_too_short.py", "It goes wrong at line 48,"),
        ("shark_fish_list_overflows.cpp", "the population passes 100,000"),
        ("shark_groups_overwritten.py", "is the first that differs. It starts with"),
        ("shark_round_mask_overflows.cpp", "It goes wrong at line 16,"),
        ("shark_short_counts.cpp", "the population passes"),
        ("tail_boxed_cells_compared.java", "is the first that differs. The ball goes"),
        ("tail_cell_keys_collide.cpp", "n > 10"),
        ("tail_endless_count.py", "still running at line 23, `while kinds["),
        ("tail_head_painted_over.cpp", "a team fills its rail"),
        ("tail_negative_index_wraps.py", "is the first that differs. The ball goes"),
        ("tail_small_arrays.cpp", "a rail is longer than 50 cells"),
    ];
    for (name, explanation) in explanations {
        let report = hunt_candidate(name);
        assert!(report.contains(explanation) && named(&report).is_empty(), "{name}\n{report}");
    }
    let sandbox = Sandbox::with(&[(
        "loop.c",
        "int main(void) {\n    for (volatile int i = 0; i < 2; i = 0) {}\n}\n",
    )]);
    let report = sandbox.expect(1, "hunt loop.c --problem shark --time-limit 0.1").stdout;
    assert!(report.contains("still running at line 2, `for (volatile"), "{report}");
    assert_eq!(named(&hunt_candidate("pacman_twins_read_as_one.cpp")), ["twins-read-as-one"]);
}

fn hunt_candidate(name: &str) -> String {
    let (sandbox, problem) = (Sandbox::new(), name.split('_').next().unwrap());
    let mut command = sandbox.command(&format!("hunt --seconds 30 --problem {problem}"));
    Ran::of(command.arg(program(&format!("candidates/{name}")))).stdout
}
