//! `delx call`, `delx resume` and `delx incidents`: calling tools from a terminal.

use std::process::ExitCode;

use anyhow::{Context, Result};
use delx_domain::text::quote;
use delx_tools::{Arguments, Effect, all_tools};
use serde_json::Value;

use super::reply::print_reply;
use crate::client::{Client, ClientOptions, Place, ToolResult};
use crate::config::ModelOptions;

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

/// A reply for a person: its text without the `DELX_META` line, or else its JSON, indented.
fn readable_reply(output: &Value, text: &str) -> String {
    if text.starts_with('{') {
        return format!("{output:#}");
    }
    text.lines().filter(|line| !line.starts_with("DELX_META:")).collect::<Vec<_>>().join("\n")
}

/// Calls a tool, with the ids that it leaves out taken from `place`.
async fn call_at(
    client: &Client,
    place: &Place,
    tool: &str,
    mut arguments: Arguments,
) -> Result<ToolResult> {
    let tools = all_tools();
    if let Some(refusal) = client.fill_ids(&tools, tool, &mut arguments, place).await? {
        return Ok(refusal);
    }
    let result = client.call(tool, arguments).await?;
    if tools.find(tool).is_ok_and(|entry| entry.spec.effect != Effect::Reads) {
        client.sweep_if_due().await;
    }
    Ok(result)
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
        let activity = self.options.client.activity();
        let call = async |client: &Client, place: Place| {
            // An agent that runs this from its shell means its own session.
            let in_host = activity.and_then(|activity| activity.current_session(Some(&place)));
            call_at(client, &in_host.unwrap_or(place), &self.tool, arguments).await
        };
        self.options.call_and_print(call, readable_reply).await
    }
}

/// Calls `resume_session` for each page of open incidents, and joins them in the first result.
async fn all_open_incidents(client: &Client, place: Place) -> Result<ToolResult> {
    let mut arguments = Arguments::new();
    place.fill(&mut arguments);
    // The longest brief brings the highest limit on the reply's size, so that no page is cut.
    arguments.insert("max_chars".into(), 100_000.into());
    let mut first = client.call("resume_session", arguments.clone()).await?;
    while let Some(skip) = first.output.get_mut("next_skip_incidents").map(Value::take)
        && !skip.is_null()
    {
        arguments.insert("skip_incidents".into(), skip);
        let mut page = client.call("resume_session", arguments.clone()).await?;
        if !page.is_ok() {
            return Ok(page);
        }
        first.output["next_skip_incidents"] = page.output["next_skip_incidents"].take();
        if let (Value::Array(all), Value::Array(more)) =
            (&mut first.output["open_incidents"], page.output["open_incidents"].take())
        {
            all.extend(more);
        }
    }
    if let Some(Value::Array(warnings)) = first.output.get_mut("warnings") {
        warnings.retain(|warning| !warning.to_string().contains("skip_incidents"));
    }
    Ok(first)
}

fn incident_lines(output: &Value, _text: &str) -> String {
    let line = |incident: &Value| {
        let text = |key| incident[key].as_str().unwrap_or_default();
        let refuted = incident["refuted"].as_array().map_or(0, Vec::len);
        format!(
            "{}  {}, seen {}, {refuted} refuted, {}\n  {}",
            text("id"),
            text("cause"),
            incident["occurrences"],
            text("verdict"),
            quote(text("headline"))
        )
    };
    let lines: Vec<_> =
        output["open_incidents"].as_array().into_iter().flatten().map(line).collect();
    if lines.is_empty() { "No open incidents.".to_owned() } else { lines.join("\n") }
}

impl CallOptions {
    /// Runs `call` in this project, and prints its result.
    async fn call_and_print(
        &self,
        call: impl AsyncFnOnce(&Client, Place) -> Result<ToolResult>,
        readable: fn(&Value, &str) -> String,
    ) -> Result<ExitCode> {
        let client = self.client.connect(ModelOptions::if_requested()?).await?;
        self.client.catch_up(&client).await?;
        let mut project = self.client.current_project()?;
        client.settle(&mut project).await;
        let ToolResult { output, text } = call(&client, Place::in_project(&project)).await?;
        client.close().await;
        Ok(print_reply(&output, self.json, |output| readable(output, &text)))
    }

    pub async fn resume(self) -> Result<ExitCode> {
        let call = async |client: &Client, place: Place| {
            call_at(client, &place, "resume_session", Arguments::new()).await
        };
        let brief = |output: &Value, _: &str| output["brief"].as_str().unwrap_or_default().into();
        self.call_and_print(call, brief).await
    }

    pub async fn incidents(self) -> Result<ExitCode> {
        self.call_and_print(all_open_incidents, incident_lines).await
    }
}
