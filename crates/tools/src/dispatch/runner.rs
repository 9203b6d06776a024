//! The second half of a call: run the tool on a validated request, and commit what it staged.

use delx_store::Store;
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
        let failure = input.failure();
        let mut record =
            service.access().open_record(&request.caller, subject, failure, now).await?;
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
        if let Some(idempotent) = &idempotent
            && let Some(reply) = idempotent.stored_reply(&call.record).await?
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
