//! The transcripts that hosts keep of past sessions. Only their tool calls are read, and each is
//! judged and redacted as a hook's event is.
//!
//! Each host's file here says where its transcripts are, and what a line of one tells.

mod claude_code;
mod codex;
mod copilot;
mod gemini;
mod opencode;

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::Result;
use delx_domain::Timestamp;
use serde_json::Value;
use walkdir::WalkDir;

use crate::tool_use::ToolUse;
use crate::{Host, HostReport};

/// How many lines are read to learn whose a transcript is.
const HEADER_LINES: usize = 20;

/// One past session of a host, or of one subagent in it.
pub struct Transcript {
    pub host: Host,
    pub path: PathBuf,
    /// The host's id for the session. A subagent has its parent's, where the host says so.
    pub session: String,
    /// The folder that the session worked in.
    pub folder: PathBuf,
    pub started_at: Option<Timestamp>,
    source: Source,
}

/// How a transcript is stored.
enum Source {
    /// In a file of JSON Lines, each of which this function reads.
    Lines(fn(&Value, &mut KnownCalls) -> Vec<ToolUse>),
    /// In opencode's database, under this id.
    Opencode(String),
}

/// A tool call that a transcript shows.
pub struct PastCall {
    pub at: Option<Timestamp>,
    pub report: HostReport,
}

/// The tool and the input of the calls that a reader must remember, by their ids.
type KnownCalls = HashMap<String, (String, Value)>;

/// Where a host keeps its transcripts as JSON Lines, and how they are read.
struct Layout {
    host: Host,
    folder: PathBuf,
    /// The session's id and folder, if this line of the file at this path gives them.
    header: fn(&Path, &Value) -> Option<(String, PathBuf)>,
    calls: fn(&Value, &mut KnownCalls) -> Vec<ToolUse>,
}

impl Transcript {
    /// Every transcript of `host`, of any project. Only the start of each is read.
    pub fn all_of(host: Host) -> Result<Vec<Self>> {
        let layout = match host {
            Host::ClaudeCode => claude_code::layout()?,
            Host::Codex => codex::layout()?,
            Host::Copilot => copilot::layout()?,
            Host::Gemini => gemini::layout()?,
            Host::Opencode => return opencode::transcripts(),
            Host::Cursor | Host::Vscode => return Ok(Vec::new()),
        };
        let files = WalkDir::new(&layout.folder).sort_by_file_name().into_iter().flatten();
        let files = files.filter(|it| it.file_type().is_file()).map(walkdir::DirEntry::into_path);
        let files = files.filter(|path| path.extension().is_some_and(|it| it == "jsonl"));
        Ok(files.filter_map(|path| Self::in_file(path, &layout)).collect())
    }

    fn in_file(path: PathBuf, layout: &Layout) -> Option<Self> {
        let lines = lines_of(&path).ok()?.take(HEADER_LINES).map_while(Result::ok);
        let ((session, folder), started_at) = lines
            .filter_map(|line| parse(&line))
            .find_map(|line| Some(((layout.header)(&path, &line)?, time_of(&line))))?;
        let last_written = || {
            let since_epoch =
                path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
            Some(Timestamp::from_millis(0) + since_epoch)
        };
        let (started_at, source) = (started_at.or_else(last_written), Source::Lines(layout.calls));
        Some(Self { host: layout.host, path, session, folder, started_at, source })
    }

    /// Gives each tool call to `take`, in order. It returns how many lines could not be read.
    pub fn read(&self, mut take: impl FnMut(PastCall)) -> Result<u64> {
        let calls = match &self.source {
            Source::Lines(calls) => calls,
            Source::Opencode(id) => return opencode::read(&self.path, id, take),
        };
        let (mut open, mut unreadable) = (KnownCalls::new(), 0);
        for line in lines_of(&self.path)? {
            let line = line?;
            match parse(&line) {
                Some(line) => calls(&line, &mut open)
                    .iter()
                    .for_each(|call| take(PastCall { at: time_of(&line), report: call.report() })),
                None => unreadable += u64::from(!line.trim_ascii().is_empty()),
            }
        }
        Ok(unreadable)
    }
}

fn lines_of(path: &Path) -> std::io::Result<std::io::Split<BufReader<File>>> {
    Ok(BufReader::new(File::open(path)?).split(b'\n'))
}

fn parse(line: &[u8]) -> Option<Value> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    serde_json::from_slice(line).ok().filter(Value::is_object)
}

fn time_of(line: &Value) -> Option<Timestamp> {
    crate::fields::text(line, &["timestamp", "startTime"])?.parse().ok()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
