use std::process::Command;

use crate::sandbox::*;

fn hunt(sandbox: &Sandbox, flags: &str, command: &str) -> Ran {
    Ran::of(sandbox.command(&format!("hunt {flags} --command")).arg(command))
}

#[test]
fn a_hunt_ends_in_a_trace_command_that_runs() {
    let sandbox = Sandbox::new();
    sandbox.build_catalogue("shark");
    let ran = hunt(&sandbox, "--problem pacman -o wrong.in", "./shark pacman smell-one-round");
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
        Ran::of(Command::new("sh").args(["-c", &line, env!("CARGO_BIN_EXE_sharktail")]))
            .stdout
            .contains("the games part in round")
    );

    let right = hunt(&sandbox, "--problem shark --seconds 0.3 -o wrong.in", "./shark shark");
    assert!(right.code == 0 && right.stdout.starts_with("No failure in"), "{right:?}");
    assert!(ran.stdout.contains(&sandbox.read("wrong.in")));
}

#[test]
fn varying_output_is_reported() {
    assert!(
        hunt(&Sandbox::new(), "--problem shark", "echo $$").stdout.contains("varies between runs")
    );
}

/// These programs were written from the rules alone, so they check the catalogue's own variants.
#[test]
#[ignore = "it takes a minute"]
fn every_mistake_is_named_in_an_independent_program() {
    let sandbox = Sandbox::new();
    for (game, command) in [("shark", "./shark shark"), ("tail", "./tail")] {
        sandbox.build_catalogue(game);
        for line in sandbox.expect(0, &format!("mistakes {game}")).stdout.lines() {
            let name = line.split(' ').next().unwrap();
            let ran = hunt(&sandbox, &format!("--problem {game}"), &format!("{command} {name}"));
            assert!(
                ran.stdout.contains(&format!("[{name}]")) && ran.stdout.contains("no single step"),
                "{name}\n{}",
                ran.stdout
            );
        }
    }
}

/// Each program says in its first lines what its bug is. Conditions for the slow languages depend on
/// how many runs fit in the time, so only their counter-examples and lines are required.
#[test]
#[ignore = "it needs g++ with sanitizers, a JDK and Python, and takes two minutes"]
fn bugs_outside_the_catalogue_are_shrunk_and_explained_but_not_named() {
    let explanations = [
        ("pacman_history_too_short.py", "at line 48,"),
        ("pacman_twins_read_as_one.cpp", "two fish start in the same cell"),
        ("shark_fish_list_overflows.cpp", "the population passes 100,000"),
        ("shark_groups_overwritten.py", "Right answer"),
        ("shark_round_mask_overflows.cpp", "at line 16,"),
        ("shark_short_counts.cpp", "the population passes"),
        ("tail_boxed_cells_compared.java", "Right answer"),
        ("tail_cell_keys_collide.cpp", "n > 10"),
        ("tail_endless_count.py", "TLE"),
        ("tail_head_painted_over.cpp", "a team fills its rail"),
        ("tail_negative_index_wraps.py", "Right answer"),
        ("tail_small_arrays.cpp", "a rail is longer than 50 cells"),
    ];
    for (name, explanation) in explanations {
        let problem = name.split('_').next().unwrap();
        let ran = Ran::of(
            Sandbox::new()
                .command(&format!("hunt --seconds 60 --problem {problem}"))
                .arg(program(&format!("candidates/{name}"))),
        );
        assert!(
            ran.code == 1 && ran.stdout.contains(explanation) && !ran.stdout.contains("as if"),
            "{name}\n{}",
            ran.stdout
        );
    }
}
