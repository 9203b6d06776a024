//! `delx call`, `delx resume` and `delx incidents`: calling tools from a terminal.

use std::process::ExitCode;

use anyhow::{Context, Result};
use delx_domain::text::quote;
use delx_tools::{Arguments, Effect, ErrorKind, Scope, all_tools};
use serde_json::Value;

use crate::client::{Client, ClientOptions, ToolResult, default_to_agent, error_line};
use crate::config::ModelOptions;
use crate::project::current_agent_id;

/// The arguments of `delx call`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  delx call quick_operational_recovery incident_summary='npm ci failed: EACCES'
  delx call leave_hive_note capsule.goal='Ship 2.0' capsule.next='Tag it'
  delx call search_witness_memory '{\"query\": \"EACCES\"}' --json

The agent is this project's, and a tool that needs a session gets its open one.
Exit codes: 0 done, 1 fault, 2 bad arguments, 3 not found or no longer possible, 4 not allowed, 5 try again.")]
pub struct Call {
    tool: String,
    /// key=value pairs, a JSON object, or - to read one from standard input
    arguments: Vec<String>,
    #[command(flatten)]
    options: CallOptions,
}

/// The options of every command that calls one tool and prints its result.
#[derive(clap::Args)]
pub struct CallOptions {
    /// Print the tool's output as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    client: ClientOptions,
}

/// Reads `key=value` pairs and JSON objects into one set of arguments.
fn parse_arguments(words: &[String]) -> Result<Arguments> {
    let mut arguments = Arguments::new();
    for word in words {
        let word = if word == "-" { &std::io::read_to_string(std::io::stdin())? } else { word };
        if word.trim_start().starts_with('{') {
            arguments.extend(
                delx_tools::parse_lossy(word.as_bytes())
                    .and_then(serde_json::from_value::<Arguments>)
                    .context("the arguments are not a JSON object")?,
            );
            continue;
        }
        // Values stay text: dispatch reads numbers, booleans and JSON where the schema wants them.
        let (key, value) =
            word.split_once('=').with_context(|| format!("{} is not key=value", quote(word)))?;
        let Some((outer, inner)) = key.split_once('.') else {
            arguments.insert(key.into(), value.into());
            continue;
        };
        let nested = arguments.entry(outer).or_insert(Arguments::new().into()).as_object_mut();
        nested
            .with_context(|| format!("{outer} is given both whole and in parts"))?
            .insert(inner.into(), value.into());
    }
    Ok(arguments)
}

fn exit_code(output: &Value) -> ExitCode {
    use ErrorKind::*;
    ExitCode::from(match serde_json::from_value(output["status"].clone()) {
        Ok(MissingArgument | InvalidChoice | InvalidArgument | UnknownTool | ToolNotOffered) => 2,
        Ok(SessionNotFound | NotFound | SessionClosed | Conflict | CheckFailed) => 3,
        Ok(Unauthenticated | Forbidden | PaymentRequired) => 4,
        Ok(RateLimited | QuotaSpent | Contended | Unavailable) => 5,
        Ok(Internal) | Err(_) => 1,
    })
}

/// A reply for a person: its text without the `DELX_META` line, or else its JSON, indented.
fn readable_reply(output: &Value, text: &str) -> String {
    if text.starts_with('{') {
        return format!("{output:#}");
    }
    text.lines().filter(|line| !line.starts_with("DELX_META:")).collect::<Vec<_>>().join("\n")
}

/// Calls a tool. It first opens the agent's session, if the tool needs one and none is named.
async fn call_in_session(
    client: &Client,
    tool: &str,
    mut arguments: Arguments,
) -> Result<ToolResult> {
    let needs_session =
        all_tools().find(tool).is_ok_and(|entry| entry.spec.scope == Scope::Session);
    if needs_session && delx_tools::given_argument(&arguments, "session_id").is_none() {
        let mut identity = arguments.clone();
        identity.retain(|name, _| name.starts_with("agent_"));
        let mut opened = client.call("start_therapy_session", identity).await?;
        if !opened.is_ok() {
            return Ok(opened);
        }
        arguments.insert("session_id".into(), opened.output["session_id"].take());
    }
    client.call(tool, arguments).await
}

impl Call {
    pub async fn run(self) -> Result<ExitCode> {
        let arguments = match parse_arguments(&self.arguments) {
            Ok(arguments) => arguments,
            Err(error) => {
                errln!("delx: {error:#}");
                return Ok(ExitCode::from(2));
            }
        };
        self.options.call_and_print(&self.tool, arguments, readable_reply).await
    }
}

impl CallOptions {
    async fn call_and_print(
        &self,
        tool: &str,
        mut arguments: Arguments,
        readable: fn(&Value, &str) -> String,
    ) -> Result<ExitCode> {
        let client = self.client.connect(ModelOptions::if_requested()?).await?;
        self.client.catch_up(&client).await?;
        default_to_agent(&mut arguments, current_agent_id()?.as_deref());
        let ToolResult { output, text } = call_in_session(&client, tool, arguments).await?;
        if all_tools().find(tool).is_ok_and(|entry| entry.spec.effect != Effect::Reads) {
            client.sweep_if_due().await;
        }
        client.close().await;
        match (self.json, output["ok"] == true) {
            (true, _) => outln!("{output}"),
            (false, true) => outln!("{}", readable(&output, &text)),
            (false, false) => errln!("delx: {}", error_line(&output)),
        }
        Ok(if output["ok"] == true { ExitCode::SUCCESS } else { exit_code(&output) })
    }

    pub async fn resume(self) -> Result<ExitCode> {
        self.call_and_print("resume_session", Arguments::new(), |output, _| {
            output["brief"].as_str().unwrap_or_default().to_owned()
        })
        .await
    }

    pub async fn incidents(self) -> Result<ExitCode> {
        self.call_and_print("resume_session", Arguments::new(), |output, _| {
            let line = |incident: &Value| {
                let text = |key| incident[key].as_str().unwrap_or_default();
                let refuted = incident["refuted"].as_array().map_or(0, Vec::len);
                format!(
                    "{}  {}, seen {}, {refuted} refuted, {}\n  {}",
                    text("id"),
                    text("cause"),
                    incident["occurrences"],
                    text("verdict"),
                    quote(text("summary"))
                )
            };
            let lines: Vec<_> =
                output["open_incidents"].as_array().into_iter().flatten().map(line).collect();
            if lines.is_empty() { "No open incidents.".to_owned() } else { lines.join("\n") }
        })
        .await
    }
}
