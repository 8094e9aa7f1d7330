//! Which of the files that were found are inputs.
//!
//! A file is chosen by its own name and content, so adding a file never takes another's rows away.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};
use rayon::prelude::*;

use super::error::ReadError;
use super::layout::{self, Layout, Role};
use super::listing::{Folder, Listing, Origin, os_str};
use super::open::Opener;
use crate::batch::names::{identity, without_gzip};
use crate::batch::threads::Threads;
use crate::engine::reader::Chunk;
use crate::engine::simd::SimdLevel;

/// A longer `.txt` is taken for an input, and gets a row either way.
const SEARCHED_BYTES: u64 = 8 << 20;
const FILES_IN_TASK: usize = 256;

/// What the user has said about which files are inputs.
#[derive(Default)]
pub struct InputFinder {
    /// Each with whether it takes files in. The last one that matches decides.
    globs: Vec<(GlobMatcher, bool)>,
    /// The real paths of folders that hold other people's files.
    pub left_out: Vec<PathBuf>,
    /// Whether the problem is the user's own, whose cases can look like anything.
    pub is_other: bool,
    /// Whether the answer files beside the inputs are named as plain `.txt` files.
    pub has_txt_answers: bool,
}

impl InputFinder {
    /// A pattern that starts with `!` leaves files out.
    pub fn new(patterns: &[String]) -> io::Result<Self> {
        let glob = |pattern: &String| {
            let bare = pattern.strip_prefix('!');
            let glob = GlobBuilder::new(
                bare.unwrap_or(pattern).trim_start_matches("./").trim_matches('/'),
            )
            .case_insensitive(true)
            .literal_separator(true)
            .build();
            let glob = glob.map_err(|_| {
                ReadError::BadGlob { pattern: pattern.clone() }.of_kind(ErrorKind::InvalidInput)
            })?;
            Ok((glob.compile_matcher(), bare.is_none()))
        };
        Ok(Self { globs: patterns.iter().map(glob).collect::<io::Result<_>>()?, ..Self::default() })
    }

    /// Whether patterns name the inputs, in place of the usual names.
    pub fn names_inputs(&self) -> bool {
        self.globs.iter().any(|&(_, takes_in)| takes_in)
    }

    #[inline]
    pub fn role(&self, folder: &Folder, name: &[u8]) -> Role {
        let role = layout::role(&folder.name, name);
        if self.globs.is_empty() || role == Role::Answer {
            return role;
        }
        match self.takes_in(&folder.below.join(os_str(name))) {
            Some(true) if !layout::is_backup(name) => Role::Input(Layout::of(
                without_gzip(name).map_or(role, |inner| layout::role(&folder.name, inner)),
            )),
            None if !self.names_inputs() => role,
            _ => Role::Other,
        }
    }

    /// What the last pattern that matches the path says.
    fn takes_in(&self, path: &Path) -> Option<bool> {
        let is_match = |(glob, takes_in): &&(GlobMatcher, bool)| {
            // Leaving out a folder leaves out all that is in it.
            let mut places = path.ancestors().take(if *takes_in { 1 } else { usize::MAX });
            places.any(|place| {
                place.file_name().is_some_and(|own| glob.is_match(own) || glob.is_match(place))
            })
        };
        self.globs.iter().rfind(is_match).map(|&(_, takes_in)| takes_in)
    }

    /// Passes over the inputs that are in a folder to be left out, or whose content says no.
    pub fn narrow(&self, listing: &mut Listing, threads: &Threads) {
        let is_left_out = |folder: &Folder| {
            let (real, top) = (identity(&folder.path), &listing.folders[folder.top as usize]);
            self.left_out
                .iter()
                .any(|place| real.starts_with(place) && !identity(&top.path).starts_with(place))
        };
        let is_out: Vec<bool> = listing
            .folders
            .iter()
            .map(|folder| {
                !self.left_out.is_empty() && !folder.is_top() && is_left_out(folder)
                    || matches!(folder.origin, Origin::Failed(_))
                        && self.takes_in(&folder.below) == Some(false)
            })
            .collect();
        let (mut passed, mut doubted) = (Vec::new(), Vec::new());
        for (input, entry) in listing.inputs.iter().enumerate() {
            let file = listing.refer(entry);
            if is_out[entry.folder as usize] {
                passed.push((input, Role::Other));
            } else if let Some(role) =
                layout::role_without_a_case(entry.role, file.name()).filter(|&role| {
                    file.folder().is_searched() && (role == Role::Answer || !self.names_inputs())
                })
            {
                doubted.push((input, role));
            }
        }
        if !doubted.is_empty() {
            passed.extend(threads.pool().install(|| self.without_a_case(listing, &doubted)));
        }
        listing.pass_over(&passed);
    }

    fn without_a_case(&self, listing: &Listing, doubted: &[(usize, Role)]) -> Vec<(usize, Role)> {
        let look = |(opener, chunk): &mut (_, Chunk), some: &[(usize, Role)]| {
            let (mut passed, mut text) = (Vec::new(), Vec::new());
            let mut files = some.iter().map(|&(input, _)| listing.input(input));
            for &(input, otherwise) in some {
                let otherwise = if self.has_txt_answers { Role::Answer } else { otherwise };
                files.next();
                text.clear();
                let source = Opener::open(opener, listing.input(input), files.clone());
                let read =
                    source.and_then(|source| source.take(SEARCHED_BYTES).read_to_end(&mut text));
                // A file that cannot be read stays, so that it gets a row that says why.
                if read.is_ok() && !self.is_input(&text, otherwise, chunk) {
                    passed.push((input, otherwise));
                }
            }
            passed
        };
        let start = || (Opener::default(), Chunk::new(SimdLevel::fastest(), None));
        doubted.par_chunks(FILES_IN_TASK).map_init(start, look).flatten_iter().collect()
    }

    /// A wrong answer can look like a broken case, so only a valid case outweighs an answer's name.
    fn is_input(&self, start: &[u8], otherwise: Role, chunk: &mut Chunk) -> bool {
        match (otherwise, self.is_other) {
            (Role::Answer, true) => false,
            (Role::Answer, false) => chunk.count_cases(start) > 0,
            (_, true) => !start.is_empty(),
            (_, false) => start.len() as u64 == SEARCHED_BYTES || chunk.is_like_a_case(start),
        }
    }
}
