use anyhow::Result;
use delx_domain::text::counted;

use crate::config::StoreOptions;

#[derive(clap::Args)]
pub struct Rebuild {
    #[command(flatten)]
    store: StoreOptions,
}

impl Rebuild {
    /// One transaction per agent, so that a running server waits for no more than one.
    pub async fn run(self) -> Result<()> {
        let store = self.store.open().await?;
        let (mut page, mut rebuilt) = (store.streams_after(None).await?, 0_u64);
        while !page.is_empty() {
            for key in &page {
                let mut rewrite = store.rewrite().await?;
                rewrite.rebuild(key).await?;
                rewrite.commit().await?;
                rebuilt += 1;
            }
            page = store.streams_after(page.last()).await?;
        }
        store.recount().await?;
        store.close().await;
        println!("rebuilt the projections of {}", counted(rebuilt, "agent"));
        Ok(())
    }
}
