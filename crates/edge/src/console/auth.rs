//! Signing in to the console, and out of it.
//!
//! The cookie holds the fleet key itself, so revoking the key signs its users out at once. Only the
//! console reads the cookie: it authorises no tool call.

use axum::extract::{Request, State};
use axum::http::uri::PathAndQuery;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use delx_tools::{ErrorKind, RequestContext, Service};
use maud::html;
use serde::Deserialize;

use super::layout;
use super::site::Site;
use crate::body::read_bytes;
use crate::middleware::origin::is_own_origin;
use crate::problem::Problem;
use crate::request_context;

const COOKIE_NAME: &str = "delx_console";
const COOKIE_MAX_AGE_SECONDS: u32 = 14 * 24 * 60 * 60;

/// The fields that the sign-in form posts.
#[derive(Default, Deserialize)]
#[serde(default)]
struct SignInForm {
    key: String,
    /// The page to show after signing in: what follows `/console` in its URL.
    next: String,
}

pub(super) fn key_from_cookie(headers: &HeaderMap) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter();
    let pairs = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b';'));
    let mut pairs = pairs.filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='));
    pairs.find(|(name, _)| *name == COOKIE_NAME).map(|(_, key)| key.to_owned())
}

/// Adds the header that stores `key` in the cookie, or that clears the cookie if `key` is `None`.
///
/// The cookie is `SameSite=Lax`, so that a link from a chat or an email opens without signing in
/// again.
fn with_cookie(site: &Site, key: Option<&str>, response: impl IntoResponse) -> Response {
    let secure = if site.base_url.starts_with("https:") { "; Secure" } else { "" };
    let (key, seconds) = key.map_or(("", 0), |key| (key, COOKIE_MAX_AGE_SECONDS));
    let root = &site.root;
    let cookie = format!(
        "{COOKIE_NAME}={key}; Path={root}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}"
    );
    ([(header::SET_COOKIE, cookie)], response).into_response()
}

/// The sign-in form, shown in place of the `requested` page. A cookie that did not work is cleared.
pub(super) fn sign_in_page(site: &Site, requested: &Uri, had_cookie: bool) -> Response {
    let requested = requested.path_and_query().map_or("", PathAndQuery::as_str);
    let next = requested.strip_prefix("/console").unwrap_or_default();
    if !had_cookie {
        return sign_in_form(site, next, None);
    }
    with_cookie(
        site,
        None,
        sign_in_form(site, next, Some("The key you signed in with no longer works.")),
    )
}

fn sign_in_form(site: &Site, next: &str, error: Option<&str>) -> Response {
    let body = html! {
        h1 { "Sign in" }
        p.quiet { "A fleet key opens the console for its fleet." }
        form.sign-in method="post" action={ (site.root) "/sign-in" } {
            input type="hidden" name="next" value=(next);
            label for="key" { "Fleet key" }
            input #key type="password" name="key" required autofocus autocomplete="current-password"
                placeholder="delx_key_…" aria-describedby=[error.map(|_| "fault")];
            @if let Some(error) = error { p #fault .fault role="alert" { (error) } }
            button.primary { "Sign in" }
        }
        p.quiet.small { "No key? On the server, run " br; code { "delx key create --fleet " (site.fleet_argument) } }
    };
    let page = layout::card_page(site, StatusCode::UNAUTHORIZED, "Sign in", &body);
    ([(header::WWW_AUTHENTICATE, "Bearer")], page).into_response()
}

/// Guards a form against cross-site request forgery. A browser sends the page's origin with every
/// POST, and another site's page cannot send this server's.
fn require_own_origin(site: &Site, headers: &HeaderMap) -> Result<(), Problem> {
    if is_own_origin(headers, &site.base_url) {
        return Ok(());
    }
    let hint = "Open the console, and use the form there.";
    Err(Problem::new(StatusCode::FORBIDDEN, "This form was not sent from the console.", hint))
}

pub(super) async fn sign_in(State(service): State<Service>, request: Request) -> Response {
    let (site, (parts, body)) = (Site::new(&service), request.into_parts());
    let read = async {
        require_own_origin(&site, &parts.headers)?;
        Ok(serde_urlencoded::from_bytes(&read_bytes(body).await?).unwrap_or_default())
    };
    let SignInForm { key, next } = match read.await {
        Ok(form) => form,
        Err(problem) => return layout::error_page(&site, &problem),
    };
    // The redirect always starts with the console's own path, so `next` cannot lead to another
    // site.
    let is_a_page = |next: &&str| {
        next.starts_with(['/', '?']) && next.bytes().all(|byte| byte.is_ascii_graphic())
    };
    let next = Some(next.as_str()).filter(is_a_page).unwrap_or_default();
    let context = RequestContext {
        token: Some(key.clone()),
        ..request_context::from_extensions(&parts.extensions)
    };
    let message = match delx_tools::fleet::FleetAccess::open(&service, &context).await {
        Ok(_) => {
            return with_cookie(
                &site,
                Some(key.trim()),
                Redirect::to(&format!("{}{next}", site.root)),
            );
        }
        Err(error) => match error.kind {
            ErrorKind::Unauthenticated => "That key is unknown, or has been revoked.",
            ErrorKind::Forbidden => "That is one agent's token. The console needs a fleet key.",
            _ => return layout::error_page(&site, &error.into()),
        },
    };
    sign_in_form(&site, next, Some(message))
}

pub(super) async fn sign_out(State(service): State<Service>, headers: HeaderMap) -> Response {
    let site = Site::new(&service);
    match require_own_origin(&site, &headers) {
        Ok(()) => with_cookie(&site, None, Redirect::to(&site.root)),
        Err(problem) => layout::error_page(&site, &problem),
    }
}

pub(super) async fn redirect_to_overview(State(service): State<Service>) -> Redirect {
    Redirect::to(&Site::new(&service).root)
}
