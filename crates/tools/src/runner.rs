//! Running each kind of tool on a request that has passed validation.

use std::time::Duration;

use serde::de::DeserializeOwned;

use crate::call::Call;
use crate::dispatch::Request;
use crate::idempotency::Repeat;
use crate::reply::Answer;
use crate::tool::{DiscoveryTool, FleetTool, Tool};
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

pub(crate) async fn run<T: Tool>(service: &Service, request: Request) -> Result<Answer> {
    let subject =
        request.subject.as_ref().ok_or_else(|| ToolError::internal("a call has no subject"))?;
    let writes = T::SPEC.effect != Effect::Reads;
    let key = request.idempotency_key.as_ref().filter(|_| writes);
    let repeat = key.map(|key| Repeat::new(T::SPEC.name, key, &request.arguments));

    let turn = if writes { Some(service.store().turn(&subject.key).await) } else { None };
    let mut attempt = 0;
    let (mut call, reply) = loop {
        let input = decode(&request.arguments)?;
        let record = service.open_record(&request.caller, subject, T::failure(&input)).await?;
        let mut call = Call::new(service, T::SPEC.name, &request, record, repeat.clone());
        let outcome = T::run(&mut call, input).await;
        // Even an error gives way to the first answer: it may be the first call's own doing.
        if let Some(repeat) = &repeat
            && let Some(answer) = repeat.first_answer(&call.record).await?
        {
            return Ok(answer);
        }
        let reply = outcome?;
        match call.commit(&reply).await {
            Ok(()) => break (call, reply),
            Err(error) => pause_or_give_up(error, &mut attempt).await?,
        }
    };
    drop(turn);
    T::follow_up(&mut call, reply).await.answer()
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
