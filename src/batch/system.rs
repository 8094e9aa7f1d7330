//! The calls to the system that have no safe wrapper. All of `batch`'s `unsafe` is here.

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
