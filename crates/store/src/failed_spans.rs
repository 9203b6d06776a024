//! The spans that have failed lately, by trace. They hold no text of a span, and are no part of the record.

use std::time::Duration;

use delx_domain::trace::SpanFailure;
use delx_domain::{AgentId, FleetId, Timestamp, TraceId};

use crate::sql::{Json, params, row, sql};
use crate::{Result, Store};

/// Longer than any run of an agent, whose own span comes last.
pub(crate) const RETENTION: Duration = Duration::from_hours(24);
/// How many traces one statement asks about. It has this many parameters for them.
const TRACES_PER_QUERY: usize = 32;
const ONE_OF_THE_TRACES: &str = "trace IN (
    $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
    $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, $31, $32, $33, $34)";
/// The most failed spans that one statement returns, the latest first.
const MAX_ROWS: &str = "ORDER BY expires_at DESC LIMIT 2000";

/// A failed span, and the agent and the context that it was taken to belong to.
#[derive(Clone)]
pub struct FailedSpan {
    pub trace: TraceId,
    pub agent: AgentId,
    pub context: String,
    pub failure: SpanFailure,
}

row! {
    struct FailedSpanRow {
        agent: AgentId,
        context: String,
        state: Json<(TraceId, SpanFailure)>,
    }
}

impl Store {
    pub async fn failed_spans(
        &self,
        fleet: FleetId,
        traces: &[TraceId],
        now: Timestamp,
    ) -> Result<Vec<FailedSpan>> {
        let select = FailedSpanRow::select(sql![
            "FROM delx.failed_spans WHERE fleet = $1 AND expires_at > $2 AND",
            ONE_OF_THE_TRACES,
            MAX_ROWS,
        ]);
        let mut found = Vec::new();
        for some in traces.chunks(TRACES_PER_QUERY) {
            let mut params = params![fleet, now];
            params
                .extend(some.iter().cycle().take(TRACES_PER_QUERY).map(|id| id.to_string().into()));
            for FailedSpanRow { agent, context, state } in
                self.db.rows(select.clone(), params).await?
            {
                let (trace, failure) = state.decode()?;
                found.push(FailedSpan { trace, agent, context, failure });
            }
        }
        Ok(found)
    }

    /// Keeps each of these spans, unless it is kept already.
    pub async fn keep_failed_spans(
        &self,
        fleet: FleetId,
        spans: &[FailedSpan],
        now: Timestamp,
    ) -> Result<()> {
        if spans.is_empty() {
            return Ok(());
        }
        let insert = "INSERT INTO delx.failed_spans (fleet, agent, trace, span, context, expires_at, state)
                      VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (fleet, trace, span) DO NOTHING";
        let mut tx = self.db.begin().await?;
        for FailedSpan { trace, agent, context, failure } in spans {
            let (state, span) = (Json::new(&(*trace, *failure))?, failure.id.to_string());
            let values =
                params![fleet, agent, trace.to_string(), span, &**context, now + RETENTION, state];
            tx.execute(insert, values).await?;
        }
        tx.commit().await
    }

    pub(crate) async fn sweep_failed_spans(&self, now: Timestamp) -> Result<()> {
        self.db.purge("DELETE FROM delx.failed_spans WHERE expires_at <= $1", params![now]).await
    }
}
