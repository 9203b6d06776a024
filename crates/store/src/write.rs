//! What a commit writes for one stream, and how events and projections become its rows.

use std::mem::take;
use std::ops::RangeInclusive;

use delx_domain::chain::StoredEvent;
use delx_domain::event::FixStatus;
use delx_domain::projection::{NoticedLoop, Projections, Session, controller_key};
use delx_domain::search::{BlockBucket, IndexChanges};
use delx_domain::similarity::FailureOutline;
use delx_domain::{Hash, Position, StreamKey};

use crate::Result;
use crate::sql::{EncodedRow, Json, Packed, Param, TableRow};
use crate::tables::{
    BookmarkRow, CorrectionRow, EventRow, IncidentRow, LessonRow, LoopRow, PostingsRow, PulseRow,
    QueueId, RecentStepsRow, Revision, SessionRow, SharedTermRow, SolvedFailureRow, VoteRow,
    WorkingStateRow,
};

/// About how many bytes a row takes besides its text: its keys, hashes and index entries.
pub(crate) const ROW_OVERHEAD_BYTES: usize = 256;

/// Everything that one commit writes for one stream. It is stored only if no other write to the
/// stream has come since the head was read.
pub(crate) struct StreamWrite {
    pub(crate) stream: StreamKey,
    /// The revision that the head had when it was read.
    pub(crate) expected_revision: Revision,
    /// The new row of `streams`, at the next revision. An agent with no events has no head.
    pub(crate) head: Option<EncodedRow>,
    /// The rows of all other tables.
    pub(crate) rows: Vec<EncodedRow>,
    /// The changes to the fleet's tallies, as lines for the tally log.
    pub(crate) tally_lines: String,
    /// The queued call that made this write, and that the same transaction removes.
    pub(crate) dequeues: Option<QueueId>,
}

/// A new state of one task, which is stored only if the task is new or has not ended.
pub(crate) struct TaskWrite {
    pub(crate) owner: StreamKey,
    pub(crate) message: Hash,
    pub(crate) id: String,
    pub(crate) row: EncodedRow,
}

/// Collects the rows that are to be written for one stream.
pub(crate) struct StreamRows {
    pub(crate) stream: StreamKey,
    rows: Vec<EncodedRow>,
}

impl StreamRows {
    pub(crate) fn new(stream: StreamKey) -> Self {
        Self { stream, rows: Vec::new() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(crate) fn holds_only_working_rows(&self) -> bool {
        let working = [RecentStepsRow::TABLE.name, WorkingStateRow::TABLE.name];
        self.rows.iter().all(|row| working.contains(&row.table.name))
    }

    /// About how many bytes these rows add to the store. A heartbeat's state, the recent steps and the
    /// working state add none, since they replace the last.
    pub(crate) fn added_bytes(&self) -> usize {
        let text_bytes = |value: &Param| match value {
            Param::Text(Some(text)) => text.len(),
            _ => 0,
        };
        let replaced =
            [PulseRow::TABLE.name, RecentStepsRow::TABLE.name, WorkingStateRow::TABLE.name];
        let added = self.rows.iter().filter(|row| !replaced.contains(&row.table.name));
        added.map(|row| ROW_OVERHEAD_BYTES + row.values.iter().map(text_bytes).sum::<usize>()).sum()
    }

    /// Removes and returns the rows that have been collected so far.
    pub(crate) fn take(&mut self) -> Vec<EncodedRow> {
        take(&mut self.rows)
    }

    pub(crate) fn push(&mut self, row: impl TableRow) {
        self.rows.push(row.encode_for(&self.stream));
    }

    pub(crate) fn push_event(&mut self, event: StoredEvent) {
        self.push(EventRow::new(event));
    }

    pub(crate) fn push_session(&mut self, session: &Session) -> Result<()> {
        self.push(SessionRow::new(session)?);
        Ok(())
    }

    pub(crate) fn push_index(&mut self, changes: IndexChanges) -> Result<()> {
        for (BlockBucket { block, bucket }, slot, terms) in changes.into_rows() {
            self.push(PostingsRow { bucket, block, slot, terms: Packed::new(&terms)? });
        }
        Ok(())
    }

    /// Adds the incidents that an event after position `since` has opened or changed.
    pub(crate) fn push_incidents(&mut self, loaded: &Projections, since: Position) -> Result<()> {
        for incident in loaded.incidents.values().filter(|it| it.last_position > since) {
            let is_new = incident.first_position > since;
            let table = if is_new { IncidentRow::NEW } else { IncidentRow::TABLE };
            let row = IncidentRow::new(incident)?.encode_for(&self.stream);
            self.rows.push(EncodedRow { table, ..row });
        }
        Ok(())
    }

    /// Moves out of `loaded` all but its agent, sessions, incidents and tallies, and adds the rows that
    /// an event after position `since` has changed. What stands at one of the `unverified` positions
    /// is not shared with the fleet.
    pub(crate) fn push_learned(
        &mut self,
        loaded: &mut Projections,
        since: Position,
        unverified: &[RangeInclusive<Position>],
    ) -> Result<()> {
        let may_share = self.stream.may_share();
        let is_shared = |position: Position| {
            may_share && !unverified.iter().any(|range| range.contains(&position))
        };
        for ((fingerprint, _), vote) in take(&mut loaded.votes) {
            if vote.position > since {
                self.push(VoteRow::new(fingerprint, &vote, is_shared(vote.position))?);
            }
        }
        for (fingerprint, solved) in take(&mut loaded.solved) {
            let keys = solved.outline.keys();
            for slot in 0..FailureOutline::MAX_KEYS {
                self.push(SolvedFailureRow {
                    slot: slot as i64,
                    key: keys.get(slot).copied(),
                    fingerprint: fingerprint.clone(),
                    solved_at: solved.at,
                    shared_at: is_shared(solved.position).then_some(solved.at),
                    outline: Json::new(&solved.outline)?,
                });
            }
        }
        for (digest, lesson) in take(&mut loaded.lessons) {
            self.push(LessonRow::new(digest, &lesson, is_shared(lesson.position))?);
        }
        for ((failure, _), correction) in take(&mut loaded.corrections) {
            // A ban from an unverified export can do no harm, but a pin would speak as the operator.
            if is_shared(correction.position) || correction.status == FixStatus::Banned {
                self.push(CorrectionRow::new(failure, &correction)?);
            }
        }
        for NoticedLoop { position, at, controller_id } in take(&mut loaded.loops) {
            let controller = controller_id.as_deref().map(controller_key).unwrap_or_default();
            self.push(LoopRow { position, at, controller });
        }
        for ((kind, subject, term), said) in take(&mut loaded.shared_terms).0 {
            if is_shared(said.position) {
                let (shared_at, expires_at) = (said.at, said.expires_at);
                self.push(SharedTermRow { kind, subject, term, shared_at, expires_at });
            }
        }
        for ((shelf, name), bookmark) in take(&mut loaded.index_entries) {
            self.push(BookmarkRow {
                shelf,
                name,
                position: bookmark.position,
                grouped: bookmark.group,
                lapses_at: bookmark.lapses_at,
            });
        }
        Ok(())
    }
}
