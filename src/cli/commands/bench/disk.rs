//! Timings of a whole batch, and of only reading it.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::time::Instant;

use anyhow::Result;

use super::state::Bench;
use crate::batch::inputs::{Listing, Opener};
use crate::batch::output::table::Format;
use crate::batch::threads::Threads;
use crate::batch::{Lookahead, Pipeline, Stage, in_order};
use crate::bench::timing::{self, repeat};
use crate::cli::commands::Inputs;
use crate::cli::view::bench::Timed;
use crate::cli::view::tables::run_rows;

const READ_FILES_IN_TASK: usize = 256;

impl Bench<'_> {
    /// What `run` does, with the CSV hashed instead of stored, in turn with only reading the files.
    pub(super) fn time_batch(&mut self, inputs: &Inputs, listing: &Listing) -> Result<()> {
        let level = self.settings.backends[0];
        let mut agreed = None;
        for threads in self.thread_counts() {
            let [rate, ratio, list, read, parse, solve, write] =
                repeat(self.settings.repeats, || {
                    let (list, listed) =
                        timing::fallible(|| Ok(inputs.finder.list(&inputs.paths, &threads)?))?;
                    let pipeline = Pipeline {
                        listing: &listed,
                        level,
                        threads: &threads,
                        ..inputs.pipeline(listing, self.context)
                    };
                    let (mut cases, mut hasher, started) =
                        (0, DefaultHasher::new(), Instant::now());
                    let times = pipeline.run(
                        |chunk| run_rows(&listed, chunk, Format::Csv { with_bom: false }, false),
                        |rendered| {
                            cases += rendered.tally.cases;
                            hasher.write(&rendered.data);
                            Ok(())
                        },
                    )?;
                    let whole = list + started.elapsed().as_secs_f64();
                    self.agrees &= *agreed.get_or_insert(hasher.finish()) == hasher.finish();
                    let only_reading = list + timing::fallible(|| read_all(&listed, &threads))?.0;

                    // Listing is timed by the wall clock, and so is the rest, shared out by thread time.
                    let stages = [Stage::Read, Stage::Parse, Stage::Solve, Stage::Write]
                        .map(|stage| times.get(stage).as_secs_f64());
                    let percent_per_second =
                        100.0 * (whole - list) / whole / stages.iter().sum::<f64>();
                    let [read, parse, solve, write] =
                        stages.map(|seconds| seconds * percent_per_second);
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
            let figures = [
                ("throughput", &rate, "cases/s"),
                ("against_reading", &ratio, "x"),
                ("listing", &list, "%"),
                ("reading", &read, "%"),
                ("parsing", &parse, "%"),
                ("solving", &solve, "%"),
                ("writing", &write, "%"),
            ];
            let (backend, jobs) = (level.backend().to_string(), threads.count());
            self.record(&Timed { problem: "all", backend, jobs, ..Timed::default() }, figures);
        }
        Ok(())
    }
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
