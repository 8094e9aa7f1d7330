//! What writing a set may do to the set that is already in its folder.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::error::SetError;
use crate::batch::inputs::listing::label_of;
use crate::batch::inputs::natural_order;
use crate::batch::names::first_few;
use crate::batch::output::atomic::Existing;
use crate::batch::output::error::cannot_write;

#[derive(Clone, Copy)]
pub struct Overwrite {
    pub existing: Existing,
    /// Whether the earlier cases that no new one replaces are removed.
    pub cleans: bool,
}

impl Overwrite {
    /// Removes the files that would be left over and gives their number, or else refuses.
    pub fn remove_or_refuse(self, mut left_over: Vec<PathBuf>) -> Result<usize> {
        left_over.sort_by(|a, b| {
            natural_order(a.as_os_str().as_encoded_bytes(), b.as_os_str().as_encoded_bytes())
        });
        left_over.dedup();
        if !self.cleans && !left_over.is_empty() {
            bail!(SetError::LeftOver {
                files: first_few(left_over.iter().map(|file| label_of(file)))
            });
        }
        // An answer file sorts after its input, and one that is left alone would answer a later input.
        for file in left_over.iter().rev() {
            fs::remove_file(file).map_err(cannot_write(file))?;
        }
        Ok(left_over.len())
    }
}
