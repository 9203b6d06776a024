//! opencode's transcripts, which are rows of one SQLite database.

use std::path::Path;

use anyhow::Result;
use delx_domain::Timestamp;
use rusqlite::{Connection, OpenFlags};
use serde_json::Value;

use super::{PastCall, Source, Transcript, parse};
use crate::fields::text;
use crate::opencode::{failed, returned};
use crate::settings::folder_in_variable;
use crate::tool_use::ToolUse;
use crate::{Host, SettingsScope};

fn open(path: &Path) -> Result<Connection> {
    Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}

pub(super) fn transcripts() -> Result<Vec<Transcript>> {
    let usual = || anyhow::Ok(SettingsScope::User.folder()?.join(".local/share"));
    let data = folder_in_variable("XDG_DATA_HOME").map_or_else(usual, Ok)?;
    let path = data.join("opencode/opencode.db");
    if !path.is_file() {
        return Ok(Vec::new());
    }
    let database = open(&path)?;
    let mut sessions = database
        .prepare("SELECT id, coalesce(parent_id, id), directory, time_created FROM session")?;
    let transcripts = sessions.query_map([], |row| {
        let (id, session, folder, millis): (_, _, String, _) = row.try_into()?;
        Ok(Transcript {
            host: Host::Opencode,
            path: path.clone(),
            session,
            folder: folder.into(),
            started_at: Some(Timestamp::from_millis(millis)),
            source: Source::Opencode(id),
        })
    })?;
    Ok(transcripts.collect::<Result<_, _>>()?)
}

/// Gives each tool call of a session to `take`, and returns how many parts could not be read.
pub(super) fn read(path: &Path, session: &str, mut take: impl FnMut(PastCall)) -> Result<u64> {
    let database = open(path)?;
    let mut parts = database.prepare(
        "SELECT time_created, CAST(data AS blob) FROM part WHERE session_id = ?
         ORDER BY time_created, id",
    )?;
    let mut unreadable = 0;
    for row in parts.query_map([session], |row| <(i64, Vec<u8>)>::try_from(row))? {
        let (millis, data) = row?;
        match parse(&data).as_ref().map(tool_use) {
            Some(Some(call)) => {
                take(PastCall { at: Some(Timestamp::from_millis(millis)), report: call.report() })
            }
            Some(None) => {}
            None => unreadable += 1,
        }
    }
    Ok(unreadable)
}

fn tool_use(part: &Value) -> Option<ToolUse> {
    let (tool, mut state) = (text(part, &["tool"])?, part["state"].clone());
    // The plugin adds its notices to the output.
    if let Some((own, _)) = state["output"].as_str().and_then(|it| it.rsplit_once("\n\nDelx ")) {
        state["output"] = own.into();
    }
    let result = if state["status"] == "completed" { returned(&state) } else { failed(&state)? };
    Some(ToolUse::new(None, tool, &state["input"], result))
}
