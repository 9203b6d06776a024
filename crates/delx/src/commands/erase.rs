//! `delx erase`: blanks the words of one event or of one agent.

use anyhow::{Context, Result};
use delx_domain::text::{counted, quote};
use delx_domain::{AgentId, Position, StreamKey, Timestamp};
use delx_store::{OpenMode, Store};

use crate::config::{FleetName, StoreOptions};

/// The arguments of `delx erase`.
#[derive(clap::Args)]
pub struct Erase {
    #[arg(long)]
    agent: AgentId,
    /// The position of one event, as lineage and search show it [default: every event]
    #[arg(long)]
    event: Option<Position>,
    /// Erase the words of recognition seals too; that they happened stays on record
    #[arg(long)]
    include_seals: bool,
    #[arg(long, default_value_t)]
    fleet: FleetName,
    #[command(flatten)]
    store: StoreOptions,
}

impl Erase {
    pub async fn run(self) -> Result<()> {
        let store = self.store.open_rebuilt(OpenMode::Migrate).await?;
        let key = StreamKey { fleet: self.fleet.find(&store).await?, agent: self.agent };
        let mut rewrite = store.rewrite().await?;
        let erased = rewrite.erase(&key, self.event, self.include_seals, Timestamp::now()).await?;
        let erased =
            erased.with_context(|| format!("fleet {} has no such agent or event", self.fleet))?;
        rewrite.commit().await?;

        println!("erased {}", counted(erased.payloads, "payload"));
        if erased.seals_kept > 0 {
            println!(
                "kept the words of {}: --include-seals erases them",
                counted(erased.seals_kept, "seal")
            );
        }
        for terms in erased.delivered {
            println!(
                "not reached: handoff {} was delivered to agent {}",
                terms.transfer_id,
                quote(terms.to_agent_id.as_str())
            );
        }
        // This runs even if nothing was blanked, since an earlier run may have failed here.
        scrub(&store).await?;
        store.close().await;
        Ok(())
    }
}

/// Removes the erased bytes from SQLite's files.
pub(super) async fn scrub(store: &Store) -> Result<()> {
    store.scrub().await.context(
        "the change is stored, but SQLite's files still hold the erased bytes; \
         run delx erase for that agent or event again to remove them",
    )
}
