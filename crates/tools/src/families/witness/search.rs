//! The `search_witness_memory` tool, which searches the text of an agent's own events.

use std::collections::{BTreeSet, HashMap};

use delx_domain::chain::StoredEvent;
use delx_domain::projection::EventIndex;
use delx_domain::search::{Layer, Term, document, query_terms};
use delx_domain::text::{excerpt, words};
use delx_domain::{Event, EventType, Position, SessionId, Timestamp};
use delx_store::{PeekedEvent, SearchFilter};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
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
/// Matches are read this many at a time. Some will have expired or be in another session, and among
/// the rest those with the exact phrase go first.
const BATCH_SIZE: usize = 30;
/// A page ends after this many batches, even if it is not full.
const MAX_BATCHES_PER_PAGE: usize = 10;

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

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let Input { query, layer, limit, cursor } = input;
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
        let (matches, phrase) = (best_matches(&postings), query.trim().to_lowercase());

        // A cursor is the start of a batch, plus how many of its results have been returned.
        let start = cursor.unwrap_or(0);
        let (mut results, mut next_cursor) = (Vec::new(), None);
        let batches = matches.chunks(BATCH_SIZE).enumerate().skip(start / BATCH_SIZE);
        for (batches_read, (index, batch)) in batches.enumerate() {
            if results.len() == limit || batches_read == MAX_BATCHES_PER_PAGE {
                next_cursor = Some(index * BATCH_SIZE);
                break;
            }
            let returned = if batches_read == 0 { start % BATCH_SIZE } else { 0 };
            let mut found = read_batch(call, batch, &phrase).await?.into_iter().skip(returned);
            let room = limit - results.len();
            results.extend(found.by_ref().take(room));
            if found.next().is_some() {
                next_cursor = Some(index * BATCH_SIZE + returned + room);
                break;
            }
        }
        results.sort_by(|a: &SearchResult, b| b.score.total_cmp(&a.score));
        let has_older = postings.iter().any(|positions| positions.len() >= limit_per_term);
        let older = (has_older && next_cursor.is_none()).then_some(
            "Only the newest matches of a common word are listed. Use rarer words, or name a session.",
        );
        let output = Output { count: results.len(), results, next_cursor };
        Ok(call.reply("resume_session", output).paged("results", next_cursor).truncated(older))
    }
}

/// Reads the events of some matches, and returns their results, best first.
async fn read_batch(
    call: &Call,
    matches: &[(Position, f64)],
    phrase: &str,
) -> Result<Vec<SearchResult>> {
    let peeks = matches.iter().map(|(position, _)| call.record.peek_event_at(*position));
    let peeked = try_join_all(peeks).await?;
    // Large events are read one at a time, to bound memory.
    let at_once = if peeked.iter().flatten().any(PeekedEvent::is_large) { 1 } else { BATCH_SIZE };
    let mut reads = Vec::new();
    for (event, (_, share)) in peeked.into_iter().zip(matches) {
        reads.extend(event.map(|event| result_of(call, event, *share, phrase)));
    }
    let found: Vec<_> = stream::iter(reads).buffered(at_once).try_collect().await?;
    let mut results: Vec<_> = found.into_iter().flatten().collect();
    results.sort_by(|a, b| b.score.total_cmp(&a.score));
    Ok(results)
}

/// The result for one match, unless its event is erased, out of date or in another session.
async fn result_of(
    call: &Call,
    peeked: PeekedEvent,
    share: f64,
    phrase: &str,
) -> Result<Option<SearchResult>> {
    let stored = call.record.read_whole(peeked).await?;
    let Some((stored, event)) = with_event(Some(stored))? else { return Ok(None) };
    let is_in_other_session =
        call.session().is_ok_and(|session| stored.header.session != Some(session.id));
    if is_in_other_session || !is_current(call, &stored, &event).await? {
        return Ok(None);
    }
    Ok(document(&event).map(|(layer, text)| {
        let is_exact = !phrase.is_empty() && text.to_lowercase().contains(phrase);
        SearchResult {
            r#type: stored.header.event_type,
            layer,
            session_id: stored.header.session,
            timestamp: stored.header.at,
            content_preview: preview(&text, phrase),
            score: (share * 100.0).round() / 100.0 + f64::from(u8::from(is_exact)),
            evidence_hash: hex::encode(stored.hash),
            metadata: ResultMetadata { position: stored.header.position },
        }
    }))
}

/// Whether an event is anything but a memory that has expired or been replaced.
async fn is_current(call: &Call, stored: &StoredEvent, event: &Event) -> Result<bool> {
    let Event::MemoryKept(memory) = event else { return Ok(true) };
    let (index, name) = EventIndex::of_memory(&memory.key);
    let latest = call.record.event_named(index, &name).await?;
    Ok(memory.expires_at > call.now()
        && latest.is_some_and(|latest| latest.header.position == stored.header.position))
}

/// Returns each matching position with its share of the query, the largest first. `postings`
/// holds the positions for each term. Among equals the newest comes first.
fn best_matches(postings: &[Vec<Position>]) -> Vec<(Position, f64)> {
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
