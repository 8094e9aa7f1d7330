//! Ctrl-C and termination: nothing half-written is left behind.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, Once, PoisonError, RwLock, RwLockReadGuard};
use std::{fs, io};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::batch::threads::lock;

pub const EXIT_INTERRUPTED: u8 = 130;

static WINDS_DOWN: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);
static TEMPORARY_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
/// Held shared by short steps that must not be cut in two.
static UNBROKEN: RwLock<()> = RwLock::new(());

/// From now on, an interrupt tidies up and exits. A signal that is being ignored stays ignored.
pub fn watch() {
    static WATCHING: Once = Once::new();
    // Without a handler the process still ends; only a hidden temporary file can remain.
    WATCHING.call_once(|| drop(listen()));
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
    let heeded = signals.into_iter().filter(|&signal| !is_signal_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new::<_, i32>([])?;
    let handle = signals.handle();
    // The thread comes first: a handler with nobody to listen would swallow the signals.
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| on_interrupt()))?;
    heeded.into_iter().try_for_each(|signal| handle.add_signal(signal))
}

/// Whether whoever started us, such as `nohup`, set the signal to be ignored.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe wrapper reads a signal's action")]
pub fn is_signal_ignored(signal: i32) -> bool {
    let mut action = std::mem::MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: a null new action only asks. `action` is live, and valid when zeroed.
    unsafe {
        libc::sigaction(signal, std::ptr::null(), action.as_mut_ptr());
        action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}

/// On Windows a handler can only set a flag, so a thread looks at it.
#[cfg(not(unix))]
fn listen() -> io::Result<()> {
    let flag = std::sync::Arc::new(AtomicBool::new(false));
    let seen = flag.clone();
    std::thread::Builder::new().spawn(move || {
        loop {
            std::thread::sleep(std::time::Duration::from_millis(50));
            if seen.swap(false, Relaxed) {
                on_interrupt();
            }
        }
    })?;
    [SIGINT, SIGTERM]
        .into_iter()
        .try_for_each(|signal| signal_hook::flag::register(signal, flag.clone()).map(drop))
}

/// From now on, the first interrupt only asks the work to wind down. A second one exits.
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
    lock(&TEMPORARY_FILES).push(path.to_owned());
}

fn on_interrupt() {
    if WINDS_DOWN.load(Relaxed) && !REQUESTED.swap(true, Relaxed) {
        return;
    }
    let _nothing_else_starts = UNBROKEN.write();
    for path in lock(&TEMPORARY_FILES).iter() {
        let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
    }
    std::process::exit(EXIT_INTERRUPTED.into());
}
