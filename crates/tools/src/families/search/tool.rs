//! The `search_witness_memory` tool.

use delx_domain::search::{Layer, Query};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fleet::FleetResult;
use super::own_events::{OwnSearch, SearchResult};
use crate::dispatch::{Call, Tool};
use crate::error::ArgumentError;
use crate::reply::{Reply, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

/// The arguments of `search_witness_memory`.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Input {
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
pub(crate) struct Output {
    count: usize,
    results: Vec<SearchResult>,
    /// The fixes and lessons of other agents, with the first page.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fleet_results: Vec<FleetResult>,
    next_cursor: Option<usize>,
}

impl ToolOutput for Output {}

/// The `search_witness_memory` tool.
pub(crate) struct Search;

impl Tool for Search {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "search_witness_memory",
        aliases: &["search_memory", "witness_memory_search"],
        summary: "Search your memories, capsules, quotes, seals, failures and fixes, and your \
                  fleet's fixes and lessons. Best match first.",
        tier: Tier::Minimal,
        scope: Scope::AgentOrSession,
        effect: Effect::Reads,
        is_injected: false,
    };
    const MINIMAL_ARGUMENTS: &[&str] = &["query", "cursor"];

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let Input { query, layer, limit, cursor } = input;
        let query = Query::parse(&query.unwrap_or_default());
        if query.terms.len() > Query::MAX_TERMS {
            let (terms, limit) = (query.terms.len(), Query::MAX_TERMS);
            let problem = format!("has {terms} search terms, over its limit of {limit}");
            return Err(ArgumentError::new("query", problem, "Keep the most telling words.").into());
        }
        let (cursor, mut fleet_results) = (cursor.unwrap_or(0), Vec::new());
        if cursor == 0 && layer.is_none_or(|layer| layer == Layer::Recovery) {
            fleet_results = FleetResult::find(call, &query).await?;
        }
        let search = OwnSearch::start(call, query, layer, call.session().ok()).await?;
        let (results, next_cursor) =
            search.page(call, cursor, limit.unwrap_or(10), |_| true).await?;
        let older = (search.has_older && next_cursor.is_none()).then_some(
            "Only the newest matches of a common word are listed. Use rarer words, or name a session.",
        );
        let output = Output { count: results.len(), results, fleet_results, next_cursor };
        Ok(call.reply("resume_session", output).paged("results", next_cursor).truncated(older))
    }
}
