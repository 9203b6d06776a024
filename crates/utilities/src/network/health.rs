//! Checks whether a URL is up.

use std::time::Instant;

use schemars::JsonSchema;
use serde::Serialize;

use super::headers::Headers;
use crate::budget::CheckBudget;
use crate::fetch_status::FetchStatus;
use crate::input::Target;
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

/// The headers that help to explain a failure, and so appear in the result.
const DIAGNOSTIC_HEADERS: [&str; 9] = [
    "content-type",
    "content-length",
    "server",
    "date",
    "cache-control",
    "location",
    "retry-after",
    "www-authenticate",
    "allow",
];

/// The utility that reports a URL's status, latency and redirects.
pub struct UrlHealth;

// The result of `util_url_health`.
#[derive(Serialize, JsonSchema)]
pub struct Output {
    #[serde(flatten)]
    page: FetchStatus,
    /// The status is 2xx.
    healthy: bool,
    status_text: &'static str,
    /// Until the last response's headers, with lookups and redirects.
    latency_ms: u64,
    redirected: bool,
    #[serde(flatten)]
    headers: Headers,
}

impl Utility for UrlHealth {
    type Input = Target<5>;
    type Output = Output;
    const NAME: &'static str = "util_url_health";
    const SUMMARY: &'static str = "Check whether a URL is up: status, latency and redirects.";

    async fn run(outbound: &Outbound, target: Target<5>) -> Result<Output, CheckFailure> {
        let budget = CheckBudget::begin(outbound, &target, 0).await?;
        let start = Instant::now();
        // This sends GET, because many servers answer HEAD differently.
        let response = budget.get(&budget.url, 0).await?;
        Ok(Output {
            latency_ms: start.elapsed().as_millis().try_into().unwrap_or(u64::MAX),
            page: FetchStatus::of(&budget.url, &response),
            healthy: response.status.is_success(),
            status_text: response.status.canonical_reason().unwrap_or_default(),
            redirected: response.redirects > 0,
            headers: Headers::of(&response, |name| {
                DIAGNOSTIC_HEADERS.contains(&name) || name.contains("ratelimit")
            }),
        })
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        if !self.healthy {
            return self.page.problems.join(" ");
        }
        let route = if self.redirected { ", after a redirect" } else { "" };
        let verdict =
            format!("It is up: HTTP {} in {} ms{route}.", self.page.status, self.latency_ms);
        display::with_first_problem(verdict, &self.page.problems)
    }
}
