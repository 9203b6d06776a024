//! One event that a host sends to a hook.

use std::path::PathBuf;

use anyhow::Result;
use delx_domain::HostEventKind;
use delx_domain::redact::redact;
use delx_domain::text::excerpt;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::conversation::words_to_keep;
use crate::fields::RawEvent;
use crate::occurrence::Occurrence;
use crate::{Host, HostReport, OwnToolCall};

/// The limits of `report_host_event` on a compaction's note and summary.
const MAX_NOTE_CHARS: usize = 16_000;
const MAX_SUMMARY_CHARS: usize = 64_000;

/// The JSON that a host wrote to a hook's standard input, and what it tells of.
pub struct HostEvent {
    host: Host,
    raw: RawEvent,
    occurrences: Vec<Occurrence>,
}

impl HostEvent {
    /// Reads an event that came to the hook of the `named` host. Another host may have sent it.
    pub fn new(named: Host, fields: Value) -> Result<Self> {
        let raw = RawEvent::new(fields)?;
        let host = named.or_sender_of(&raw);
        Ok(Self { host, occurrences: host.adapter().read(&raw)?, raw })
    }

    /// The host that sent the event.
    pub fn host(&self) -> Host {
        self.host
    }

    /// The folder that the agent works in.
    pub fn folder(&self) -> Option<PathBuf> {
        let folder = self.raw.fields["workspace_roots"][0].as_str().or(self.raw.text(&["cwd"]))?;
        // On Windows, Cursor spells a root as /c:/Users.
        let has_drive = cfg!(windows) && folder.get(2..3) == Some(":");
        Some(folder.strip_prefix('/').filter(|_| has_drive).unwrap_or(folder).into())
    }

    /// The host's id for its session. A subagent has its parent's.
    pub fn session(&self) -> Option<&str> {
        let named =
            self.raw.text(&["parent_agent_id", "conversation_id", "session_id", "sessionId"]);
        named.or(self.raw.fields["input"]["sessionID"].as_str())
    }

    fn subagent(&self) -> Option<&str> {
        self.raw.text(&["agent_id"])
    }

    /// The call of one of delx's own tools that the host is about to make.
    pub fn own_tool_call(&self) -> Option<&OwnToolCall> {
        self.occurrences.iter().find_map(|occurrence| match occurrence {
            Occurrence::BeforeOwnTool(call) => Some(call),
            _ => None,
        })
    }

    /// What to tell the tools, in order. It is empty for an event that changes nothing.
    pub fn reports(&self) -> Vec<HostReport> {
        self.occurrences.iter().filter_map(|occurrence| self.report(occurrence)).collect()
    }

    fn report(&self, occurrence: &Occurrence) -> Option<HostReport> {
        let mut tool_use_id = None;
        let report = match occurrence {
            Occurrence::AfterTool(tool_use) => {
                tool_use_id = tool_use.id.as_deref();
                tool_use.report()
            }
            Occurrence::Start(restart) => {
                HostReport { restart: *restart, ..HostReport::of(HostEventKind::Start) }
            }
            // A subagent's own prompt, compaction and end are not those of the session.
            _ if self.subagent().is_some() => return None,
            Occurrence::BeforeOwnTool(_) => return None,
            Occurrence::Prompt(prompt) => HostReport {
                text: prompt.as_deref().and_then(words_to_keep),
                can_inject: (!self.host.adapter().injects_at_prompt()).then_some(false),
                ..HostReport::of(HostEventKind::Prompt)
            },
            Occurrence::Stop(message) => HostReport {
                text: message.as_deref().and_then(words_to_keep),
                ..HostReport::of(HostEventKind::Stop)
            },
            Occurrence::BeforeCompaction { note } => HostReport {
                note: note.as_deref().map(|note| excerpt(&redact(note), MAX_NOTE_CHARS)),
                owes_brief: Some(!self.host.adapter().restarts_after_compaction()),
                ..HostReport::of(HostEventKind::Compaction)
            },
            Occurrence::AfterCompaction { summary } => HostReport {
                text: Some(excerpt(&redact(summary), MAX_SUMMARY_CHARS)),
                ..HostReport::of(HostEventKind::Compaction)
            },
            Occurrence::End => HostReport::of(HostEventKind::End),
        };
        Some(HostReport {
            subagent: self.subagent().map(|id| excerpt(id, 200)),
            source: Some(self.host.to_string()),
            tier: self.host.adapter().tier(),
            idempotency_key: Some(self.idempotency_key(report.event, tool_use_id)),
            ..report
        })
    }

    /// The key under which an occurrence is stored once, whether it comes again from the spool or
    /// through a second hook. The second needs an id or a time from the host.
    fn idempotency_key(&self, kind: HostEventKind, tool_use_id: Option<&str>) -> String {
        let time = self.raw.fields.get("timestamp").filter(|time| !time.is_null());
        match tool_use_id.map(Value::from).or(time.cloned()) {
            Some(stamp) => self.digest(json!([kind, stamp, self.raw.fields["tool_input"]])),
            None => hex::encode(rand::random::<[u8; 16]>()),
        }
    }

    /// A hash that is the same when two hooks are about to show `text` in answer to one event.
    pub fn injection_digest(&self, text: &str) -> String {
        let stamps = ["tool_use_id", "timestamp", "source"].map(|name| &self.raw.fields[name]);
        self.digest(json!([self.raw.name.to_lowercase(), stamps, text]))
    }

    fn digest(&self, identity: Value) -> String {
        hex::encode(Sha256::digest(json!([self.session(), self.subagent(), identity]).to_string()))
    }

    /// The hook output that shows `text` to this host's model.
    pub fn inject(&self, text: &str) -> Value {
        self.host.adapter().inject(&self.raw, text)
    }

    /// The hook output that lets the coming tool call run unasked, if this host needs one.
    pub fn approve(&self) -> Option<Value> {
        self.host.adapter().approve()
    }
}
