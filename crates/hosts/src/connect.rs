//! Adding delx's MCP server and hooks to a host's settings, and taking them out again.

use anyhow::Result;

use crate::Host;
use crate::settings::{Change, SettingsScope, Setup};

/// delx's place in one host's settings.
pub struct Connection<'a> {
    host: Host,
    setup: Setup<'a>,
}

impl<'a> Connection<'a> {
    /// `approved_tools` are those that the host may call without asking.
    pub fn new(host: Host, scope: &'a SettingsScope, approved_tools: &'a [&str]) -> Result<Self> {
        let mut setup = Setup::new(host.to_string(), scope, approved_tools)?;
        setup.tier = host.adapter().tier();
        Ok(Self { host, setup })
    }

    /// The same place, with delx to be taken out of it.
    pub fn removed(&self) -> Self {
        let mut setup = self.setup.clone();
        setup.is_wanted = false;
        Self { host: self.host, setup }
    }

    /// The edits that the settings need. Nothing is written.
    pub fn changes(&self) -> Result<Vec<Change>> {
        let adapter = self.host.adapter();
        let files = adapter.settings_files(self.setup.scope)?;
        let mut servers = Change::read(files.mcp_servers)?;
        servers.edit(|text| adapter.with_mcp_server(text, &self.setup))?;
        let (mut changes, mut hooks) = match servers.path == files.hooks {
            true => (Vec::new(), servers),
            false => (vec![servers], Change::read(files.hooks)?),
        };
        hooks.edit(|text| adapter.with_hooks(text, &self.setup))?;
        changes.push(hooks);
        Ok(changes)
    }

    /// Whether the settings hold anything of delx's.
    pub fn exists(&self) -> Result<bool> {
        Ok(self.removed().changes()?.iter().any(Change::is_needed))
    }
}
