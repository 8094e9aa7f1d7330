fn main() {
    println!("28");
    std::process::exit(3);
}
