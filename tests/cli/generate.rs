use crate::sandbox::*;

#[test]
fn a_set_is_the_same_for_any_thread_count_and_passes_strict() {
    let sandbox = Sandbox::new();
    for problem in ["shark", "pacman", "tail"] {
        sandbox.expect(0, &format!("gen {problem} -o {problem} --count 300 --seed 9 -j 3"));
        let files: String =
            (1..=300).map(|number| sandbox.read(&format!("{problem}/{number:04}.in"))).collect();
        assert!(
            files
                == sandbox
                    .expect(0, &format!("gen {problem} -o - --count 300 --seed 9 -j 1"))
                    .stdout
        );
        let ran = sandbox.expect(0, &format!("check {problem} --strict"));
        assert_eq!(ran.column("problem"), [problem; 300]);
    }
}

#[test]
fn existing_files_are_replaced_only_with_force() {
    let sandbox = Sandbox::with(&[("set/0002.out", "mine")]);
    sandbox.expect(2, "gen tail --seed 0 -o set --count 3").says("--force");
    assert_eq!(sandbox.list("set"), ["0002.out"]);
    sandbox.expect(0, "gen tail --seed 0 -o set --count 3 --force");
    sandbox.expect(0, "check set");
    sandbox.expect(0, "gen tail --seed 0 -o full --count 50");
    sandbox.expect(2, "gen tail --seed 0 -o full --count 50").says("0001.in exists");
}

#[test]
fn without_a_seed_each_set_is_new_and_its_seed_makes_it_again() {
    let (sandbox, call) = (Sandbox::new(), ["gen", "tail", "--count", "3", "-o"].join(" "));
    let [first, second] = [(); 2].map(|()| sandbox.expect(0, &format!("{call} -")));
    assert_ne!(first.stdout, second.stdout);
    let seed =
        |said: &str| said.split("seed ").nth(1).unwrap().trim_end_matches([')', '\n']).to_owned();
    assert_eq!(
        sandbox.expect(0, &format!("{call} - --seed {}", seed(&first.stderr))).stdout,
        first.stdout
    );
    let seed = seed(&sandbox.expect(0, &format!("{call} set")).stderr);
    assert!(
        sandbox
            .expect(0, &format!("{call} - --seed {seed}"))
            .stdout
            .starts_with(&sandbox.read("set/0001.in"))
    );
}
