//! Erasing events: their payloads are blanked, while their hashes keep the chain whole.

use std::collections::BTreeSet;

use delx_domain::chain::Head;
use delx_domain::event::{Erasure, HandoffTerms};
use delx_domain::{Event, EventType, Position, StreamKey, Timestamp};

use super::transaction::Rewrite;
use crate::Result;
use crate::sql::{TableRow, params};
use crate::tables::EventRow;

/// What an erasure removed, and what it left.
#[derive(Debug, Default)]
pub struct ErasureSummary {
    /// How many payloads were blanked.
    pub payloads: u64,
    pub seals_kept: u64,
    /// The handoffs that had been accepted. Their copies belong to the receivers, and stay.
    pub delivered: Vec<HandoffTerms>,
}

impl Rewrite {
    /// Erases the event at `only`, or else all the agent's events, and appends an event that says
    /// so. It returns `None` if there is no such agent or event.
    pub async fn erase(
        &mut self,
        key: &StreamKey,
        only: Option<Position>,
        include_seals: bool,
        now: Timestamp,
    ) -> Result<Option<ErasureSummary>> {
        let Some(mut head) = self.lock(key).await? else { return Ok(None) };
        let (first, last) = only.map_or((1, head.position), |position| (position, position));
        if first < 1 || last > head.position {
            return Ok(None);
        }
        let erasure = Erasure { first, last, include_seals };
        let summary = self.blank_payloads(key, &head, erasure).await?;
        if only.is_none() {
            self.delete_operational_rows(key).await?;
            // A task may hold words that no event does, so it goes even if no payload was left.
            if summary.payloads == 0 {
                self.erase_replies(key).await?;
            }
        } else if summary.payloads > 0 {
            self.erase_possible_copies(key).await?;
        }
        if summary.payloads > 0 {
            let event =
                head.append(EventType::Erased, None, now, Event::Erased(erasure).payload()?);
            self.tx.put(vec![EventRow::new(event).encode_for(key)]).await?;
            self.replay_and_correct_tallies(key, &head).await?;
        }
        Ok(Some(summary))
    }

    /// Blanks the payloads that `erasure` covers, and the stored replies that may quote them. The
    /// caller must then replace the stream's projections.
    pub(super) async fn blank_payloads(
        &mut self,
        key: &StreamKey,
        head: &Head,
        erasure: Erasure,
    ) -> Result<ErasureSummary> {
        let (mut summary, mut position) = (ErasureSummary::default(), erasure.first - 1);
        // A stored reply that holds one of these texts may quote an erased event.
        let mut quote_markers = BTreeSet::new();
        // This reads past the erased range, since a handoff is accepted after the events that it
        // delivers.
        loop {
            let page = self.read_events(key, head, position, head.position).await?;
            let Some(last) = page.last() else { break };
            position = last.header.position;
            for stored in page {
                let (header, Some(mut event)) = (&stored.header, stored.event()?) else { continue };
                let is_covered = erasure.covers(header.position, header.event_type);
                summary.payloads += u64::from(is_covered);
                if is_covered {
                    (self.upcast)(&mut event);
                }
                match event {
                    // A reply may give its headline as that of a similar failure. When the fix is
                    // erased too, the action's id marks the same replies.
                    Event::FailureReported(failure)
                        if is_covered && erasure.first == erasure.last =>
                    {
                        quote_markers.insert(failure.fingerprint.to_string());
                    }
                    Event::RecognitionSeal(_) if !is_covered && header.position <= erasure.last => {
                        summary.seals_kept += 1
                    }
                    Event::HandoffAccepted(accepted) if accepted.delivery.is_none() => {
                        summary.delivered.push(accepted.terms)
                    }
                    Event::OutcomeReported(report)
                        if report.wording.is_none() && report.detail.is_none() => {}
                    event if is_covered => {
                        quote_markers.extend(event.voted_action().map(ToString::to_string))
                    }
                    _ => {}
                }
            }
        }
        if summary.payloads == 0 {
            return Ok(summary);
        }
        let sql = "UPDATE delx.events SET payload = NULL, salt = NULL
                   WHERE fleet = $1 AND agent = $2 AND position BETWEEN $3 AND $4
                       AND payload IS NOT NULL AND type NOT IN ($5, $6)";
        let also_kept =
            if erasure.include_seals { EventType::Erased } else { EventType::RecognitionSeal };
        let params = params![erasure.first, erasure.last, EventType::Erased, also_kept];
        self.execute_for(key, sql, params).await?;
        self.erase_replies(key).await?;
        // A stored reply that quotes another agent always names that agent.
        for name in [head.agent.as_str(), head.agent.folded()] {
            quote_markers.insert(serde_json::to_string(name)?);
        }
        for marker in quote_markers {
            self.erase_replies_holding(key, &marker).await?;
        }
        self.has_blanked = true;
        Ok(summary)
    }
}
