//! The body of the fuzz target for what the judge reads: sources, and what programs print.

use std::path::Path;

use super::build::input_names::{opened_files, suppliable};
use super::build::language::SourceFile;
use super::build::lexer::lex;
use super::build::{languages, source};
use super::style::numbered_outputs;

/// Any text can be read as any language, and no name found in it leads out of its folder.
pub fn program(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for language in languages::ALL {
        language.crash(&text);
        for extension in language.extensions().iter().take(2) {
            let name = Path::new("main").with_extension(extension);
            let Ok(code) = language.code(&name, text.to_string()) else { continue };
            language.is_program(&code);
            let inputs = opened_files(&lex(&code, language.comments()));
            assert!(
                inputs
                    .iter()
                    .filter_map(|file| suppliable(&file.name))
                    .all(|path| path.is_relative())
            );

            let files = [SourceFile { name, code }];
            assert!(language.entry_names(&files[0]).iter().all(|name| !name.contains('/')));
            language.missing_functions(&files);
            language.supplied_functions(&files[0].code);
            for helper in language.helpers(&files) {
                let kept = source::inside(&helper).unwrap_or_default();
                assert!(kept.is_relative() && kept.iter().all(|step| step != ".."));
            }
        }
    }
    assert_eq!(numbered_outputs(bytes, 3).len(), 3);
}
