//! The `delx` binary: it reads configuration and wires the other crates together.

mod commands;
mod config;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

// The server frees on one thread what it allocated on another, which glibc's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Recovery and continuity for AI agents: an independent Delx Protocol server.
#[derive(Parser)]
#[command(name = "delx", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve MCP, A2A and REST
    Serve(Box<commands::serve::Serve>),
    /// Manage fleet keys and agent tokens
    Key(commands::key::Key),
    /// Check the hash chains of the store
    Verify(commands::verify::Verify),
    /// Score the diagnosis on a JSON Lines file of labelled incidents
    Eval(commands::eval::Eval),
}

#[tokio::main]
async fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Serve(command) => command.run().await,
        Command::Key(command) => command.run().await,
        Command::Verify(command) => command.run().await,
        Command::Eval(command) => command.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("delx: {error:#}");
            ExitCode::FAILURE
        }
    }
}
