fn main() {
    println!("round 1: 3 fish\n28");
}
