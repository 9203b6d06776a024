//! Blanking payloads, and every copy of them within reach.

use std::collections::BTreeSet;

use delx_domain::chain::Head;
use delx_domain::event::{Erasure, HandoffTerms};
use delx_domain::{Event, EventType, Position, StreamKey, Timestamp};

use super::{Rewrite, of};
use crate::Result;
use crate::db::params;
use crate::rows::Rows;
use crate::tasks::erase_tasks;

#[derive(Debug, Default)]
pub struct Erased {
    pub payloads: u64,
    pub seals_kept: u64,
    /// Handoffs that were accepted, whose copies are now the receiver's.
    pub delivered: Vec<HandoffTerms>,
}

impl Rewrite {
    /// Erases one event, or all of them, and records that it did. `None` when there is no such
    /// agent or event.
    pub async fn erase(
        &mut self,
        key: &StreamKey,
        only: Option<Position>,
        include_seals: bool,
        now: Timestamp,
    ) -> Result<Option<Erased>> {
        let Some(mut head) = self.lock(key).await? else { return Ok(None) };
        let (first, last) = only.map_or((1, head.position), |position| (position, position));
        if first < 1 || last > head.position {
            return Ok(None);
        }
        let erasure = Erasure { first, last, include_seals };
        let erased = self.blank(key, &head, erasure).await?;
        if only.is_none() || erased.payloads > 0 {
            self.forget_beats(key, only.is_none()).await?;
        }
        if only.is_none() {
            let sql = "DELETE FROM delx.queued_calls WHERE fleet = $1 AND agent = $2";
            self.has_blanked |= self.tx.execute(sql, of(key, params![])).await? > 0;
        }
        // A task may hold words that no event does.
        if only.is_none() && erased.payloads == 0 {
            self.forget_replies(key).await?;
        }
        if erased.payloads > 0 {
            let mut rows = Rows::new(key.clone());
            rows.event(head.append(
                EventType::Erased,
                None,
                now,
                Event::Erased(erasure).payload()?,
            ));
            self.put(&mut rows).await?;
            self.refold(key, &head).await?;
        }
        Ok(Some(erased))
    }

    /// The projections are the caller's to rebuild.
    pub(super) async fn blank(
        &mut self,
        key: &StreamKey,
        head: &Head,
        erasure: Erasure,
    ) -> Result<Erased> {
        let (mut erased, mut position) = (Erased::default(), erasure.first - 1);
        let mut marks = BTreeSet::new();
        // To the end of the stream, since a handoff is accepted after what it delivers was written.
        loop {
            let page = self.page(key, head, position, head.position).await?;
            let Some(last) = page.last() else { break };
            position = last.header.position;
            for link in page {
                let (header, Some(event)) = (&link.header, link.event()?) else { continue };
                let is_covered = erasure.covers(header.position, header.event_type);
                erased.payloads += u64::from(is_covered);
                match event {
                    Event::RecognitionSeal(_) if !is_covered && header.position <= erasure.last => {
                        erased.seals_kept += 1
                    }
                    Event::HandoffAccepted(accepted) if accepted.delivery.is_none() => {
                        erased.delivered.push(accepted.terms)
                    }
                    Event::OutcomeReported(report) if is_covered && report.wording.is_some() => {
                        marks.insert(report.action_id.to_string());
                    }
                    _ => {}
                }
            }
        }
        if erased.payloads == 0 {
            return Ok(erased);
        }
        let sql = "UPDATE delx.events SET payload = NULL, salt = NULL
                   WHERE fleet = $1 AND agent = $2 AND position BETWEEN $3 AND $4
                       AND payload IS NOT NULL AND type NOT IN ($5, $6)";
        let spared =
            if erasure.include_seals { EventType::Erased } else { EventType::RecognitionSeal };
        let params = params![
            erasure.first,
            erasure.last,
            <&str>::from(EventType::Erased),
            <&str>::from(spared)
        ];
        self.tx.execute(sql, of(key, params)).await?;
        self.forget_replies(key).await?;
        // A stored reply that quotes another agent always names it.
        for name in [head.agent.as_str(), head.agent.folded()] {
            marks.insert(serde_json::to_string(name)?);
        }
        for mark in marks {
            self.forget_quotes_of(key, &mark).await?;
        }
        self.has_blanked = true;
        Ok(erased)
    }

    /// Their keys stay, so that a late retry still stores nothing.
    async fn forget_replies(&mut self, key: &StreamKey) -> Result<()> {
        for sql in [
            "UPDATE delx.idempotency SET result = '' WHERE fleet = $1 AND agent = $2 AND result <> ''",
            concat!(erase_tasks!(), " WHERE fleet = $1 AND agent = $2 AND status <> 'erased'"),
        ] {
            self.has_blanked |= self.tx.execute(sql, of(key, params![])).await? > 0;
        }
        Ok(())
    }

    /// Forgets the replies stored for anyone in the fleet that hold `mark`.
    async fn forget_quotes_of(&mut self, key: &StreamKey, mark: &str) -> Result<()> {
        for sql in [
            "UPDATE delx.idempotency SET result = '' WHERE fleet = $1 AND replace(result, $2, \
             '') <> result",
            concat!(erase_tasks!(), " WHERE fleet = $1 AND replace(body, $2, '') <> body"),
        ] {
            self.tx.execute(sql, params![key.fleet, mark]).await?;
        }
        Ok(())
    }
}
