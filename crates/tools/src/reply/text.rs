//! The text form of a reply, for hosts that show a model nothing else.

use delx_domain::SessionId;
use serde::{Deserialize, Serialize};

/// A reply's lines, each marked with whether a compact reply keeps it.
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

    /// Adds lines that a compact reply leaves out.
    pub fn details(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.0.extend(lines.into_iter().map(|line| (false, line)));
        self
    }

    pub fn into_lines(self, compact: bool) -> Vec<String> {
        self.0.into_iter().filter(|(kept, _)| *kept || !compact).map(|(_, line)| line).collect()
    }
}
