//! `delx connect`: adds delx's tools and hooks to a coding agent's settings, or removes them.

use anyhow::Result;
use delx_hosts::{Change, Host, SettingsScope, settings_changes, write_all};

use crate::client::ClientOptions;
use crate::project;

/// The arguments of `delx connect`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  delx connect claude-code             for this project
  delx connect cursor --user           for every project
  delx connect gemini --dry-run        show the files as they would be
  delx connect codex --remove")]
pub struct Connect {
    host: Host,
    /// For every project of this user, not this project alone
    #[arg(long)]
    user: bool,
    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Take delx out again; what it stored stays
    #[arg(long)]
    remove: bool,
    #[command(flatten)]
    client: ClientOptions,
}

impl Connect {
    pub fn run(self) -> Result<()> {
        let scope = if self.user {
            SettingsScope::User
        } else {
            SettingsScope::Project(project::root(&std::env::current_dir()?))
        };
        // Every file is read and edited in memory first, so one that cannot be parsed stops them all.
        let changes = settings_changes(self.host, &scope, !self.remove)?;
        if !self.dry_run {
            write_all(&changes)?;
        }
        for change in &changes {
            let verb = match (change.is_needed(), self.dry_run) {
                (false, _) => "unchanged",
                (true, true) => "would change",
                (true, false) => "changed",
            };
            outln!("{verb:14}{}", change.path.display());
            if self.dry_run {
                change.new_lines().for_each(|line| outln!("  + {line}"));
            }
        }
        if self.remove { Ok(()) } else { self.explain(changes.iter().any(Change::is_needed)) }
    }

    /// Tells the user what will be stored, and where.
    fn explain(&self, is_new: bool) -> Result<()> {
        let place = match self.client.server()? {
            Some(url) => {
                format!("on {url}, while the host has DELX_URL and DELX_KEY in its environment")
            }
            None if self.client.store.is_custom() => format!(
                "in {}, while the host has that as DELX_DATA_DIR",
                self.client.store.folder()?.display()
            ),
            None => format!("in {}", self.client.store.folder()?.display()),
        };
        outln!("\nStored {place}:");
        outln!("  each failed tool's name, command and error, with credentials replaced;");
        outln!("  what the host supplies at a compaction; and what the agent gives delx's tools.");
        outln!("No project file or transcript is read.");
        if let Some(agent) = project::current_agent_id()?.filter(|_| !self.user) {
            outln!("This project's agent id is {agent}.");
        }
        if is_new && !self.dry_run {
            outln!("{}", self.host.next_step());
        }
        Ok(())
    }
}
