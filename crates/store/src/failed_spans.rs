//! The spans that have failed lately, by trace. They hold no text of a span, and are no part of the record.

use std::time::Duration;

use delx_domain::trace::SpanFailure;
use delx_domain::{AgentId, FleetId, Timestamp, TraceId};

use crate::db::Transaction;
use crate::sql::{FromRow, Json, Param, Row, Sql, params, row, sql};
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

impl FromRow for FailedSpan {
    fn from_row(row: &Row) -> Result<Self> {
        let FailedSpanRow { agent, context, state } = FailedSpanRow::from_row(row)?;
        let (trace, failure) = state.decode()?;
        Ok(Self { trace, agent, context, failure })
    }
}

/// The turn to add to a fleet's failed spans. An exporter may send a span and its parent at once, even
/// to two replicas, and each must find the other's failure. So only one batch has the turn.
pub struct FailedSpansLock {
    tx: Transaction,
    fleet: FleetId,
    now: Timestamp,
}

impl FailedSpansLock {
    pub async fn read(&mut self, traces: &[TraceId]) -> Result<Vec<FailedSpan>> {
        let mut found = Vec::new();
        for (select, params) in queries(self.fleet, traces, self.now) {
            found.extend(self.tx.rows::<FailedSpan>(select, params).await?);
        }
        Ok(found)
    }

    /// Keeps each of these spans, unless it is kept already, and ends the turn.
    pub async fn keep(self, spans: &[FailedSpan]) -> Result<()> {
        let Self { mut tx, fleet, now } = self;
        let insert = "INSERT INTO delx.failed_spans (fleet, agent, trace, span, context, expires_at, state)
                      VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (fleet, trace, span) DO NOTHING";
        for FailedSpan { trace, agent, context, failure } in spans {
            let (state, span) = (Json::new(&(*trace, *failure))?, failure.id.to_string());
            let values =
                params![fleet, agent, trace.to_string(), span, &**context, now + RETENTION, state];
            tx.execute(insert, values).await?;
        }
        tx.commit().await
    }
}

/// The statements that read the failed spans of `traces`.
fn queries(fleet: FleetId, traces: &[TraceId], now: Timestamp) -> Vec<(Sql, Vec<Param>)> {
    let select = FailedSpanRow::select(sql![
        "FROM delx.failed_spans WHERE fleet = $1 AND expires_at > $2 AND",
        ONE_OF_THE_TRACES,
        MAX_ROWS,
    ]);
    let query = |some: &[TraceId]| {
        let mut params = params![fleet, now];
        params.extend(some.iter().cycle().take(TRACES_PER_QUERY).map(|id| id.to_string().into()));
        (select.clone(), params)
    };
    traces.chunks(TRACES_PER_QUERY).map(query).collect()
}

impl Store {
    pub async fn failed_spans(
        &self,
        fleet: FleetId,
        traces: &[TraceId],
        now: Timestamp,
    ) -> Result<Vec<FailedSpan>> {
        let mut found = Vec::new();
        for (select, params) in queries(fleet, traces, now) {
            found.extend(self.db.rows::<FailedSpan>(select, params).await?);
        }
        Ok(found)
    }

    pub async fn lock_failed_spans(
        &self,
        fleet: FleetId,
        now: Timestamp,
    ) -> Result<FailedSpansLock> {
        let mut tx = self.db.begin().await?;
        tx.lock_failed_spans(fleet).await?;
        Ok(FailedSpansLock { tx, fleet, now })
    }

    pub(crate) async fn sweep_failed_spans(&self, now: Timestamp) -> Result<()> {
        self.db.purge("DELETE FROM delx.failed_spans WHERE expires_at <= $1", params![now]).await
    }
}
