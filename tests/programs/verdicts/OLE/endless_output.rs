fn main() {
    loop {
        println!("{}", "28 ".repeat(1000));
    }
}
