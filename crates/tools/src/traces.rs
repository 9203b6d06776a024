//! Takes a batch of spans: decides whose each is, counts each failure once, and reports them in order.

use std::collections::HashMap;

use delx_domain::redact::name_holds_credential;
use delx_domain::trace::{Span, SpanFailure, SpanKind, SpanStep};
use delx_domain::{AgentId, FleetId, TraceId};
use delx_store::FailedSpan;
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use crate::access::Caller;
use crate::dispatch::Tool;
use crate::families::ReportSpans;
use crate::{ErrorKind, RequestContext, Result, Service, ToolError, object};

/// How many agents of one batch are written to at once.
const CONCURRENT_AGENTS: usize = 16;
/// A span is compared with this many of the latest failures of its trace.
const FAILURES_COMPARED: usize = 256;

/// A caller who may send spans.
pub struct TraceReceiver {
    service: Service,
    request_context: RequestContext,
    caller: Caller,
    fleet: FleetId,
}

/// The spans of a batch that were refused for good. The others are stored.
#[derive(Default)]
pub struct Rejected {
    pub count: usize,
    /// Why the first was.
    pub reason: String,
}

impl Rejected {
    pub fn add(&mut self, count: usize, reason: &str) {
        if self.count == 0 && count > 0 {
            reason.clone_into(&mut self.reason);
        }
        self.count += count;
    }
}

/// A step, and the context that it belongs to.
type PlacedStep = (String, SpanStep);

impl TraceReceiver {
    /// Authenticates the request, and counts it as one call.
    pub async fn admit(service: &Service, request_context: &RequestContext) -> Result<Self> {
        let caller = service.access().authenticate_and_charge(request_context, None).await?;
        let fleet = service.access().require_fleet(&caller)?;
        caller.require_writer()?;
        caller.require_private_record(fleet)?;
        let request_context = RequestContext {
            is_charged: true,
            session_id: None,
            idempotency_key: None,
            ..request_context.clone()
        };
        Ok(Self { service: service.clone(), request_context, caller, fleet })
    }

    /// Stores `spans`, which are in the order in which they ended. If it fails, the whole batch may be
    /// sent again.
    pub async fn receive(&self, spans: Vec<Span>) -> Result<Rejected> {
        let (store, now, mut rejected) =
            (self.service.store(), self.service.now(), Rejected::default());
        let mut lock = match spans.iter().any(|span| span.step.has_failed()) {
            true => Some(store.lock_failed_spans(self.fleet, now).await?),
            false => None,
        };
        let mut failed: HashMap<TraceId, Vec<FailedSpan>> =
            spans.iter().map(|span| (span.step.trace_id, Vec::new())).collect();
        let traces = Vec::from_iter(failed.keys().copied());
        let stored = match &mut lock {
            Some(lock) => lock.read(&traces).await?,
            None => store.failed_spans(self.fleet, &traces, now).await?,
        };
        for earlier in stored.into_iter().rev() {
            if self.may_act_for(&earlier.agent) {
                failed.entry(earlier.trace).or_default().push(earlier);
            }
        }

        let (mut by_agent, mut newly_failed) = (HashMap::<_, Vec<_>>::new(), Vec::new());
        for span in spans {
            let in_trace = failed.entry(span.step.trace_id).or_default();
            let recent = &in_trace[in_trace.len().saturating_sub(FAILURES_COMPARED)..];
            let (agent, context) = match self.place_of(&span, recent) {
                Ok(place) => place,
                Err(reason) => {
                    rejected.add(1, &reason);
                    continue;
                }
            };
            if span.step.has_failed() {
                let failure = SpanFailure::of(&span, recent.iter().map(|it| &it.failure));
                let trace = span.step.trace_id;
                let kept =
                    FailedSpan { trace, agent: agent.clone(), context: context.clone(), failure };
                in_trace.push(kept.clone());
                newly_failed.push(kept);
                if !failure.is_counted {
                    continue;
                }
            } else if recent.iter().any(|it| hides(&span, &it.failure)) {
                continue;
            }
            by_agent.entry(agent).or_default().push((context, span.step));
        }
        if let Some(lock) = lock {
            lock.keep(&newly_failed).await?;
        }

        let reports = stream::iter(by_agent).map(|(agent, steps)| self.report(agent, steps));
        for outcome in reports.buffer_unordered(CONCURRENT_AGENTS).collect::<Vec<_>>().await {
            let Rejected { count, reason } = outcome?;
            rejected.add(count, &reason);
        }
        Ok(rejected)
    }

    fn may_act_for(&self, agent: &AgentId) -> bool {
        !agent.is_of_operators()
            && !matches!(&self.caller, Caller::Agent(own) if own.agent != *agent)
    }

    /// The agent and the context of a span, or why it has none.
    ///
    /// An agent's own span ends last, so its name may come a batch after a failure that is under it.
    /// So a call goes where a failed one under the same parent went, and one that names nobody goes
    /// where the latest failure of its trace and its service went.
    fn place_of(
        &self,
        span: &Span,
        failed: &[FailedSpan],
    ) -> std::result::Result<(AgentId, String), String> {
        let is_related = |it: &&FailedSpan| {
            it.failure.id == span.step.span_id
                || span.parent.is_some()
                    && it.failure.parent == span.parent
                    && it.failure.kind != SpanKind::Agent
                    && span.step.kind != SpanKind::Agent
                    && span
                        .agent
                        .as_deref()
                        .is_none_or(|name| !it.failure.names_agent || name == it.agent.as_str())
        };
        let names_nobody = span.agent.is_none() && span.conversation.is_none();
        let unnamed = || failed.iter().rfind(|it| names_nobody && it.failure.shares_service(span));
        if let Some(earlier) = failed.iter().rfind(is_related).or_else(unnamed) {
            return Ok((earlier.agent.clone(), earlier.context.clone()));
        }
        let of_caller = match &self.caller {
            Caller::Agent(own) => Some(own.agent.as_str()),
            _ => self.request_context.agent_id.as_deref(),
        };
        let name = span.agent.as_deref().or(of_caller).or(span.service.as_deref());
        let name = name.ok_or("A span names no agent. Set gen_ai.agent.name or service.name.")?;
        let agent: AgentId =
            name.parse().map_err(|problem| format!("An agent's name {problem}."))?;
        if name_holds_credential(name) || !self.may_act_for(&agent) {
            return Err("A span names an agent that this credential may not act for.".to_owned());
        }
        let of_trace = || format!("trace {}", span.step.trace_id);
        Ok((agent, span.conversation.clone().unwrap_or_else(of_trace)))
    }

    /// Reports one agent's steps. Each failure is a call of its own, which a repeat cannot store
    /// again, and the steps between two failures share a call.
    async fn report(&self, agent: AgentId, steps: Vec<PlacedStep>) -> Result<Rejected> {
        let mut rejected = Rejected::default();
        let runs = steps.chunk_by(|(_, a), (_, b)| !a.has_failed() && !b.has_failed());
        for run in Vec::from_iter(runs.flat_map(|run| run.chunks(ReportSpans::MAX_SPANS))) {
            let failure = run.first().map(|(_, step)| step).filter(|step| step.has_failed());
            let key = failure.map(|step| format!("{} {}", step.trace_id, step.span_id));
            let arguments =
                json!({"agent_id": agent, "contexts": by_context(run), "idempotency_key": key});
            let reply = self
                .service
                .call(&self.request_context, ReportSpans::SPEC.name, object(arguments))
                .await;
            let detail = |key| reply.output["error"][key].as_str().unwrap_or_default();
            match reply.error {
                // A conflict is over a span that was stored before.
                None | Some(ErrorKind::Conflict) => {}
                Some(kind) if kind.is_about_arguments() => {
                    rejected.add(run.len(), detail("message"))
                }
                Some(kind) => return Err(ToolError::new(kind, detail("message"), detail("hint"))),
            }
        }
        Ok(rejected)
    }
}

/// Whether `success` is a workflow that ends well although an agent in it has failed.
fn hides(success: &Span, failure: &SpanFailure) -> bool {
    [success.step.kind, failure.kind] == [SpanKind::Agent; 2]
        && failure.is_within(success.started_micros, success.step.ended_micros)
}

fn by_context(steps: &[PlacedStep]) -> Value {
    let mut sorted = Vec::from_iter(steps);
    sorted.sort_by_key(|(context, _)| context);
    let of_context = |same: &[&PlacedStep]| json!({"context_id": same[0].0, "spans": Vec::from_iter(same.iter().map(|(_, step)| step))});
    sorted.chunk_by(|(a, _), (b, _)| a == b).map(of_context).collect()
}
