//! Java, with any package and class name.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use crate::grader::programs::error::ProgramError;
use crate::grader::programs::judge::build::language::{
    Crash, Language, Recipe, SourceFile, Sources, Tool, UTF8_LOCALE, arguments, on_path, place,
};
use crate::grader::programs::judge::build::lexer::Lexeme::{Symbol, Word};
use crate::grader::programs::judge::build::lexer::{C_COMMENTS, lex};
use crate::grader::programs::judge::build::needs::Ask;
use crate::grader::programs::judge::limits::Allowance;
use crate::grader::programs::judge::remark::Rejection;

pub struct Java;

impl Language for Java {
    fn name(&self) -> &'static str {
        "Java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn allowance(&self) -> Allowance {
        Allowance::JVM
    }

    fn empty_program(&self) -> &'static str {
        "public class Main { public static void main(String[] arguments) {} }"
    }

    fn entry_names(&self, entry: &SourceFile) -> Vec<String> {
        vec![format!("{}.java", Names::of(&entry.code).public.as_deref().unwrap_or("Main"))]
    }

    /// Only `Main` is sure to be one. Another class may have a `main` just to try itself out.
    fn is_program(&self, code: &str) -> bool {
        Names::of(code).main.is_some_and(|class| class == "Main")
    }

    /// Beside an entry that is not `Main`, any class with a `main` is as likely to be a program.
    fn can_help(&self, file: &SourceFile, entry: &SourceFile) -> bool {
        let is_beside = file.name.iter().count() == 1;
        Names::of(&file.code)
            .main
            .is_none_or(|class| class != "Main" && (!is_beside || self.is_program(&entry.code)))
    }

    fn can_start(&self, code: &str) -> bool {
        Names::of(code).main.is_some()
    }

    fn is_built_with(&self, file: &Path) -> bool {
        self.has_file(file)
    }

    fn helpers(&self, known: &[SourceFile]) -> Vec<PathBuf> {
        let declared: Vec<String> =
            known.iter().flat_map(|file| Names::of(&file.code).declared).collect();
        let (mut names, mut classes) = (Vec::new(), Vec::new());
        for file in known {
            let lexemes = lex(&file.code, C_COMMENTS);
            let mut folders = vec![file.name.with_file_name("")];
            for statement in lexemes
                .split(|lexeme| *lexeme == Symbol(';'))
                .filter(|statement| statement.starts_with(&[Word("import")]))
            {
                let steps = statement[1..]
                    .iter()
                    .filter_map(|lexeme| if let Word(step) = lexeme { Some(*step) } else { None });
                let package: PathBuf = steps
                    .filter(|&step| step != "static")
                    .take_while(|step| !step.starts_with(char::is_uppercase))
                    .collect();
                if !package.starts_with("java") {
                    folders.push(package);
                }
            }
            classes.clear();
            classes.extend(lexemes.iter().filter_map(|lexeme| match lexeme {
                Word(word)
                    if !word.starts_with(|first: char| {
                        first.is_ascii_lowercase() || first.is_ascii_digit()
                    }) =>
                {
                    Some(*word)
                }
                _ => None,
            }));
            classes.retain(|class| !declared.iter().any(|own| own == class));
            classes.sort_unstable();
            classes.dedup();
            names.extend(folders.iter().flat_map(|folder| {
                classes.iter().map(move |class| folder.join(format!("{class}.java")))
            }));
        }
        names
    }

    fn find_tools(&self, ask: &mut Ask<'_>) -> io::Result<Vec<Tool>> {
        // What is on PATH may be a stub, and `java` there may be of another version.
        let said = ask.ask(&on_path(&["javac"])?, &["-J-XshowSettings:properties", "-version"])?;
        let property = |name: &str| {
            said.lines()
                .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
                .unwrap_or_default()
        };
        // Java 8 gives the folder of its runtime, which lies inside the kit.
        let home = Path::new(property("java.home"))
            .ancestors()
            .take(2)
            .find(|home| home.join("bin/javac").is_file());
        let home = home.ok_or(ProgramError::NoJavaKit)?;
        let (program, version) =
            (home.join("bin/java"), property("java.runtime.version").to_owned());
        let mut readable =
            Vec::from(["bin", "conf", "jre", "lib", "release"].map(|part| home.join(part)));
        readable.extend(ask.trace(&home.join("bin/javac"), &["-version"])?.loaded());
        Ok(vec![Tool {
            name: "Java".to_owned(),
            version,
            program,
            readable,
            environment: Vec::new(),
        }])
    }

    fn recipes(&self, tools: &[Tool], sources: &Sources) -> Result<Vec<Recipe>, Rejection> {
        let (java, classes) = (&tools[0].program, &sources.top.join(".classes"));
        let names = Names::of(&sources.files[0].code);
        let class = names.main.map(|class| names.package + &class).ok_or(Rejection::NoMainClass)?;
        let mut compile = arguments![
            java.with_file_name("javac"),
            "-J-XX:+UseSerialGC",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:-UsePerfData",
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-cp",
            classes,
            "-sourcepath",
            sources.roots(),
            "-d",
            classes
        ];
        compile.extend(sources.copies().map(|(_, copy)| copy.into()));
        let run = arguments![
            java,
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            // Java does not read TMPDIR. This is the folder that it runs in.
            "-Djava.io.tmpdir=.",
            "-cp",
            classes,
            class
        ];
        Ok(vec![Recipe {
            environment: vec![("LC_ALL", UTF8_LOCALE.into())],
            // Java 8 does not make the folder.
            extra_files: vec![(".classes/.kept", String::new())],
            ..Recipe::new(&tools[0], compile, run)
        }])
    }

    /// The young generation comes on top, so that live data of the whole limit fits.
    fn memory_flags(&self, mebibytes: u64) -> Vec<OsString> {
        let young = (mebibytes / 16).clamp(4, 32);
        arguments![
            format!("-Xmx{}m", mebibytes + young),
            format!("-Xms{}m", mebibytes.min(64) + young),
            format!("-Xmn{young}m"),
            // Baekjoon's stack is 512 MB. The JVM's other threads would each reserve as much.
            format!("-Xss{}m", mebibytes.clamp(64, 512)),
            "-XX:ThreadStackSize=65536"
        ]
    }

    fn crash(&self, stderr: &str) -> Option<Crash> {
        let trace = stderr.split_once("Exception in thread \"")?.1.split_once("\" ")?.1;
        let trace = trace.rsplit_once("Caused by: ").map_or(trace, |(_, cause)| cause);
        let message = trace.lines().next()?.to_owned();
        let frames = trace
            .lines()
            .filter_map(|line| line.trim_start().strip_prefix("at "))
            .filter(|frame| !frame.starts_with("java."));
        let places = frames.filter_map(|frame| place(frame.split_once('(')?.1)).collect();
        Some(Crash { places, kind: message.split(':').next()?.to_owned(), message })
    }
}

#[derive(Debug, Default)]
struct Names {
    /// Empty, or ending in a dot.
    package: String,
    /// The public class, which the file must be named after.
    public: Option<String>,
    /// The class to run: `Main` if it has a `main`, else the public class, else the first that has one.
    main: Option<String>,
    declared: Vec<String>,
}

impl Names {
    fn of(code: &str) -> Self {
        let (lexemes, mut names, mut mains) = (lex(code, C_COMMENTS), Self::default(), Vec::new());
        // For each open brace, the class that it began, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut opening, mut is_public) = (None, false);
        for at in 0..lexemes.len() {
            match lexemes[at..] {
                [Word("package"), ..] if scopes.is_empty() => {
                    for lexeme in
                        lexemes[at + 1..].iter().take_while(|lexeme| **lexeme != Symbol(';'))
                    {
                        if let Word(step) = lexeme {
                            names.package += &format!("{step}.");
                        }
                    }
                }
                [Word("public"), ..] => is_public = true,
                [Word("class" | "interface" | "enum" | "record"), Word(name), ..] => {
                    opening = Some(name);
                    names.declared.push(name.to_owned());
                    if is_public && scopes.is_empty() {
                        names.public.get_or_insert_with(|| name.to_owned());
                    }
                }
                [Word("void"), Word("main"), Symbol('('), ..] => {
                    mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"))
                }
                [Symbol('{'), ..] => scopes.push(opening.take()),
                [Symbol('}'), ..] => (_, is_public) = (scopes.pop(), false),
                [Symbol(';'), ..] => opening = None,
                _ => {}
            }
        }
        names.main = mains
            .into_iter()
            .min_by_key(|class| (class != "Main", names.public.as_ref() != Some(class)));
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_to_run_is_found() {
        let code = "package a.b; /* public class No {} */ class Fish { public char c = '{'; }
            public final class 상어 { static class Run { public static void main(String[] x) {} } }";
        let names = Names::of(code);
        assert_eq!(
            [names.package, names.public.unwrap(), names.main.unwrap()],
            ["a.b.", "상어", "상어$Run"]
        );
        assert_eq!(
            Names::of(&format!("{code} class Main {{ void main() {{}} }}")).main.unwrap(),
            "Main"
        );
    }
}
