//! Python, as a script or a notebook. PyPy runs it if it can, and otherwise CPython.

mod text;

use std::path::{Path, PathBuf};
use std::{env, io};

use crate::grader::programs::error::ProgramError;
use crate::grader::programs::judge::build::language::{
    Crash, Language, Recipe, SourceFile, Sources, Tool, UTF8_LOCALE, arguments, has_extension,
    on_path,
};
use crate::grader::programs::judge::build::lexer::Comments;
use crate::grader::programs::judge::build::needs::Ask;
use crate::grader::programs::judge::limits::Allowance;
use crate::grader::programs::judge::remark::Rejection;
use text::{code_cells, statements};

pub struct Python;

impl Language for Python {
    fn name(&self) -> &'static str {
        "Python"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py", "ipynb"]
    }

    fn comments(&self) -> Comments {
        &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")]
    }

    fn allowance(&self) -> Allowance {
        Allowance::PYTHON
    }

    fn empty_program(&self) -> &'static str {
        ""
    }

    fn code(&self, path: &Path, text: String) -> Result<String, Rejection> {
        if has_extension(path, &["ipynb"]) {
            return code_cells(&text).ok_or(Rejection::BadNotebook);
        }
        // The copy is UTF-8, and Python would believe a line that still names the old encoding.
        let lines = text.split_inclusive('\n').enumerate();
        let is_cookie = |index: usize, line: &str| index < 2 && line.trim_start().starts_with('#');
        Ok(lines
            .map(
                |(index, line)| {
                    if is_cookie(index, line) {
                        line.replace("coding", "")
                    } else {
                        line.to_owned()
                    }
                },
            )
            .collect())
    }

    /// Importing such a file would print, so nobody wrote it as a helper.
    fn is_program(&self, code: &str) -> bool {
        const STARTS: [&str; 5] = ["print(", "sys.stdout.write(", "main(", "solve(", "solution("];
        code.lines().any(|line| STARTS.iter().any(|start| line.starts_with(start)))
    }

    fn helpers(&self, known: &[SourceFile]) -> Vec<PathBuf> {
        let mut names = Vec::new();
        for file in known {
            for module in imports(&file.code) {
                let dots = module.len() - module.trim_start_matches('.').len();
                let start = file.name.ancestors().nth(dots).filter(|_| dots > 0);
                let mut path = start.map(Path::to_owned).unwrap_or_default();
                for step in module.split('.').filter(|step| !step.is_empty()) {
                    path.push(step);
                    names.extend([path.with_extension("py"), path.join("__init__.py")]);
                }
            }
        }
        names
    }

    fn find_tools(&self, ask: &mut Ask<'_>) -> io::Result<Vec<Tool>> {
        if let Some(chosen) = ask.python {
            let program = which::which(chosen)
                .map_err(|_| ProgramError::NoSuchProgram { name: chosen.clone().into() })?;
            return Ok(vec![describe(&std::path::absolute(program)?, ask)?]);
        }
        let pypy = on_path(&["pypy3"]).and_then(|program| describe(&program, ask));
        let cpython = on_path(&["python3", "python"]).and_then(|program| describe(&program, ask));
        match (pypy, cpython) {
            (Err(_), Err(error)) => Err(error),
            (pypy, cpython) => Ok(pypy.into_iter().chain(cpython).collect()),
        }
    }

    fn recipes(&self, tools: &[Tool], sources: &Sources) -> Result<Vec<Recipe>, Rejection> {
        let recipe = |(index, tool): (usize, &Tool)| {
            let is_last = index + 1 == tools.len();

            let mut compile =
                arguments![&tool.program, "-B", "-Wignore", "-c", include_str!("check.py")];
            let checked = if sources.is_project { 1 } else { usize::MAX };
            compile.extend(sources.copies().take(checked).map(|(_, copy)| copy.into()));
            // PyPy sizes its nursery by the CPU's cache, which would make memory differ by machine.
            let mut environment = vec![
                ("LC_ALL", UTF8_LOCALE.into()),
                ("PYTHONUTF8", "1".into()),
                ("PYPY_GC_NURSERY", "4M".into()),
            ];
            let mut run = arguments![&tool.program, "-B"];
            if let Some(module) = module_name(sources) {
                // The outermost comes first, since `game/game.py` would hide its own package.
                let mut roots: Vec<_> = env::split_paths(&sources.roots()).collect();
                roots.reverse();
                environment.push(("PYTHONPATH", env::join_paths(roots).unwrap_or_default()));
                run.extend(arguments!["-m", module]);
            } else {
                environment.extend(
                    (sources.folder != sources.top).then(|| ("PYTHONPATH", sources.roots())),
                );
                run.push(sources.entry_copy.clone().into());
            }
            Recipe { environment, shows_errors: is_last, ..Recipe::new(tool, compile, run) }
        };
        Ok(tools.iter().enumerate().map(recipe).collect())
    }

    fn stopping(&self, recipe: &Recipe, sources: &Sources) -> Option<Recipe> {
        let run = arguments![
            &recipe.tool.program,
            "-B",
            "-c",
            include_str!("stopper.py"),
            &sources.entry_copy
        ];
        module_name(sources).is_none().then(|| Recipe { run, ..recipe.clone() })
    }

    fn crash(&self, stderr: &str) -> Option<Crash> {
        let trace = stderr.rsplit_once("Traceback (most recent call last):")?.1;
        let frame = |line: &str| {
            let (file, rest) =
                line.trim_start().strip_prefix("File \"")?.split_once("\", line ")?;
            Some((file.to_owned(), rest.split(',').next()?.parse().ok()?))
        };
        let message = trace.lines().find(|line| !line.is_empty() && !line.starts_with(' '))?;
        let kind = message.split(':').next()?.to_owned();
        Some(Crash {
            places: trace.lines().rev().filter_map(frame).collect(),
            kind,
            message: message.to_owned(),
        })
    }
}

/// The interpreter itself, since what is on PATH is often a slow script that starts it.
fn describe(program: &Path, ask: &mut Ask<'_>) -> io::Result<Tool> {
    // The rest of `sys.path` comes from `.pth` files, which can name a whole project.
    const QUESTION: &str = "import platform as p, site, sys, sysconfig\n\
        print(p.python_implementation(), p.python_version())\n\
        print(repr(sys.version), sys.executable, site.getuserbase(), sep='\\n')\n\
        base = {'platbase': sys.base_exec_prefix}\n\
        print(*(sysconfig.get_path(name, vars=base) for name in ['stdlib', 'platstdlib']), sep='\\n')\n\
        print(sys.prefix + '/pyvenv.cfg', *site.getsitepackages(), site.getusersitepackages(), sep='\\n')";
    let said = ask.ask(program, &["-E", "-c", QUESTION])?;
    let [name, version, program, user_base, packages @ ..] = &said.lines().collect::<Vec<_>>()[..]
    else {
        return Err(ProgramError::NotPython3 { program: program.to_owned() }.into());
    };
    // Its modules load more libraries later, so their folders are given whole.
    let trace = ask.trace(Path::new(program), &["-E", "-c", ""])?;
    let readable = packages
        .iter()
        .chain([program])
        .map(PathBuf::from)
        .chain(trace.loaded())
        .chain(trace.library_folders())
        .collect();
    let environment = vec![("PYTHONUSERBASE".to_owned(), user_base.into())];
    Ok(Tool {
        name: (*name).to_owned(),
        version: (*version).to_owned(),
        program: program.into(),
        readable,
        environment,
    })
}

/// Dotted names. What follows `from a import` may be a module too, so it gives `a.b`.
fn imports(code: &str) -> Vec<String> {
    let mut modules = Vec::new();
    let in_one_line = |statement: &str| {
        let lines = statement.lines().map(|line| line.split('#').next().unwrap_or_default());
        lines.collect::<Vec<_>>().join(" ").replace(['(', ')', '\\'], " ")
    };
    let lines: Vec<String> = statements(code).into_iter().map(in_one_line).collect();
    for statement in lines.iter().flat_map(|line| line.split(';')).map(str::trim) {
        let (package, list) = match statement
            .strip_prefix("from ")
            .and_then(|rest| rest.split_once(" import"))
        {
            Some((package, list)) if package.ends_with('.') => (package.trim().to_owned(), list),
            Some((package, list)) => (format!("{}.", package.trim()), list),
            None => (String::new(), statement.strip_prefix("import ").unwrap_or_default()),
        };
        let names = list.split(',').filter_map(|item| item.split_whitespace().next());
        modules.extend(names.map(|name| format!("{package}{}", name.trim_matches('*'))));
    }
    modules
}

/// The name to run the entry by, if it imports from its own package and so cannot run as a script.
fn module_name(sources: &Sources) -> Option<String> {
    let path = sources.entry_copy.strip_prefix(&sources.top).ok()?.with_extension("");
    // An import that is indented may be one of two ways that the program tries.
    let is_relative = sources.files[0].code.lines().any(|line| line.starts_with("from ."));
    // A folder such as `hw 1.0` can be no package.
    let mut steps: Vec<&str> =
        path.to_str()?.rsplit('/').take_while(|step| !step.contains('.')).collect();
    steps.reverse();
    (is_relative && steps.len() > 1).then(|| steps.join("."))
}
