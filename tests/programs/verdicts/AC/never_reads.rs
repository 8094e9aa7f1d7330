fn main() {
    print!(" 28 \r\n\r\n");
}
