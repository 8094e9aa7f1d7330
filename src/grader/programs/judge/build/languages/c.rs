//! C and C++.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use foldhash::HashSet;

use crate::grader::programs::judge::build::language::{
    Crash, Language, Recipe, SharedHeader, SourceFile, Sources, Tool, arguments, has_extension,
    on_path, place,
};
use crate::grader::programs::judge::build::lexer::Lexeme::{Symbol, Text, Word};
use crate::grader::programs::judge::build::lexer::{C_COMMENTS, lex};
use crate::grader::programs::judge::build::needs::Ask;
use crate::grader::programs::judge::remark::{Rejection, UNDEFINED_BEHAVIOUR};

pub struct CFamily {
    name: &'static str,
    extensions: &'static [&'static str],
    compilers: [&'static str; 3],
    /// For `-x`.
    gcc_name: &'static str,
    /// What GCC 12 only warns of, and later compilers refuse.
    lenience: &'static [&'static str],
    /// Tried in order, each with its name for reports.
    standards: &'static [(&'static str, Option<&'static str>)],
}

pub const C: CFamily = CFamily {
    name: "C",
    extensions: &["c"],
    compilers: ["gcc", "clang", "cc"],
    gcc_name: "c",
    lenience: &[
        "-fpermissive",
        "-Wno-implicit-int",
        "-Wno-implicit-function-declaration",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-return-type",
    ],
    standards: &[("-std=gnu11", None)],
};

pub const CPP: CFamily = CFamily {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    compilers: ["g++", "clang++", "c++"],
    gcc_name: "c++",
    lenience: &["-Wno-template-body"],
    standards: &[
        ("-std=gnu++17", Some("C++17")),
        ("-std=gnu++20", Some("C++20")),
        ("-std=gnu++14", Some("C++14")),
    ],
};

const FLAGS: [&str; 5] = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-pthread"];

/// People edit these, so the cache has to watch them though they are in the system.
const OWN_HEADERS: &str = "/usr/local/include";

/// Up to GCC 12, `<string>` and `<iostream>` also declared `uint64_t` and the like.
const STRINGS_WITH_INTEGERS: &str = "#include <cstdint>\n#include_next <bits/char_traits.h>\n";

/// What stands in for GCC's `bits/stdc++.h`, which clang's own library lacks.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstddef \
    cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator limits list map \
    memory numeric queue random regex set sstream stack stdexcept string tuple type_traits unordered_map unordered_set \
    utility valarray vector any bit charconv compare concepts numbers optional ranges span string_view variant";

impl Language for CFamily {
    fn name(&self) -> &'static str {
        self.name
    }

    fn extensions(&self) -> &'static [&'static str] {
        self.extensions
    }

    fn helper_extensions(&self) -> &'static [&'static str] {
        &["h", "hh", "hpp", "hxx", "inl", "tpp"]
    }

    fn empty_program(&self) -> &'static str {
        "int main(void) { return 0; }"
    }

    fn is_program(&self, code: &str) -> bool {
        Functions::of(code).defined.contains(&"main")
    }

    fn can_start(&self, code: &str) -> bool {
        lex(code, C_COMMENTS).windows(2).any(|pair| pair == [Word("main"), Symbol('(')])
    }

    fn is_built_with(&self, file: &Path) -> bool {
        has_extension(file, self.extensions) || has_extension(file, C.extensions)
    }

    fn helpers(&self, known: &[SourceFile]) -> Vec<PathBuf> {
        let mut names: Vec<PathBuf> = known.iter().flat_map(includes).collect();
        // A header's functions are usually in a source file of its name.
        names.extend(known[1..].iter().flat_map(|header| {
            self.extensions.iter().map(|extension| header.name.with_extension(extension))
        }));
        names
    }

    fn missing_functions<'a>(&self, known: &'a [SourceFile]) -> Vec<&'a str> {
        let functions: Vec<Functions<'_>> =
            known.iter().map(|file| Functions::of(&file.code)).collect();
        let defined: HashSet<&&str> = functions.iter().flat_map(|file| &file.defined).collect();
        let declared = functions.iter().flat_map(|file| &file.declared);
        declared.filter(|name| !defined.contains(name)).copied().collect()
    }

    fn supplied_functions<'a>(&self, code: &'a str) -> Vec<&'a str> {
        Some(Functions::of(code).defined)
            .filter(|defined| !defined.contains(&"main"))
            .unwrap_or_default()
    }

    fn find_tools(&self, ask: &mut Ask<'_>) -> io::Result<Vec<Tool>> {
        let program = on_path(&self.compilers)?;
        let name = program.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (version, readable) =
            (ask.ask(&program, &["--version"])?, compiler_files(&program, self.gcc_name, ask)?);
        Ok(vec![Tool {
            name,
            version,
            program,
            readable,
            environment: vec![("CCACHE_DISABLE".to_owned(), "1".into())],
        }])
    }

    fn recipes(&self, tools: &[Tool], sources: &Sources) -> Result<Vec<Recipe>, Rejection> {
        let included: Vec<PathBuf> = sources.files.iter().flat_map(includes).collect();
        let is_a_unit = |file: &SourceFile| {
            !included.contains(&file.name) && !has_extension(&file.name, self.helper_extensions())
        };
        let units: Vec<PathBuf> = sources
            .copies()
            .skip(1)
            .filter(|(file, _)| is_a_unit(file))
            .map(|(_, copy)| copy)
            .collect();
        let mut rest: Vec<_> = FLAGS.iter().chain(self.lenience).map(OsString::from).collect();
        rest.extend(arguments!["-I", sources.top.join(".first")]);
        rest.extend(arguments!["-idirafter", sources.top.join(".include"), &sources.entry_copy]);
        let units_start = rest.len();
        rest.extend(
            sources.header_folders.iter().flat_map(|folder| arguments!["-idirafter", folder]),
        );
        if let Some(folder) = &sources.original_folder {
            rest.extend(arguments!["-iquote", folder]);
        }
        rest.extend(arguments!["-lm", "-o", sources.binary()]);
        let header: String = STANDARD_HEADERS
            .split_whitespace()
            .map(|name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n"))
            .collect();
        let (before, after) = rest.split_at(units_start);
        let recipe = |(flag, variant): (&str, Option<&'static str>), units: &[OsString]| {
            let start = arguments![&tools[0].program, flag];
            let compile = [&start, before, units, after].concat();
            let extra_files = vec![
                (".include/bits/stdc++.h", header.clone()),
                (".first/bits/char_traits.h", STRINGS_WITH_INTEGERS.to_owned()),
            ];
            Recipe {
                variant,
                extra_files,
                ..Recipe::new(&tools[0], compile, arguments![sources.binary()])
            }
        };
        let plain: Vec<OsString> = units.iter().map(OsString::from).collect();
        let mut recipes: Vec<_> =
            self.standards.iter().map(|&standard| recipe(standard, &plain)).collect();
        // g++ takes a `.c` file for C++, where a Makefile would compile it as C.
        let is_c = |unit: &PathBuf| has_extension(unit, C.extensions);
        if self.name == CPP.name && units.iter().any(is_c) {
            let typed =
                |unit| arguments!["-x", if is_c(unit) { "c" } else { "none" }, unit, "-x", "none"];
            let mixed = recipe(self.standards[0], &Vec::from_iter(units.iter().flat_map(typed)));
            recipes.push(Recipe { shows_errors: false, ..mixed });
        }
        Ok(recipes)
    }

    /// Only where it comes first in a lone file, so that no macro or pragma can change its meaning.
    fn shared_header(&self, files: &[SourceFile]) -> Option<SharedHeader> {
        let ([file], true) = (files, self.name == CPP.name) else { return None };
        let is_first =
            lex(&file.code, C_COMMENTS).starts_with(&lex("#include <bits/stdc++.h>", C_COMMENTS));
        let flags = [&[self.standards[0].0], &FLAGS[..], &["-x", "c++-header"]].concat();
        is_first.then_some(SharedHeader { name: "bits/stdc++.h", flags })
    }

    fn sanitized(&self, recipe: &Recipe) -> Option<Recipe> {
        let (mut recipe, binary) =
            (recipe.clone(), PathBuf::from(&recipe.run[0]).with_extension("sanitized"));
        recipe.compile.pop();
        recipe.compile.extend(arguments![
            &binary,
            "-g",
            "-O0",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS"
        ]);
        let environment = vec![
            ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1".into()),
            ("UBSAN_OPTIONS", "print_stacktrace=1".into()),
        ];
        Some(Recipe { run: arguments![binary], environment, ..recipe })
    }

    /// An alarm aborts the program, and the sanitizer then prints where it was.
    fn stopping(&self, recipe: &Recipe, sources: &Sources) -> Option<Recipe> {
        const FILE: &str = ".stopper.c";
        let mut recipe = self.sanitized(recipe)?;
        recipe.extra_files.push((FILE, include_str!("stopper.c").to_owned()));
        recipe.compile.push(sources.top.join(FILE).into());
        Some(recipe)
    }

    /// Only the sanitizers name a line.
    fn crash(&self, stderr: &str) -> Option<Crash> {
        let after = |marker: &str| stderr.split_once(marker)?.1.lines().next();
        let sanitizer = || after("ERROR: AddressSanitizer: ")?.split(' ').next();
        // The words are the runtime's own, since only a view knows the reader's language.
        let from = |marker: &str| stderr[stderr.find(marker)?..].lines().next();
        let abort = || {
            sanitizer()
                .map(|found| from("Assertion ").or(from("terminate called ")).unwrap_or(found))
        };
        let message = after("runtime error: ").or_else(abort)?.to_owned();
        let places = stderr.lines().filter_map(|line| place(&line[line.find('/')?..])).collect();
        Some(Crash { places, kind: UNDEFINED_BEHAVIOUR.to_owned(), message })
    }
}

/// The programs that a build runs, and the folders that it searches for headers and libraries.
pub fn compiler_files(
    compiler: &Path,
    language: &str,
    ask: &mut Ask<'_>,
) -> io::Result<Vec<PathBuf>> {
    let trace =
        ask.trace(compiler, &["-v", "-x", language, "/dev/null", "-shared", "-o", "empty"])?;
    // Each command and each folder of headers has a line that starts with one space.
    let listed = trace.0.lines().filter_map(|line| line.strip_prefix(' '));
    let words = listed.flat_map(|line| line.split(" -")).filter_map(|word| {
        let word = word.strip_prefix('L').or(word.strip_prefix("plugin ")).unwrap_or(word);
        // The linker's line goes on with object files, which lie in those folders.
        let path = word.split(" /").next()?.trim_matches('"');
        path.starts_with('/').then_some(path)
    });
    let named =
        ["COLLECT_GCC=", "COLLECT_LTO_WRAPPER=", "Reading specs from ", "Configuration file: "];
    let named = named.into_iter().flat_map(|label| trace.after(label)).filter_map(|name| {
        which::which(name).ok().or(Path::new(name).is_absolute().then(|| name.into()))
    });
    Ok(words
        .map(PathBuf::from)
        .chain(named)
        .chain(trace.loaded())
        .chain([compiler, Path::new(OWN_HEADERS)].map(Path::to_owned))
        .collect())
}

fn includes(file: &SourceFile) -> Vec<PathBuf> {
    let named = |window: &[_]| match window {
        [Symbol('#'), Word("include"), Text(name)] => {
            Some(file.name.with_file_name(name.trim_start_matches("./")))
        }
        _ => None,
    };
    lex(&file.code, C_COMMENTS).windows(3).filter_map(named).collect()
}

/// The functions at the top level of a file.
#[derive(Default)]
struct Functions<'a> {
    defined: Vec<&'a str>,
    declared: Vec<&'a str>,
}

impl<'a> Functions<'a> {
    fn of(code: &'a str) -> Self {
        let (mut functions, mut depth, mut name) = (Self::default(), 0_usize, None);
        for window in lex(code, C_COMMENTS).windows(2) {
            match *window {
                [Word(word), Symbol('(')] if depth == 0 => name = Some(word),
                [Symbol(')'), Symbol('{')] if depth == 1 => functions.defined.extend(name),
                [Symbol(')'), Symbol(';')] if depth == 1 => functions.declared.extend(name),
                _ => {}
            }
            match window[0] {
                Symbol('(' | '{') => depth += 1,
                Symbol(')' | '}') => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        functions
    }
}
