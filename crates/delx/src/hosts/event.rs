//! A host's event, put into the arguments of `report_host_event`, and the answer in its own form.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use delx_domain::text::excerpt;
use delx_tools::{Arguments, object};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Host;
use super::tool_use::ToolUse;

pub struct HostEvent {
    host: Host,
    name: String,
    fields: Value,
}

/// The first of these fields that holds text. Hosts differ in how they spell them.
pub(super) fn text<'a>(fields: &'a Value, names: &[&str]) -> Option<&'a str> {
    names.iter().filter_map(|name| fields[name].as_str()).find(|text| !text.trim().is_empty())
}

impl HostEvent {
    pub fn new(host: Host, fields: Value) -> Result<Self> {
        let name = text(&fields, &["hook_event_name", "hookEventName"])
            .context("the event has no hook_event_name")?
            .to_owned();
        Ok(Self { host, name, fields })
    }

    pub fn folder(&self) -> Option<PathBuf> {
        self.fields["workspace_roots"][0]
            .as_str()
            .or(text(&self.fields, &["cwd"]))
            .map(PathBuf::from)
    }

    fn session(&self) -> Option<&str> {
        text(&self.fields, &["session_id", "sessionId", "conversation_id"])
    }

    fn is_failure(&self) -> bool {
        self.name.eq_ignore_ascii_case("PostToolUseFailure")
    }

    /// `None` for an event that is known, and not worth a word.
    pub fn report(&self) -> Result<Option<Arguments>> {
        let field = |names| text(&self.fields, names);
        let has_start_after_compaction = matches!(self.host, Host::ClaudeCode | Host::Codex);
        let report = match self.name.to_lowercase().as_str() {
            "sessionstart" => json!({"event": "start"}),
            "beforeagent" => json!({"event": "other"}),
            "precompact" | "precompress" => {
                let note = field(&["custom_instructions"]).map(|note| excerpt(note, 16_000));
                json!({"event": "compaction", "note": note, "owes_brief": !has_start_after_compaction})
            }
            "postcompact" => match field(&["compact_summary"]) {
                Some(summary) => json!({"event": "compaction", "text": excerpt(summary, 64_000)}),
                None => return Ok(None),
            },
            "posttooluse" | "posttoolusefailure" | "aftertool" => {
                ToolUse::read(self.host, &self.fields, self.is_failure()).report()
            }
            "sessionend" | "subagentstart" => return Ok(None),
            _ => bail!("delx has no use for the event {}", self.name),
        };
        let mut report = object(report);
        // Each host session is a context of its own, so that two in one project keep apart.
        report.insert("context_id".into(), json!(self.session()));
        report.insert("source".into(), self.host.to_string().into());
        report
            .insert("can_inject".into(), (self.host != Host::Cursor || !self.is_failure()).into());
        report.insert(
            "idempotency_key".into(),
            json!(self.identity().filter(|_| report["event"] == "failure")),
        );
        Ok(Some(report))
    }

    /// The same when one failure reaches a hook twice, for the hosts that give any means to tell.
    fn identity(&self) -> Option<String> {
        let stamp = ["tool_use_id", "toolUseId", "timestamp"]
            .iter()
            .find_map(|name| self.fields.get(name).filter(|stamp| !stamp.is_null()))?;
        let identity = json!([self.session(), stamp, self.fields["tool_input"]]);
        Some(hex::encode(Sha256::digest(identity.to_string())))
    }

    /// Prints `context` where this host's model will see it.
    pub fn inject(&self, context: &str) -> ExitCode {
        let specific = json!({"hookEventName": self.name, "additionalContext": context});
        let answer = match self.host {
            // Copilot's only channel after a failure.
            Host::Vscode if self.is_failure() => {
                println!("{context}");
                eprintln!("{context}");
                return ExitCode::from(2);
            }
            Host::Cursor => json!({"additional_context": context}),
            // Its two harnesses read one place each.
            Host::Vscode => json!({"additionalContext": context, "hookSpecificOutput": specific}),
            Host::ClaudeCode | Host::Codex | Host::Gemini => {
                json!({"hookSpecificOutput": specific})
            }
        };
        println!("{answer}");
        ExitCode::SUCCESS
    }
}
