//! Rust.

use std::io;
use std::path::{Path, PathBuf};

use super::c::compiler_files;
use crate::grader::programs::judge::build::language::{
    Crash, Language, Recipe, SourceFile, Sources, Tool, arguments, on_path, place,
};
use crate::grader::programs::judge::build::lexer::Lexeme::{Symbol, Word};
use crate::grader::programs::judge::build::lexer::lex;
use crate::grader::programs::judge::build::needs::Ask;
use crate::grader::programs::judge::remark::Rejection;

pub struct Rust;

impl Language for Rust {
    fn name(&self) -> &'static str {
        "Rust"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn empty_program(&self) -> &'static str {
        "fn main() {}"
    }

    fn is_program(&self, code: &str) -> bool {
        lex(code, self.comments()).windows(2).any(|pair| pair == [Word("fn"), Word("main")])
    }

    fn can_start(&self, code: &str) -> bool {
        self.is_program(code)
    }

    fn helpers(&self, known: &[SourceFile]) -> Vec<PathBuf> {
        let mut names = Vec::new();
        for (index, file) in known.iter().enumerate() {
            let folder = if index == 0 || file.name.ends_with("mod.rs") {
                file.name.with_file_name("")
            } else {
                file.name.with_extension("")
            };
            for window in lex(&file.code, self.comments()).windows(3) {
                if let [Word("mod"), Word(name), Symbol(';')] = window {
                    names.extend([
                        folder.join(format!("{name}.rs")),
                        folder.join(name).join("mod.rs"),
                    ]);
                }
            }
        }
        names
    }

    fn find_tools(&self, ask: &mut Ask<'_>) -> io::Result<Vec<Tool>> {
        // What is on PATH is often rustup, which needs its own settings to find the compiler.
        let proxy = on_path(&["rustc"])?;
        let root = ask.ask(&proxy, &["--print", "sysroot"])?;
        let root = Path::new(root.lines().next().unwrap_or_default());
        let real = root.join("bin/rustc");
        let program = if real.is_file() { real } else { proxy };
        let version = ask.ask(&program, &["-vV"])?;
        let mut readable = vec![program.clone(), root.join("lib/rustlib")];
        readable.extend(ask.trace(&program, &["-vV"])?.loaded());
        if let Ok(linker) = on_path(&["cc"]) {
            readable.extend(compiler_files(&linker, "c", ask)?);
        }
        Ok(vec![Tool {
            name: "rustc".to_owned(),
            version,
            program,
            readable,
            environment: Vec::new(),
        }])
    }

    fn recipes(&self, tools: &[Tool], sources: &Sources) -> Result<Vec<Recipe>, Rejection> {
        let (tool, binary) = (&tools[0], sources.binary());
        let recipe = |(edition, variant): (&str, Option<&'static str>)| {
            let compile = arguments![
                &tool.program,
                "-O",
                edition,
                "--crate-name=solution",
                "-Awarnings",
                "--color=never",
                &sources.entry_copy,
                "-o",
                &binary
            ];
            Recipe {
                variant,
                shows_errors: variant.is_none(),
                environment: vec![("RUST_BACKTRACE", "0".into())],
                ..Recipe::new(tool, compile, arguments![&binary])
            }
        };
        Ok([("--edition=2021", None), ("--edition=2024", Some("2024"))].map(recipe).into())
    }

    fn crash(&self, stderr: &str) -> Option<Crash> {
        let mut lines = stderr.split_once("panicked at ")?.1.lines();
        Some(Crash {
            places: vec![place(lines.next()?)?],
            kind: "panic".to_owned(),
            message: lines.next()?.to_owned(),
        })
    }
}
