//! How many bytes one address may store in the public fleet in a day.
//!
//! Anyone can make agents and tokens there, so the count is by address. It is kept in the store,
//! where replicas share it.

use std::net::IpAddr;

use delx_domain::{FleetId, Timestamp};
use serde_json::json;

use super::Service;
use crate::access::subscriber_address;
use crate::{ErrorKind, Result, ToolError};

const DAILY_MEBIBYTES: u32 = 64;

impl Service {
    /// Counts `bytes` that are about to be stored, and refuses them if the address has reached its
    /// limit. It does nothing in any other fleet, or for a call made within the process.
    pub(crate) async fn charge_storage(
        &self,
        fleet: FleetId,
        address: Option<IpAddr>,
        bytes: usize,
    ) -> Result<()> {
        if fleet != FleetId::PUBLIC || bytes == 0 {
            return Ok(());
        }
        let Some(address) = address else { return Ok(()) };
        let holder = format!("bytes from {}", self.quota_pseudonym(address));
        let (now, bytes) = (self.now(), bytes.try_into().unwrap_or(u32::MAX));
        if self
            .store()
            .add_to_quota(fleet, &holder, now.day(), bytes, DAILY_MEBIBYTES << 20)
            .await?
        {
            return Ok(());
        }
        let message = format!(
            "This address has stored its {DAILY_MEBIBYTES} MiB for today in the public fleet, and \
             nothing was stored."
        );
        Err(daily_limit_error(message, "Reads still work, and a fleet key has no such limit.", now))
    }

    /// What stands for an address in the name of a quota, since no address is ever stored.
    pub(crate) fn quota_pseudonym(&self, address: IpAddr) -> String {
        self.pseudonym_of(subscriber_address(address)).unwrap_or_default()
    }
}

/// The error for a limit that renews at the start of each UTC day.
pub(crate) fn daily_limit_error(message: String, advice: &str, now: Timestamp) -> ToolError {
    let renewal = Timestamp::of_day(now.day() + 1);
    let hint = format!("The limit renews at {renewal}. {advice}");
    let wait = json!({"retry_after_seconds": renewal.since(now).as_secs() + 1});
    ToolError::new(ErrorKind::RateLimited, message, hint).with(wait)
}
