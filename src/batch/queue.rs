//! The ordered queue: runs tasks on rayon's threads, and emits their results in order.
//!
//! rayon's parallel iterators cannot do this job, for three reasons:
//!
//! - They give results in order only by collecting all of them first. Here rows are written while
//!   the work goes on, and only a few results wait in memory (see [`Lookahead`]).
//! - They need all the tasks at the start. Here a task can add *follow-ups*, whose results come
//!   directly after its own. That is how threads share a file that turns out to be large.
//! - They split the work in halves, so a second thread would start in the middle of the list and
//!   its results would wait for the whole first half.
//!
//! ```text
//! front                                      back
//! [ Running | Done | Done | Running | Waiting ]  <- tasks.next()
//!   ^ the thread that finishes this one emits it, and the two after it
//! ```
//!
//! So there is no separate writer thread.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use anyhow::{Error, Result};

use crate::batch::threads::{Threads, lock};

/// How many tasks for each thread may be started past the oldest unfinished one.
#[derive(Clone, Copy)]
pub enum Lookahead {
    /// For large results, which wait in memory.
    Short = 4,
    /// For small results, where one task may take a thousand times as long as the next.
    Long = 256,
}

enum Slot<T, R> {
    Waiting(T),
    Running(u64),
    Done(R),
}

struct Queue<I: Iterator, R> {
    slots: VecDeque<Slot<I::Item, R>>,
    tasks: I,
    started: u64,
    is_emitting: bool,
    sleepers: usize,
    error: Option<Error>,
    /// Set by an error or a panic. No task starts after it.
    is_stopped: bool,
}

struct Shared<I: Iterator, R, E> {
    queue: Mutex<Queue<I, R>>,
    changed: Condvar,
    emit: Mutex<E>,
}

/// Each thread makes its own state with `start`. The first error from `emit` stops the work. So
/// does a panic, which then reaches the caller.
pub fn in_order<I, S, R: Send>(
    threads: &Threads,
    lead: Lookahead,
    tasks: I,
    start: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, I::Item, &dyn Fn(Vec<I::Item>)) -> R + Sync,
    emit: impl FnMut(R) -> Result<()> + Send,
) -> Result<()>
where
    I: Iterator<Item: Send> + Send,
{
    let is_single = tasks.size_hint().1.is_some_and(|most| most <= 1);
    let queue = Queue {
        slots: VecDeque::new(),
        tasks,
        started: 0,
        is_emitting: false,
        sleepers: 0,
        error: None,
        is_stopped: false,
    };
    let shared =
        Shared { queue: Mutex::new(queue), changed: Condvar::new(), emit: Mutex::new(emit) };
    let serve = |lead: usize, most_tasks: usize| {
        let _stops_the_others = OnPanic(|| shared.stop());
        let mut state = start();
        for (id, task) in std::iter::from_fn(|| shared.take(lead)).take(most_tasks) {
            let result =
                work(&mut state, task, &|follow_ups| shared.add_follow_ups(id, follow_ups));
            shared.finish(id, result);
        }
    };

    // One small file is done before any thread could have started.
    if is_single {
        serve(1, 1);
    }
    if !is_single || !shared.lock().slots.is_empty() {
        match threads.count() {
            1 => serve(1, usize::MAX),
            count => drop(threads.pool().broadcast(|_| serve(count * lead as usize, usize::MAX))),
        }
    }
    shared.lock().error.take().map_or(Ok(()), Err)
}

impl<I: Iterator, R, E: FnMut(R) -> Result<()>> Shared<I, R, E> {
    /// The first waiting task within `lead` of the front, or `None` when all work has ended.
    fn take(&self, lead: usize) -> Option<(u64, I::Item)> {
        let mut queue = self.lock();
        while !queue.is_stopped {
            let id = queue.started;
            let waiting =
                queue.slots.iter_mut().take(lead).find(|slot| matches!(slot, Slot::Waiting(_)));
            if let Some(Slot::Waiting(task)) =
                waiting.map(|slot| std::mem::replace(slot, Slot::Running(id)))
            {
                queue.started += 1;
                return Some((id, task));
            }
            if queue.slots.len() < lead
                && let Some(task) = queue.tasks.next()
            {
                queue.slots.push_back(Slot::Waiting(task));
            } else if queue.slots.is_empty() {
                break;
            } else {
                queue.sleepers += 1;
                queue = self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
                queue.sleepers -= 1;
            }
        }
        None
    }

    fn add_follow_ups(&self, id: u64, follow_ups: Vec<I::Item>) {
        if follow_ups.is_empty() {
            return;
        }
        let mut queue = self.lock();
        let after = queue.position(id) + 1;
        for task in follow_ups.into_iter().rev() {
            queue.slots.insert(after, Slot::Waiting(task));
        }
        self.wake(&queue);
    }

    fn finish(&self, id: u64, result: R) {
        let mut queue = self.lock();
        let position = queue.position(id);
        queue.slots[position] = Slot::Done(result);
        while !queue.is_emitting
            && !queue.is_stopped
            && matches!(queue.slots.front(), Some(Slot::Done(_)))
            && let Some(Slot::Done(result)) = queue.slots.pop_front()
        {
            queue.is_emitting = true;
            self.wake(&queue);
            drop(queue);
            let emitted = (lock(&self.emit))(result);
            queue = self.lock();
            queue.is_emitting = false;
            if let Err(error) = emitted {
                (queue.is_stopped, queue.error) = (true, Some(error));
            }
        }
        self.wake(&queue);
    }

    fn stop(&self) {
        let mut queue = self.lock();
        queue.is_stopped = true;
        self.wake(&queue);
    }

    fn wake(&self, queue: &Queue<I, R>) {
        if queue.sleepers > 0 {
            self.changed.notify_all();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Queue<I, R>> {
        lock(&self.queue)
    }
}

impl<I: Iterator, R> Queue<I, R> {
    fn position(&self, id: u64) -> usize {
        let is_it =
            |slot: &Slot<I::Item, R>| matches!(slot, Slot::Running(running) if *running == id);
        self.slots.iter().position(is_it).expect("a running task keeps its slot")
    }
}

/// Without it, the other threads would wait for ever for a task whose thread has panicked.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            (self.0)();
        }
    }
}

#[cfg(test)]
mod tests;
