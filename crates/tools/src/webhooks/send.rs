//! Sends one signed alert to a receiver, following the Standard Webhooks specification.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use delx_domain::DeliveryId;
use delx_domain::alert::{DeliveryAttempt, Subscription};
use delx_utilities::Outbound;
use delx_utilities::outbound::{Error, Request, Url, header::HeaderValue};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::error::ArgumentError;
use crate::{Result, Service};

pub(crate) const SEND_TIMEOUT: Duration = Duration::from_secs(15);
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
pub(super) async fn check_callback(service: &Service, text: &str) -> Result<()> {
    let refuse =
        |problem, remedy: &str| Err(ArgumentError::new("callback_url", problem, remedy).into());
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

/// Sends one alert. Only a 2xx status counts as delivered. A redirect is not followed, and the body
/// of the response is not read.
pub(crate) async fn send_alert(
    service: &Service,
    subscription: &Subscription,
    id: DeliveryId,
    event: &str,
    body: &str,
) -> DeliveryAttempt {
    let at = service.now();
    let (id, seconds) = (format!("msg_{id}"), (at.millis() / 1_000).to_string());
    let signature = signature(&subscription.secret, &format!("{id}.{seconds}.{body}"));
    let headers = [
        ("content-type", "application/json"),
        ("webhook-id", &id),
        ("webhook-timestamp", &seconds),
        ("webhook-signature", &signature),
    ];
    let answer = async {
        let url = Url::parse(&subscription.callback_url)
            .map_err(|error| Error::InvalidUrl(error.to_string()))?;
        let outbound = outbound_for(service, &url);
        let mut request =
            Request { timeout: SEND_TIMEOUT, max_bytes: 0, ..Request::post(url, body) };
        for (name, value) in headers {
            if let Ok(value) = HeaderValue::from_str(value) {
                request.headers.insert(name, value);
            }
        }
        outbound.send(request).await.map(|response| response.status)
    };
    let answer = answer.await;
    DeliveryAttempt {
        at,
        event: event.to_owned(),
        delivered: answer.as_ref().is_ok_and(|status| status.is_success()),
        status: answer.as_ref().ok().map(|status| status.as_u16()),
        error: answer.err().map(|error| error.to_string()),
    }
}
