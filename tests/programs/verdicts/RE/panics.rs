fn main() {
    let fish = std::hint::black_box(vec![28]);
    println!("{}", fish[1]);
}
