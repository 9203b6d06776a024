//! `delx rebuild`: folds every projection again from the events.

use anyhow::Result;
use delx_domain::text::counted;
use delx_store::OpenMode;

use crate::config::{StoreOptions, finish_rebuild};

/// The arguments of `delx rebuild`.
#[derive(clap::Args)]
pub struct Rebuild {
    #[command(flatten)]
    store: StoreOptions,
}

impl Rebuild {
    /// Rebuilds each agent in a transaction of its own, so that a running server waits for no more than one.
    pub async fn run(self) -> Result<()> {
        let store = self.store.open(OpenMode::Migrate).await?;
        let was_outdated = store.is_rebuilding().await?;
        finish_rebuild(&store).await?;
        let streams = store.streams().await?;
        // After an upgrade, every projection has just been made afresh.
        if !was_outdated {
            for key in &streams {
                let mut rewrite = store.rewrite().await?;
                rewrite.rebuild(key).await?;
                rewrite.commit().await?;
            }
            store.recount().await?;
        }
        store.close().await;
        println!("rebuilt the projections of {}", counted(streams.len() as u64, "agent"));
        Ok(())
    }
}
