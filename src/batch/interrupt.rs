//! Ctrl-C and termination: nothing half-written is left behind.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock, RwLockReadGuard};

pub const EXIT_INTERRUPTED: u8 = 130;

static WINDS_DOWN: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);
static TEMPORARY_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
/// Held shared by short steps that must not be cut in two.
static UNBROKEN: RwLock<()> = RwLock::new(());

/// From now on, an interrupt tidies up and exits.
pub fn watch() {
    static WATCHING: Once = Once::new();
    // Without a handler the process still ends; only a hidden temporary file can remain.
    WATCHING.call_once(|| drop(ctrlc::set_handler(on_interrupt)));
}

/// From now on, the first interrupt only asks the work to wind down. A second one exits.
#[cfg(unix)]
pub fn wind_down_first() {
    WINDS_DOWN.store(true, Relaxed);
    watch();
}

pub fn is_requested() -> bool {
    REQUESTED.load(Relaxed)
}

/// An interrupt waits until the guard is dropped.
pub fn postpone() -> RwLockReadGuard<'static, ()> {
    UNBROKEN.read().unwrap_or_else(PoisonError::into_inner)
}

/// `path` is a temporary file or folder of our own.
pub fn remove_on_interrupt(path: &Path) {
    temporary_files().push(path.to_owned());
}

fn temporary_files() -> MutexGuard<'static, Vec<PathBuf>> {
    TEMPORARY_FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn on_interrupt() {
    if WINDS_DOWN.load(Relaxed) && !REQUESTED.swap(true, Relaxed) {
        return;
    }
    let _nothing_else_starts = UNBROKEN.write();
    for path in temporary_files().iter() {
        let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
    }
    std::process::exit(EXIT_INTERRUPTED.into());
}
