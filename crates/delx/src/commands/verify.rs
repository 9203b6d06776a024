use anyhow::{Result, ensure};
use delx_domain::Timestamp;
use delx_domain::text::{counted, quote};

use crate::config::StoreOptions;

#[derive(clap::Args)]
pub struct Verify {
    #[command(flatten)]
    store: StoreOptions,
}

impl Verify {
    pub async fn run(self) -> Result<()> {
        let store = self.store.open().await?;
        let (mut sound, mut broken, mut events) = (0_u64, 0_u64, 0);
        let mut page = store.streams_after(None).await?;
        while !page.is_empty() {
            for key in &page {
                match store.record(key, Timestamp::now()).await?.verify().await? {
                    Ok(length) => (sound, events) = (sound + 1, events + length.unsigned_abs()),
                    Err(fault) => {
                        broken += 1;
                        println!("agent {}: {fault}", quote(key.agent.as_str()));
                    }
                }
            }
            page = store.streams_after(page.last()).await?;
        }
        ensure!(broken == 0, "{} broken, {sound} sound", counted(broken, "chain"));
        println!("verified: {}, {}", counted(sound, "chain"), counted(events, "event"));
        Ok(())
    }
}
