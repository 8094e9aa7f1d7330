//! What to do after a hunt, with a command to paste.

use std::path::Path;

use crate::batch::output::destination::is_stream;
use crate::cli::view::words::message;
use crate::engine::Case;
use crate::engine::text::escape_controls;
use crate::grader::programs::hunt::diagnosis::{Diagnosis, Explanation};
use crate::grader::programs::judge::Verdict;

/// `saved` is where the failing input was written.
pub fn next_step(found: &Diagnosis, seed: u64, saved: Option<&Path>) -> String {
    let (finding, line) = match &found.explanation {
        Explanation::Found(finding, line) if finding.example.judged.slip().is_none() => {
            (finding, line)
        }
        _ => return String::new(),
    };
    let seed = seed.to_string();
    let (advice, mistake) = match finding.named() {
        Some(named) => (message!("next-fix", seed = seed), format!(" --mistake {}", named.name())),
        None if finding.example.judged.verdict == Verdict::TimeLimit && !finding.is_minimal => {
            (message!("next-speed", seed = seed), String::new())
        }
        None if line.is_some() => (message!("next-fix", seed = seed), String::new()),
        None => (message!("next-compare", seed = seed), String::new()),
    };
    format!("\n{advice}\n  {}\n", trace_command(saved, &found.case, &mistake))
}

fn trace_command(saved: Option<&Path>, case: &Case, mistake: &str) -> String {
    // A name that cannot be pasted into a shell as it is shown gives way to the input itself.
    let name = saved
        .and_then(Path::to_str)
        .filter(|name| !is_stream(Path::new(name)) && escape_controls(name.as_bytes()) == *name);
    let name =
        name.map(|name| if name.starts_with('-') { format!("./{name}") } else { name.to_owned() });
    match name.as_deref().and_then(|name| shlex::try_quote(name).ok()) {
        Some(file) => format!("sharktail trace {file}{mistake}"),
        None => {
            let input = case.to_string().replace('\n', "\\n");
            format!("printf '{input}' | sharktail trace -{mistake}")
        }
    }
}
