//! What a tool returns, before it is rendered for one caller.

use delx_domain::projection::{Anchor, RiskLevel};
use delx_domain::{AgentId, SessionId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::error::echo;
use crate::{Arguments, Output, Result};

/// A tool's own output.
pub(crate) trait Report: Serialize + JsonSchema + Send + Sync + Sized {
    /// The reply in plain lines. `None` shows its JSON instead.
    fn text(_reply: &Reply<Self>) -> Option<Text> {
        None
    }

    /// The keys of the output that `DELX_META` repeats.
    fn meta_keys(&self) -> Vec<&'static str> {
        Vec::new()
    }

    const SECRET: Option<Secret> = None;
}

/// What a commit needs of any tool's reply.
pub(crate) trait AnyReply: Sync {
    fn next_action(&self) -> &'static str;

    /// The answer without its [`Secret`].
    fn answer_for_a_repeat(&self) -> Result<Answer>;
}

/// A part of an output that must not be stored for a repeat of the call.
pub(crate) struct Secret {
    /// Takes it out, and says whether it was there.
    pub withhold: fn(&mut Arguments) -> bool,
    /// For the caller who then gets the rest.
    pub warning: &'static str,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Reply<T> {
    pub ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent_id: Option<AgentId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session_id: Option<SessionId>,
    /// The tool to call next.
    pub next_action: &'static str,
    #[serde(flatten)]
    pub body: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub risk_level: Option<RiskLevel>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mortality_awareness: Option<Anchors>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Warning>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Anchors {
    pub continuity_anchors: Vec<Anchor>,
}

/// Something the caller should know about a call that succeeded.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct Warning {
    pub code: &'static str,
    pub message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ignored_args: Vec<String>,
}

impl Warning {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), ignored_args: Vec::new() }
    }

    pub fn ignored(names: Vec<String>) -> Option<Self> {
        if names.is_empty() {
            return None;
        }
        let shown: Vec<_> = names.iter().map(|name| echo(name)).collect();
        let message = format!("This tool does not take {}; ignored.", shown.join(", "));
        Some(Self { code: "DELX-IGNORED-ARGS", message, ignored_args: names })
    }

    pub fn redacted(paths: Vec<String>) -> Option<Self> {
        let message =
            || format!("A credential in {} was redacted, and is not stored.", paths.join(", "));
        (!paths.is_empty()).then(|| Self::new("DELX-REDACTED", message()))
    }
}

/// Lines of text, each marked with whether a compact reply keeps it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Text(Vec<(bool, String)>);

impl Text {
    /// Starts with the line from which scripts read a session id. No UUID may come before it.
    pub fn of_session(session: Option<SessionId>) -> Self {
        Self::default().lines(session.map(|id| format!("Session ID: {id}")))
    }

    pub fn line(self, line: impl Into<String>) -> Self {
        self.lines([line.into()])
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.0.extend(lines.into_iter().map(|line| (true, line)));
        self
    }

    /// Lines that a compact reply leaves out.
    pub fn details(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.0.extend(lines.into_iter().map(|line| (false, line)));
        self
    }

    pub fn shown(self, compact: bool) -> Vec<String> {
        self.0.into_iter().filter(|(kept, _)| *kept || !compact).map(|(_, line)| line).collect()
    }
}

/// A reply with its type erased. This is what is stored for a repeated call.
#[derive(Serialize, Deserialize)]
pub(crate) struct Answer {
    pub output: Output,
    pub text: Option<Text>,
    pub meta_keys: Vec<String>,
}

impl<T: Report> Reply<T> {
    /// A reply that is about no agent.
    pub fn bare(next_action: &'static str, body: T) -> Self {
        Self {
            ok: true,
            agent_id: None,
            session_id: None,
            next_action,
            body,
            score: None,
            risk_level: None,
            mortality_awareness: None,
            warnings: Vec::new(),
        }
    }

    pub fn answer(&self) -> Result<Answer> {
        let warnings = self.warnings.iter().map(|warning| format!("Warning: {}", warning.message));
        Ok(Answer {
            output: Output::of(self)?,
            text: T::text(self).map(|text| text.lines(warnings)),
            meta_keys: self.body.meta_keys().into_iter().map(str::to_owned).collect(),
        })
    }
}

impl<T: Report> AnyReply for Reply<T> {
    fn next_action(&self) -> &'static str {
        self.next_action
    }

    fn answer_for_a_repeat(&self) -> Result<Answer> {
        let mut answer = self.answer()?;
        if let Some(secret) = T::SECRET {
            answer.output = secret.withheld_from(answer.output, &self.warnings);
        }
        Ok(answer)
    }
}

impl Secret {
    fn withheld_from(&self, output: Output, warnings: &[Warning]) -> Output {
        output.edited(|output| {
            if (self.withhold)(output) {
                let withheld = Warning::new("DELX-SECRET-WITHHELD", self.warning);
                let warnings = Vec::from_iter(warnings.iter().chain([&withheld]));
                output.insert("warnings".into(), json!(warnings));
            }
        })
    }
}
