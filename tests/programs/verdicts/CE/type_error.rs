fn main() {
    let answer: u32 = "28";
    println!("{answer}");
}
