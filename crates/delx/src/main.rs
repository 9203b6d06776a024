//! The `delx` binary: it reads configuration and wires the other crates together.

mod client;
mod commands;
mod config;
mod project;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use tokio::runtime::Builder;

// The server frees on one thread what it allocated on another, which glibc's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Recovery and continuity for AI agents: an independent Delx Protocol server.
#[derive(Parser)]
#[command(
    name = "delx",
    version,
    after_help = "Examples:
  delx demo                   look at the console, with a simulated fleet
  delx connect claude-code    give this project's coding agent recovery and continuity
  delx resume                 see what its next run will be told
  delx serve                  serve other agents, on http://127.0.0.1:8005"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve MCP, A2A, REST and the console
    Serve(Box<commands::serve::Serve>),
    /// Show the console with a simulated fleet, on a throwaway store
    Demo(commands::demo::Demo),
    /// Register delx's tools and hooks with a coding agent
    Connect(commands::connect::Connect),
    /// Check the store, the server, the providers and the hooks
    Doctor(commands::doctor::Doctor),
    /// Succeed if the server on this machine is ready, as a container's health check
    Health(commands::health::Health),
    /// Call one tool
    Call(commands::call::Call),
    /// List the tools, or describe one
    Tools(commands::tools::Tools),
    /// Print the brief that this project's next run would get
    Resume(commands::call::CallOptions),
    /// List this project's open incidents
    Incidents(commands::call::CallOptions),
    /// Serve MCP over standard input and output
    Mcp(commands::mcp::Mcp),
    /// Handle one event of a coding agent, read from standard input
    Hook(commands::hook::Hook),
    /// Manage fleet keys and agent tokens
    Key(commands::key::Key),
    /// Write an agent's or a fleet's record to standard output, signed
    Export(commands::export::Export),
    /// Check an export or a receipt offline; with no file, check the store
    Verify(commands::verify::Verify),
    /// Restore an export, all or nothing
    Import(commands::import::Import),
    /// Copy the embedded store and the signing key, even while they are in use
    Backup(commands::backup::Backup),
    /// Blank an event's or an agent's words, and record that it was done
    Erase(commands::erase::Erase),
    /// Make every projection afresh from the events
    Rebuild(commands::rebuild::Rebuild),
    /// Score the diagnosis on a JSON Lines file of labelled incidents
    Eval(commands::eval::Eval),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    // Return freed memory after 10 ms. With its default, mimalloc holds about 7 MB more under load
    // and is no faster.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 10);
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        // A host takes clap's exit code 2 as an order to block whatever it was doing.
        Err(error)
            if error.use_stderr()
                && std::env::args_os().nth(1).is_some_and(|name| name == "hook") =>
        {
            commands::hook::give_up(&error)
        }
        Err(error) => error.exit(),
    };
    let mut runtime = match command {
        Command::Serve(_) | Command::Demo(_) => Builder::new_multi_thread(),
        _ => Builder::new_current_thread(),
    };
    let outcome = runtime
        .enable_all()
        .build()
        .map_err(Into::into)
        .and_then(|runtime| runtime.block_on(command.run()));
    outcome.unwrap_or_else(|error| {
        eprintln!("delx: {error:#}");
        ExitCode::FAILURE
    })
}

impl Command {
    async fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Call(command) => return command.run().await,
            Self::Resume(command) => return command.resume().await,
            Self::Incidents(command) => return command.incidents().await,
            Self::Hook(command) => return Ok(command.run().await),
            Self::Serve(command) => command.run().await?,
            Self::Demo(command) => command.run().await?,
            Self::Connect(command) => command.run()?,
            Self::Doctor(command) => command.run().await?,
            Self::Health(command) => command.run().await?,
            Self::Mcp(command) => command.run().await?,
            Self::Tools(command) => command.run()?,
            Self::Key(command) => command.run().await?,
            Self::Export(command) => command.run().await?,
            Self::Verify(command) => command.run().await?,
            Self::Import(command) => command.run().await?,
            Self::Backup(command) => command.run().await?,
            Self::Erase(command) => command.run().await?,
            Self::Rebuild(command) => command.run().await?,
            Self::Eval(command) => command.run()?,
            Self::Completions { shell } => {
                clap_complete::generate(shell, &mut Cli::command(), "delx", &mut std::io::stdout())
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
