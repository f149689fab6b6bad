//! The `toolspec` command. It uses the library's public API and nothing else of it.

mod cli;
mod docs;
mod export;

fn main() -> std::process::ExitCode {
    cli::main()
}
