//! Sends one signed alert to a receiver, following the Standard Webhooks specification.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use delx_domain::DeliveryId;
use delx_domain::alert::{DeliveryAttempt, Subscription};
use delx_domain::redact::redact;
use delx_domain::text::excerpt;
use delx_utilities::Outbound;
use delx_utilities::outbound::{Error, Request, Url, header::HeaderValue};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::alerts::with_text;
use crate::error::ArgumentError;
use crate::{Result, Service};

pub(crate) const SEND_TIMEOUT: Duration = Duration::from_secs(15);
/// How much of a 4xx answer is read, and how much of that is kept as its reason.
const REFUSAL_BYTES: usize = 2_000;
const REASON_CHARS: usize = 200;
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(2);

/// A subscription's signing secret, in the form that receivers' libraries take.
pub(super) fn encoded_secret(subscription: &Subscription) -> String {
    format!("whsec_{}", BASE64_STANDARD.encode(subscription.secret))
}

fn signature(secret: &[u8; 32], signed: &str) -> String {
    // HMAC pads a short key with zeros to its block size. Padding it here allows the constructor
    // that cannot fail.
    let mut block = [0; 64];
    block[..32].copy_from_slice(secret);
    let digest = Hmac::<Sha256>::new(&block.into()).chain_update(signed).finalize().into_bytes();
    format!("v1,{}", BASE64_STANDARD.encode(digest))
}

/// Returns the HTTP client for a callback URL. Plain HTTP may go only to addresses that the
/// operator has allowed, whatever the host name resolves to later.
fn outbound_for(service: &Service, url: &Url) -> Outbound {
    let outbound = &service.settings().outbound;
    if url.scheme() == "https" { outbound.clone() } else { outbound.only_allowed() }
}

/// Refuses a URL that could never be sent to. A host name that does not resolve is accepted, since
/// it may resolve later.
pub(crate) async fn check_callback(service: &Service, argument: &str, text: &str) -> Result<()> {
    let refuse = |problem, remedy: &str| Err(ArgumentError::new(argument, problem, remedy).into());
    let is_web = |url: &Url| matches!(url.scheme(), "http" | "https");
    let Some(url) = Url::parse(text).ok().filter(is_web) else {
        return refuse("is not an https URL", "Write it as https://host/path.");
    };
    match outbound_for(service, &url).check(text, LOOKUP_TIMEOUT).await {
        Ok(_) => Ok(()),
        Err(_) if url.scheme() == "http" => refuse(
            "must use https",
            "Plain http is only for addresses that the operator lists in DELX_OUTBOUND_ALLOW.",
        ),
        Err(Error::DnsFailure { .. } | Error::Timeout(_)) => Ok(()),
        Err(error) => refuse("cannot be contacted", &error.to_string()),
    }
}

/// Sends one alert, with the line of text that a chat service shows.
pub(crate) async fn send_alert(
    service: &Service,
    subscription: &Subscription,
    id: DeliveryId,
    event: &str,
    body: &str,
) -> DeliveryAttempt {
    let readable = |json| with_text(json, &service.url("/console"), subscription.headline_in_text);
    let body =
        serde_json::from_str(body).map_or_else(|_| body.to_owned(), |it| readable(it).to_string());
    send_signed(service, subscription, &id.to_string(), event, &body).await
}

/// Sends one request. Only a 2xx status counts as delivered. A redirect is not followed, and the body
/// of the response is read only for the reason of a 4xx.
pub(crate) async fn send_signed(
    service: &Service,
    subscription: &Subscription,
    id: &str,
    event: &str,
    body: &str,
) -> DeliveryAttempt {
    let at = service.now();
    let (id, seconds) = (format!("msg_{id}"), (at.millis() / 1_000).to_string());
    let signature = signature(&subscription.secret, &format!("{id}.{seconds}.{body}"));
    let push = subscription.push.as_ref();
    let authorization =
        push.and_then(|it| Some(format!("{} {}", it.scheme.as_ref()?, it.credentials.as_ref()?)));
    let headers = [
        ("content-type", Some("application/json")),
        ("webhook-id", Some(&id)),
        ("webhook-timestamp", Some(&seconds)),
        ("webhook-signature", Some(&signature)),
        ("x-a2a-notification-token", push.and_then(|it| it.token.as_deref())),
        ("authorization", authorization.as_deref()),
    ];
    let answer = async {
        let url = Url::parse(&subscription.callback_url)
            .map_err(|error| Error::InvalidUrl(error.to_string()))?;
        let outbound = outbound_for(service, &url);
        let mut request = Request {
            timeout: SEND_TIMEOUT,
            max_bytes: 0,
            max_refusal_bytes: REFUSAL_BYTES,
            ..Request::post(url, body)
        };
        for (name, value) in headers {
            if let Some(Ok(value)) = value.map(HeaderValue::from_str) {
                request.headers.insert(name, value);
            }
        }
        outbound.send(request).await
    };
    let answer = answer.await;
    DeliveryAttempt {
        at,
        event: event.to_owned(),
        delivered: answer.as_ref().is_ok_and(|response| response.status.is_success()),
        status: answer.as_ref().ok().map(|response| response.status.as_u16()),
        error: answer
            .map_or_else(|error| Some(error.to_string()), |response| reason(&response.body)),
    }
}

/// The start of a receiver's answer, on one line.
fn reason(body: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(body);
    let line = Vec::from_iter(text.split_whitespace()).join(" ");
    (!line.is_empty()).then(|| excerpt(&redact(&line), REASON_CHARS))
}
