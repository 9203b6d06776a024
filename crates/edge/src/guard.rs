//! What every request passes through: where it may come from, and the headers that every reply has.

use std::net::IpAddr;
use std::time::Instant;

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use delx_tools::{AccessMode, Allowance, Settings};
use ipnet::IpNet;

use crate::problem::Problem;
use crate::{VERSION, visitor};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

type Header = (HeaderName, HeaderValue);

const fn fixed(name: &'static str, value: &'static str) -> Header {
    (HeaderName::from_static(name), HeaderValue::from_static(value))
}

const HSTS: Header = fixed("strict-transport-security", "max-age=31536000");
const ALWAYS: [Header; 6] = [
    fixed("x-delx-catalog-version", VERSION),
    fixed("cache-control", "no-store"),
    fixed("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
    fixed("referrer-policy", "no-referrer"),
    fixed("x-content-type-options", "nosniff"),
    fixed("x-frame-options", "DENY"),
];

/// A commons is open to any page. That is safe, since no credential is sent without being asked for.
const ANY_ORIGIN: [Header; 5] = [
    fixed("access-control-allow-origin", "*"),
    fixed("access-control-allow-methods", "GET, POST, DELETE, OPTIONS"),
    fixed("access-control-allow-headers", "*, authorization"),
    fixed("access-control-expose-headers", "*"),
    fixed("access-control-max-age", "7200"),
];

const FORWARDING: [&str; 6] =
    ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via"];

pub(crate) async fn inspect<Next: Future<Output = Response>>(
    settings: &Settings,
    trusted_proxies: &[IpNet],
    mut request: Request,
    next: impl FnOnce(Request) -> Next,
) -> Response {
    let started = Instant::now();
    let visitor = visitor::identify(&request, trusted_proxies);
    let mut response = match refusal(settings.access, &settings.base_url, request.headers()) {
        Some(problem) => problem.into_response(),
        None if request.method() == Method::OPTIONS => StatusCode::NO_CONTENT.into_response(),
        None => {
            request.extensions_mut().insert(visitor.clone());
            next(request).await
        }
    };

    // Neither the path nor the query is logged, since either may hold an agent's text.
    let (request_id, status) = (visitor.request_id, response.status().as_u16());
    let ms = started.elapsed().as_millis();
    match status {
        400.. => tracing::info!(%request_id, status, ms, "a request was refused"),
        _ => tracing::debug!(%request_id, status, ms, "a request was answered"),
    }

    let was_limited = response.status() == StatusCode::TOO_MANY_REQUESTS;
    let headers = response.headers_mut();
    headers.reserve(ALWAYS.len() + 1);
    let cors = ANY_ORIGIN.into_iter().filter(|_| settings.access == AccessMode::Public);
    let hsts = settings.base_url.starts_with("https:").then_some(HSTS);
    for (name, value) in ALWAYS.into_iter().chain(cors).chain(hsts) {
        headers.entry(name).or_insert(value);
    }
    headers.extend(visitor.request_id.to_string().try_into().ok().map(|id| (REQUEST_ID, id)));
    if let Some(Allowance { limit, remaining, reset_seconds, retry_after_seconds }) =
        visitor.allowance()
    {
        headers.insert("x-ratelimit-limit", limit.into());
        headers.insert("x-ratelimit-remaining", remaining.into());
        headers.insert("x-ratelimit-reset", reset_seconds.into());
        headers.extend(
            retry_after_seconds
                .filter(|_| was_limited)
                .map(|wait| (header::RETRY_AFTER, wait.into())),
        );
    }
    response
}

fn refusal(mode: AccessMode, base_url: &str, headers: &HeaderMap) -> Option<Problem> {
    let forbid = |message, hint| Problem::new(StatusCode::FORBIDDEN, message, hint);
    match mode {
        // With no credential to ask for, being on this machine is the whole of the check.
        AccessMode::Local => {
            const HINT: &str =
                "To serve others, start with DELX_ACCESS=private or DELX_ACCESS=public.";
            if FORWARDING.iter().any(|name| visitor::sent(headers, name).is_some()) {
                return Some(forbid("A server in local mode takes no forwarded request.", HINT));
            }
            let is_foreign = [header::HOST, header::ORIGIN]
                .into_iter()
                .filter_map(|name| headers.get(name))
                .any(|named| {
                    !authority(named.as_bytes()).is_some_and(|named| is_loopback(named.host()))
                });
            is_foreign.then(|| {
                forbid("A server in local mode takes only a loopback Host and Origin.", HINT)
            })
        }
        AccessMode::Private => {
            let is_foreign =
                headers.contains_key(header::ORIGIN) && !is_own_origin(headers, base_url);
            is_foreign.then(|| {
                forbid(
                    "A private server takes no request from another site's page.",
                    "Call it from a server or an agent.",
                )
            })
        }
        AccessMode::Public => None,
    }
}

fn authority(url: &[u8]) -> Option<Authority> {
    Uri::try_from(url).ok()?.into_parts().authority
}

/// Whether a browser says that the request comes from one of this server's pages.
pub(crate) fn is_own_origin(headers: &HeaderMap, base_url: &str) -> bool {
    let named = |name| headers.get(name).and_then(|value| authority(value.as_bytes()));
    let ours = [named(header::HOST), authority(base_url.as_bytes())];
    named(header::ORIGIN).is_some_and(|origin| ours.contains(&Some(origin)))
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
}
