//! A provider's HTTP reply, and the parts of reading it that all providers share.

use std::time::Duration;

use chrono::{DateTime, Utc};
use reqwest::header::HeaderMap;
use reqwest::{Response, StatusCode};
use serde::de::DeserializeOwned;

use super::Reason;

/// The limit on a reply's body: several times what the token limits allow, reasoning and padding
/// included.
const MAX_BODY_BYTES: usize = 1 << 20;

/// A provider's HTTP reply. It is not `Debug`, so that the body cannot be logged by accident.
pub(super) struct Reply {
    pub status: StatusCode,
    /// The delay that the headers ask for before the next request.
    pub retry_after: Option<Duration>,
    body: Vec<u8>,
}

impl Reply {
    pub async fn receive(response: Response) -> Result<Self, Reason> {
        let status = response.status();
        let retry_after = retry_after(response.headers(), Utc::now());
        let body = match read_body(response).await {
            Ok(body) => body,
            Err(reason) if status.is_success() => return Err(reason),
            // An error status says enough without its body.
            Err(_) => Vec::new(),
        };
        Ok(Self { status, retry_after, body })
    }

    /// Reads the body of an answer or an error. If it is not a `T`, the status decides the reason.
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, Reason> {
        serde_json::from_slice(&self.body).map_err(|error| match self.check_status() {
            Err(reason) => reason,
            // A gateway that loses its upstream ends a 200 early, sometimes after only padding.
            Ok(()) if error.is_eof() => Reason::Unavailable,
            Ok(()) => Reason::InvalidReply,
        })
    }

    pub fn check_status(&self) -> Result<(), Reason> {
        if self.status.is_success() { Ok(()) } else { Err(reason_for_status(self.status.as_u16())) }
    }
}

pub(super) fn reason_for_status(status: u16) -> Reason {
    match status {
        401 | 403 => Reason::Authentication,
        402 => Reason::QuotaExhausted,
        // Redirects are not followed, so one means that the API is not at this address.
        300..=399 | 404 => Reason::NotFound,
        408 | 504 | 524 => Reason::Timeout,
        409 => Reason::Unavailable,
        429 => Reason::RateLimited,
        400..=499 => Reason::BadRequest,
        _ => Reason::Unavailable,
    }
}

/// Reads a count of seconds that may have a fraction.
pub(super) fn parse_seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

async fn read_body(mut response: Response) -> Result<Vec<u8>, Reason> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|_| Reason::Unavailable)? {
        if body.len() + chunk.len() > MAX_BODY_BYTES {
            return Err(Reason::Oversized);
        }
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}

fn retry_after(headers: &HeaderMap, now: DateTime<Utc>) -> Option<Duration> {
    let header = |name: &str| headers.get(name)?.to_str().ok();
    let parse_milliseconds = |text| Some(parse_seconds(text)? / 1000);
    let parse_date = |text| (DateTime::parse_from_rfc2822(text).ok()?.to_utc() - now).to_std().ok();
    header("retry-after-ms")
        .and_then(parse_milliseconds)
        .or_else(|| header("retry-after").and_then(parse_seconds))
        .or_else(|| header("retry-after").and_then(parse_date))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wait_hints_are_read_in_every_form() {
        let now = "2026-01-01T00:00:00Z".parse().unwrap();
        for (milliseconds, standard, expected_milliseconds) in [
            ("250", "9", Some(250)),
            ("soon", "1.5", Some(1500)),
            ("", "Thu, 01 Jan 2026 00:01:00 GMT", Some(60_000)),
            ("", "Wed, 31 Dec 2025 00:00:00 GMT", None),
            ("-1", "NaN", None),
            ("inf", "1e99", None),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("retry-after-ms", milliseconds.parse().unwrap());
            headers.insert("retry-after", standard.parse().unwrap());
            assert_eq!(
                retry_after(&headers, now),
                expected_milliseconds.map(Duration::from_millis)
            );
        }
    }
}
