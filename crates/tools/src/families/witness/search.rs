//! The `search_witness_memory` tool, which searches the text of an agent's own events.

use std::collections::{BTreeSet, HashMap};

use delx_domain::chain::StoredEvent;
use delx_domain::projection::EventIndex;
use delx_domain::search::{Layer, Term, document, query_terms};
use delx_domain::text::{excerpt, words};
use delx_domain::{Event, EventType, Position, SessionId, Timestamp};
use delx_store::SearchFilter;
use futures_util::future::try_join_all;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::dispatch::{Call, Tool, with_event};
use crate::error::ArgumentError;
use crate::reply::{Reply, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

const MAX_TERMS: usize = 32;
/// How many of the newest matches are ranked. The number is shared among the query's terms.
const MATCHES_RANKED: usize = 1_000;
const MIN_MATCHES_PER_TERM: usize = 100;
const PREVIEW_CHARS: usize = 300;
/// How many matches are read for each result, since some will have expired or be in another
/// session.
const READ_PER_RESULT: usize = 3;

/// The arguments of `search_witness_memory`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// Plain words. Leave it out for the newest.
    #[schemars(length(max = 1000))]
    query: Option<String>,
    layer: Option<Layer>,
    #[schemars(range(min = 1, max = 50))]
    limit: Option<usize>,
    /// The next_cursor of the page before.
    #[schemars(range(min = 0, max = 10_000))]
    cursor: Option<usize>,
}

/// The result of `search_witness_memory`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    count: usize,
    results: Vec<SearchResult>,
    next_cursor: Option<usize>,
}

// One event that matched the query.
#[derive(Serialize, JsonSchema)]
pub(super) struct SearchResult {
    r#type: EventType,
    layer: Layer,
    session_id: Option<SessionId>,
    timestamp: Timestamp,
    /// Stored data, from near the first match.
    content_preview: String,
    /// The share of the query that matched, rarer words counting for more; plus 1 for the exact phrase.
    score: f64,
    /// The event's hash in the chain.
    evidence_hash: String,
    metadata: ResultMetadata,
}

// Where a result is in the agent's stream.
#[derive(Serialize, JsonSchema)]
pub(super) struct ResultMetadata {
    position: Position,
}

impl ToolOutput for Output {}

/// The `search_witness_memory` tool.
pub(super) struct Search;

impl Tool for Search {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "search_witness_memory",
        aliases: &["search_memory", "witness_memory_search"],
        summary: "Search your capsules, memories, quotes, seals and past failures, best match \
                  first.",
        tier: Tier::Core,
        scope: Scope::AgentOrSession,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, Input { query, layer, limit }: Input) -> Result<Reply<Output>> {
        let (query, limit) = (query.unwrap_or_default(), limit.unwrap_or(10));
        let terms =
            if query.is_empty() { BTreeSet::from([Term::ANY]) } else { query_terms(&query) };
        if terms.len() > MAX_TERMS {
            let problem =
                format!("has {} search terms, over its limit of {MAX_TERMS}", terms.len());
            return Err(ArgumentError::new("query", problem, "Keep the most telling words.").into());
        }
        let session = call.session().ok();
        let (first, last) = session
            .map_or((1, Position::MAX), |session| (session.first_position, session.last_position));
        let limit_per_term = (MATCHES_RANKED / terms.len().max(1)).max(MIN_MATCHES_PER_TERM);
        let terms = Vec::from_iter(terms);
        let postings = call
            .record
            .search_terms(&terms, SearchFilter { layer, first, last, limit: limit_per_term })
            .await?;
        let candidates = best_matches(&postings, limit * READ_PER_RESULT);
        let call = &*call;
        let events =
            try_join_all(candidates.iter().map(|(position, _)| event_if_current(call, *position)))
                .await?;

        let phrase = query.trim().to_lowercase();
        let mut results = Vec::new();
        for (found, (position, share)) in events.into_iter().zip(candidates) {
            let Some((stored, event)) = found else { continue };
            let is_in_other_session =
                session.is_some_and(|session| stored.header.session != Some(session.id));
            let Some((layer, text)) = document(&event).filter(|_| !is_in_other_session) else {
                continue;
            };
            let is_exact = !phrase.is_empty() && text.to_lowercase().contains(&phrase);
            results.push(SearchResult {
                r#type: stored.header.event_type,
                layer,
                session_id: stored.header.session,
                timestamp: stored.header.at,
                content_preview: preview(&text, &phrase),
                score: (share * 100.0).round() / 100.0 + f64::from(u8::from(is_exact)),
                evidence_hash: hex::encode(stored.hash),
                metadata: ResultMetadata { position },
            });
        }
        results.sort_by(|a, b| b.score.total_cmp(&a.score));
        results.truncate(limit);
        Ok(call.reply("resume_session", Output { count: results.len(), results }))
    }
}

/// The event at `position`, unless it is erased, or a memory that has expired or been replaced.
async fn event_if_current(call: &Call, position: Position) -> Result<Option<(StoredEvent, Event)>> {
    let found = with_event(call.record.event_at(position).await?)?;
    let Some((_, Event::MemoryKept(memory))) = &found else { return Ok(found) };
    let (index, name) = EventIndex::of_memory(&memory.key);
    let latest = call.record.event_named(index, &name).await?;
    let is_current = memory.expires_at > call.now()
        && latest.is_some_and(|stored| stored.header.position == position);
    Ok(found.filter(|_| is_current))
}

/// Returns the positions that match the largest share of the query, each with its share. `postings`
/// holds the positions for each term. Among equals the newest comes first.
fn best_matches(postings: &[Vec<Position>], count: usize) -> Vec<(Position, f64)> {
    let weight = |positions: &Vec<Position>| {
        (1.0 + MATCHES_RANKED as f64 / positions.len().max(1) as f64).ln()
    };
    let total_weight: f64 = postings.iter().map(weight).sum();
    let mut shares = HashMap::<Position, f64>::new();
    for positions in postings {
        let share = weight(positions) / total_weight;
        for position in positions {
            *shares.entry(*position).or_default() += share;
        }
    }
    let mut ranked: Vec<_> = shares.into_iter().collect();
    ranked.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0)));
    ranked.truncate(count);
    ranked
}

/// Returns an excerpt of `text` from near the first match of `phrase` or of one of its words.
fn preview(text: &str, phrase: &str) -> String {
    // Each character is lowercased to exactly one, so that offsets match those of the original.
    let folded: String = text.chars().map(|c| c.to_lowercase().next().unwrap_or(c)).collect();
    let found =
        folded.find(phrase).or_else(|| words(phrase).filter_map(|word| folded.find(&word)).min());
    match folded[..found.unwrap_or(0)].chars().count() {
        start if start < PREVIEW_CHARS * 2 / 3 => excerpt(text, PREVIEW_CHARS),
        start => excerpt(
            &['…']
                .into_iter()
                .chain(text.chars().skip(start - PREVIEW_CHARS / 4))
                .collect::<String>(),
            PREVIEW_CHARS,
        ),
    }
}
