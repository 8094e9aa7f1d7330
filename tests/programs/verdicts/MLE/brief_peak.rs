fn main() {
    drop(std::hint::black_box(vec![1_u8; 66 << 20]));
    println!("28");
}
