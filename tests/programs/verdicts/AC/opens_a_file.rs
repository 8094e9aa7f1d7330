fn main() {
    let inputs =
        ["팩맨.txt", "../data/input.txt"].map(|name| std::fs::read_to_string(name).unwrap());
    assert_eq!(inputs, ["2 7\n1 2 5\n3 3 2\n4 1\n"; 2]);
    assert_eq!(std::io::read_to_string(std::io::stdin()).unwrap(), inputs[0]);
    // What one case leaves in its folder must be gone by the next.
    std::fs::File::create_new("left-behind").unwrap();
    println!("28");
}
