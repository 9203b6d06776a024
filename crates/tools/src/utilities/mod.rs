//! The stateless checks as tools, and the boundary that keeps the Protocol free.
//!
//! A quota is spent and a price is asked only in [`run`], which takes a [`Utility`]. A Protocol tool
//! is a `Tool` and no `Utility`, and a price is keyed by a [`UtilityName`], which only a utility has.

mod quota;
mod sale;

use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Instant;

use delx_domain::search::Layer;
use delx_utilities::{Failure, Judgement, Utility};
pub use sale::{Paid, Pricing, Sale};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;

use crate::dispatch::Request;
use crate::input::is_spelling_of;
use crate::registry::Handler;
use crate::reply::{Answer, Reply, Report};
use crate::runner::decode;
use crate::{About, Effect, ErrorKind, Registry, Result, Service, Spec, Tier, ToolError, echo};

#[derive(Default)]
pub struct UtilityTerms {
    /// Unpaid calls in a UTC day, for each caller.
    pub daily_quota: Option<NonZeroU32>,
    pub pricing: Option<Pricing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UtilityName(&'static str);

impl UtilityName {
    pub fn all() -> Vec<Self> {
        struct Names(Vec<UtilityName>);
        impl delx_utilities::Visitor for Names {
            fn visit<U: Utility>(&mut self) {
                self.0.push(UtilityName(U::NAME));
            }
        }
        let mut names = Names(Vec::new());
        delx_utilities::each(&mut names);
        names.0
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }

    /// As it is in a route: `dns-lookup`.
    pub fn slug(self) -> String {
        self.0.trim_start_matches("util_").replace('_', "-")
    }

    pub fn path(self) -> String {
        format!("/api/v1/utilities/{}", self.slug())
    }
}

/// From a tool's name or its slug.
impl FromStr for UtilityName {
    type Err = ToolError;

    fn from_str(text: &str) -> Result<Self> {
        let is_named =
            |name: &Self| is_spelling_of(text, name.0) || is_spelling_of(text, &name.slug());
        Self::all().into_iter().find(is_named).ok_or_else(|| {
            let message = format!("There is no utility named {}.", echo(text));
            ToolError::new(ErrorKind::UnknownTool, message, "GET /api/v1/utilities lists them.")
        })
    }
}

#[derive(Serialize, JsonSchema)]
#[schemars(bound = "Found: JsonSchema")]
struct Output<Found> {
    tool_name: &'static str,
    latency_ms: u64,
    /// What was found. Beside an error, why the check could not be made.
    #[schemars(with = "FoundOrNot<Found>")]
    result: Found,
    /// What the result means.
    agent_report: String,
}

#[derive(JsonSchema)]
#[schemars(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum FoundOrNot<Found> {
    Found(Found),
    Not(Failure),
}

impl<Found: Serialize + JsonSchema + Send + Sync> Report for Output<Found> {}

impl delx_utilities::Visitor for Registry {
    fn visit<U: Utility>(&mut self) {
        let spec = Spec {
            name: U::NAME,
            aliases: &[],
            summary: U::SUMMARY,
            tier: Tier::Utilities,
            about: About::Target,
            effect: Effect::Reads,
        };
        let handler = Handler {
            with_agent: None,
            without_agent: Some(|service, request| Box::pin(run::<U>(service, request))),
        };
        self.insert::<U::Input, Output<U::Output>>(spec, Layer::Structure, handler);
    }
}

async fn run<U: Utility>(service: &Service, request: Request) -> Result<Answer> {
    let Request { caller, visitor, .. } = &request;
    let fleet = service.require_fleet(caller)?;
    if visitor.paid.is_none() {
        service.require_free(UtilityName(U::NAME))?;
        service.spend_quota(fleet, caller, visitor).await?;
    }
    let started = Instant::now();
    let result = U::run(&service.settings().outbound, decode(&request.arguments)?).await;
    // A failed check is not charged for, and is an answer all the same.
    if result.is_err() && visitor.paid.is_some() {
        service.spend_quota(fleet, caller, visitor).await?;
    }
    let result = result?;
    let output = Output {
        tool_name: U::NAME,
        latency_ms: started.elapsed().as_millis().try_into().unwrap_or(u64::MAX),
        agent_report: result.judgement(),
        result,
    };
    request.answer(Reply::bare("report_recovery_outcome", output))
}

impl From<Failure> for ToolError {
    fn from(failure: Failure) -> Self {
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
