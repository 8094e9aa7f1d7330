//! The bodies of the targets in `fuzz/`. They need the crate's insides, so they live here.

use std::io::Write;
use std::num::NonZeroUsize;

use super::flags::values;
use crate::batch::inputs::{InputFinder, Opener};
use crate::batch::threads::Threads;
use crate::bench::baseline::Baseline;
use crate::engine::{Problem, Profile, SizedProfile};
use crate::grader::programs::class::download::Class;
use crate::grader::programs::class::entries::Reading;

pub use crate::batch::fuzzing::{answers, input, live};
pub use crate::grader::programs::class::fuzzing::{names, roster};
pub use crate::grader::programs::judge::fuzzing::program;

/// Any text is a value of a flag or an error, and so is a baseline. A size that is accepted is made.
pub fn settings(bytes: &[u8]) {
    let _ = Baseline::parse("old.csv".as_ref(), bytes);
    let text = String::from_utf8_lossy(bytes);
    let _ = (values::sweep(&text), values::percent(&text), values::seconds(&text));
    assert!(values::points(&text).ok().is_none_or(|(_, points)| points.is_finite()));
    assert!(values::shard(&text).ok().is_none_or(|shard| shard.index < shard.count.get()));
    assert!(values::rounds(&text).ok().is_none_or(|rounds| !rounds.is_empty()));

    let Ok(sizes) = text.split(',').map(values::size).collect::<Result<Vec<_>, _>>() else {
        return;
    };
    for problem in Problem::ALL {
        let Ok(profile) = SizedProfile::new(problem, Profile::Mixed, &sizes) else { continue };
        let case = profile.generate(0, 0);
        for (name, size) in problem.size_names().iter().zip(case.sizes()) {
            assert!(
                sizes.iter().all(|(key, range)| key != name || range.contains(&size)),
                "{case}"
            );
        }
    }
}

/// Any bytes can be tried as an archive of tests, and as a class's download. The first says which kind.
pub fn archive(bytes: &[u8]) {
    static THREADS: std::sync::LazyLock<Threads> =
        std::sync::LazyLock::new(|| Threads::new(NonZeroUsize::new(1)));
    let Some((kind, bytes)) = bytes.split_first() else { return };
    let suffix = [".zip", ".tar", ".tgz", ".in.gz"][usize::from(kind % 4)];
    let mut file =
        tempfile::Builder::new().suffix(suffix).tempfile().expect("there is a temporary folder");
    file.write_all(bytes).expect("there is room");
    if let Ok(listing) = InputFinder::default().list(&[file.path()], &THREADS) {
        let mut opener = Opener::default();
        (0..listing.input_count()).for_each(|input| drop(opener.read_all(listing.input(input))));
    }
    let reading = Reading {
        naming: None,
        is_report: &|_, _| false,
        is_on_roster: &|_| false,
        is_own_number: &|_| false,
    };
    let _ = Class::unpack(file.path(), &reading);
}
