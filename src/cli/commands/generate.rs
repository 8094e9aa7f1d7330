//! `gen`: seeded inputs with their answers.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use crate::batch::output::destination::Output;
use crate::batch::sets::error::SetError;
use crate::batch::sets::generate::{NewSet, Source};
use crate::cli::context::{Context, Ending};
use crate::cli::error::UsageError;
use crate::cli::flags::files::SetFlags;
use crate::cli::flags::inputs::ProblemName;
use crate::cli::flags::values;
use crate::cli::view::notice::Notice;
use crate::cli::view::terminal::progress::Progress;
use crate::cli::view::words::message;
use crate::engine::{Profile, SizedProfile};
use crate::grader::games::suite;

#[derive(Args)]
pub struct Gen {
    #[command(flatten)]
    problem: ProblemName,
    /// The folder for 0001.in, 0001.out and so on, or - to stream the inputs alone
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 100)]
    count: u64,
    /// Which set of cases [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// What kind of cases
    #[arg(long, value_name = "NAME", default_value = "mixed", value_parser = values::profile())]
    profile: Profile,
    /// Exact sizes or ranges, such as n=10,m=2,k=40..60 or fish=3,rounds=20
    #[arg(long, value_name = "KEY=N", value_delimiter = ',', value_parser = values::size)]
    size: Vec<(String, RangeInclusive<u32>)>,
    /// Export the built-in suite that grade and hunt use
    #[arg(long, conflicts_with_all = ["count", "seed", "profile", "size"])]
    suite: bool,
    #[command(flatten)]
    overwrite: SetFlags,
}

impl Gen {
    pub fn run(self, context: &Context) -> Result<Ending> {
        let Context { level, threads, console, .. } = context;
        let (set, overwrite) = (self.set()?, self.overwrite.resolve());
        let folder = Some(&*self.output).filter(|&folder| folder != Path::new("-"));
        match folder {
            Some(folder) => console.say_removed(set.prepare(folder, overwrite)?),
            None => ensure!(
                !self.overwrite.force && !self.overwrite.clean,
                UsageError::NothingToReplace
            ),
        }

        // It comes first, since a stream may be cut short.
        if folder.is_none() && self.seed.is_none() && !self.suite {
            console.say(message!("from-seed", seed = set.seed.to_string()));
        }
        let (mut output, mut progress) =
            (Output::create(None)?, Progress::new(set.count, "case", *console));
        let different = set.write(folder, overwrite.existing, *level, threads, |done, text| {
            progress.set(done, None);
            progress.write(&mut output, text)
        })?;
        drop(progress);
        output.finish()?;
        if let Some(count) = different {
            console.warn(Notice::FewDifferentCases { count });
        }
        if let Some(folder) = folder {
            let origin = if self.suite {
                message!("from-suite")
            } else {
                message!("from-seed", seed = set.seed.to_string())
            };
            console.say(message!(
                "wrote-set",
                count = set.count,
                problem = set.problem.name(),
                folder = folder,
                origin = origin
            ));
        }
        Ok(Ending::Passed)
    }

    fn set(&self) -> Result<NewSet, SetError> {
        let problem = self.problem.get();
        let (count, source) = if self.suite {
            let cases = suite::cases(problem);
            (cases.len() as u64, Source::Listed(cases))
        } else if self.size.is_empty() {
            (self.count, Source::Profile(self.profile))
        } else {
            let sized = SizedProfile::new(problem, self.profile, &self.size);
            (self.count, Source::Sized(sized.map_err(|cause| SetError::NoSuchSize { cause })?))
        };
        // The standard library takes the keys of this hasher from the system's source of randomness.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        Ok(NewSet { problem, seed, count, source })
    }
}
