fn main() {
    println!("=1<script>document.title='ran'</script>\x1b[2J");
}
