//! The tables that hold working state. Their rows are not chained, exported or rebuilt.

use std::time::Duration;

use delx_domain::alert::{DeliveryAttempt, Subscription};
use delx_domain::health::{HeartbeatState, Sample};
use delx_domain::{
    AgentId, DeliveryId, FleetId, Hash, SessionId, Timestamp, WebhookId, vocabulary,
};

use crate::sql::{Column, FromColumn, Json, Param, row, table_row};
use crate::{Result, StoreError};

table_row! {
    table: "idempotency", per_stream: true, key: [tool, key], on_conflict: Replace;

    /// The reply to a call that had an idempotency key.
    pub(crate) struct IdempotencyRow {
        pub tool: String,
        /// A digest of the caller's key.
        pub key: Hash,
        /// A digest of the call's arguments.
        pub arguments: Hash,
        pub result: String,
        pub expires_at: Timestamp,
    }
}

table_row! {
    table: "agent_tokens", per_stream: true, key: [], on_conflict: Replace;

    /// The hash of an agent's token. An agent has at most one.
    pub(crate) struct AgentTokenRow {
        pub hash: Hash,
        pub last_used_at: Option<Timestamp>,
    }
}

table_row! {
    table: "redaction_patterns", per_stream: true, key: [], on_conflict: Replace;

    /// A fleet's own patterns to redact. The row belongs to the operators' stream.
    pub(crate) struct RedactionPatternsRow {
        pub patterns: Json<Vec<String>>,
    }
}

row! {
    /// A key that has signed for this store. It is kept so that old signatures can be checked.
    pub(crate) struct PublicKeyRow {
        pub public_key: [u8; 32],
        pub first_used: Timestamp,
    }
}

table_row! {
    table: "pulses", per_stream: true, key: [], on_conflict: Replace;

    /// The state of an agent's heartbeats.
    pub(crate) struct PulseRow {
        pub beat_at: Timestamp,
        /// When the agent counts as silent if no further heartbeat comes.
        pub due_at: Option<Timestamp>,
        /// It is 0 for healthy, 1 for degraded and 2 for critical.
        pub severity: i64,
        /// The same as `due_at`, but null once the silence has been recorded.
        pub watch_at: Option<Timestamp>,
        pub state: Json<HeartbeatState>,
    }
}

table_row! {
    table: "samples", per_stream: true, key: [number], on_conflict: Fail;

    /// One heartbeat sample. Two concurrent heartbeats take the same `number`, and so conflict.
    pub(crate) struct SampleRow {
        pub number: i64,
        pub received_at: Timestamp,
        /// The session that the heartbeat kept open.
        pub session: Option<SessionId>,
        pub state: Json<Sample>,
    }
}

table_row! {
    table: "webhooks", per_stream: true, key: [slot], on_conflict: Replace;

    /// One slot for a subscription to alerts. An owner has a fixed number of slots, which bounds
    /// its subscriptions without a lock. An operator's rows have an empty `agent`.
    pub(crate) struct WebhookRow {
        pub slot: i64,
        /// The id and the state are both null when the slot is free.
        pub id: Option<WebhookId>,
        /// The controller whose agents the subscription is limited to.
        pub controller: Option<String>,
        pub watches_expiry: bool,
        pub state: Option<Json<Subscription>>,
        pub last_attempt: Option<Json<DeliveryAttempt>>,
        pub is_failing: bool,
    }
}

table_row! {
    table: "outbox", per_stream: true, key: [webhook, event, nth], on_conflict: Fail;

    /// One alert for one webhook. The row outlives its delivery, since it starts a cooldown.
    pub(crate) struct OutboxRow {
        pub webhook: WebhookId,
        /// The kind of alert.
        pub event: String,
        /// Two replicas that raise the same alert take the same number, and so conflict.
        pub nth: i64,
        pub id: DeliveryId,
        pub raised_at: Timestamp,
        /// The time of the next attempt, or the end of a lease. It is null when none will follow.
        pub due_at: Option<Timestamp>,
        pub attempts: i64,
        pub body: String,
    }
}

table_row! {
    table: "owed_briefs", per_stream: true, key: [session], on_conflict: Replace;

    /// A session whose start was queued, and which gets its brief at a later event.
    pub(crate) struct OwedBriefRow {
        pub session: SessionId,
        /// It is set to 0 once the brief has been given.
        pub expires_at: Timestamp,
    }
}

table_row! {
    table: "recent_steps", per_stream: true, key: [context, subagent], on_conflict: Replace;

    /// The latest tool calls of one context, or of one subagent in it.
    pub(crate) struct RecentStepsRow {
        pub context: String,
        /// It is empty for the context's own calls.
        pub subagent: String,
        pub expires_at: Timestamp,
        /// The watcher's state as MessagePack, which the store does not read.
        pub state: Vec<u8>,
    }
}

table_row! {
    table: "working_states", per_stream: true, key: [context], on_conflict: Replace;

    /// Where the work of one context stands.
    pub(crate) struct WorkingStateRow {
        pub context: String,
        /// It is empty for the main worktree.
        pub worktree: String,
        /// It is null while the state holds nothing to show.
        pub changed_at: Option<Timestamp>,
        pub expires_at: Timestamp,
        /// MessagePack, which the store does not read.
        pub state: Vec<u8>,
    }
}

table_row! {
    table: "calls", per_stream: false, key: [fleet, hour, tool, within_ms], on_conflict: Add;

    /// A fleet's calls to one tool in one hour and one latency bucket. Writing a row adds to the
    /// stored counts.
    pub(crate) struct CallsRow {
        pub fleet: FleetId,
        pub hour: i64,
        pub tool: String,
        pub within_ms: i64,
        pub succeeded: i64,
        pub failed: i64,
    }
}

/// The id of a queued call. Ids grow in the order of the queue, and none is ever used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueueId(i64);

impl FromColumn for QueueId {
    fn from_column(column: Column<'_>) -> Result<Self> {
        column.int().map(Self)
    }
}

impl From<QueueId> for Param {
    fn from(id: QueueId) -> Self {
        id.0.into()
    }
}

row! {
    /// A call that was acknowledged during a rebuild, and waits to be run.
    pub(crate) struct QueuedCallRow {
        pub id: QueueId,
        pub fleet: FleetId,
        pub agent: AgentId,
        pub body: String,
    }
}

vocabulary! {
    /// Whether a task is still running or waits for an operator's answer, or else how it ended.
    pub enum TaskStatus { Working, InputRequired, Completed, Failed, Canceled }
}

impl FromColumn for TaskStatus {
    fn from_column(column: Column<'_>) -> Result<Self> {
        column.text()?.parse().map_err(StoreError::corrupt)
    }
}

row! {
    /// A stored task: a call whose progress and result any replica can report.
    #[derive(Clone, Debug)]
    pub struct TaskRow {
        pub id: String,
        /// A digest of the id of the message that started the task.
        pub message: Hash,
        pub context: String,
        pub status: TaskStatus,
        pub updated_at: Timestamp,
        /// The caller's own description of the task, which the store does not read.
        pub body: String,
    }
}

table_row! {
    table: "tasks", per_stream: true, key: [message],
    on_conflict: ReplaceIf(
        "tasks.id = excluded.id AND (tasks.status = 'input_required'
             OR tasks.status = 'working' AND tasks.lease_until > excluded.updated_at)"
    );

    /// A task as it is written. Each copy of a message has a new id, so only the first is stored.
    pub(crate) struct LeasedTaskRow {
        pub id: String,
        /// A digest of the message's id.
        pub message: Hash,
        pub context: String,
        pub status: String,
        pub updated_at: Timestamp,
        pub lease_until: Timestamp,
        pub body: String,
    }
}

impl TaskRow {
    /// How long a working task may go without being advanced before it counts as failed.
    pub const LEASE: Duration = Duration::from_secs(10);
}
