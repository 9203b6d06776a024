//! Checks a URL's x402 payment terms and its server's discovery documents.

use futures_util::future::{join_all, join3};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::challenge::{Challenge, Method};
use super::{MAX_BYTES, resources};
use crate::budget::CheckBudget;
use crate::fetch_status::status_problem;
use crate::input::Target;
use crate::partial_json::Keep::{self, Each, Fields, Scalar};
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const DOCUMENTS: [(&str, &str); 4] = [
    ("status", "/api/v1/status"),
    ("tools", "/api/v1/tools?format=ultracompact"),
    ("reliability", "/api/v1/reliability"),
    ("openapi", "/spec/openapi.json"),
];
/// The memory that a probe needs. It fetches `DOCUMENTS`, the list of resources and the challenge
/// at the same time.
pub(super) const BODY_BYTES: usize = (DOCUMENTS.len() + 2) * MAX_BYTES;

static TOOLS: Keep = Fields(&[("tools", Each(&Scalar)), ("count", Scalar)]);

/// The utility that probes an x402 server.
pub struct X402ServerProbe;

// The arguments of `util_x402_server_probe` and `util_x402_server_audit`.
#[derive(Deserialize, JsonSchema)]
pub struct Input {
    #[serde(flatten)]
    pub(super) target: Target,
    /// How to request `url` unpaid, since routes are priced by method. POST sends `{}`.
    #[serde(default)]
    pub(super) method: Method,
}

// The result of `util_x402_server_probe`.
#[derive(Serialize, JsonSchema)]
pub struct Output {
    url: String,
    reachable_count: usize,
    check_count: usize,
    resource_count: usize,
    tool_count: u64,
    pub(super) checks: Vec<Check>,
    /// From `url`, or else from the first listed resource. Absent if neither asked for payment.
    pub(super) challenge: Option<Challenge>,
}

// The result of fetching one discovery document.
#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Check {
    pub name: &'static str,
    url: String,
    status: Option<u16>,
    /// It was served, as JSON.
    pub reachable: bool,
    error: Option<String>,
    #[serde(skip)]
    document: Value,
}

async fn check(budget: &CheckBudget<'_>, name: &'static str, path: &str) -> Check {
    let url = budget.url_at(path);
    let mut status = None;
    let read = async {
        let response = budget.get(&url, MAX_BYTES).await.map_err(|failure| failure.error)?;
        status = Some(response.status.as_u16());
        status_problem(response.status).map_or(Ok(()), Err)?;
        let parse = move || match TOOLS.read_json(&response.text()) {
            Err(error) if error.is_eof() && response.truncated => Ok(Value::Null),
            outcome => outcome.map_err(|_| "The answer cannot be read as JSON.".to_owned()),
        };
        budget.parse(parse).await.map_err(|failure| failure.error)?
    };
    let outcome = read.await;
    let (reachable, error) = (outcome.is_ok(), outcome.as_ref().err().cloned());
    Check {
        name,
        url: display::url(&url),
        status,
        reachable,
        error,
        document: outcome.unwrap_or_default(),
    }
}

/// Probes the server, and also returns its list of resources. It fails only if no request got a
/// response.
pub(super) async fn probe(
    budget: &CheckBudget<'_>,
    method: Method,
) -> Result<(Output, resources::Output), CheckFailure> {
    let (direct, listing, mut checks) = join3(
        Challenge::at(budget, &budget.url, method),
        resources::Output::fetch(budget),
        join_all(DOCUMENTS.map(|(name, path)| check(budget, name, path))),
    )
    .await;
    if let (Err(failure), Err(_)) = (&direct, &listing)
        && checks.iter().all(|check| check.status.is_none())
    {
        return Err(failure.clone());
    }
    let status = listing.as_ref().ok().map(|listing| listing.status);
    let listing = listing.unwrap_or_else(|failure| resources::Output::absent(failure.error));
    let asks_payment = |challenge: &Challenge| challenge.status == 402;
    let mut challenge = direct.ok().filter(asks_payment);
    if challenge.is_none()
        && let Some(url) = listing.sample(&budget.url)
    {
        challenge = Challenge::at(budget, &url, Method::Get).await.ok().filter(asks_payment);
    }
    let tools =
        checks.iter().find(|check| check.name == "tools").and_then(|Check { document, .. }| {
            document["count"].as_u64().or_else(|| Some(document["tools"].as_array()?.len() as u64))
        });
    let discovery = Check {
        name: "x402_discovery",
        url: display::url(&budget.url_at(resources::PATH)),
        status,
        reachable: listing.reachable,
        error: listing.problems.first().cloned(),
        ..Check::default()
    };
    checks.insert(0, discovery);
    let output = Output {
        url: display::url(&budget.url),
        reachable_count: checks.iter().filter(|check| check.reachable).count(),
        check_count: checks.len(),
        resource_count: listing.resource_count,
        tool_count: tools.unwrap_or(0),
        checks,
        challenge,
    };
    Ok((output, listing))
}

impl Utility for X402ServerProbe {
    type Input = Input;
    type Output = Output;
    const NAME: &'static str = "util_x402_server_probe";
    const SUMMARY: &'static str =
        "Check a URL's x402 payment terms and its server's discovery documents. Nothing is paid.";

    async fn run(outbound: &Outbound, input: Input) -> Result<Output, CheckFailure> {
        let budget = CheckBudget::begin(outbound, &input.target, BODY_BYTES).await?;
        Ok(probe(&budget, input.method).await?.0)
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        let served = format!(
            "The server has {} of {} discovery documents",
            self.reachable_count, self.check_count
        );
        match &self.challenge {
            None => format!("{served}, and no request was answered with a 402."),
            Some(terms) if terms.valid => {
                format!("{served}, and its payment terms are well formed.")
            }
            Some(terms) => display::with_first_problem(
                format!("{served}, but its 402 cannot be paid."),
                &terms.problems,
            ),
        }
    }
}
