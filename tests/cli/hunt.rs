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
