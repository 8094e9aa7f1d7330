//! The parallel pipeline: read, parse, solve and render on every thread, and emit in order.
//!
//! [`Pipeline::run_with_opener`] is the main loop, and the queue's `in_order` runs it on rayon's threads.

use std::io;
use std::ops::Range;

use anyhow::Result;

use super::inputs::open::stdin_has_more;
use super::inputs::{Listing, Opener, Shard};
use super::queue::{Lookahead, in_order};
use super::stage_times::{Stage, StageTimes};
use super::threads::Threads;
use crate::engine::Problem;
use crate::engine::reader::{Chunk, Stream};
use crate::engine::simd::SimdLevel;

/// Enough files to fill the vectors with games of like size.
const MOST_FILES_IN_CHUNK: usize = 1024;
const LEAST_FILES_IN_CHUNK: usize = 32;
const MOST_BYTES_IN_CHUNK: usize = 1 << 20;
/// So that the threads finish together.
const CHUNKS_PER_THREAD: usize = 8;

#[derive(Clone, Copy)]
pub struct Pipeline<'a> {
    pub listing: &'a Listing,
    pub shard: Shard,
    pub problem: Option<Problem>,
    pub level: SimdLevel,
    pub threads: &'a Threads,
}

enum Task {
    /// Positions within the shard.
    Files(Range<usize>),
    Stream(Box<Stream<'static>>),
}

impl<'a> Pipeline<'a> {
    pub fn file_count(&self) -> usize {
        self.shard.size(self.listing.input_count())
    }

    /// Calls `render` on each solved chunk, in parallel, and `emit` on its results in row order.
    pub fn run<T: Send>(
        &self,
        render: impl Fn(&Chunk) -> T + Sync,
        emit: impl FnMut(T) -> Result<()> + Send,
    ) -> Result<StageTimes> {
        self.run_with_opener(|chunk, _| render(chunk), emit)
    }

    /// The same, for a `render` that reads answer files.
    pub fn run_with_opener<T: Send>(
        &self,
        render: impl Fn(&Chunk, &mut Opener<'a>) -> T + Sync,
        mut emit: impl FnMut(T) -> Result<()> + Send,
    ) -> Result<StageTimes> {
        let new_worker = || (Chunk::new(self.level, self.problem), Opener::default());
        let work = |(chunk, opener): &mut (Chunk, Opener<'a>), task, add: &dyn Fn(Vec<Task>)| {
            let mut times = StageTimes::default();
            let follow_ups = times.time(Stage::Read, || self.read(task, chunk, opener));
            add(follow_ups);
            times.time(Stage::Parse, || chunk.parse());
            times.time(Stage::Solve, || chunk.solve());
            (times.time(Stage::Write, || render(chunk, opener)), times)
        };
        let mut total = StageTimes::default();
        in_order(
            self.threads,
            Lookahead::Short,
            self.tasks(),
            new_worker,
            work,
            |(rendered, times)| {
                total.add(&times);
                total.time(Stage::Write, || emit(rendered))
            },
        )?;
        Ok(total)
    }

    /// Fills the chunk, and gives the tasks that are left for other threads to take up.
    fn read(&self, task: Task, chunk: &mut Chunk, opener: &mut Opener<'a>) -> Vec<Task> {
        chunk.clear();
        match task {
            Task::Files(_) if self.listing.is_live => {
                self.read(Task::Stream(Stream::live(0, io::stdin(), stdin_has_more)), chunk, opener)
            }
            Task::Files(files) => self.read_files(files, chunk, opener),
            Task::Stream(stream) => {
                Vec::from_iter(stream.read_window(chunk).split(chunk).map(Task::Stream))
            }
        }
    }

    fn tasks(&self) -> impl ExactSizeIterator<Item = Task> + Send + use<> {
        let files = self.file_count();
        let fair_share =
            if files > 1 { files / (self.threads.count() * CHUNKS_PER_THREAD) } else { 1 };
        let step = fair_share.clamp(LEAST_FILES_IN_CHUNK, MOST_FILES_IN_CHUNK);
        (0..files).step_by(step).map(move |start| Task::Files(start..files.min(start + step)))
    }

    /// Reads until the chunk is full or a file proves large, and gives what is left to do.
    fn read_files(
        &self,
        mut files: Range<usize>,
        chunk: &mut Chunk,
        opener: &mut Opener<'a>,
    ) -> Vec<Task> {
        let mut left = Vec::new();
        while left.is_empty()
            && chunk.bytes_read() < MOST_BYTES_IN_CHUNK
            && let Some(input) = files.next().map(|nth| self.shard.input(nth))
        {
            let upcoming = files.clone().map(|nth| self.listing.input(self.shard.input(nth)));
            let read = opener.open(self.listing.input(input), upcoming).and_then(|mut source| {
                if let Some(taken) = chunk.read(input, &mut source)? {
                    left.push(Task::Stream(Stream::new(input, taken, source.into_stream()?)));
                }
                Ok(())
            });
            if let Err(error) = read {
                chunk.fail(input, &error);
            }
        }
        if !files.is_empty() {
            left.push(Task::Files(files));
        }
        left
    }
}
