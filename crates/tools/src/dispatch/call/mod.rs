//! What a tool works through: one agent's record, and the means to add to it and to reply.

mod commit;
mod counterpart;
mod events;
mod session;

use std::net::IpAddr;
use std::time::{Duration, Instant};

pub(crate) use counterpart::pointer_to;
use delx_domain::chain::StoredEvent;
use delx_domain::event::Authenticated;
use delx_domain::projection::{RiskLevel, Session};
use delx_domain::{Event, Hash, SessionId, Timestamp};
use delx_store::Record;
pub(crate) use events::with_event;

use super::idempotency::IdempotentCall;
use super::memory::BulkReadPermit;
use super::request::Queued;
use super::{Request, Service, Spec};
use crate::access::{Caller, Subject};
use crate::alerts::PendingAlerts;
use crate::reply::{Anchors, Reply, ToolOutput, Warning};
use crate::{Result, Tier};

/// One attempt at running a tool for one agent, whose record the caller is allowed to open. What the
/// tool stages here is stored together or not at all.
pub(crate) struct Call {
    pub service: Service,
    pub spec: &'static Spec,
    pub caller: Caller,
    pub record: Record,
    /// The session that the call named, or that it has joined since.
    session: Option<SessionId>,
    /// Whether the call gave its agent's id, and not only a session or a dyad of the agent's.
    pub named_its_agent: bool,
    /// The records of other agents that the call has opened.
    counterparts: Vec<Record>,
    pending_alerts: Option<PendingAlerts>,
    warnings: Vec<Warning>,
    /// The tools that whoever reads the reply was shown. It is `None` if they have none of delx's.
    pub tier: Option<Tier>,
    address: Option<IpAddr>,
    deadline: Option<Instant>,
    queued: Option<Queued>,
    idempotent: Option<IdempotentCall>,
    bulk_read: Option<BulkReadPermit>,
}

impl Call {
    pub(super) fn new(
        service: &Service,
        spec: &'static Spec,
        request: &Request,
        record: Record,
        idempotent: Option<IdempotentCall>,
    ) -> Self {
        let subject = request.subject.as_ref();
        Self {
            service: service.clone(),
            spec,
            caller: request.caller.clone(),
            session: subject
                .and_then(|subject| subject.session)
                .filter(|id| record.loaded_session(*id).is_some()),
            named_its_agent: subject.is_some_and(Subject::was_named),
            record,
            counterparts: Vec::new(),
            pending_alerts: None,
            warnings: request.warnings.clone(),
            tier: Some(request.request_context.tier.unwrap_or(Tier::All)),
            address: request.request_context.address,
            deadline: request.deadline,
            queued: request.queued.clone(),
            idempotent,
            bulk_read: None,
        }
    }

    pub fn now(&self) -> Timestamp {
        self.record.now()
    }

    /// Whether the caller is anonymous in the public fleet, and so could be anyone.
    pub fn is_from_stranger(&self) -> bool {
        self.caller.is_stranger_in(self.record.key().fleet)
    }

    /// Whether a hook puts the reply in front of a model that did not ask for it.
    pub fn is_injected(&self) -> bool {
        self.spec.is_injected
    }

    /// How long slow work may take, if the caller has named a deadline. The rest of the time is for
    /// storing the result and for the way back.
    pub fn patience(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_duration_since(Instant::now()) / 5 * 4)
    }

    pub fn has_tools(&self) -> bool {
        self.tier.is_some()
    }

    /// Whether the reply may name this tool.
    pub fn was_shown(&self, tool: &str) -> bool {
        self.tier.is_some_and(|tier| self.service.registry().lists(tier, tool))
    }

    /// `tool` if the reply may name it, and otherwise the nearest that it may.
    pub fn shown(&self, tool: &'static str) -> &'static str {
        self.service.registry().nearest_in(self.tier.unwrap_or(Tier::Minimal), tool)
    }

    /// The caller's address, or `None` for a call made within the process.
    pub fn address(&self) -> Option<IpAddr> {
        self.address
    }

    /// Waits for a turn at reading stored text in bulk, which lasts until the reply. A tool that
    /// only reads has its turn before it runs.
    pub async fn wait_for_bulk_read(&mut self) {
        if self.bulk_read.is_none() {
            self.bulk_read = Some(self.service.memory_limits().wait_for_bulk_read().await);
        }
    }

    pub(super) fn end_bulk_read(&mut self) {
        self.bulk_read = None;
    }

    pub fn authenticated(&self) -> Authenticated {
        self.caller.authenticated()
    }

    /// Whether the call was queued during a rebuild, so that no one will read its reply.
    pub fn was_queued(&self) -> bool {
        self.queued.is_some()
    }

    /// The digest of the call's idempotency key, if it has one.
    pub fn idempotency_key(&self) -> Option<&Hash> {
        self.idempotent.as_ref().map(|it| &it.key().digest)
    }

    pub fn warn(&mut self, code: &'static str, message: impl Into<String>) {
        self.warnings.push(Warning::new(code, message));
    }

    /// Warns that a list in the reply is not whole, and says how to reach the rest.
    pub fn warn_truncated(&mut self, message: impl Into<String>) {
        self.warnings.push(Warning::truncated(message));
    }

    pub fn warn_if_unclaimed(&mut self) {
        if self.is_from_stranger() {
            let message = "This agent id is unclaimed, so anyone can read and write its record. \
                           register_agent claims a new id.";
            self.warn("DELX-UNCLAIMED", message);
        }
    }

    /// The alerts that the commit will raise, or `None` if the fleet has no webhook.
    pub fn pending_alerts(&mut self) -> Option<&mut PendingAlerts> {
        self.record.has_webhooks().then(|| self.pending_alerts.get_or_insert_default())
    }

    /// Stages an event in the call's session.
    pub fn append(&mut self, event: Event) -> Result<StoredEvent> {
        if let Some(alerts) = self.pending_alerts() {
            alerts.add_event(&event);
        }
        Ok(self.record.append(self.session, event)?)
    }

    /// Wraps a tool's output in a reply. Call this last, so that the score counts the staged events.
    pub fn reply<T: ToolOutput>(&self, next_action: &'static str, body: T) -> Reply<T> {
        let score = self.session_if_any().map(Session::score);
        let continuity_anchors = self.record.agent().anchors.iter().copied().collect();
        Reply {
            agent_id: Some(self.record.agent_id().clone()),
            session_id: self.session,
            score,
            risk_level: score.map(RiskLevel::of),
            mortality_awareness: Some(Anchors { continuity_anchors }),
            warnings: self.warnings.clone(),
            ..Reply::bare(self.shown(next_action), body)
        }
    }
}
