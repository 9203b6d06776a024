//! Daily quotas and used payments, which all replicas must agree on.

use std::time::Duration;

use delx_domain::{FleetId, Timestamp};

use crate::sql::params;
use crate::{Result, Store};

/// How long a used payment is kept, which is far longer than any payment stays valid.
const PAYMENT_RETENTION: Duration = Duration::from_hours(30 * 24);

impl Store {
    /// Counts one call unless `limit` have been made that day, and returns whether it did.
    pub async fn spend_quota(
        &self,
        fleet: FleetId,
        holder: &str,
        day: i64,
        limit: u32,
    ) -> Result<bool> {
        self.add_to_quota(fleet, holder, day, 1, limit).await
    }

    /// Adds `amount` to the day's count unless that has reached `limit`, and returns whether it did.
    pub async fn add_to_quota(
        &self,
        fleet: FleetId,
        holder: &str,
        day: i64,
        amount: u32,
        limit: u32,
    ) -> Result<bool> {
        let sql = "INSERT INTO delx.quotas (day, fleet, holder, used) VALUES ($1, $2, $3, $5)
                   ON CONFLICT (day, fleet, holder) DO UPDATE SET used = quotas.used + excluded.used
                   WHERE quotas.used < $4";
        Ok(self.db.execute(sql, params![day, fleet, holder, limit, amount]).await? > 0)
    }

    /// Marks a payment as used. It returns true for the first caller only.
    pub async fn claim_payment(&self, id: &str, now: Timestamp) -> Result<bool> {
        let sql =
            "INSERT INTO delx.payments (id, claimed_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        Ok(self.db.execute(sql, params![id, now]).await? > 0)
    }

    pub(crate) async fn sweep_quotas(&self, now: Timestamp) -> Result<()> {
        // Yesterday's quotas are kept for a replica whose clock is behind.
        self.db.purge("DELETE FROM delx.quotas WHERE day < $1", params![now.day() - 1]).await?;
        let sql = "DELETE FROM delx.payments WHERE claimed_at < $1";
        self.db.purge(sql, params![now - PAYMENT_RETENTION]).await
    }
}
