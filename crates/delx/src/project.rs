//! Which project a command is running in, and the agent id that stands for it.

use std::path::{Path, PathBuf};

use delx_domain::AgentId;
use delx_domain::text::is_printable;
use sha2::{Digest, Sha256};

use crate::config::{server_key, variable};

const REPOSITORY_FOLDERS: [&str; 3] = [".git", ".hg", ".jj"];
/// The folders that `delx connect` makes, which mark the root of a project that is in no repository.
const HOST_FOLDERS: [&str; 5] = [".claude", ".codex", ".cursor", ".gemini", ".vscode"];

/// The root of the project that `folder` is in. It is found from which names exist, and no file is read.
pub fn root(folder: &Path) -> PathBuf {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    let nearest_with = |marks: &[&str]| {
        let mut candidates =
            folder.ancestors().filter(|ancestor| Some(*ancestor) != home.as_deref());
        candidates.find(|ancestor| marks.iter().any(|mark| ancestor.join(mark).exists()))
    };
    nearest_with(&REPOSITORY_FOLDERS)
        .or_else(|| nearest_with(&HOST_FOLDERS))
        .unwrap_or(&folder)
        .to_owned()
}

/// The agent id for work in `folder`: `DELX_AGENT_ID`, or else the project's name with a hash of its
/// path. It is `None` when `DELX_KEY` is an agent's token, which names the agent itself.
pub fn agent_id(folder: &Path) -> Option<String> {
    let holds_token = variable("DELX_URL").is_some()
        && server_key().is_some_and(|key| key.starts_with("delx_agent_"));
    variable("DELX_AGENT_ID").or_else(|| {
        let root = root(folder);
        let name = root.file_name().map_or("project".into(), |name| name.to_string_lossy());
        let name: String = name.chars().filter(|c| is_printable(*c)).take(60).collect();
        let place = Sha256::digest(root.as_os_str().as_encoded_bytes());
        (!holds_token).then(|| not_test_traffic(format!("{name}-{}", hex::encode(&place[..4]))))
    })
}

/// Turns `qa-…` and `smoke-…`, which mark test traffic, into `qa_…` and `smoke_…`.
fn not_test_traffic(id: String) -> String {
    let is_test_traffic = id.parse::<AgentId>().is_ok_and(|id| id.is_test_traffic());
    if is_test_traffic { id.replacen('-', "_", 1) } else { id }
}

pub fn current_agent_id() -> anyhow::Result<Option<String>> {
    Ok(agent_id(&std::env::current_dir()?))
}
