//! Checks a request's `Host`, `Origin` and forwarding headers against the server's access mode.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use delx_tools::{AccessMode, Settings};
use tower_http::validate_request::ValidateRequest;

use crate::problem::Problem;

/// Headers that show that a request came through a proxy.
const FORWARDING_HEADERS: [&str; 6] =
    ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via"];

/// Refuses with 403 a request from somewhere that the access mode does not allow.
#[derive(Clone)]
pub(crate) struct OriginCheck {
    mode: AccessMode,
    base_url: Arc<str>,
}

impl OriginCheck {
    pub fn new(settings: &Settings) -> Self {
        Self { mode: settings.access, base_url: settings.base_url.as_str().into() }
    }
}

impl ValidateRequest<Body> for OriginCheck {
    type ResponseBody = Body;

    fn validate(&mut self, request: &mut Request) -> Result<(), Response> {
        let checked = match self.mode {
            AccessMode::Local => check_local(request.headers()),
            AccessMode::Private => check_private(request.headers(), &self.base_url),
            AccessMode::Public => Ok(()),
        };
        checked.map_err(Problem::into_response)
    }
}

/// Local mode asks its owner for no credential, so it must not serve a request that the owner's
/// browser or proxy makes for someone else.
fn check_local(headers: &HeaderMap) -> Result<(), Problem> {
    let forbidden = |message| {
        let hint = "To serve others, start with DELX_ACCESS=private or DELX_ACCESS=public.";
        Err(Problem::new(StatusCode::FORBIDDEN, message, hint))
    };
    if FORWARDING_HEADERS.into_iter().any(|name| headers.contains_key(name)) {
        return forbidden("A server in local mode takes no forwarded request.");
    }
    let is_local = [header::HOST, header::ORIGIN]
        .into_iter()
        .filter_map(|name| headers.get(name))
        .all(|value| authority(value.as_bytes()).is_some_and(|found| is_loopback(found.host())));
    if !is_local {
        return forbidden("A server in local mode takes only a loopback Host and Origin.");
    }
    Ok(())
}

/// A private server serves its own pages, and clients that are not browsers and send no `Origin`.
fn check_private(headers: &HeaderMap, base_url: &str) -> Result<(), Problem> {
    if headers.contains_key(header::ORIGIN) && !is_own_origin(headers, base_url) {
        return Err(Problem::new(
            StatusCode::FORBIDDEN,
            "A private server takes no request from another site's page.",
            "Call it from a server or an agent.",
        ));
    }
    Ok(())
}

/// Whether a browser says that the request comes from one of this server's pages.
pub(crate) fn is_own_origin(headers: &HeaderMap, base_url: &str) -> bool {
    let authority_in = |name| headers.get(name).and_then(|value| authority(value.as_bytes()));
    let own = [authority_in(header::HOST), authority(base_url.as_bytes())];
    authority_in(header::ORIGIN).is_some_and(|origin| own.contains(&Some(origin)))
}

fn authority(url: &[u8]) -> Option<Authority> {
    Uri::try_from(url).ok()?.into_parts().authority
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.is_loopback())
}
