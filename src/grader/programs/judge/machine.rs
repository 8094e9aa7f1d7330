//! Who may run beside whom, so that one program's files or load do not fail another.

use std::io;
use std::sync::{PoisonError, RwLock};

use super::process::runner::Runner;
use super::process::scratch::is_disk_short;

#[derive(Default)]
pub struct Machine(RwLock<()>);

impl Machine {
    /// Does the work beside others only while the disk has room to spare. Work that saw less, or
    /// that gave an error, is done again alone.
    ///
    /// It does not wait to see the disk full: that can come and go between two looks, and a
    /// program need not say that a write failed.
    pub fn shared<T>(
        &self,
        runner: &mut Runner,
        mut work: impl FnMut(&mut Runner) -> io::Result<T>,
    ) -> io::Result<T> {
        let beside_others = self.0.read().unwrap_or_else(PoisonError::into_inner);
        if !is_disk_short() {
            (runner.is_beside_others, runner.saw_a_short_disk) = (true, false);
            let result = work(runner);
            runner.is_beside_others = false;
            if result.is_ok() && !runner.saw_a_short_disk {
                return result;
            }
        }
        drop(beside_others);
        self.alone(|| work(runner))
    }

    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _alone = self.0.write().unwrap_or_else(PoisonError::into_inner);
        work()
    }
}
