//! Compiling a header once, for the many programs of a class that start with it.
//!
//! It can only save time. A build that fails with it is made again without it, and that one counts.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::language::{Recipe, SharedHeader, Sources, arguments};
use super::{Builder, is_nearly_full, write};
use crate::grader::programs::judge::process::scratch::Scratch;
use crate::grader::programs::judge::process::system::enforced;

/// Other compilers keep their headers in other ways.
const GCC_MARK: &str = "Free Software Foundation";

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
}

impl Builder<'_> {
    /// Follows the recipe with the compiled header, if there is one. Tells whether that built it.
    pub(super) fn builds_with_header(
        &mut self,
        header: &SharedHeader,
        recipe: &Recipe,
        sources: &Sources,
    ) -> bool {
        // Only confinement keeps one student's program from changing what the next is built with.
        let is_safe = self.confinement.covers(true) && enforced().files;
        if is_safe
            && recipe.tool.version.contains(GCC_MARK)
            && self.precompiled.is_wanted.swap(false, Relaxed)
            && let Some(folder) = self.precompile(header, recipe)
        {
            self.precompiled.folder.get_or_init(|| folder);
        }
        let Some(folder) = self.precompiled.folder.get() else { return false };
        let mut quick = recipe.clone();
        quick.compile.extend(arguments!["-I", folder.path()]);
        let compiled = self.run_compiler(&quick, &sources.folder, Some(folder.path()));
        compiled.is_ok_and(|run| run.ended.status == 0)
    }

    /// The compiler sees no student's file here.
    fn precompile(&mut self, header: &SharedHeader, like: &Recipe) -> Option<Scratch> {
        let folder = Scratch::new().ok().filter(|folder| !is_nearly_full(folder.path()))?;
        let source = folder.path().join(header.name).with_extension("source");
        write(&source, &format!("#include <{}>\n", header.name)).ok()?;
        let mut compile = arguments![&like.tool.program];
        compile.extend(header.flags.iter().map(Into::into));
        compile.extend(arguments![
            &source,
            "-o",
            folder.path().join(format!("{}.gch", header.name))
        ]);
        let recipe = Recipe::new(&like.tool, compile, arguments![&source]);
        let made = self.run_compiler(&recipe, folder.path(), None).ok()?;
        (made.ended.status == 0 && !is_nearly_full(folder.path())).then_some(folder)
    }
}
