//! The validator in a Kattis package accepts just what `check --strict` does.

use std::process::Command;

use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::sandbox::*;

/// Prints each file's exit code, in one process.
const DRIVER: &str = "
import io, pathlib, sys
code = compile(pathlib.Path('k/input_validators/strict.py').read_text(), 'strict.py', 'exec')
for file in sorted(pathlib.Path('all').iterdir()):
    sys.stdin = io.TextIOWrapper(io.BytesIO(file.read_bytes()))
    try:
        exec(code, {'__name__': '__main__'})
    except SystemExit as end:
        print(end.code)
";

#[test]
#[ignore = "needs Python"]
fn the_validator_agrees_with_check_on_right_and_damaged_cases() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(26);
    let mut below = |count: usize| rng.next_u64() as usize % count;
    for problem in ["shark", "pacman", "tail"] {
        let (sandbox, mut texts) = (Sandbox::new(), Vec::new());
        for profile in ["mixed", "small", "max", "edge", "beyond"] {
            let flags = format!("-o {profile} --profile {profile} --seed 5 --count 20");
            sandbox.expect(0, &format!("gen {problem} {flags}"));
            for number in 1..=20 {
                let clean = sandbox.read(&format!("{profile}/{number:04}.in"));
                // One more round takes the largest cases over the limit on fish or rounds.
                let (header, rest) = clean.split_once('\n').unwrap();
                let (sizes, rounds) = header.rsplit_once(' ').unwrap();
                texts.push(format!("{sizes} {}\n{rest}", rounds.parse::<u32>().unwrap() + 1));
                for _ in 0..10 {
                    let (mut text, at) = (clean.clone(), below(clean.len()));
                    let digit =
                        clean[at..].find(|c| ('1'..='9').contains(&c)).map_or(0, |i| at + i);
                    let added = ["", " ", "0", "\n", "\r", "\t", "-", "1 ", "\u{feff}", "٣"];
                    match below(3) {
                        0 => text.replace_range(at..at + below(2), added[below(added.len())]),
                        _ => text.replace_range(digit..=digit, &below(6).to_string()),
                    }
                    texts.push(text);
                }
                texts.extend([clean.repeat(2), format!("{clean}\n"), clean]);
            }
        }
        texts.extend(["", "\n", SHARK, TAIL].map(String::from));
        for (index, text) in texts.iter().enumerate() {
            sandbox.write(&format!("all/{index:04}.in"), text);
        }
        sandbox.expect(0, "pack small -o k --layout kattis");
        let check = format!("check all --inputs-only --strict --problem {problem}");
        let rows = rows(&sandbox.expect(1, &check).stdout, "file|status");
        let ran =
            Ran::of(Command::new("python3").args(["-c", DRIVER]).current_dir(sandbox.path("")));
        let codes = Vec::from_iter(ran.stdout.lines());
        assert_eq!(codes.len(), texts.len(), "{ran:?}");
        for (index, (text, code)) in texts.iter().zip(&codes).enumerate() {
            let name = format!("all/{index:04}.in|");
            let statuses = Vec::from_iter(rows.iter().filter_map(|row| row.strip_prefix(&name)));
            assert_eq!(*code, if statuses == ["ok"] { "42" } else { "43" }, "{problem}: {text:?}");
        }
        let accepted = codes.iter().filter(|&&code| code == "42").count();
        assert!(accepted > 100 && codes.len() - accepted > 500, "{problem}: {accepted}");
    }
}
