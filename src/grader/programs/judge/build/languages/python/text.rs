//! Python's text: its statements, and the code in a notebook.

use serde_json::Value;

/// Each statement with its line end. Brackets, long strings and backslashes join lines. A line that
/// starts a statement with `%` or `!` is IPython's, and only a backslash joins another to it.
pub fn statements(code: &str) -> Vec<&str> {
    let (mut statements, mut start, mut end) = (Vec::new(), 0, 0);
    let (mut depth, mut quote) = (0_usize, None::<&str>);
    for line in code.split_inclusive('\n') {
        let mut rest = line.trim_end_matches(['\r', '\n']);
        let mut goes_on = false;
        if is_ipython(&code[start..end + line.len()]) {
            (goes_on, rest) = (rest.ends_with('\\'), "");
        }
        while let Some(first) = rest.chars().next() {
            let mut taken = first.len_utf8();
            match (first, quote) {
                ('\\', _) => {
                    goes_on = rest.len() == 1;
                    taken += rest[1..].chars().next().map_or(0, char::len_utf8);
                }
                (_, Some(close)) if rest.starts_with(close) => (taken, quote) = (close.len(), None),
                (_, Some(_)) => {}
                ('#', None) => break,
                ('(' | '[' | '{', None) => depth += 1,
                (')' | ']' | '}', None) => depth = depth.saturating_sub(1),
                _ => {
                    quote = ["\"\"\"", "'''", "\"", "'"]
                        .into_iter()
                        .find(|open| rest.starts_with(open));
                    taken = quote.map_or(taken, str::len);
                }
            }
            rest = &rest[taken..];
        }
        quote = quote.filter(|close| close.len() > 1 || goes_on);
        end += line.len();
        if depth == 0 && quote.is_none() && !goes_on || end == code.len() {
            statements.push(&code[start..end]);
            start = end;
        }
    }
    statements
}

fn is_ipython(line: &str) -> bool {
    line.trim_start().starts_with(['%', '!'])
}

/// The code cells in order. IPython's own lines, such as `%%time` and `!pip`, do nothing.
pub fn code_cells(notebook: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(notebook).ok()?;
    let mut code = String::new();
    for cell in notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code") {
        let source: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str()?.to_owned(),
        };
        for statement in statements(&source) {
            let (indent, text) = statement.split_at(statement.len() - statement.trim_start().len());
            match text.strip_prefix("%time ") {
                Some(timed) => code.extend([indent, timed.trim_start()]),
                // It may be all that a block holds.
                None if is_ipython(text) && !indent.is_empty() => code.extend([indent, "pass\n"]),
                None if is_ipython(text) => code.push('\n'),
                // A cell may start with one, but a file has to.
                None if statement.starts_with("from __future__ ") => {
                    code.insert_str(0, &format!("{}\n", statement.trim_end()))
                }
                None => code += statement,
            }
        }
        if !code.is_empty() && !code.ends_with('\n') {
            code.push('\n');
        }
    }
    Some(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_line_that_starts_a_statement_is_ipythons() {
        let kept = "x = (7 # )\n% 5)\ny = x \\\n!= 2\nz = '''(\n%d\\'''\n'''\nw = '('\nif x:\n";
        let source = format!("%%time\n!echo it's ( \\\n b\n{kept}  !ls\n%time print(x)");
        let notebook = serde_json::json!({"cells": [{"cell_type": "code", "source": source}]});
        assert_eq!(
            code_cells(&notebook.to_string()).unwrap(),
            format!("\n\n{kept}  pass\nprint(x)\n")
        );
    }
}
