//! `delx export`: writes an agent's or a fleet's record to standard output, signed.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use delx_domain::{AgentId, StreamKey, Timestamp};
use delx_store::OpenMode;
use indicatif::{ProgressBar, ProgressStyle};

use crate::config::{FleetName, SigningOptions, StoreOptions};

/// The arguments of `delx export`.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("whose").args(["agent", "fleet"]).multiple(true).required(true))]
pub struct Export {
    /// Leave it out to export the whole fleet
    #[arg(long)]
    agent: Option<AgentId>,
    /// [default: local]
    #[arg(long)]
    fleet: Option<FleetName>,
    #[command(flatten)]
    store: StoreOptions,
    #[command(flatten)]
    signing: SigningOptions,
}

impl Export {
    pub async fn run(self) -> Result<()> {
        let store = self.store.open_rebuilt(OpenMode::Migrate).await?;
        let key_file =
            self.signing.key_file(&self.store, |warning| eprintln!("delx: {warning}"))?;
        let has_had_a_key = !store.public_keys().await?.is_empty();
        if let Some(loss) = key_file.loss(has_had_a_key)? {
            ensure!(
                self.signing.is_named(),
                "{loss}; give the server's DELX_DATA_DIR, or name a key in DELX_SIGNING_KEY_FILE"
            );
        }
        let name = self.fleet.unwrap_or_default();
        let (fleet, key) = (name.find(&store).await?, key_file.load_or_create(has_had_a_key)?);
        store.publish_key(key.verifying_key().to_bytes(), Timestamp::now()).await?;
        let mut export = match self.agent {
            Some(agent) => delx_tools::Export::of_agent(&store, key, StreamKey { fleet, agent })
                .await?
                .with_context(|| format!("fleet {name} has no such agent"))?,
            None => delx_tools::Export::of_fleet(&store, key, fleet),
        };
        let progress = ProgressBar::new_spinner()
            .with_style(ProgressStyle::with_template("{spinner} {bytes} exported")?);
        let mut output = progress.wrap_write(std::io::stdout());
        while let Some(lines) = export.next_lines().await? {
            output.write_all(lines.as_bytes())?;
        }
        progress.finish_and_clear();
        Ok(output.flush()?)
    }
}
