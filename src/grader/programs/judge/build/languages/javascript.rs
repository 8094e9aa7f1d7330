//! JavaScript, as Baekjoon runs it.

use std::io;
use std::path::PathBuf;

use crate::grader::programs::judge::build::language::{
    Crash, Language, Recipe, SourceFile, Sources, Tool, arguments, on_path, place,
};
use crate::grader::programs::judge::build::lexer::Lexeme::{self, Symbol, Text, Word};
use crate::grader::programs::judge::build::lexer::lex;
use crate::grader::programs::judge::build::needs::Ask;
use crate::grader::programs::judge::limits::Allowance;
use crate::grader::programs::judge::remark::Rejection;

/// The words that can follow the keyword `export`.
const EXPORTED: [&str; 7] = ["default", "function", "async", "class", "const", "let", "var"];

pub struct JavaScript;

impl Language for JavaScript {
    fn name(&self) -> &'static str {
        "JavaScript"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["js", "cjs", "mjs"]
    }

    fn allowance(&self) -> Allowance {
        Allowance::NODE
    }

    fn empty_program(&self) -> &'static str {
        ""
    }

    /// The extension tells node which kind of module it is.
    fn entry_names(&self, entry: &SourceFile) -> Vec<String> {
        let is_module = entry.name.extension().is_some_and(|extension| extension == "mjs");
        ["solution.cjs", "solution.mjs"]
            .into_iter()
            .skip(usize::from(is_module))
            .map(str::to_owned)
            .collect()
    }

    fn is_program(&self, code: &str) -> bool {
        !lex(code, self.comments())
            .iter()
            .any(|lexeme| matches!(lexeme, Word("exports" | "export")))
    }

    fn helpers(&self, known: &[SourceFile]) -> Vec<PathBuf> {
        let mut names = Vec::new();
        for file in known {
            for window in lex(&file.code, self.comments()).windows(3) {
                if let [Word("require"), Symbol('('), Text(name)]
                | [_, Word("from" | "import"), Text(name)] = window
                    && name.starts_with('.')
                {
                    names.extend(
                        ["", ".js", "/index.js"]
                            .map(|end| file.name.with_file_name(format!("{name}{end}"))),
                    );
                }
            }
        }
        names
    }

    fn find_tools(&self, ask: &mut Ask<'_>) -> io::Result<Vec<Tool>> {
        let said = ask.ask(
            &on_path(&["node", "nodejs"])?,
            &["-p", "process.version + '\\n' + process.execPath"],
        )?;
        let mut lines = said.lines().map(str::to_owned);
        let (version, program) =
            (lines.next().unwrap_or_default(), PathBuf::from(lines.next().unwrap_or_default()));
        Ok(vec![Tool {
            name: format!("node {version}"),
            version,
            readable: ask.trace(&program, &["-e", ""])?.loaded().chain([program.clone()]).collect(),
            program,
            // Node does not start if it may not read OpenSSL's settings, and it needs none here.
            environment: vec![("OPENSSL_CONF".to_owned(), "/dev/null".into())],
        }])
    }

    fn recipes(&self, tools: &[Tool], sources: &Sources) -> Result<Vec<Recipe>, Rejection> {
        let (node, entry) = (&tools[0].program, &sources.entry_copy);
        let mut recipe = Recipe::new(
            &tools[0],
            arguments![node, "--check", entry],
            arguments![node, "--stack-size=65536", entry],
        );
        // Without it, node looks for one in the folders above, which it may not read.
        let exports = |file: &SourceFile| {
            let is_statement = |pair: &[Lexeme<'_>]| match pair {
                [Word("export"), Symbol('{' | '*')] => true,
                [Word("export"), Word(next)] => EXPORTED.contains(next),
                _ => false,
            };
            lex(&file.code, self.comments()).windows(2).any(is_statement)
        };
        let has_modules = match &sources.files[1..] {
            [] => entry.extension().is_some_and(|own| own == "mjs"),
            helpers => helpers.iter().any(exports),
        };
        let settings = if has_modules { r#"{"type":"module"}"# } else { "{}" };
        recipe.extra_files.push(("package.json", settings.to_owned()));
        Ok(vec![recipe])
    }

    fn crash(&self, stderr: &str) -> Option<Crash> {
        let lines: Vec<&str> = stderr.lines().collect();
        let trace = lines.iter().position(|line| line.starts_with("    at "))?;
        let is_error = |line: &&&str| {
            line.split([':', ' ']).next().is_some_and(|kind| kind.ends_with("Error"))
        };
        let message = lines[..trace].iter().rfind(is_error)?;
        let frame = |line: &&str| {
            let text = line.strip_prefix("    at ")?;
            let text = text.rsplit_once('(').map_or(text, |(_, inside)| inside);
            place(text.trim_start_matches("file://")).filter(|(file, _)| !file.starts_with("node:"))
        };
        let kind = message.split([':', ' ']).next()?.to_owned();
        Some(Crash {
            places: lines[trace..].iter().filter_map(frame).collect(),
            kind,
            message: (*message).to_owned(),
        })
    }
}
