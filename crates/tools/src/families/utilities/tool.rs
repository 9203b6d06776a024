//! Registers each utility as a tool, and runs it.

use std::time::Instant;

use delx_domain::search::Layer;
use delx_utilities::{CheckFailure, Judgement, Utility};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;

use super::quota::spend_quota;
use super::sale::require_free;
use crate::dispatch::{Handler, Request};
use crate::input::decode;
use crate::reply::{Reply, SerializedReply, ToolOutput};
use crate::{
    Effect, Entry, ErrorKind, Registry, Result, Scope, Service, Spec, Tier, ToolError, UtilityName,
};

pub(crate) fn register(registry: &mut Registry) {
    delx_utilities::visit_each(&mut Registrar(registry));
}

/// Adds each utility that it visits to a registry.
struct Registrar<'a>(&'a mut Registry);

#[derive(Serialize, JsonSchema)]
#[schemars(bound = "Found: JsonSchema")]
struct Output<Found> {
    tool_name: &'static str,
    latency_ms: u64,
    /// What was found. Beside an error, why the check could not be made.
    #[schemars(with = "FindingsOrFailure<Found>")]
    result: Found,
    /// What the result means.
    agent_report: String,
}

// The schema of `result`, which holds a `CheckFailure` when the call is an error.
#[derive(JsonSchema)]
#[schemars(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum FindingsOrFailure<Found> {
    Found(Found),
    Not(CheckFailure),
}

impl<Found: Serialize + JsonSchema + Send + Sync> ToolOutput for Output<Found> {}

impl delx_utilities::UtilityVisitor for Registrar<'_> {
    fn visit<U: Utility>(&mut self) {
        let spec = Spec {
            name: U::NAME,
            aliases: &[],
            summary: U::SUMMARY,
            tier: Tier::Utilities,
            scope: Scope::External,
            effect: Effect::Reads,
            is_injected: false,
        };
        let handler = Handler {
            with_agent: None,
            without_agent: Some(|service, request| Box::pin(run::<U>(service, request))),
        };
        let entry = Entry::new::<U::Input, Output<U::Output>>(spec, Layer::Structure, handler);
        self.0.insert(entry.reaching_out(U::USES_NETWORK));
    }
}

/// Runs one utility. An unpaid call needs a free utility and spends quota.
async fn run<U: Utility>(service: &Service, request: Request) -> Result<SerializedReply> {
    let Request { caller, request_context, .. } = &request;
    let fleet = service.access().require_fleet(caller)?;
    if request_context.paid.is_none() {
        require_free(service, UtilityName::of::<U>())?;
        spend_quota(service, fleet, caller, request_context).await?;
    }
    let started = Instant::now();
    let result = U::run(&service.settings().outbound, decode(&request.arguments)?).await;
    // A failed check is not charged for. It still tells the caller something, so it spends quota.
    if result.is_err() && request_context.paid.is_some() {
        spend_quota(service, fleet, caller, request_context).await?;
    }
    let result = result?;
    let output = Output {
        tool_name: U::NAME,
        latency_ms: started.elapsed().as_millis().try_into().unwrap_or(u64::MAX),
        agent_report: result.judgement(),
        result,
    };
    request.finish(Reply::bare("report_recovery_outcome", output))
}

impl From<CheckFailure> for ToolError {
    fn from(failure: CheckFailure) -> Self {
        let (kind, hint) = match failure.error_name {
            "invalid_argument" | "invalid_url" => {
                (ErrorKind::InvalidArgument, "Mend it and call again.")
            }
            "blocked_address" => {
                (ErrorKind::InvalidArgument, "Check that address from your own machine.")
            }
            "busy" => (ErrorKind::Unavailable, "Try again shortly."),
            _ => (
                ErrorKind::CheckFailed,
                "This is how the target looks from the server. It may look otherwise from your machine.",
            ),
        };
        Self::new(kind, &failure.error, hint).with(json!({"result": failure}))
    }
}
