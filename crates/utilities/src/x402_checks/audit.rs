//! Scores how ready an x402 server is for paying agents.

use delx_domain::vocabulary;
use schemars::JsonSchema;
use serde::Serialize;

use super::probe::{self, BODY_BYTES, Input, probe};
use super::resources;
use crate::budget::CheckBudget;
use crate::crawl::openapi;
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

/// The utility that scores an x402 server and lists its gaps.
pub struct X402ServerAudit;

vocabulary! {
    enum Level { Weak, Good, Excellent }
}

// The result of `util_x402_server_audit`.
#[derive(Serialize, JsonSchema)]
pub struct Output {
    url: String,
    /// From 0 to 100.
    audit_score: u8,
    audit_level: Level,
    /// The most serious first.
    gaps: Vec<String>,
    probe: probe::Output,
    resources: resources::Output,
    openapi: openapi::Output,
}

/// The score and the gaps that lowered it. Half of the score is for terms that a client could pay,
/// and half for helping a client find them.
fn score(
    probe: &probe::Output,
    listing: &resources::Output,
    has_openapi: bool,
) -> (u8, Vec<String>) {
    let is_listed = listing.resource_count > 0;
    let (mut score, mut gaps) = match &probe.challenge {
        Some(terms) => {
            (if terms.valid { 50 } else { 0 }, [&terms.problems[..], &terms.warnings].concat())
        }
        None => {
            let gap =
                "No 402 was seen, so the terms are unchecked; give a paid URL and its method.";
            (if is_listed { 25 } else { 0 }, vec![gap.to_owned()])
        }
    };
    let names_network =
        !listing.networks.is_empty() || probe.challenge.as_ref().is_some_and(|terms| terms.valid);
    let serves = |name| probe.checks.iter().any(|check| check.name == name && check.reachable);
    for (points, is_met, gap) in [
        (15, is_listed, "No resources are listed at /.well-known/x402."),
        (10, names_network, "No payment network is named."),
        (10, has_openapi, "No OpenAPI description could be read."),
        (5, serves("status"), "There is no status at /api/v1/status."),
        (5, serves("tools"), "There is no tool list at /api/v1/tools."),
        (5, serves("reliability"), "There is no record of reliability at /api/v1/reliability."),
    ] {
        if is_met { score += points } else { gaps.push(gap.into()) }
    }
    (score, gaps)
}

impl Utility for X402ServerAudit {
    type Input = Input;
    type Output = Output;
    const NAME: &'static str = "util_x402_server_audit";
    const SUMMARY: &'static str =
        "Score how ready an x402 server is for paying agents, and list the gaps. Nothing is paid.";

    async fn run(outbound: &Outbound, input: Input) -> Result<Output, CheckFailure> {
        let budget =
            CheckBudget::begin(outbound, &input.target, BODY_BYTES + openapi::MAX_BYTES).await?;
        let (probed, openapi) =
            tokio::join!(probe(&budget, input.method), openapi::Output::search(&budget, None));
        let (probe, resources) = probed?;
        let openapi = openapi.unwrap_or_else(|failure| openapi::Output::absent(failure.error));
        let (audit_score, gaps) = score(&probe, &resources, openapi.reachable);
        let audit_level = match audit_score {
            85.. => Level::Excellent,
            60.. => Level::Good,
            _ => Level::Weak,
        };
        Ok(Output {
            url: display::url(&budget.url),
            audit_score,
            audit_level,
            gaps,
            probe,
            resources,
            openapi,
        })
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        let verdict =
            format!("It scores {} of 100, which is {}.", self.audit_score, self.audit_level);
        display::with_first_problem(verdict, &self.gaps)
    }
}
