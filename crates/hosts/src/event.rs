//! One event that a host sends to a hook.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use delx_domain::HostEventKind;
use delx_domain::redact::redact;
use delx_domain::text::excerpt;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::adapter::is_failure_event;
use crate::fields::text;
use crate::tool_use::ToolUse;
use crate::{HookOutput, Host, HostReport};

/// The limits of `report_host_event` on a compaction's note and summary.
const MAX_NOTE_CHARS: usize = 16_000;
const MAX_SUMMARY_CHARS: usize = 64_000;

/// The JSON that a host wrote to a hook's standard input.
pub struct HostEvent {
    host: Host,
    name: String,
    fields: Value,
}

impl HostEvent {
    pub fn new(host: Host, fields: Value) -> Result<Self> {
        let name = text(&fields, &["hook_event_name", "hookEventName"])
            .context("the event has no hook_event_name")?
            .to_owned();
        Ok(Self { host, name, fields })
    }

    /// The folder that the agent works in.
    pub fn folder(&self) -> Option<PathBuf> {
        self.fields["workspace_roots"][0]
            .as_str()
            .or(text(&self.fields, &["cwd"]))
            .map(PathBuf::from)
    }

    /// What to tell the tools. It is `None` for a known event that delx has no use for.
    pub fn report(&self) -> Result<Option<HostReport>> {
        let (adapter, is_failure) = (self.host.adapter(), is_failure_event(&self.name));
        let field = |names| text(&self.fields, names);
        let report = match self.name.to_lowercase().as_str() {
            "sessionstart" => HostReport::of(HostEventKind::Start),
            "beforeagent" => HostReport::of(HostEventKind::Other),
            "precompact" | "precompress" => HostReport {
                note: field(&["custom_instructions"])
                    .map(|note| excerpt(&redact(note), MAX_NOTE_CHARS)),
                owes_brief: Some(!adapter.restarts_after_compaction()),
                ..HostReport::of(HostEventKind::Compaction)
            },
            "postcompact" => {
                let Some(summary) = field(&["compact_summary"]) else { return Ok(None) };
                let text = Some(excerpt(&redact(summary), MAX_SUMMARY_CHARS));
                HostReport { text, ..HostReport::of(HostEventKind::Compaction) }
            }
            "posttooluse" | "posttoolusefailure" | "aftertool" => {
                ToolUse::read(adapter, &self.fields, is_failure).report()
            }
            "sessionend" | "subagentstart" => return Ok(None),
            _ => bail!("delx has no use for the event {}", self.name),
        };
        Ok(Some(HostReport {
            context_id: self.session().map(str::to_owned),
            source: Some(self.host.to_string()),
            can_inject: !is_failure || adapter.can_inject_after_failure(),
            idempotency_key: Some(self.idempotency_key(report.event)),
            ..report
        }))
    }

    /// The hook output that shows `text` to this host's model.
    pub fn inject(&self, text: &str) -> HookOutput {
        self.host.adapter().inject(&self.name, text)
    }

    fn session(&self) -> Option<&str> {
        text(&self.fields, &["session_id", "sessionId", "conversation_id"])
    }

    /// The key that lets an event be sent again from the spool and still be stored once.
    fn idempotency_key(&self, kind: HostEventKind) -> String {
        let of_tool_use = self.digest().filter(|_| kind == HostEventKind::Failure);
        of_tool_use.unwrap_or_else(|| hex::encode(rand::random::<[u8; 16]>()))
    }

    /// A hash that is the same when one tool use reaches a hook twice. It is `None` if the host gives
    /// neither an id nor a time.
    fn digest(&self) -> Option<String> {
        let stamp = ["tool_use_id", "toolUseId", "timestamp"]
            .iter()
            .find_map(|name| self.fields.get(name).filter(|stamp| !stamp.is_null()))?;
        let identity = json!([self.session(), stamp, self.fields["tool_input"]]);
        Some(hex::encode(Sha256::digest(identity.to_string())))
    }
}
