use std::time::Instant;

use schemars::JsonSchema;
use serde::Serialize;

use super::headers::Headers;
use crate::answer::Page;
use crate::input::Target;
use crate::visit::Visit;
use crate::{Failure, Judgement, Outbound, Utility, shown};

/// Those that help to explain a failure.
const TELLING_HEADERS: [&str; 9] = [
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

pub struct UrlHealth;

#[derive(Serialize, JsonSchema)]
pub struct Output {
    #[serde(flatten)]
    page: Page,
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

    async fn run(outbound: &Outbound, target: Target<5>) -> Result<Output, Failure> {
        let visit = Visit::begin(outbound, &target, 0).await?;
        let start = Instant::now();
        // GET, because many servers answer HEAD differently.
        let response = visit.get(&visit.url, 0).await?;
        Ok(Output {
            latency_ms: start.elapsed().as_millis().try_into().unwrap_or(u64::MAX),
            page: Page::of(&visit.url, &response),
            healthy: response.status.is_success(),
            status_text: response.status.canonical_reason().unwrap_or_default(),
            redirected: response.redirects > 0,
            headers: Headers::of(&response, |name| {
                TELLING_HEADERS.contains(&name) || name.contains("ratelimit")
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
        shown::with_first(verdict, &self.page.problems)
    }
}
