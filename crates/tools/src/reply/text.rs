//! The text form of a reply, for hosts that show a model nothing else.

use delx_domain::SessionId;
use serde::{Deserialize, Serialize};

use super::limit::{cut_text, json_bytes};

/// The least that is kept of a line that is cut. A shorter start would say nothing.
const MIN_LINE_BYTES: usize = 100;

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

    /// Gives another ending to each line that ends with `before`.
    pub(super) fn replace_ending(&mut self, before: &str, after: &str) {
        for (_, line) in &mut self.0 {
            if let Some(start) = line.strip_suffix(before) {
                *line = format!("{start}{after}");
            }
        }
    }

    /// Cuts the lines to `room` bytes of JSON if they take more than `max_bytes`, and returns
    /// whether it did. A line that is cut takes half of what is left, so later ones still show.
    pub(super) fn cut_if_over(&mut self, max_bytes: usize, mut room: usize) -> bool {
        // No byte takes more than six in JSON, so most texts need not be measured.
        let at_most: usize = self.0.iter().map(|(_, line)| line.len() * 6 + 2).sum();
        if at_most <= max_bytes
            || self.0.iter().map(|(_, line)| json_bytes(line)).sum::<usize>() <= max_bytes
        {
            return false;
        }
        self.0.retain_mut(|(_, line)| {
            if json_bytes(line) > room {
                if room / 2 < MIN_LINE_BYTES {
                    return false;
                }
                cut_text(line, room / 2);
            }
            room = room.saturating_sub(json_bytes(line));
            true
        });
        true
    }

    pub fn into_lines(self, compact: bool) -> Vec<String> {
        self.0.into_iter().filter(|(kept, _)| *kept || !compact).map(|(_, line)| line).collect()
    }
}
