//! OpenAI's Codex CLI. It has no failure event, and keeps its MCP servers in TOML.

use anyhow::{Context, Result, ensure};
use toml_edit::{Array, DocumentMut, Item, Table, value};

use crate::adapter::{Adapter, SettingsFiles};
use crate::settings::{SettingsScope, folder_in_variable};

/// The variables that `delx mcp` needs. Codex gives a server only those that its entry names.
const INHERITED_VARIABLES: [&str; 4] = ["DELX_URL", "DELX_KEY", "DELX_AGENT_ID", "DELX_DATA_DIR"];

pub(crate) struct Codex;

impl Adapter for Codex {
    fn settings_files(&self, scope: &SettingsScope) -> Result<SettingsFiles> {
        let folder = match (scope, folder_in_variable("CODEX_HOME")) {
            (SettingsScope::User, Some(folder)) => folder,
            _ => scope.folder()?.join(".codex"),
        };
        Ok(SettingsFiles::in_folder(folder, "config.toml", "hooks.json"))
    }

    fn with_mcp_server(&self, settings: &str, program: Option<&str>) -> Result<String> {
        with_mcp_server(settings, program)
    }

    fn hook_events(&self) -> &'static [&'static str] {
        &["SessionStart", "PreCompact", "PostCompact", "PostToolUse"]
    }

    fn next_step(&self) -> &'static str {
        "Next: restart Codex, and trust the new hooks in /hooks."
    }

    fn restarts_after_compaction(&self) -> bool {
        true
    }

    /// When Codex gives the exit code, it is in a short header above the output.
    fn status_lines<'a>(&self, output: &'a str) -> Vec<&'a str> {
        output.lines().take(4).take_while(|line| !line.starts_with("Output")).collect()
    }

    fn implied_exit_code(&self) -> Option<i64> {
        None
    }
}

/// Edits `config.toml` in place, so that its comments, order and layout stay as they are.
fn with_mcp_server(text: &str, program: Option<&str>) -> Result<String> {
    // The parser's full message would quote a line, which may hold a secret.
    let mut document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
        anyhow::anyhow!("it is not valid TOML: {}", error.message())
    })?;
    let mut implicit = Table::new();
    implicit.set_implicit(true);
    let servers = document.entry("mcp_servers").or_insert(Item::Table(implicit));
    let servers = servers.as_table_like_mut().context("its mcp_servers is not a table")?;
    match program {
        None if servers.get("delx").is_none_or(|server| server.get("command").is_none()) => {
            return Ok(text.to_owned());
        }
        None => _ = servers.remove("delx"),
        Some(program) => {
            let server = servers.entry("delx").or_insert(Item::Table(Table::new()));
            let server = server.as_table_like_mut().context("its delx server is not a table")?;
            ensure!(
                !server.contains_key("url"),
                "it has a delx server with a URL; rename or remove that first"
            );
            if server.get("command").and_then(Item::as_str) == Some(program) {
                return Ok(text.to_owned());
            }
            server.insert("command", value(program));
            server.entry("args").or_insert(value(Array::from_iter(["mcp"])));
            server.entry("env_vars").or_insert(value(Array::from_iter(INHERITED_VARIABLES)));
        }
    }
    // The editor writes line feeds alone.
    let edited = document.to_string();
    Ok(if text.contains("\r\n") {
        edited.replace("\r\n", "\n").replace('\n', "\r\n")
    } else {
        edited
    })
}
