//! The answers that repeated calls get.

use std::time::Duration;

use delx_domain::Hash;

use crate::db::params;
use crate::{Record, Result};

/// Scoped to the fleet and agent of the record it is used with.
#[derive(Clone)]
pub struct IdempotencyKey {
    pub tool: &'static str,
    /// The caller's key is any text, so its digest stands in for it.
    pub digest: Hash,
}

pub struct Remembered {
    /// A digest of the first call's arguments.
    pub arguments: Hash,
    /// Empty once an erasure has reached it.
    pub result: String,
}

impl Remembered {
    pub(crate) const RETENTION: Duration = Duration::from_hours(24);
}

impl Record {
    /// A miss is safe to act on: a rival that stores this key later moves the stream, and so
    /// makes this record's commit conflict.
    pub async fn recall(&self, key: &IdempotencyKey) -> Result<Option<Remembered>> {
        let sql = "SELECT arguments, result FROM delx.idempotency
                   WHERE fleet = $1 AND agent = $2 AND tool = $3 AND key = $4 AND expires_at > $5";
        let rows = self.probe(sql, params![key.tool, key.digest, self.now()]).await?;
        rows.first()
            .map(|row| Ok(Remembered { arguments: row.bytes(0)?, result: row.get(1)? }))
            .transpose()
    }
}
