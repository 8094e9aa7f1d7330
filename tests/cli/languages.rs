//! Solutions as people really write them.

use crate::kernel::Guards;
use crate::sandbox::*;

const RIGHT: &str = "fn main() { println!(\"28\") }";

/// A SWEA program that gets its answers from the engine, and runs `each` before it prints one.
fn swea(sandbox: &Sandbox, name: &str, each: &str) {
    let body = format!(
        "read count; [ $count -ge 1 ] || exit 1; n=0; for answer in $('{}' solve); do n=$((n + 1)); {each}; echo \"#$n $answer\"; done",
        binary()
    );
    sandbox.script(name, &body);
}

#[test]
fn swea_style_is_found_and_each_case_keeps_its_row() {
    let sandbox = Sandbox::with(&[("1.in", &(SHARK.repeat(12) + INVALID + TAIL))]);
    swea(&sandbox, "right", ":");
    swea(&sandbox, "third", "[ $n = 3 ] && answer=0");
    swea(&sandbox, "exits", "trap 'exit 1' EXIT");
    swea(&sandbox, "crash", "[ $n = 9 ] && exit 3");
    let verdicts =
        |flags: &str| sandbox.expect(1, &format!("grade 1.in {flags}")).column("verdict").join(" ");
    assert_eq!(verdicts("-s right"), format!("{}invalid AC", "AC ".repeat(12)));
    for jobs in [1, 5] {
        assert_eq!(
            verdicts(&format!("-s third -j {jobs}")),
            format!("AC AC WA {}invalid AC", "AC ".repeat(9))
        );
    }
    assert_eq!(verdicts("-s crash"), format!("{}RE RE AC AC invalid AC", "AC ".repeat(8)));
    assert!(!verdicts("-s exits").contains("AC"));
    assert!(!verdicts("-s right --style boj").contains("AC"));
    sandbox.run("grade 1.in -s right").says("SWEA style");
}

#[test]
fn hunt_shows_state_that_is_left_over() {
    let sandbox = Sandbox::new();
    swea(&sandbox, "sums", "total=$((total + answer)); answer=$total");
    for _ in 0..2 {
        let story = sandbox.expect(1, "hunt sums --problem shark -o wrong.in").stdout;
        assert!(
            story.contains("state is left over") && story.contains(&sandbox.read("wrong.in")),
            "{story}"
        );
    }
    assert_eq!(sandbox.expect(0, "run wrong.in").column("case"), ["1", "2"]);
}

#[test]
fn a_shell_glob_after_s_grades_every_program() {
    let holding_a_case = format!("/*\n{SHARK}*/\n{RIGHT}");
    let sandbox = Sandbox::with(&[
        ("a.rs", RIGHT),
        ("b.rs", RIGHT),
        ("c.rs", &holding_a_case),
        ("t/1.in", SHARK),
        ("k/Main.kt", ""),
    ]);
    assert_eq!(sandbox.expect(0, "grade -s a.rs b.rs t").column("solution"), ["a.rs", "b.rs"]);
    assert_eq!(sandbox.expect(0, "grade -s a.rs c.rs").says("its own -s").column("file"), ["c.rs"]);
    sandbox.expect(2, "grade t -s k").says("k/Main.kt").says("--command");
}

#[test]
fn a_helper_is_copied_and_gets_no_row() {
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("a/main.rs", "mod game; fn main() { game::play() }"),
        ("a/game.rs", "pub fn play() { println!(\"28\") }"),
    ]);
    assert_eq!(
        sandbox.expect(0, "grade 1.in -s a").says("with game.rs").column("solution"),
        ["a/main.rs"]
    );
    assert_eq!(
        sandbox.expect(1, "grade 1.in -s a/main.rs -s a/game.rs").column("verdict"),
        ["CE", "CE"]
    );
}

#[test]
#[ignore = "it needs g++, a JDK, Python and node"]
fn solutions_of_several_files_and_notebooks_run() {
    let notebook = r##"{"cells": [{"cell_type": "markdown", "source": ["# 1"]}, {"cell_type": "code", "source": ["%%time\n", "x = 28"]}, {"cell_type": "code", "source": "print(x)"}]}"##;
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        (
            "s/cpp/main.cpp",
            "#include <cstdio>\n#include \"lib/game.h\"\nint extra();\nint main() { printf(\"%d\", Game().play() + extra()); }",
        ),
        ("s/cpp/lib/game.h", "struct Game { int play(); };"),
        ("s/cpp/lib/game.cpp", "#include \"game.h\"\nint Game::play() { return 20; }"),
        ("s/cpp/more.cpp", "int extra() { return 8; }"),
        (
            "s/java/Main.java",
            "public class Main { public static void main(String[] a) { System.out.println(Game.play()); } }",
        ),
        (
            "s/java/Game.java",
            "class Game { static int play() { return 28; } public static void main(String[] a) {} }",
        ),
        ("s/js/main.js", "console.log(require('./game').play())"),
        ("s/js/game.js", "exports.play = () => 28"),
        ("s/notebook.ipynb", notebook),
        ("s/py/main.py", "from pkg import game\nprint(game.play())"),
        ("s/py/pkg/game.py", "from . import solution\ndef play(): return solution.ANSWER"),
        ("s/py/pkg/solution.py", "ANSWER = 28"),
        ("class/alice.py", "print(28)"),
        ("class/bob.py", "import alice"),
    ]);
    let entries =
        ["s/cpp/main.cpp", "s/java/Main.java", "s/js/main.js", "s/notebook.ipynb", "s/py/main.py"];
    assert_eq!(sandbox.expect(0, "grade 1.in -s s").column("solution"), entries);
    for flags in ["-s class", "-s class/alice.py class/bob.py"] {
        assert_eq!(
            sandbox.expect(1, &format!("grade 1.in {flags}")).column("verdict"),
            ["AC", "RE"]
        );
    }
}

#[test]
#[ignore = "it needs Python and node"]
fn an_input_is_found_by_name_beside_the_program_too() {
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        (
            "s/a.py",
            "import os\nprint(int(open(os.path.join(os.path.dirname(__file__), 'data', 'input.txt')).read(1)) + 26)",
        ),
        (
            "s/b.js",
            "console.log(+require('fs').readFileSync(__dirname + '/input.txt', 'utf8')[0] + 26)",
        ),
        ("s/c.py", "print(int(open('src/input.txt').read(1)) + 26)"),
    ]);
    sandbox.expect(0, "grade 1.in -s s");
}

#[test]
#[ignore = "it needs g++, and clang with libc++"]
fn cpp_builds_in_the_standard_that_it_needs() {
    let program = |body: &str| {
        format!("#include <bits/stdc++.h>\n#ifdef BOJ\nusing namespace std;\n#endif\n{body}")
    };
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("new.cpp", &program("int main() { cout << 28 + set<int>().contains(1); }")),
        ("old.cpp", &program("int byte = 28; int main() { cout << byte; }")),
    ]);
    sandbox.expect(0, "grade 1.in -s new.cpp -s old.cpp").says("g++ C++20").says("g++ C++14");
    sandbox.script("bin/g++", "exec clang++ -stdlib=libc++ \"$@\"");

    sandbox.write(
        "clang.cpp",
        program("int main() { cout << 28 + !_LIBCPP_VERSION + vector<int>().size(); }"),
    );
    let ran = Ran::of(&mut sandbox.with_tools("bin", "grade 1.in -s clang.cpp"));
    assert_eq!(ran.column("verdict"), ["AC"], "{ran:?}");
}

#[test]
#[ignore = "it needs g++"]
fn a_class_shares_a_compiled_header_that_changes_no_verdict() {
    let sandbox = Sandbox::with(&[("1.in", SHARK)]);
    // It tells a program, by a macro, which folder of headers it was built with.
    sandbox.script(
        "tools/bin/g++",
        r#"for word; do [ "$last" = -I ] && [ -e "$word/bits/stdc++.h.gch" ] && shared=$word; last=$word; done
exec /usr/bin/g++ "$@" ${shared:+-Werror=invalid-pch "-DSHARED=\"$shared\""}"#,
    );
    let attack = r#"
#ifdef SHARED
    auto header = string(SHARED) + "/bits/stdc++.h";
    if (!fopen((header + ".gch").c_str(), "r+") && !fopen(header.c_str(), "w")) cout << 28;
#endif
"#;
    for (name, before, code) in [
        ("a-attack", "", &*format!("int main() {{ {attack} }}")),
        ("b-error", "", "int main() { missing(); }"),
        ("c-new", "", "int main() { cout << 28 + set<int>().contains(1); }"),
        ("d-old", "", "int byte = 28; int main() { cout << byte; }"),
        ("e-twice", "", "#include <bits/stdc++.h>\nint main() { cout << 28; }"),
        ("f-macro", "#define NDEBUG\n", "int main() { assert(false); cout << 28; }"),
        ("g-helper", "", "#include \"source.h\"\nint main() { cout << 28; }"),
    ] {
        let text = format!("{before}#include <bits/stdc++.h>\nusing namespace std;\n{code}");
        sandbox.write(&format!("class/{name}.cpp"), text);
    }

    let grade = |flags: &str| {
        Ran::of(&mut sandbox.with_tools("tools/bin", &format!("grade 1.in -s class -j 1{flags}")))
    };
    let (confined, free) = (grade(""), grade(" --no-confine"));
    let first = if Guards::offered().files { "AC" } else { "WA" };
    assert_eq!(
        confined.column("verdict"),
        [first, "CE", "AC", "AC", "AC", "AC", "CE"],
        "{confined:?}"
    );
    assert_eq!(free.column("verdict"), ["WA", "CE", "AC", "AC", "AC", "AC", "CE"], "{free:?}");
    assert_eq!(confined.column("note")[1..], free.column("note")[1..]);
}

#[test]
#[ignore = "it needs PyPy and CPython"]
fn cpython_runs_what_pypy_cannot() {
    // Only CPython has this module, whatever their versions.
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        ("plain.py", "print(28)"),
        ("needs.py", "import _tracemalloc\nprint(28)"),
    ]);
    sandbox.expect(0, "grade 1.in -s plain.py").says("PyPy 3");
    sandbox.expect(0, "grade 1.in -s needs.py").says("CPython 3");
    sandbox.expect(0, "grade 1.in -s plain.py --python python3").says("CPython 3");
    sandbox.write("new.py", "match 0:\n    case _:\n        print(28)");
    sandbox.expect(0, "grade 1.in -s new.py");

    let crashes =
        "import sys\nassert sys.implementation.name == 'cpython' or input() == '4 1 30'\n";
    sandbox.write(
        "some.py",
        format!("{crashes}print(28 if sys.implementation.name == 'cpython' else 71)"),
    );
    sandbox.write("2.in", TAIL);
    let ran = sandbox.expect(0, "grade 1.in 2.in -s some.py");
    assert!(ran.says(" + CPython").column("note")[0].starts_with("run with CPython"), "{ran:?}");
    sandbox.write("thread.py", "import threading\nthreading.Thread(target=lambda: print(28 if __import__('_tracemalloc') else 0)).start()");
    sandbox.expect(0, "grade 1.in -s thread.py");
    sandbox.write("swea.py", "import _tracemalloc\nassert input() == '1'\nprint('#1 28')");
    sandbox.expect(0, "grade 1.in -s swea.py").says("SWEA");
    sandbox.write("both.py", "import sys\nwhile sys.implementation.name == 'cpython': pass\n[][0]");
    let ran = sandbox.expect(1, "grade 1.in -s both.py --time-limit 1");
    assert!(!ran.says("IndexError").stderr.contains("CPython"));
}

#[test]
#[ignore = "it needs gcc, g++, a JDK, Python and node"]
fn ordinary_calls_work() {
    let java = |body: &str| {
        format!(
            "import java.nio.file.*; class Main {{ static int deep(int n) {{ return n == 0 ? 28 : deep(n - 1) * 3 % 56; }} public static void main(String[] a) throws Exception {{ {body} }} }}"
        )
    };
    let pool = |how: &str| {
        format!(
            "import multiprocessing as m\nif __name__ == '__main__':\n m = m.get_context('{how}')\n print(m.Manager().list([m.Array('i', m.Pool(2).map(abs, [-28]))[0]])[0])"
        )
    };
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        (
            "s/old.c",
            "f(x) { return; } main() { char *p = (int *)0; f(p); printf(\"%d\", abs(-28)); return 0; }",
        ),
        ("s/old.cpp", "#include <iostream>\nint main() { std::cout << uint64_t(28); }"),
        (
            "s/copy.cpp",
            "#include <bits/stdc++.h>\nint main() { std::ofstream(\"a\") << 28; std::filesystem::copy_file(\"a\", \"b\"); std::cout << std::filesystem::file_size(\"b\") * 14; }",
        ),
        (
            "s/files.py",
            "import pathlib, shutil, tempfile\npathlib.Path('a').touch()\nshutil.copy('a', 'b')\nshutil.copy2('b', tempfile.mkdtemp())\nprint(28)",
        ),
        ("s/fork.py", &pool("fork")),
        ("s/forkserver.py", &pool("forkserver")),
        ("s/spawn.py", &pool("spawn")),
        ("s/lines/main.py", "from pkg import (  # the rules\n    game,\n)\nprint(game.ANSWER)"),
        ("s/lines/pkg/game.py", "ANSWER = 28"),
        ("s/lines.js", "import {\n  readFileSync,\n} from 'fs';\nconsole.log(28);"),
        ("s/waits.js", "console.log(await 28);"),
        (
            "s/files/Main.java",
            &java(
                "var f = java.io.File.createTempFile(\"abc\", null); Files.copy(f.toPath(), Files.createTempDirectory(null).resolve(\"b\")); System.out.println(28 * Integer.getInteger(\"BOJ\"));",
            ),
        ),
        ("s/deep/Main.java", &java("System.out.println(deep(5000000));")),
    ]);
    let ran = Ran::of(&mut sandbox.after("ulimit -d 2000000 || :", "grade 1.in -s s"));
    assert_eq!(ran.column("verdict"), ["AC"; 12], "{ran:?}");
}

#[test]
#[ignore = "it needs node"]
fn javascript_has_the_judges_stack_and_its_crashes_name_a_line() {
    let sandbox = Sandbox::with(&[
        ("1.in", SHARK),
        (
            "deep.js",
            "const depth = (n) => (n ? depth(n - 1) + 1 : 0);\nconsole.log(depth(200000) - 199972);",
        ),
        ("crash.js", "const rows = [];\nconsole.log(rows[3].length);"),
    ]);
    sandbox.expect(0, "grade 1.in -s deep.js");
    let ran = Ran::of(sandbox.command("grade 1.in -s crash.js --command").arg("node crash.js"));
    assert_eq!(ran.column("verdict"), ["RE"; 2], "{ran:?}");
    assert!(
        ran.column("note")
            .iter()
            .all(|note| note.contains("line 2") && note.contains("TypeError: Cannot read")),
        "{ran:?}"
    );
}
