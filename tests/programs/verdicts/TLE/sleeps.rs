fn main() {
    println!("28");
    std::thread::sleep(std::time::Duration::from_secs(600));
}
