//! Whether the store can serve calls, asked on a connection that no call can occupy.
//!
//! If the check queued with the calls, load alone would make it fail, and a load balancer would
//! then take every replica out of rotation at once.

use crate::tables::Stage;
use crate::{Result, Store};

/// What is known of a store that can serve calls.
pub struct Readiness {
    pub is_rebuilding: bool,
}

impl Store {
    /// Fails when [`Store::check`] does.
    pub async fn readiness(&self) -> Result<Readiness> {
        self.check().await?;
        Ok(Readiness { is_rebuilding: self.reserved_db.stage().await? != Stage::Complete })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::StoreError;
    use crate::testing::Scratch;

    #[tokio::test]
    async fn a_store_is_ready_while_calls_hold_every_connection() {
        let scratch = Scratch::new().await.unwrap();
        let store = Store::open(&scratch.location).await.unwrap();
        let mut held = Vec::new();
        let error = loop {
            match store.db.snapshot().await {
                Ok(snapshot) => held.push(snapshot),
                Err(error) => break error,
            }
        };
        assert!(matches!(error, StoreError::Unavailable(why) if why.contains("busy")));
        assert!(!store.readiness().await.unwrap().is_rebuilding);
    }
}
