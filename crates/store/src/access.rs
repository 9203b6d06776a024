//! Fleets, the hashes of credentials, and the server's public keys.

use delx_domain::{FleetId, Hash, StreamKey, Timestamp};

use crate::db::{Row, params};
use crate::{Record, Result, Store, StoreError};

const SELECT_TOKEN: &str = "SELECT fleet FROM delx.agent_tokens WHERE fleet = $1 AND agent = $2";

/// Whom a secret speaks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Credential {
    FleetKey(FleetId),
    AgentToken(StreamKey),
}

pub struct FleetKey {
    pub id: String,
    pub fleet_name: String,
    pub created_at: Timestamp,
    pub revoked_at: Option<Timestamp>,
}

impl Store {
    /// Read afresh on each call, so that a revocation holds at once on every replica.
    pub async fn credential(&self, hash: Hash) -> Result<Option<Credential>> {
        let sql = "SELECT fleet, agent FROM delx.agent_tokens WHERE hash = $1
                   UNION ALL
                   SELECT fleet, NULL FROM delx.fleet_keys WHERE hash = $1 AND revoked_at IS NULL";
        let Some(row) = self.gatherer.first(sql, params![hash]).await? else { return Ok(None) };
        let fleet = FleetId(row.get(0)?);
        Ok(Some(match row.optional(1, Row::parse)? {
            Some(agent) => Credential::AgentToken(StreamKey { fleet, agent }),
            None => Credential::FleetKey(fleet),
        }))
    }

    /// [`Record::is_claimed`] for an agent whose record cannot be read yet.
    pub async fn is_claimed(&self, key: &StreamKey) -> Result<bool> {
        Ok(self.gatherer.first(SELECT_TOKEN, params![key.fleet, &key.agent]).await?.is_some())
    }

    pub async fn fleet_named(&self, name: &str) -> Result<Option<FleetId>> {
        let row =
            self.db.first("SELECT id FROM delx.fleets WHERE name = $1", params![name]).await?;
        row.map(|row| row.get(0).map(FleetId)).transpose()
    }

    /// The fleet of this name, made if there is none.
    pub async fn ensure_fleet(&self, name: &str) -> Result<FleetId> {
        let sql =
            "INSERT INTO delx.fleets (id, name) VALUES ($1, $2) ON CONFLICT (name) DO NOTHING";
        // Random, so that fleets made on different shards never share an id.
        self.db.execute(sql, params![rand::random_range(1_000..i64::MAX), name]).await?;
        self.fleet_named(name).await?.ok_or_else(|| StoreError::corrupt("a new fleet is missing"))
    }

    pub async fn add_fleet_key(
        &self,
        fleet: FleetId,
        id: &str,
        hash: Hash,
        now: Timestamp,
    ) -> Result<()> {
        let sql =
            "INSERT INTO delx.fleet_keys (id, fleet, hash, created_at) VALUES ($1, $2, $3, $4)";
        self.db.execute(sql, params![id, fleet, hash, now]).await.map(drop)
    }

    /// False when there is no such key. Revoking twice keeps the first time.
    pub async fn revoke_fleet_key(&self, id: &str, now: Timestamp) -> Result<bool> {
        let sql = "UPDATE delx.fleet_keys SET revoked_at = coalesce(revoked_at, $2) WHERE id = $1";
        Ok(self.db.execute(sql, params![id, now]).await? > 0)
    }

    /// Adds a key to those that are published, if it is new.
    pub async fn publish_key(&self, public_key: [u8; 32], now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO delx.public_keys (public_key, first_used) VALUES ($1, $2) ON \
                   CONFLICT DO NOTHING";
        self.db.execute(sql, params![public_key, now]).await.map(drop)
    }

    /// Each with when it was first used, oldest first.
    pub async fn public_keys(&self) -> Result<Vec<([u8; 32], Timestamp)>> {
        let rows = self
            .db
            .rows(
                "SELECT public_key, first_used FROM delx.public_keys ORDER BY first_used",
                params![],
            )
            .await?;
        rows.iter().map(|row| Ok((row.bytes(0)?, row.time(1)?))).collect()
    }

    pub async fn fleet_keys(&self) -> Result<Vec<FleetKey>> {
        let sql = "SELECT k.id, f.name, k.created_at, k.revoked_at
                   FROM delx.fleet_keys k JOIN delx.fleets f ON f.id = k.fleet
                   ORDER BY f.name, k.created_at";
        let read = |row: &Row| {
            Ok(FleetKey {
                id: row.get(0)?,
                fleet_name: row.get(1)?,
                created_at: row.time(2)?,
                revoked_at: row.optional(3, Row::time)?,
            })
        };
        self.db.rows(sql, params![]).await?.iter().map(read).collect()
    }
}

impl Record {
    /// Whether a token has been issued for this agent.
    pub async fn is_claimed(&self) -> Result<bool> {
        Ok(!self.probe(SELECT_TOKEN, params![]).await?.is_empty())
    }
}
