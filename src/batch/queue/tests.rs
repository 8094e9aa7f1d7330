use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use anyhow::{Result, ensure};

use super::{Lookahead, in_order};
use crate::batch::threads::Threads;

const THREADS: usize = 4;
const LEAD: usize = THREADS * Lookahead::Short as usize;

/// Gives what was emitted. `emit` fails at the task `refused`.
fn run(
    tasks: usize,
    refused: usize,
    work: impl Fn(usize, &dyn Fn(Vec<usize>)) + Sync,
) -> (Vec<usize>, Result<()>) {
    let (threads, mut emitted) = (Threads::new(NonZeroUsize::new(THREADS)), Vec::new());
    let ended = in_order(
        &threads,
        Lookahead::Short,
        0..tasks,
        || (),
        |(), task, add_follow_ups| {
            work(task, add_follow_ups);
            task
        },
        |task| {
            ensure!(task != refused, "refused {task}");
            emitted.push(task);
            Ok(())
        },
    );
    (emitted, ended)
}

fn wait_until(condition: impl Fn() -> bool) {
    while !condition() {
        std::thread::yield_now();
    }
}

#[test]
fn results_come_in_order_even_if_tasks_end_in_reverse() {
    let ended = AtomicUsize::new(0);
    let (emitted, _) = run(THREADS, usize::MAX, |task, _| {
        wait_until(|| ended.load(SeqCst) == THREADS - 1 - task);
        ended.fetch_add(1, SeqCst);
    });
    assert_eq!(emitted, [0, 1, 2, 3]);
}

#[test]
fn follow_ups_come_directly_after_their_task() {
    let work = |task: usize, add: &dyn Fn(Vec<usize>)| match task {
        0 => add(vec![10, 20]),
        10 => add(vec![11]),
        _ => {}
    };
    assert_eq!(run(3, usize::MAX, work).0, [0, 10, 11, 20, 1, 2]);
    assert_eq!(run(1, usize::MAX, work).0, [0, 10, 11, 20]);
}

#[test]
fn a_slow_task_lets_the_others_get_only_so_far_ahead() {
    let started = AtomicUsize::new(0);
    let (emitted, _) = run(1000, usize::MAX, |task, _| {
        started.fetch_add(1, SeqCst);
        if task == 0 {
            wait_until(|| started.load(SeqCst) >= LEAD);
            (0..1000).for_each(|_| std::thread::yield_now());
            assert_eq!(started.load(SeqCst), LEAD);
        }
    });
    assert_eq!(emitted.len(), 1000);
}

#[test]
fn an_error_in_emit_stops_the_work() {
    let started = AtomicUsize::new(0);
    let (emitted, ended) = run(100_000, 3, |_, _| _ = started.fetch_add(1, SeqCst));
    assert_eq!((emitted, ended.unwrap_err().to_string()), (vec![0, 1, 2], "refused 3".into()));
    assert!(started.into_inner() <= 4 + LEAD);
}

#[test]
fn a_panic_in_a_worker_reaches_the_caller() {
    let panicking = || run(1000, usize::MAX, |task, _| assert_ne!(task, 7));
    assert!(catch_unwind(AssertUnwindSafe(panicking)).is_err());
}
