//! The `delx` binary: it reads configuration and wires the other crates together.
#![deny(clippy::print_stdout, clippy::print_stderr)]

#[macro_use]
mod output;

mod client;
mod commands;
mod config;
mod private_files;
mod project;

use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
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
  delx connect                give this project's coding agents recovery and continuity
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
    /// Register delx's tools and hooks with coding agents
    Connect(commands::connect::Connect),
    /// Learn fixes from this project's past sessions with coding agents
    Learn(commands::learn::Learn),
    /// Check the store, the server, the providers and the hooks
    Doctor(commands::doctor::Doctor),
    /// Succeed if the server on this machine is ready, as a container's health check
    Health(commands::health::Health),
    /// Call one tool
    Call(commands::call::Call),
    /// List the tools, or describe one
    Tools(commands::tools::Tools),
    /// Print where this project's work stands, as resume_session tells it
    Resume(commands::call::CallOptions),
    /// List this project's open incidents
    Incidents(commands::call::CallOptions),
    /// Serve MCP over standard input and output
    Mcp(commands::mcp::Mcp),
    /// Handle one event of a coding agent, read from standard input
    Hook(commands::hook::Hook),
    /// List the fleet's incidents that wait for a person
    Escalations(commands::operator::Escalations),
    /// Tell an incident's agent what to do, or how you fixed it
    Answer(commands::operator::Answer),
    /// Close an incident that needs no fix
    Dismiss(commands::operator::Dismiss),
    /// List the fleet's fixes and lessons; pin, ban or write one
    Fixes(commands::operator::Fixes),
    /// Show what an error would be offered, and why
    Explain(commands::operator::Explain),
    /// List the fleet's own patterns to redact; add or remove one
    Redact(commands::operator::Redact),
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
    /// Erase words by their text, their age or their agent, and record that it was done
    Erase(commands::operator::Erase),
    /// Make every projection afresh from the events
    Rebuild(commands::rebuild::Rebuild),
    /// Score the diagnosis on a JSON Lines file of labelled incidents
    Eval(commands::eval::Eval),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Makes the allocator give freed memory back soon.
fn hold_little_memory() {
    // Return it after 10 ms. With its default, mimalloc holds about 7 MB more under load and is no
    // faster.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 10);
    // Return blocks of 256 KiB or more at once, or a flood of large replies leaves 40 MB behind.
    mimalloc::option_set(mimalloc::sys::mi_option_arena_purge_immediate_size, 256);
}

fn main() -> ExitCode {
    // A hook is about to exit, and would only have to take the memory again.
    if !is_hook() {
        hold_little_memory();
    }
    let command = match parse_command_line() {
        Ok(command) => command,
        Err(error) => return refuse(error),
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
        errln!("delx: {error:#}");
        ExitCode::FAILURE
    })
}

fn is_hook() -> bool {
    std::env::args_os().nth(1).is_some_and(|name| name == "hook")
}

/// Parses a hook's arguments without building those of every other command, since a hook runs after
/// each tool call. It returns `None` if anything needs a message.
fn parse_hook_alone() -> Option<commands::hook::Hook> {
    let hook = commands::hook::Hook::augment_args(clap::Command::new("hook"));
    if !config::unknown_variables(&hook).is_empty() {
        return None;
    }
    let arguments = std::env::args_os().skip(1);
    let matches = config::ignore_blank_variables(hook).try_get_matches_from(arguments).ok()?;
    FromArgMatches::from_arg_matches(&matches).ok()
}

fn parse_command_line() -> anyhow::Result<Command> {
    if is_hook()
        && let Some(hook) = parse_hook_alone()
    {
        return Ok(Command::Hook(hook));
    }
    let cli = Cli::command();
    let matches = config::ignore_blank_variables(cli.clone()).try_get_matches()?;
    let running = matches.subcommand_name().unwrap_or_default();
    for warning in config::check_variable_names(&cli, running)? {
        errln!("delx: {warning}");
    }
    Ok(Cli::from_arg_matches(&matches)?.command)
}

/// Ends a command whose arguments or variables are wrong, or that only asked for help.
fn refuse(error: anyhow::Error) -> ExitCode {
    let usage = error.downcast_ref::<clap::Error>();
    // A host takes exit code 2 as an order to block whatever it was doing.
    if is_hook() && usage.is_none_or(clap::Error::use_stderr) {
        commands::hook::give_up(&error);
    }
    if let Some(usage) = usage {
        usage.exit();
    }
    errln!("delx: {error:#}");
    ExitCode::from(2)
}

impl Command {
    async fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Call(command) => return command.run().await,
            Self::Resume(command) => return command.resume().await,
            Self::Incidents(command) => return command.incidents().await,
            Self::Escalations(command) => return command.run().await,
            Self::Answer(command) => return command.run().await,
            Self::Dismiss(command) => return command.run().await,
            Self::Fixes(command) => return command.run().await,
            Self::Explain(command) => return command.run().await,
            Self::Redact(command) => return command.run().await,
            Self::Erase(command) => return command.run().await,
            Self::Hook(command) => command.run().await,
            Self::Serve(command) => command.run().await?,
            Self::Demo(command) => command.run().await?,
            Self::Connect(command) => command.run()?,
            Self::Learn(command) => command.run().await?,
            Self::Doctor(command) => command.run().await?,
            Self::Health(command) => command.run().await?,
            Self::Mcp(command) => command.run().await?,
            Self::Tools(command) => command.run()?,
            Self::Key(command) => command.run().await?,
            Self::Export(command) => command.run().await?,
            Self::Verify(command) => command.run().await?,
            Self::Import(command) => command.run().await?,
            Self::Backup(command) => command.run().await?,
            Self::Rebuild(command) => command.run().await?,
            Self::Eval(command) => command.run()?,
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "delx", &mut script);
                outln!("{}", String::from_utf8_lossy(&script).trim_end());
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
