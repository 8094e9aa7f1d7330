//! `--cache` gives what a new run would give, and runs only what is new.

use crate::kernel::Guards;
use crate::sandbox::*;

/// It never prints the same twice, so a repeated output comes from the cache.
const CLOCK: &str = "println!(\"{:?}\", std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos())";

/// Counts the runs of each grading that were not seen in an earlier one.
fn counter(sandbox: &Sandbox) -> impl FnMut(&str) -> usize {
    let mut seen = std::collections::HashSet::new();
    move |flags| {
        let mut grade =
            sandbox.with_tools("bin", &format!("grade t --style boj --cache cache {flags}"));
        Ran::of(&mut grade)
            .column("found")
            .into_iter()
            .filter(|found| seen.insert(found.clone()))
            .count()
    }
}

#[test]
fn the_cache_runs_only_what_is_new() {
    let code = format!("fn main() {{ {CLOCK} }}");
    let sandbox = Sandbox::with(&[("t/1.in", SHARK), ("s/a.rs", &code), ("s/b.rs", &code)]);
    let mut runs = counter(&sandbox);
    if !Guards::offered().files {
        return assert_eq!([runs("-s s"), runs("-s s")], [2, 2]);
    }
    assert_eq!([runs("-s s"), runs("-s s")], [2, 0]);
    sandbox.write("t/2.in", TAIL);
    sandbox.write("s/b.rs", code + "\n");
    assert_eq!([runs("-s s"), runs("-s s --time-limit 3")], [3, 4]);
    for name in sandbox.list("cache") {
        let mut bytes = std::fs::read(sandbox.path("cache").join(&name)).unwrap();
        *bytes.last_mut().unwrap() ^= 1;
        sandbox.write(&format!("cache/{name}"), bytes);
    }
    assert_eq!(runs("-s s"), 4);
}

#[test]
fn a_program_that_could_read_anything_is_run_each_time() {
    let sandbox =
        Sandbox::with(&[("t/1.in", SHARK), ("a.rs", &format!("fn main() {{ {CLOCK} }}"))]);
    sandbox.script("script", "date +%s%N");
    let mut runs = counter(&sandbox);
    for flags in ["-s script", "--command ./script --confine", "-s a.rs --no-confine"] {
        assert_eq!([runs(flags), runs(flags)], [1, 1], "{flags}");
    }
    sandbox.run("grade t -s script --cache cache").says("1 program runs each time");
}

#[test]
fn a_signal_that_could_be_anybodys_is_not_kept() {
    let raising = |signal: i32| {
        format!(
            "extern \"C\" {{ fn raise(a: i32); }} fn main() {{ {CLOCK}; unsafe {{ raise({signal}) }} }}"
        )
    };
    let sandbox = Sandbox::with(&[
        ("t/1.in", SHARK),
        ("killed.rs", &raising(libc::SIGKILL)),
        ("fault.rs", &raising(libc::SIGABRT)),
    ]);
    let mut runs = counter(&sandbox);
    assert_eq!([runs("-s killed.rs"), runs("-s killed.rs")], [1, 1]);
    assert_eq!(
        [runs("-s fault.rs"), runs("-s fault.rs")],
        [1, usize::from(!Guards::offered().files)]
    );
}

#[test]
#[ignore = "it needs Python with venv"]
fn a_changed_package_is_noticed() {
    let sandbox = Sandbox::with(&[
        ("t/1.in", SHARK),
        ("main.py", "from game import rules\nprint(rules.ANSWER)"),
    ]);
    let rules = sandbox.python_packages() + "/game/rules.py";
    for (answer, code) in [("28", 0), ("29", 1)] {
        sandbox.write(&rules, format!("ANSWER = {answer}"));
        sandbox.expect(code, "grade t -s main.py --cache cache --python venv/bin/python");
    }
}
