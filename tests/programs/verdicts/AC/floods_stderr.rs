fn main() {
    eprint!("{}", "debug\n".repeat(500_000));
    println!("28");
}
