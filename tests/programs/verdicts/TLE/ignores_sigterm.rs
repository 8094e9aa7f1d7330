unsafe extern "C" {
    fn signal(number: i32, handler: usize) -> usize;
}

const SIGTERM: i32 = 15;
const IGNORE: usize = 1;

fn main() {
    // SAFETY: ignoring a signal runs no code.
    unsafe { signal(SIGTERM, IGNORE) };
    loop {
        std::hint::spin_loop();
    }
}
