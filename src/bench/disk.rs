//! Timings of a whole batch, and of only reading it.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

use super::gauge::Gauge;
use super::results::{FromDisk, Results, Timed};
use super::timing::{self, Plan, repeat};
use crate::batch::inputs::{InputFinder, Listing, Opener, Shard};
use crate::batch::threads::Threads;
use crate::batch::{Lookahead, Pipeline, Stage, in_order};
use crate::engine::Problem;
use crate::engine::reader::Chunk;

const READ_FILES_IN_TASK: usize = 256;

pub struct Files<'a> {
    pub paths: &'a [PathBuf],
    pub finder: &'a InputFinder,
    pub problem: Option<Problem>,
    /// Makes the rows of `run` for a chunk.
    pub render: fn(&Listing, &Chunk) -> Vec<u8>,
}

/// What `run` does, with the CSV hashed instead of stored, in turn with only reading the files.
pub fn time_from_disk(
    files: &Files<'_>,
    plan: &Plan,
    gauge: &mut Gauge,
    results: &mut Results,
) -> Result<()> {
    let (level, mut agreed) = (plan.level, None);
    for threads in &Vec::from_iter(plan.thread_counts()) {
        let [rate, against_reading, shares @ ..] = repeat(plan.repeats, gauge, || {
            let (list, listing) =
                timing::fallible(|| Ok(files.finder.list(files.paths, threads)?))?;
            let pipeline = Pipeline {
                listing: &listing,
                shard: Shard::WHOLE,
                problem: files.problem,
                level,
                threads,
            };
            let (mut cases, mut hasher, started) = (0, DefaultHasher::new(), Instant::now());
            let times = pipeline.run(
                |chunk| {
                    (
                        chunk.parts().map(|part| part.rows().len()).sum::<usize>(),
                        (files.render)(&listing, chunk),
                    )
                },
                |(count, rows)| {
                    cases += count;
                    hasher.write(&rows);
                    Ok(())
                },
            )?;
            let whole = list + started.elapsed().as_secs_f64();
            results.disagrees |= *agreed.get_or_insert(hasher.finish()) != hasher.finish();
            let only_reading = list + timing::fallible(|| read_all(&listing, threads))?.0;

            // Listing is timed by the wall clock, and so is the rest, shared out by thread time.
            let stages = [Stage::Read, Stage::Parse, Stage::Solve, Stage::Write]
                .map(|stage| times.get(stage).as_secs_f64());
            let percent_per_second = 100.0 * (whole - list) / whole / stages.iter().sum::<f64>();
            let [read, parse, solve, write] = stages.map(|seconds| seconds * percent_per_second);
            Ok([
                cases as f64 / whole,
                whole / only_reading,
                100.0 * list / whole,
                read,
                parse,
                solve,
                write,
            ])
        })?;
        let timed = Timed::Engine { backend: level.backend(), jobs: threads.count() };
        results.from_disk.push(FromDisk { timed, rate, against_reading, shares });
    }
    Ok(())
}

/// Opens, reads and closes every input, and does nothing else.
fn read_all<'a>(listing: &'a Listing, threads: &Threads) -> Result<()> {
    let count = listing.input_count();
    let read_some = |opener: &mut Opener<'a>, buffer: &mut [u8], start: usize| {
        let mut files =
            (start..count.min(start + READ_FILES_IN_TASK)).map(|input| listing.input(input));
        while let Some(file) = files.next() {
            // An unreadable file costs the same failure in the full run.
            let _: io::Result<()> = opener.open(file, files.clone()).and_then(|mut source| {
                while source.read(buffer)? > 0 {}
                Ok(())
            });
        }
    };
    let start = || (Opener::default(), vec![0; 1 << 16]);
    in_order(
        threads,
        Lookahead::Short,
        (0..count).step_by(READ_FILES_IN_TASK),
        start,
        |(opener, buffer), first, _| read_some(opener, buffer, first),
        |()| Ok(()),
    )
}
