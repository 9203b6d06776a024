//! Adding delx's MCP server and hooks to a host's settings, and taking them out again.

use anyhow::{Context, Result};

use crate::Host;
use crate::settings::{Change, JsonFile, SettingsScope};

/// The edits that leave delx `connected` to a host in this scope, or not. Nothing is written.
pub fn settings_changes(host: Host, scope: &SettingsScope, connected: bool) -> Result<Vec<Change>> {
    let (adapter, program) = (host.adapter(), program()?);
    let files = adapter.settings_files(scope)?;
    let mut servers = Change::read(files.mcp_servers)?;
    servers.edit(|text| adapter.with_mcp_server(text, connected.then_some(&program)))?;
    let (mut changes, mut hooks) = match servers.path == files.hooks {
        true => (Vec::new(), servers),
        false => (vec![servers], Change::read(files.hooks)?),
    };
    hooks.edit(|text| with_hooks(host, text, &program, connected))?;
    changes.push(hooks);
    Ok(changes)
}

fn with_hooks(host: Host, text: &str, own_program: &str, connected: bool) -> Result<String> {
    let (adapter, file) = (host.adapter(), JsonFile::parse(text)?);
    let command = format!("{} hook {host}", shlex::try_quote(own_program)?);
    if connected && adapter.hooks_need_a_version() {
        file.ensure_version();
    }
    // Only a command in exactly the form that delx writes may be replaced or removed.
    let is_ours = |command: &str| {
        let words = shlex::split(command).unwrap_or_default();
        let [program, hook, host_name] = &words[..] else { return false };
        (program == own_program || program.contains("delx"))
            && hook == "hook"
            && *host_name == host.to_string()
    };
    for event in adapter.hook_events() {
        let wanted = connected.then(|| (command.as_str(), adapter.hook_entry(&command)));
        file.set_hook(event, wanted, &is_ours)?;
    }
    Ok(file.text())
}

/// How a settings file should name this program: plain `delx` if `PATH` leads here, since that suits
/// a file that a team shares, and otherwise its full path.
fn program() -> Result<String> {
    let own = std::env::current_exe()?.canonicalize()?;
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found =
        std::env::split_paths(&path).find_map(|folder| folder.join("delx").canonicalize().ok());
    Ok(if found.as_ref() == Some(&own) {
        "delx".to_owned()
    } else {
        own.to_str().context("delx's path is not UTF-8")?.to_owned()
    })
}
