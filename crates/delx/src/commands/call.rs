//! Calling tools from a terminal.

use std::process::ExitCode;

use anyhow::{Context, Result};
use delx_domain::text::quote;
use delx_tools::{About, Arguments, ErrorKind, Registry};
use serde_json::Value;

use crate::client::{Client, ClientOptions, address, complaint};
use crate::config::ModelOptions;
use crate::project::current_agent_id;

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
    view: View,
}

#[derive(clap::Args)]
pub struct View {
    /// Print the tool's output as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    client: ClientOptions,
}

fn parse(words: &[String]) -> Result<Arguments> {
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

fn for_a_person(output: &Value, text: &str) -> String {
    if text.starts_with('{') {
        return format!("{output:#}");
    }
    text.lines().filter(|line| !line.starts_with("DELX_META:")).collect::<Vec<_>>().join("\n")
}

/// Opens the agent's session first, if the tool needs one and none is named.
async fn call_in_session(
    client: &Client,
    tool: &str,
    mut arguments: Arguments,
) -> Result<(Value, String)> {
    let needs_session =
        Registry::standard().find(tool).is_ok_and(|entry| entry.spec.about == About::Session);
    if needs_session && delx_tools::given(&arguments, "session_id").is_none() {
        let mut whose = arguments.clone();
        whose.retain(|name, _| name.starts_with("agent_"));
        let (mut opened, text) = client.call("start_therapy_session", whose).await?;
        if opened["ok"] != true {
            return Ok((opened, text));
        }
        arguments.insert("session_id".into(), opened["session_id"].take());
    }
    client.call(tool, arguments).await
}

impl Call {
    pub async fn run(self) -> Result<ExitCode> {
        let arguments = match parse(&self.arguments) {
            Ok(arguments) => arguments,
            Err(error) => {
                eprintln!("delx: {error:#}");
                return Ok(ExitCode::from(2));
            }
        };
        self.view.show(&self.tool, arguments, for_a_person).await
    }
}

impl View {
    async fn show(
        &self,
        tool: &str,
        mut arguments: Arguments,
        readable: fn(&Value, &str) -> String,
    ) -> Result<ExitCode> {
        let client = self.client.connect(ModelOptions::if_requested()?).await?;
        client.finish_rebuild().await?;
        address(&mut arguments, current_agent_id()?.as_ref());
        let (output, text) = call_in_session(&client, tool, arguments).await?;
        client.close().await;
        match (self.json, output["ok"] == true) {
            (true, _) => println!("{output}"),
            (false, true) => println!("{}", readable(&output, &text)),
            (false, false) => eprintln!("delx: {}", complaint(&output)),
        }
        Ok(if output["ok"] == true { ExitCode::SUCCESS } else { exit_code(&output) })
    }

    pub async fn resume(self) -> Result<ExitCode> {
        self.show("resume_session", Arguments::new(), |output, _| {
            output["brief"].as_str().unwrap_or_default().to_owned()
        })
        .await
    }

    pub async fn incidents(self) -> Result<ExitCode> {
        self.show("resume_session", Arguments::new(), |output, _| {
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
