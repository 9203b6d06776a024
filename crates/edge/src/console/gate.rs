//! Signing in and out. The cookie holds the fleet key itself, so revoking the key ends it at once.
//! Only the console reads it: it authorises no call.

use axum::extract::{Request, State};
use axum::http::uri::PathAndQuery;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use delx_tools::{ErrorKind, RequestContext, Service};
use maud::html;
use serde::Deserialize;

use super::frame;
use super::site::Site;
use crate::body::received;
use crate::guard::is_own_origin;
use crate::problem::Problem;
use crate::rest::visitor_of;

const COOKIE: &str = "delx_console";
const KEPT_SECONDS: u32 = 14 * 24 * 60 * 60;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Form {
    key: String,
    /// What follows `/console` in the address that was asked for.
    next: String,
}

pub(super) fn held_key(headers: &HeaderMap) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter();
    let pairs = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b';'));
    let mut pairs = pairs.filter_map(|pair| str::from_utf8(pair).ok()?.trim().split_once('='));
    pairs.find(|(name, _)| *name == COOKIE).map(|(_, key)| key.to_owned())
}

/// `Lax`, so that a link to the console opens from a chat or a mail without signing in again.
fn holding(site: &Site, key: Option<&str>, response: impl IntoResponse) -> Response {
    let secure = if site.base_url.starts_with("https:") { "; Secure" } else { "" };
    let (key, seconds) = key.map_or(("", 0), |key| (key, KEPT_SECONDS));
    let root = &site.root;
    let cookie =
        format!("{COOKIE}={key}; Path={root}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
    ([(header::SET_COOKIE, cookie)], response).into_response()
}

/// The form, shown at the address that was asked for.
pub(super) fn ask_for_key(site: &Site, asked: &Uri, had_key: bool) -> Response {
    let asked = asked.path_and_query().map_or("", PathAndQuery::as_str);
    let next = asked.strip_prefix("/console").unwrap_or_default();
    if !had_key {
        return form(site, next, None);
    }
    holding(site, None, form(site, next, Some("The key you signed in with no longer works.")))
}

fn form(site: &Site, next: &str, fault: Option<&str>) -> Response {
    let body = html! {
        h1 { "Sign in" }
        p.quiet { "A fleet key opens the console for its fleet." }
        form.sign-in method="post" action={ (site.root) "/sign-in" } {
            input type="hidden" name="next" value=(next);
            label for="key" { "Fleet key" }
            input #key type="password" name="key" required autofocus autocomplete="current-password"
                placeholder="delx_key_…" aria-describedby=[fault.map(|_| "fault")];
            @if let Some(fault) = fault { p #fault .fault role="alert" { (fault) } }
            button.primary { "Sign in" }
        }
        p.quiet.small { "No key? On the server, run " br; code { "delx key create --fleet NAME" } }
    };
    let page = frame::card(site, StatusCode::UNAUTHORIZED, "Sign in", &body);
    ([(header::WWW_AUTHENTICATE, "Bearer")], page).into_response()
}

/// A browser names the page's origin on every POST, and no other site's page can name ours.
fn require_own_page(site: &Site, headers: &HeaderMap) -> Result<(), Problem> {
    if is_own_origin(headers, &site.base_url) {
        return Ok(());
    }
    let hint = "Open the console, and use the form there.";
    Err(Problem::new(StatusCode::FORBIDDEN, "This form was not sent from the console.", hint))
}

pub(super) async fn sign_in(State(service): State<Service>, request: Request) -> Response {
    let (site, (parts, body)) = (Site::of(&service), request.into_parts());
    let read = async {
        require_own_page(&site, &parts.headers)?;
        Ok(serde_urlencoded::from_bytes(&received(body).await?).unwrap_or_default())
    };
    let Form { key, next } = match read.await {
        Ok(form) => form,
        Err(problem) => return frame::refusal(&site, &problem),
    };
    // Whatever is sent, the way on starts with the console's own path.
    let is_a_page = |next: &&str| {
        next.starts_with(['/', '?']) && next.bytes().all(|byte| byte.is_ascii_graphic())
    };
    let next = Some(next.as_str()).filter(is_a_page).unwrap_or_default();
    let visitor = RequestContext { token: Some(key.clone()), ..visitor_of(&parts.extensions) };
    let fault = match delx_tools::fleet::FleetAccess::open(&service, &visitor).await {
        Ok(_) => {
            return holding(&site, Some(key.trim()), Redirect::to(&format!("{}{next}", site.root)));
        }
        Err(error) => match error.kind {
            ErrorKind::Unauthenticated => "That key is unknown, or has been revoked.",
            ErrorKind::Forbidden => "That is one agent's token. The console needs a fleet key.",
            _ => return frame::refusal(&site, &error.into()),
        },
    };
    form(&site, next, Some(fault))
}

pub(super) async fn sign_out(State(service): State<Service>, headers: HeaderMap) -> Response {
    let site = Site::of(&service);
    match require_own_page(&site, &headers) {
        Ok(()) => holding(&site, None, Redirect::to(&site.root)),
        Err(problem) => frame::refusal(&site, &problem),
    }
}

pub(super) async fn back_to_overview(State(service): State<Service>) -> Redirect {
    Redirect::to(&Site::of(&service).root)
}
