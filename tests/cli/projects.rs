//! A hand-in is a project: all of its files are there, and the best of its programs counts.

use crate::kernel::Guards;
use crate::sandbox::*;

fn marks(sandbox: &Sandbox) -> String {
    let flag = Guards::offered().class_flag();
    sandbox.run(&format!("grade 1.in --class c --summary marks.csv --cache cache{flag}"));
    sandbox.read("marks.csv")
}

#[test]
fn its_own_data_is_there_and_its_trial_input_is_replaced() {
    let reads = |name: &str, then: &str| {
        format!(
            "fn main() {{ print!(\"{{}}\", std::fs::read_to_string(\"{name}\").unwrap(){then}) }}"
        )
    };
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("c/data/src/main.rs", &reads("tables/answer.txt", "")),
        ("c/data/tables/answer.txt", "28"),
        ("c/trial/main.rs", &reads("mine.txt", ".len() + 8")),
        ("c/trial/mine.txt", TAIL),
    ]);
    assert_eq!(column(&marks(&sandbox), "score"), ["100.0"; 2]);
    sandbox.write("c/data/tables/answer.txt", "29");
    assert_eq!(column(&marks(&sandbox), "score"), ["0.0", "100.0"]);
}

#[test]
fn the_likeliest_failure_is_reported_and_another_language_has_no_score() {
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("c/a/main.rs", "fn main() {"),
        ("c/a/a_long_scratch.rs", "fn main() { /* nothing at all */ }"),
        ("c/b/gradlew", "#!/bin/sh\nexit 1\n"),
        ("c/b/src/App.kt", ""),
        ("c/c/gen.rs", "fn main() {}"),
        ("c/c/main.py.txt", ""),
        ("c/d/main.rs", "fn main() {}"),
        ("c/d/plot.rb", ""),
    ]);
    let marks = marks(&sandbox);
    assert_eq!(
        rows(&marks, "solution|score"),
        ["c/a/main.rs|0.0", "c/b/src/App.kt|", "c/c/main.py.txt|", "c/d/main.rs|0.0"]
    );
    let parts =
        ["unclosed", "App.kt was not run", "main.py.txt was not run", "plot.rb was not run"];
    assert!(
        column(&marks, "hint").iter().zip(parts).all(|(hint, part)| hint.contains(part)),
        "{marks}"
    );
}

#[test]
#[ignore = "it needs gcc, g++, a JDK, Python and node"]
fn projects_in_every_language_build_as_they_do_by_hand() {
    let c = |before: &str| {
        format!("#include <stdio.h>\n{before}\nint main(void) {{ printf(\"%d\", f()); }}")
    };
    let java = |before: &str| {
        format!(
            "{before} public class Main {{ public static void main(String[] a) {{ System.out.println(Game.f()); }} }}"
        )
    };
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("c/up/src/main.c", &c("#include \"../include/game.h\"")),
        ("c/up/include/game.h", "static int f() { return 28; }"),
        ("c/table/main.c", &c("int f() { return\n#include \"table.inc\"\n; }")),
        ("c/table/table.inc", "28"),
        ("c/make/app/main.cpp", &c("#include <game.hpp>")),
        ("c/make/include/game.hpp", "int f();"),
        ("c/make/lib/rules.cpp", "int f() { return 28; }"),
        ("c/make/test/unit.cpp", "int main() { return 1; }"),
        ("c/selftest/main.c", &c("int f();")),
        ("c/selftest/game.c", "int f() { return 28; }\n#ifdef SELF\nint main() {}\n#endif"),
        ("c/framework/app/main.c", &c("int f();")),
        ("c/framework/lib/game.c", "int f() { return 28; }"),
        ("c/framework/lib/game_test.c", "#include <missing.h>"),
        ("c/again/earlier-1/include/game.h", "static int f() { return 0; }"),
        ("c/again/hw/include/game.h", "static int f() { return 28; }"),
        ("c/again/hw/src/main.c", &c("#include \"game.h\"")),
        ("c/optional/main.py", "if False:\n    import viz\nprint(28)"),
        ("c/optional/viz.py", "("),
        (
            "c/stdin/main.py",
            "import sys\nsys.stdin = open('a.txt')\nprint(int(input().split()[0]) + 26)",
        ),
        ("c/stdin/a.txt", "words"),
        ("c/nested/src/main.c", &c("#include \"calc/add.h\"")),
        ("c/nested/include/calc/add.h", "static int f() { return 28; }"),
        ("c/mixed/main.cpp", &c("extern \"C\" int f();")),
        ("c/mixed/game.c", "int f() { int new = 28; return new; }"),
        (
            "c/edition/main.rs",
            "fn main() { if let Some(n) = Some(28) && n > 0 { print!(\"{n}\") } }",
        ),
        ("c/dotted/hw 1.0/src/game/__main__.py", "from .game import N\nprint(N)"),
        ("c/dotted/hw 1.0/src/game/game.py", "from util import N"),
        ("c/dotted/hw 1.0/src/util.py", "N = 28"),
        ("c/broken/main.c", &c("int f();")),
        ("c/broken/game.c", "int f() { return 28; }"),
        ("c/broken/notes.c", "not C"),
        ("c/package/src/edu/hw/Main.java", &java("package edu.hw; import edu.hw.game.Game;")),
        (
            "c/package/src/edu/hw/game/Game.java",
            "package edu.hw.game; public class Game { public static int f() { return 28; } }",
        ),
        ("c/package/src/module-info.java", "module hw {}"),
        ("c/package/test/GameTest.java", "import org.junit.Test; class GameTest {}"),
        ("c/hidden/Main.java", &java("")),
        ("c/hidden/Parts.java", "class Game { static int f() { return 28; } }"),
        ("c/unit/main.py", "def f(): return 28\nif __name__ == '__main__': print(f())"),
        ("c/unit/test_main.py", "import main"),
        ("c/unit/scratch.py", "("),
        (
            "c/root/app/run.py",
            "import importlib\nprint(importlib.import_module('lib.ga' + 'me').N)",
        ),
        ("c/root/lib/game.py", "N = 28"),
        ("c/shadow/queue.py", "import queue\nprint(queue.Queue(28).maxsize)"),
        ("c/shadow/report.pdf", ""),
        (
            "c/js/main.js",
            "module.exports = require('./n.json');\nif (require.main === module) console.log(module.exports);",
        ),
        ("c/js/n.json", "28"),
        ("c/js/main.test.js", "require('./main.js')"),
        ("c/module/src/main.js", "import { n } from '../lib/n.js';\nconsole.log(n);"),
        ("c/module/lib/n.js", "export const n = 28;"),
    ]);
    let marks = marks(&sandbox);
    assert_eq!(column(&marks, "score"), ["100.0"; 20], "{marks}");
    assert!(
        sandbox.run("grade 1.in -s c/unit").column("solution").contains(&"c/unit/main.py".into())
    );
}

#[test]
fn a_canvas_file_keeps_a_number_that_the_source_names() {
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("c/kim_11_500_main.rs", "fn main() { print!(\"{}\", include!(\"part-1.inc\")) }"),
        ("c/kim_11_501_part-1.inc", "28"),
        ("c/lee_12_502_main.rs", "fn main() { print!(\"{}\", include!(\"part.inc\")) }"),
        ("c/lee_12_503_part-1.inc", "28"),
    ]);
    assert_eq!(column(&marks(&sandbox), "score"), ["100.0"; 2]);
}
