//! Finds the issuer's signing keys, and keeps them fresh.

use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

use delx_planner::http::{client, is_loopback};
use jsonwebtoken::DecodingKey;
use jsonwebtoken::jwk::{Jwk, PublicKeyUse};
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Mutex;
use url::Url;

use crate::{ErrorKind, Result, ToolError};

/// A key that the issuer has withdrawn is trusted for at most this long, while the issuer answers.
const MAX_AGE: Duration = Duration::from_mins(10);
/// The issuer is asked no more often than this, whatever key ids callers make up.
const MIN_INTERVAL: Duration = Duration::from_secs(5);
const TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct IssuerKeys {
    issuer: String,
    issuer_url: Url,
    jwks_url: Option<Url>,
    known: RwLock<Option<KeySet>>,
    /// When the last fetch ended. Whoever holds the lock is fetching.
    last_fetch: Mutex<Option<Instant>>,
}

struct KeySet {
    keys: Vec<(Option<String>, DecodingKey)>,
    fetched_at: Instant,
}

/// Keys that came over plain HTTP could be anyone's.
fn require_https(url: &Url) -> std::result::Result<(), String> {
    let is_safe = url.scheme() == "https" || url.scheme() == "http" && is_loopback(url);
    is_safe.then_some(()).ok_or_else(|| format!("{url} must use https"))
}

impl IssuerKeys {
    pub fn new(issuer: &str, jwks_url: Option<Url>) -> std::result::Result<Self, String> {
        let issuer_url = Url::parse(issuer).map_err(|_| "the issuer must be a URL")?;
        jwks_url.iter().chain([&issuer_url]).try_for_each(require_https)?;
        let (known, last_fetch) = Default::default();
        Ok(Self { issuer: issuer.to_owned(), issuer_url, jwks_url, known, last_fetch })
    }

    /// The keys that a token with this key id may be signed with. It fetches them if it knows none.
    pub async fn named(&self, id: Option<&str>) -> Result<Vec<DecodingKey>> {
        let last_fetch = match self.known(id) {
            Some((keys, age)) if !keys.is_empty() && age < MAX_AGE => return Ok(keys),
            // One call waits for fresh keys, and the others go on with the old ones.
            Some((keys, _)) if !keys.is_empty() => self.last_fetch.try_lock().ok(),
            _ => Some(self.last_fetch.lock().await),
        };
        if let Some(mut at) =
            last_fetch.filter(|at| at.is_none_or(|at| at.elapsed() >= MIN_INTERVAL))
        {
            match tokio::time::timeout(TIMEOUT, self.fetch())
                .await
                .unwrap_or(Err("no answer in time".into()))
            {
                Ok(keys) => {
                    *self.known.write().unwrap_or_else(PoisonError::into_inner) = Some(keys)
                }
                Err(cause) => {
                    tracing::warn!(%cause, "the OAuth issuer's keys could not be fetched")
                }
            }
            *at = Some(Instant::now());
        }
        self.known(id).map(|(keys, _)| keys).ok_or_else(|| {
            let message =
                "The issuer's keys could not be fetched, so no access token can be checked.";
            ToolError::new(ErrorKind::Unavailable, message, "Try again shortly.")
        })
    }

    /// The known keys that fit, and their age.
    fn known(&self, id: Option<&str>) -> Option<(Vec<DecodingKey>, Duration)> {
        let known = self.known.read().unwrap_or_else(PoisonError::into_inner);
        let KeySet { keys, fetched_at } = known.as_ref()?;
        let fitting =
            keys.iter().filter(|(own, _)| id.zip(own.as_deref()).is_none_or(|(a, b)| a == b));
        Some((fitting.map(|(_, key)| key.clone()).collect(), fetched_at.elapsed()))
    }

    async fn fetch(&self) -> std::result::Result<KeySet, String> {
        let url = match &self.jwks_url {
            Some(url) => url.clone(),
            None => self.discover().await?,
        };
        let set = get(&url).await?;
        // A set may also hold keys for encryption, and kinds that the library does not know.
        let listed = set["keys"].as_array().ok_or("the key set has no keys")?.iter();
        let signing = listed
            .filter_map(|key| Jwk::deserialize(key).ok())
            .filter(|key| key.common.public_key_use != Some(PublicKeyUse::Encryption));
        let keys = signing
            .filter_map(|key| Some((key.common.key_id.clone(), DecodingKey::from_jwk(&key).ok()?)));
        Ok(KeySet { keys: keys.collect(), fetched_at: Instant::now() })
    }

    /// The URL of the keys, from the issuer's metadata by RFC 8414 or by OpenID Connect.
    async fn discover(&self) -> std::result::Result<Url, String> {
        let (mut url, mut cause) = (self.issuer_url.clone(), String::new());
        let own = self.issuer_url.path().trim_end_matches('/');
        for path in [
            format!("/.well-known/oauth-authorization-server{own}"),
            format!("/.well-known/openid-configuration{own}"),
            format!("{own}/.well-known/openid-configuration"),
        ] {
            url.set_path(&path);
            cause = match get(&url).await {
                Ok(metadata) if metadata["issuer"] != self.issuer.as_str() => {
                    return Err(format!(
                        "{url} names the issuer {}, which must be the setting to the letter",
                        metadata["issuer"]
                    ));
                }
                Ok(metadata) => {
                    match metadata["jwks_uri"].as_str().and_then(|it| it.parse().ok()) {
                        Some(keys) => return require_https(&keys).map(|()| keys),
                        None => format!("{url} names no jwks_uri"),
                    }
                }
                Err(cause) => cause,
            };
        }
        Err(cause)
    }
}

async fn get(url: &Url) -> std::result::Result<Value, String> {
    let request = async {
        let mut builder = client(url).https_only(url.scheme() == "https");
        if is_loopback(url) {
            builder = builder.no_proxy();
        }
        builder.build()?.get(url.clone()).send().await?.error_for_status()?.json().await
    };
    request.await.map_err(|error: reqwest::Error| error.to_string())
}
