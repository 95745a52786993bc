//! The `whist` program.

fn main() -> std::process::ExitCode {
    whist_marker::run()
}
