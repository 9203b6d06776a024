//! Describes the status of a fetch, for the results of the utilities that request a URL.

use schemars::JsonSchema;
use serde::Serialize;
use url::Url;

use crate::display;
use crate::outbound::{Response, StatusCode};

/// The keys that every result about one page starts with.
#[derive(Serialize, JsonSchema)]
pub struct FetchStatus {
    url: String,
    /// After any redirects.
    final_url: String,
    pub(crate) status: u16,
    /// An answer came, of whatever status.
    reachable: bool,
    pub(crate) problems: Vec<String>,
}

impl FetchStatus {
    pub(crate) fn of(url: &Url, response: &Response) -> Self {
        let is_downgrade = url.scheme() == "https" && response.url.scheme() == "http";
        let downgrade = is_downgrade.then(|| "It redirects from HTTPS to plain HTTP.".to_owned());
        Self {
            url: display::url(url),
            final_url: display::url(&response.url),
            status: response.status.as_u16(),
            reachable: true,
            problems: status_problem(response.status).into_iter().chain(downgrade).collect(),
        }
    }
}

/// A sentence that explains an HTTP status, or `None` for a success.
pub(crate) fn status_problem(status: StatusCode) -> Option<String> {
    let meaning = match status.as_u16() {
        200..=299 => return None,
        300..=399 => "a redirect that leads nowhere",
        401 | 403 | 407 => "it is up, and refuses an anonymous caller",
        402 => "it is up, and asks for payment",
        404 | 410 => "it is up, and has nothing at this path",
        405 => "it is up, and does not take this method",
        429 => "it is up, and is limiting requests",
        400..=499 => "it is up, and rejects the request",
        502 | 504 => "a gateway is up, and the service behind it is not answering",
        503 => "it is overloaded or down for maintenance",
        500..=599 => "it is failing",
        _ => "a status with no standard meaning",
    };
    Some(format!("The server answered HTTP {}: {meaning}.", status.as_u16()))
}
