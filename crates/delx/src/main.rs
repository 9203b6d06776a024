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
    /// Write an agent's or a fleet's record to standard output, signed
    Export(commands::export::Export),
    /// Check an export or a receipt offline; with no file, check the store
    Verify(commands::verify::Verify),
    /// Restore an export, all or nothing
    Import(commands::import::Import),
    /// Blank an event's or an agent's words, and record that it was done
    Erase(commands::erase::Erase),
    /// Make every projection afresh from the events
    Rebuild(commands::rebuild::Rebuild),
    /// Score the diagnosis on a JSON Lines file of labelled incidents
    Eval(commands::eval::Eval),
}

#[tokio::main]
async fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Serve(command) => command.run().await,
        Command::Key(command) => command.run().await,
        Command::Verify(command) => command.run().await,
        Command::Export(command) => command.run().await,
        Command::Import(command) => command.run().await,
        Command::Erase(command) => command.run().await,
        Command::Rebuild(command) => command.run().await,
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
