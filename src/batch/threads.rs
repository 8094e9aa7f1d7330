//! The worker threads. They start on first use, so a small job never pays for them.

use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// More than this many threads only cost memory.
const MAX_THREADS: usize = 1024;

pub struct Threads {
    count: OnceLock<usize>,
    pool: OnceLock<ThreadPool>,
}

impl Threads {
    /// `None` is one thread for each core.
    pub fn new(count: Option<NonZeroUsize>) -> Self {
        let count = count.map_or_else(OnceLock::new, |count| count.get().min(MAX_THREADS).into());
        Self { count, pool: OnceLock::new() }
    }

    pub fn count(&self) -> usize {
        *self
            .count
            .get_or_init(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get))
    }

    pub fn pool(&self) -> &ThreadPool {
        self.pool.get_or_init(|| {
            let pool = |count: usize| ThreadPoolBuilder::new().num_threads(count);
            // Where the system allows no more threads, this one does the work.
            pool(self.count())
                .build()
                .or_else(|_| pool(1).use_current_thread().build())
                .expect("a pool of the current thread needs nothing from the system")
        })
    }
}

/// A thread that panics ends the command, so a poisoned lock needs no care of its own.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
