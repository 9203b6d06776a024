//! Running each kind of tool on a request that has passed validation.

use std::time::Duration;

use delx_store::Store;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::access::Subject;
use crate::any_tool::AnyTool;
use crate::call::Call;
use crate::dispatch::Request;
use crate::idempotency::{Digests, Repeat};
use crate::reply::Answer;
use crate::tool::{DiscoveryTool, FleetTool};
use crate::{Arguments, Effect, ErrorKind, Result, Service, ToolError};

/// How often a call is decided afresh while other processes keep writing to the same agent.
const ATTEMPTS: u64 = 40;

/// The arguments have been checked against the type's own schema, so a failure here is ours.
pub(crate) fn decode<T: DeserializeOwned>(arguments: &Arguments) -> Result<T> {
    T::deserialize(arguments).map_err(|_| ToolError::internal("clean arguments did not decode"))
}

pub(crate) async fn describe<T: DiscoveryTool>(
    service: &Service,
    request: Request,
) -> Result<Answer> {
    let reply = T::run(service, decode(&request.arguments)?)?;
    request.answer(reply)
}

pub(crate) async fn survey<T: FleetTool>(service: &Service, request: Request) -> Result<Answer> {
    let reply = T::run(service, &request.caller, decode(&request.arguments)?).await?;
    request.answer(reply)
}

pub(crate) async fn run(service: &Service, request: Request, tool: AnyTool) -> Result<Answer> {
    let subject =
        request.subject.as_ref().ok_or_else(|| ToolError::internal("a call has no subject"))?;
    match run_now(service, &request, subject, tool).await {
        Err(error) if error.is_rebuilding() && request.queued.is_none() => {
            // Boxed, so that the common call carries a small future.
            Box::pin(queue_or_wait(service, &request, subject, tool)).await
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
) -> Result<Answer> {
    // A session that the call names could not be checked before the call is acknowledged.
    if subject.session.is_none()
        && let Some(answer) =
            (tool.decode)(&request.arguments)?.answer_if_queued(subject, &request.warnings)
    {
        let answer = answer?;
        service.enqueue(tool.spec.name, request, subject).await?;
        return Ok(answer);
    }
    service.store().wait_for_rebuild().await?;
    let earlier_calls = timeout(Store::REBUILD_WAIT, service.run_queued(Some(&subject.key)));
    earlier_calls.await.map_err(|_| ToolError::rebuilding())??;
    run_now(service, request, subject, tool).await
}

async fn run_now(
    service: &Service,
    request: &Request,
    subject: &Subject,
    tool: AnyTool,
) -> Result<Answer> {
    let queued = request.queued.as_ref();
    let writes = tool.spec.effect != Effect::Reads;
    let key = request.idempotency_key.as_ref().filter(|_| writes);
    let digests = key.map(|key| Digests::of(key, &request.arguments));
    let digests = queued.map_or(digests, |queued| queued.idempotency);
    let repeat = digests.map(|digests| Repeat::new(tool.spec.name, digests));

    let turn = if writes { Some(service.store().turn(&subject.key).await) } else { None };
    let mut attempt = 0;
    let (mut call, decision) = loop {
        let input = (tool.decode)(&request.arguments)?;
        let now = queued.map_or_else(|| service.now(), |queued| queued.received_at);
        let failure = input.failure();
        let mut record = service.open_record(&request.caller, subject, failure, now).await?;
        // An agent's queued calls run in order, and before any other call of that agent.
        if record.oldest_queued() != queued.map(|queued| queued.id) {
            return Err(ToolError::rebuilding());
        }
        record.dequeue();
        let mut call = Call::new(service, tool.spec.name, request, record, repeat.clone());
        let outcome = input.run(&mut call).await;
        // Even an error gives way to the first answer: it may be the first call's own doing.
        if let Some(repeat) = &repeat
            && let Some(answer) = repeat.first_answer(&call.record).await?
        {
            if let Some(queued) = queued {
                service.store().discard_queued(queued.id).await?;
            }
            return Ok(answer);
        }
        let decision = outcome?;
        let reply = decision.reply();
        match call.commit(reply).await {
            Ok(()) => break (call, decision),
            Err(error) => pause_or_give_up(error, &mut attempt).await?,
        }
    };
    drop(turn);
    decision.follow_up(&mut call).await
}

/// After a conflict, waits a random moment so that rivals fall out of step.
pub(crate) async fn pause_or_give_up(error: ToolError, attempt: &mut u64) -> Result<()> {
    *attempt += 1;
    if error.kind != ErrorKind::Contended || *attempt >= ATTEMPTS {
        return Err(error);
    }
    tokio::time::sleep(Duration::from_micros(rand::random_range(0..*attempt * 1_000))).await;
    Ok(())
}
