//! Needs about 30 MB of stack.

fn descend(depth: u32) -> u32 {
    let frame = std::hint::black_box([depth; 256]);
    if depth == 0 {
        28
    } else {
        descend(depth - 1) + std::hint::black_box(&frame)[0] - depth
    }
}

fn main() {
    println!("{}", descend(15_000));
}
