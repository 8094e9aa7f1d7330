//! Compiling a header once, for the many programs of a class that start with it.
//!
//! It can only save time. A build that fails with it is made again without it, and that one counts.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::language::{Recipe, SharedHeader, Tool, arguments};
use crate::grader::programs::judge::process::scratch::Scratch;

/// Other compilers keep their headers in other ways.
const GCC_MARK: &str = "Free Software Foundation";
const SOURCE: &str = "source.h";
/// It holds the compiled header alone, so a program finds nothing new to include.
const SEARCHED: &str = "include";

#[derive(Default)]
pub struct Precompiled {
    /// Cleared by the one thread that makes it. The others go on without it until it is ready.
    is_wanted: AtomicBool,
    folder: OnceLock<Scratch>,
}

impl Precompiled {
    /// How many programs must start with the header for it to pay. Making it takes as long as three
    /// builds and saves two thirds of each, and meanwhile each other thread builds three programs.
    pub fn least_programs(threads: usize) -> usize {
        3 * threads + 2
    }

    pub fn want(&self) {
        self.is_wanted.store(true, Relaxed);
    }

    /// The folder to search for the compiled header, if there is one. `build` follows a recipe in a
    /// folder, where the compiler sees no student's file, and tells whether that went well.
    pub fn folder(
        &self,
        header: &SharedHeader,
        tool: &Tool,
        build: impl FnOnce(&Recipe, &Path) -> bool,
    ) -> Option<PathBuf> {
        if tool.version.contains(GCC_MARK) && self.is_wanted.swap(false, Relaxed) {
            let folder = Scratch::new().ok()?;
            let (source, compiled) = (
                folder.path().join(SOURCE),
                folder.path().join(SEARCHED).join(format!("{}.gch", header.name)),
            );
            fs::create_dir_all(compiled.parent()?).ok()?;
            let mut compile = arguments![&tool.program];
            compile.extend(header.flags.iter().map(Into::into));
            compile.extend(arguments![source, "-o", &compiled]);
            let extra_files = vec![(SOURCE, format!("#include <{}>\n", header.name))];
            let recipe = Recipe { extra_files, ..Recipe::new(tool, compile, arguments![compiled]) };
            if build(&recipe, folder.path()) {
                self.folder.get_or_init(|| folder);
            }
        }
        self.folder.get().map(|folder| folder.path().join(SEARCHED))
    }
}
