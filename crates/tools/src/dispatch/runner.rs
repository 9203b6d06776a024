//! The second half of a call: run the tool on a validated request, and commit what it staged.

use delx_store::{ReadAhead, Store};
use tokio::time::timeout;

use super::any_tool::AnyTool;
use super::idempotency::{IdempotencyDigests, IdempotentCall};
use super::{Call, DiscoveryTool, Effect, FleetTool, Request, Service, back_off_after_conflict};
use crate::access::Subject;
use crate::input::decode;
use crate::reply::SerializedReply;
use crate::{Result, ToolError};

pub(super) async fn run_discovery_tool<T: DiscoveryTool>(
    service: &Service,
    request: Request,
) -> Result<SerializedReply> {
    let reply = T::run(service, decode(&request.arguments)?)?;
    request.finish(reply)
}

pub(super) async fn run_fleet_tool<T: FleetTool>(
    service: &Service,
    request: Request,
) -> Result<SerializedReply> {
    let reply = T::run(service, &request.caller, decode(&request.arguments)?).await?;
    request.finish(reply)
}

/// Runs a tool that is about one agent.
pub(super) async fn run_tool(
    service: &Service,
    request: Request,
    tool: AnyTool,
) -> Result<SerializedReply> {
    let subject =
        request.subject.as_ref().ok_or_else(|| ToolError::internal("a call has no subject"))?;
    match run_and_commit(service, &request, subject, tool).await {
        Err(error) if error.is_rebuilding() && request.queued.is_none() => {
            queue_or_wait(service, &request, subject, tool).await
        }
        outcome => outcome,
    }
}

/// During a rebuild, queues the call if its tool allows that, and otherwise waits briefly.
async fn queue_or_wait(
    service: &Service,
    request: &Request,
    subject: &Subject,
    tool: AnyTool,
) -> Result<SerializedReply> {
    // A call that names a session is not queued, since the session cannot be checked until later.
    if subject.session.is_none()
        && let Some(reply) =
            (tool.decode)(&request.arguments)?.reply_if_queued(subject, &request.warnings)
    {
        let reply = reply?;
        service.enqueue(tool.spec.name, request, subject).await?;
        return Ok(reply);
    }
    service.store().wait_for_rebuild().await?;
    let earlier_calls = timeout(Store::REBUILD_WAIT, service.run_queued(Some(&subject.key)));
    earlier_calls.await.map_err(|_| ToolError::rebuilding())??;
    run_and_commit(service, request, subject, tool).await
}

/// Reads the record, runs the tool and commits. If another process wrote to the record meanwhile, it
/// does all three again.
async fn run_and_commit(
    service: &Service,
    request: &Request,
    subject: &Subject,
    tool: AnyTool,
) -> Result<SerializedReply> {
    let queued = request.queued.as_ref();
    let writes = tool.spec.effect != Effect::Reads;
    let key = request.idempotency_key.as_ref().filter(|_| writes);
    let digests = key.map(|key| IdempotencyDigests::of(key, &request.arguments));
    let digests = queued.map_or(digests, |queued| queued.idempotency);
    let idempotent = digests.map(|digests| IdempotentCall::new(tool.spec, digests));

    let guard = if writes { Some(service.store().lock_stream(&subject.key).await) } else { None };
    let mut attempt = 0;
    let (mut call, pending) = loop {
        let input = (tool.decode)(&request.arguments)?;
        let now = queued.map_or_else(|| service.now(), |queued| queued.received_at);
        let reply_to = idempotent.as_ref().map(IdempotentCall::key);
        let ahead = ReadAhead { failure: input.failure(), reply_to };
        let mut record = service.access().open_record(&request.caller, subject, ahead, now).await?;
        // An agent's queued calls run in order, and before any other call of that agent.
        if record.oldest_queued() != queued.map(|queued| queued.id) {
            return Err(ToolError::rebuilding());
        }
        record.dequeue();
        let mut call = Call::new(service, tool.spec, request, record, idempotent.clone());
        if !writes {
            call.wait_for_bulk_read().await;
        }
        let outcome = input.run(&mut call).await;
        // A repeated call gets the stored reply even if the tool failed, since the first call's
        // events may be what made it fail.
        if reply_to.is_some() && outcome.as_ref().is_err_and(|error| !error.kind.is_retryable()) {
            // Another process may have stored them after the head was read.
            let ahead = ReadAhead { failure: None, reply_to };
            call.record = service.store().record_with(&subject.key, ahead, now).await?;
        }
        if let Some(idempotent) = &idempotent
            && let Some(reply) = idempotent.stored_reply(&call.record)?
        {
            if let Some(queued) = queued {
                service.store().discard_queued(queued.id).await?;
            }
            return Ok(reply);
        }
        let pending = outcome?;
        match call.commit(pending.reply(), attempt > 0).await {
            Ok(()) => break (call, pending),
            Err(error) => {
                drop((call, pending));
                back_off_after_conflict(error, &mut attempt).await?
            }
        }
    };
    drop(guard);
    // A reply is cut to size only after its follow-up, so the turn lasts unless that may be slow.
    if tool.spec.effect == Effect::MayAskModel {
        call.end_bulk_read();
    }
    pending.follow_up(&mut call).await
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use delx_domain::Event;
    use delx_domain::event::Run;
    use delx_domain::search::Layer;
    use delx_domain::signing::SigningKey;
    use delx_store::testing::Scratch;
    use serde_json::json;

    use super::*;
    use crate::dispatch::{Registry, Tool};
    use crate::reply::{Reply, ToolOutput};
    use crate::{Rendered, RequestContext, Scope, Settings, Spec, Tier, object};

    static OTHER_REPLICA: Mutex<Option<Service>> = Mutex::new(None);

    /// A tool whose first run is overtaken by a copy on another replica, and fails because of it.
    #[derive(serde::Deserialize, serde::Serialize, schemars::JsonSchema)]
    struct Overtaken {}

    impl ToolOutput for Overtaken {}

    impl Tool for Overtaken {
        type Input = Self;
        type Output = Self;
        const SPEC: Spec = Spec {
            name: "overtaken",
            aliases: &[],
            summary: "",
            tier: Tier::All,
            scope: Scope::Agent,
            effect: Effect::Appends,
            is_injected: false,
        };

        async fn run(call: &mut Call, _: Self) -> Result<Reply<Self>> {
            let other = OTHER_REPLICA.lock().unwrap().take();
            if let Some(other) = other {
                assert_eq!(send(&other).await.error, None);
                return Err(ToolError::session_not_found());
            }
            call.append(Event::SessionOpened(Run::default()))?;
            Ok(Reply::bare("resume_session", Self {}))
        }
    }

    async fn send(service: &Service) -> Rendered {
        let arguments = object(json!({"agent_id": "ada", "idempotency_key": "once"}));
        service.call(&RequestContext::default(), "overtaken", arguments).await
    }

    #[tokio::test]
    async fn a_call_that_fails_because_its_copy_was_stored_gets_that_reply() {
        let scratch = Scratch::new().await.unwrap();
        let replica = async || {
            let mut registry = Registry::default();
            registry.add::<Overtaken>(Layer::Structure);
            let settings = Settings::local(String::new(), SigningKey::from([7; 32]));
            Service::new(Store::open(&scratch.location).await.unwrap(), registry, settings)
        };
        let (first, other) = (replica().await, replica().await);
        *OTHER_REPLICA.lock().unwrap() = Some(other);
        assert_eq!(send(&first).await.error, None);
    }
}
