//! Taking in a stream from elsewhere: a new one, or an extension of one that is here.

use delx_domain::chain::{Head, StoredEvent};
use delx_domain::event::Erasure;
use delx_domain::text::quote;
use delx_domain::{Event, FleetId, Hash, Position, StreamKey};

use super::{Rewrite, of};
use crate::db::params;
use crate::history::PAGE;
use crate::rows::Rows;
use crate::{Result, StoreError};

/// One stream on its way in. Its links must have been verified, and come in order.
pub struct Import {
    /// The head that was here before, or an empty one.
    stored: Head,
    reached: Head,
    rows: Rows,
    erasures: Vec<Erasure>,
}

pub struct Imported {
    pub stream: StreamKey,
    pub new_events: Position,
}

impl Import {
    fn fork(&self) -> StoreError {
        StoreError::Fork(quote(self.stored.agent.as_str()))
    }
}

impl Rewrite {
    /// `start` is the stream's head before its first event.
    pub async fn begin_import(&mut self, fleet: FleetId, start: Head) -> Result<Import> {
        let key = StreamKey { fleet, agent: start.agent.clone() };
        let stored = self.lock(&key).await?.unwrap_or(start.clone());
        let import = Import { stored, reached: start, rows: Rows::new(key), erasures: Vec::new() };
        if import.stored.stream == import.reached.stream { Ok(import) } else { Err(import.fork()) }
    }

    /// An event that is already here is left as it is, so an erased payload stays erased.
    pub async fn import(&mut self, import: &mut Import, link: StoredEvent) -> Result<()> {
        let position = link.header.position;
        (import.reached.position, import.reached.hash) = (position, link.hash);
        if position == import.stored.position && link.hash != import.stored.hash {
            return Err(import.fork());
        }
        if position > import.stored.position {
            if let Some(Event::Erased(erasure)) = link.event()? {
                import.erasures.push(erasure);
            }
            import.rows.event(link);
        }
        if position % PAGE == 0 { self.put(&mut import.rows).await } else { Ok(()) }
    }

    /// Unless `is_verified`, the new events teach no other agent.
    pub async fn finish_import(
        &mut self,
        mut import: Import,
        is_verified: bool,
    ) -> Result<Imported> {
        let (key, head) = (import.rows.stream.clone(), import.reached.clone());
        let new_events = head.position - import.stored.position;
        if new_events <= 0 {
            // The file is no longer than what is here, and must be the start of it.
            let same_place = self.page(&key, &head, head.position - 1, head.position).await?;
            let agrees = same_place.iter().all(|link| link.hash == head.hash);
            return if agrees {
                Ok(Imported { stream: key, new_events: 0 })
            } else {
                Err(import.fork())
            };
        }
        self.put(&mut import.rows).await?;
        // What was erased at the source goes here too, even if it had arrived earlier.
        for erasure in import.erasures {
            self.forget_beats(&key, false).await?;
            self.blank(&key, &head, erasure).await?;
        }
        if !is_verified {
            let sql = "INSERT INTO delx.unverified_imports (fleet, agent, first_position, \
                       last_position) VALUES ($1, $2, $3, $4)";
            self.tx
                .execute(sql, of(&key, params![import.stored.position + 1, head.position]))
                .await?;
        }
        self.refold(&key, &head).await?;
        Ok(Imported { stream: key, new_events })
    }

    /// Gives an agent a token unless it has one. True when it did.
    pub async fn claim(&mut self, key: &StreamKey, token_hash: Hash) -> Result<bool> {
        let sql = "INSERT INTO delx.agent_tokens (fleet, agent, hash) VALUES ($1, $2, $3) ON \
                   CONFLICT (fleet, agent) DO NOTHING";
        Ok(self.tx.execute(sql, of(key, params![token_hash])).await? > 0)
    }
}
