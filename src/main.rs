//! The `vgahi` program.

fn main() -> std::process::ExitCode {
    vgahi::main()
}
