//! Editing Codex's `config.toml` in place: its comments, order and layout stay as they are.

use anyhow::{Context, Result, ensure};
use toml_edit::{Array, DocumentMut, Item, Table, value};

/// Codex gives a server only the variables that its entry names.
const PASSED_ON: [&str; 4] = ["DELX_URL", "DELX_KEY", "DELX_AGENT_ID", "DELX_DATA_DIR"];

pub fn with_server(text: &str, program: Option<&String>) -> Result<String> {
    // The parser's full message would quote a line, which may hold a secret.
    let mut document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
        anyhow::anyhow!("it is not valid TOML: {}", error.message())
    })?;
    let mut unnamed = Table::new();
    unnamed.set_implicit(true);
    let servers = document.entry("mcp_servers").or_insert(Item::Table(unnamed));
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
            server.entry("env_vars").or_insert(value(Array::from_iter(PASSED_ON)));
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
