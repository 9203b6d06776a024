//! The agent's own events that match a query.

use std::sync::Arc;

use delx_domain::chain::StoredEvent;
use delx_domain::projection::{EventIndex, Session};
use delx_domain::search::{Document, Layer, Query, QueryTerm, Ranking, Scored};
use delx_domain::{
    Event, EventType, Fingerprint, IncidentId, Outcome, Position, SessionId, Timestamp,
};
use delx_store::{PeekedEvent, SearchFilter, StoreError};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Result;
use crate::dispatch::{Call, with_event};
use crate::families::recovery::KnownFix;

/// How many of the newest events that hold a term are ranked.
const MATCHES_PER_TERM: usize = 2_000;
/// Candidates are read and scored this many at a time.
const BATCH_SIZE: usize = 30;
/// A page ends after this many batches, even if it is not full.
const MAX_BATCHES_PER_PAGE: usize = 10;

// One event that matched the query.
#[derive(Serialize, JsonSchema)]
pub(crate) struct SearchResult {
    pub r#type: EventType,
    layer: Layer,
    session_id: Option<SessionId>,
    pub timestamp: Timestamp,
    /// Stored data: the passage that matches best.
    pub content_preview: String,
    /// From 0 to 1, plus 1 for the exact phrase.
    pub score: f64,
    /// How it went, for an attempt at a fix.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The failure that it reports, or that it was tried on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<FailureOfResult>,
    /// The event's hash in the chain.
    evidence_hash: String,
    metadata: ResultMetadata,
    #[serde(skip)]
    subject: Option<Subject>,
}

// Where a result is in the agent's stream.
#[derive(Serialize, JsonSchema)]
struct ResultMetadata {
    position: Position,
}

// A failure, and what has fixed it.
#[derive(Serialize, JsonSchema)]
pub(crate) struct FailureOfResult {
    pub headline: String,
    is_open: bool,
    pub fixed_by: Vec<KnownFix>,
}

/// How an event names the failure that it is about.
enum Subject {
    Incident(IncidentId),
    Past { fingerprint: Fingerprint, headline: String },
}

/// The events that match a query, before any of them is read.
pub(crate) struct OwnSearch {
    ranking: Arc<Ranking>,
    candidates: Vec<Position>,
    session: Option<SessionId>,
    /// Whether a term is so common that its older matches are left out.
    pub has_older: bool,
}

impl OwnSearch {
    pub async fn start(
        call: &Call,
        query: Query,
        layer: Option<Layer>,
        session: Option<&Session>,
    ) -> Result<Self> {
        let (first, last) =
            session.map_or((1, Position::MAX), |it| (it.first_position, it.last_position));
        let filter = SearchFilter { layer, first, last, limit: MATCHES_PER_TERM };
        let terms = [&query.terms[..], &[QueryTerm::ANY]].concat();
        let mut found = call.record.search_terms(&terms, filter).await?;
        let all = found.pop().unwrap_or_default().same;
        let is_blank = query.is_blank();
        let has_older = match is_blank {
            true => all.newest.len() == MATCHES_PER_TERM,
            false => found.iter().any(|term| term.same.newest.len() == MATCHES_PER_TERM),
        };
        let ranking = Arc::new(Ranking::new(query, &all, &found));
        let candidates = if is_blank { all.positions() } else { ranking.candidates(&found) };
        Ok(Self { ranking, candidates, session: session.map(|it| it.id), has_older })
    }

    /// Up to `limit` results that are `wanted`, and the cursor of the next page. A cursor is the start
    /// of a batch, plus how many of its results have been returned.
    pub async fn page(
        &self,
        call: &mut Call,
        cursor: usize,
        limit: usize,
        is_wanted: fn(&SearchResult) -> bool,
    ) -> Result<(Vec<SearchResult>, Option<usize>)> {
        let (mut results, mut next_cursor) = (Vec::new(), None);
        let batches = self.candidates.chunks(BATCH_SIZE).enumerate().skip(cursor / BATCH_SIZE);
        for (batches_read, (index, batch)) in batches.enumerate() {
            if results.len() == limit || batches_read == MAX_BATCHES_PER_PAGE {
                next_cursor = Some(index * BATCH_SIZE);
                break;
            }
            let returned = if batches_read == 0 { cursor % BATCH_SIZE } else { 0 };
            let found = self.read_batch(call, batch).await?.into_iter();
            let (mut found, room) = (found.filter(is_wanted).skip(returned), limit - results.len());
            results.extend(found.by_ref().take(room));
            if found.next().is_some() {
                next_cursor = Some(index * BATCH_SIZE + returned + room);
                break;
            }
        }
        results.sort_by(|a: &SearchResult, b| b.score.total_cmp(&a.score));
        for result in &mut results {
            result.score = (result.score * 1000.0).round() / 1000.0;
            result.failure = failure_of(call, result.subject.take()).await?;
        }
        Ok((results, next_cursor))
    }

    /// Reads the events of some candidates, and returns their results, best first.
    async fn read_batch(&self, call: &Call, positions: &[Position]) -> Result<Vec<SearchResult>> {
        let peeked =
            try_join_all(positions.iter().map(|it| call.record.peek_event_at(*it))).await?;
        // Large events are read one at a time, to bound memory.
        let at_once =
            if peeked.iter().flatten().any(PeekedEvent::is_large) { 1 } else { BATCH_SIZE };
        let reads = Vec::from_iter(peeked.into_iter().flatten().map(|it| self.result_of(call, it)));
        let found: Vec<_> = stream::iter(reads).buffered(at_once).try_collect().await?;
        let mut results: Vec<_> = found.into_iter().flatten().collect();
        results.sort_by(|a, b| b.score.total_cmp(&a.score));
        Ok(results)
    }

    /// The result for one candidate, unless its event is erased, out of date or in another session.
    async fn result_of(&self, call: &Call, peeked: PeekedEvent) -> Result<Option<SearchResult>> {
        let is_large = peeked.is_large();
        let stored = call.record.read_whole(peeked).await?;
        let Some((stored, event)) = with_event(Some(stored))? else { return Ok(None) };
        let is_in_other_session = self.session.is_some_and(|id| stored.header.session != Some(id));
        if is_in_other_session || !is_current(call, &stored, &event).await? {
            return Ok(None);
        }
        let Some(document) = Document::of(&event) else { return Ok(None) };
        let (layer, ranking) = (document.layer, self.ranking.clone());
        let score = move || ranking.score(&document);
        let Scored { score, passage } = match is_large {
            true => tokio::task::spawn_blocking(score)
                .await
                .map_err(|it| StoreError::from(std::io::Error::from(it)))?,
            false => score(),
        };
        let subject = event.incident_id().map(Subject::Incident);
        let (outcome, subject) = match event {
            Event::OutcomeReported(report) => (Some(report.outcome), subject),
            Event::IncidentWatched(seen) => (Some(seen.sighting.outcome()), subject),
            Event::AttemptRecalled(past) => {
                let (fingerprint, headline) = (past.fingerprint, past.extract.headline);
                (Some(past.outcome), Some(Subject::Past { fingerprint, headline }))
            }
            _ => (None, subject),
        };
        Ok(Some(SearchResult {
            r#type: stored.header.event_type,
            layer,
            session_id: stored.header.session,
            timestamp: stored.header.at,
            content_preview: passage,
            score,
            outcome,
            failure: None,
            evidence_hash: hex::encode(stored.hash),
            metadata: ResultMetadata { position: stored.header.position },
            subject,
        }))
    }
}

async fn failure_of(call: &mut Call, subject: Option<Subject>) -> Result<Option<FailureOfResult>> {
    let (fingerprint, headline, is_open) = match subject {
        Some(Subject::Incident(id)) => {
            let Some(incident) = call.record.incident(id).await? else { return Ok(None) };
            let is_open = incident.is_open(call.now());
            (incident.fingerprint, incident.headline, is_open)
        }
        Some(Subject::Past { fingerprint, headline }) => (fingerprint, headline, false),
        None => return Ok(None),
    };
    let fixed_by = KnownFix::all_for(call, &fingerprint).await?;
    Ok(Some(FailureOfResult { headline, is_open, fixed_by }))
}

/// Whether an event is anything but a memory or a lesson that has expired, a memory that was replaced
/// or forgotten, or a fix or a lesson that an operator has banned.
async fn is_current(call: &Call, stored: &StoredEvent, event: &Event) -> Result<bool> {
    match event {
        Event::MemoryKept(memory) if memory.lapses_at().is_none_or(|at| at > call.now()) => {
            let (index, name) = EventIndex::of_memory(&memory.key);
            let latest = call.record.event_named(index, &name).await?;
            Ok(latest.is_some_and(|latest| latest.header.position == stored.header.position))
        }
        Event::MemoryKept(_) => Ok(false),
        Event::LessonTaught(lesson) => {
            Ok(lesson.expires_at > call.now()
                && !call.record.is_banned(&lesson.action_id()).await?)
        }
        _ if let Some(action) = event.voted_action() => Ok(!call.record.is_banned(action).await?),
        _ => Ok(true),
    }
}
