//! The `sharktail` command.

fn main() -> std::process::ExitCode {
    sharktail::main()
}
