//! Shows a URL's response headers, and checks its security headers.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::budget::CheckBudget;
use crate::fetch_status::FetchStatus;
use crate::input::Target;
use crate::lists::Omitted;
use crate::outbound::Response;
use crate::outbound::header::{HeaderName, SET_COOKIE};
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_HEADERS: usize = 50;
const VALUE_CHARS: usize = 500;
const SECURITY_HEADERS: [&str; 6] = [
    "strict-transport-security",
    "content-security-policy",
    "x-frame-options",
    "x-content-type-options",
    "referrer-policy",
    "permissions-policy",
];

/// The utility that inspects response headers.
pub struct HttpHeadersInspect;

// A response's headers, as a result shows them.
#[derive(Serialize, JsonSchema)]
pub(super) struct Headers {
    /// By lower-case name. Cookies are shown without their values.
    headers: BTreeMap<String, String>,
    #[serde(flatten)]
    omitted: Omitted,
}

fn without_value(cookie: &str) -> String {
    let (pair, attributes) = cookie.split_at(cookie.find(';').unwrap_or(cookie.len()));
    format!("{}=…{attributes}", pair.split_once('=').map_or("", |(name, _)| name))
}

impl Headers {
    pub fn of(response: &Response, is_wanted: impl Fn(&str) -> bool) -> Self {
        let entry = |name: &HeaderName| {
            let values = response.headers.get_all(name).iter().map(|value| {
                let value = String::from_utf8_lossy(value.as_bytes());
                if name == SET_COOKIE { without_value(&value) } else { value.into_owned() }
            });
            let joined = values.collect::<Vec<_>>().join(", ");
            (display::text(name.as_str()), display::line(&joined, VALUE_CHARS))
        };
        let names = response.headers.keys().filter(|name| is_wanted(name.as_str()));
        let mut omitted = Omitted::default();
        Self { headers: omitted.cap("headers", MAX_HEADERS, names.map(entry)), omitted }
    }
}

// The result of `util_http_headers_inspect`.
#[derive(Serialize, JsonSchema)]
pub struct Output {
    #[serde(flatten)]
    page: FetchStatus,
    #[serde(flatten)]
    headers: Headers,
    security_headers_present: Vec<&'static str>,
    missing_security_headers: Vec<&'static str>,
}

/// Describes each security header that is sent but has no effect.
fn ineffective_headers(response: &Response) -> impl Iterator<Item = String> {
    let value = |name| response.header(name).map(str::to_ascii_lowercase);
    let transport = value("strict-transport-security");
    let is_off = |policy: &String| policy.split(';').any(|part| part.trim() == "max-age=0");
    let checks = [
        (
            transport.is_some() && response.url.scheme() == "http",
            "Browsers ignore strict-transport-security over plain HTTP.",
        ),
        (transport.as_ref().is_some_and(is_off), "max-age=0 turns strict-transport-security off."),
        (
            value("x-content-type-options").is_some_and(|value| !value.contains("nosniff")),
            "x-content-type-options has no effect unless it is nosniff.",
        ),
        (
            value("access-control-allow-origin").is_some_and(|origin| origin == "*")
                && value("access-control-allow-credentials").is_some_and(|value| value == "true"),
            "Browsers refuse credentials when access-control-allow-origin is *.",
        ),
    ];
    checks.into_iter().filter(|(applies, _)| *applies).map(|(_, problem)| problem.into())
}

impl Utility for HttpHeadersInspect {
    type Input = Target;
    type Output = Output;
    const NAME: &'static str = "util_http_headers_inspect";
    const SUMMARY: &'static str =
        "Show a URL's response headers, and which security headers it lacks.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Output, CheckFailure> {
        let budget = CheckBudget::begin(outbound, &target, 0).await?;
        let response = budget.get(&budget.url, 0).await?;
        let mut page = FetchStatus::of(&budget.url, &response);
        page.problems.extend(ineffective_headers(&response));
        let (present, missing) =
            SECURITY_HEADERS.into_iter().partition(|name| response.headers.contains_key(*name));
        Ok(Output {
            page,
            headers: Headers::of(&response, |_| true),
            security_headers_present: present,
            missing_security_headers: missing,
        })
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        let verdict = match &self.missing_security_headers[..] {
            [] => "It sends all the usual security headers.".into(),
            missing => format!("It does not send {}.", missing.join(", ")),
        };
        display::with_first_problem(verdict, &self.page.problems)
    }
}
