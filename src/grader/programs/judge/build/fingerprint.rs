//! A hash of everything about a submission, and the means of running it, that can change a verdict.

use std::{fs, io};

use crate::grader::programs::judge::process::runner::Runner;
use crate::grader::programs::judge::process::system::enforced;
use crate::grader::programs::judge::session::Judge;
use crate::grader::programs::judge::submission::{Kind, Submission};

impl Judge {
    /// `None` for a command, which may depend on anything.
    pub fn fingerprint(
        &self,
        submission: &Submission,
        runner: &mut Runner,
    ) -> io::Result<Option<[u8; 32]>> {
        let mut hasher = blake3::Hasher::new();
        let mut add =
            |bytes: &[u8]| _ = hasher.update(&(bytes.len() as u64).to_le_bytes()).update(bytes);
        let confinement = self.confinement.covers(submission.is_source()).then(enforced);
        add(format!("{} {confinement:?}", env!("CARGO_PKG_VERSION")).as_bytes());
        match &submission.kind {
            Kind::Command(_) => return Ok(None),
            Kind::Executable(path) => add(&fs::read(path)?),
            Kind::Source(source) => {
                let Ok(files) = source.read_all()? else { return Ok(None) };
                for file in files {
                    add(file.name.as_os_str().as_encoded_bytes());
                    add(file.code.as_bytes());
                }
                for tool in self.toolchains.of(source.language, runner)? {
                    // Installing a package changes the time of the folder that holds it.
                    let changed: Vec<_> = tool
                        .readable
                        .iter()
                        .map(|path| fs::metadata(path).and_then(|file| file.modified()).ok())
                        .collect();
                    add(format!("{} {:?} {changed:?}", tool.version, tool.program).as_bytes());
                }
            }
        }
        Ok(Some(hasher.finalize().into()))
    }
}
