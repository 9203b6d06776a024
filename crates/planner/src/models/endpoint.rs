//! One configured provider: its address, its key and the HTTP exchange with it.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::header::{HeaderMap, HeaderValue};
use reqwest::{Client, Url, redirect, retry};
use serde_json::Value;

use super::breaker::Breaker;
use super::providers::{self, ProviderApi};
use super::reply::Reply;
use super::request::Prompt;
use super::{ApiKey, Provider, ProviderSettings, Reason, SetupError};

/// One provider of the chain, with its HTTP client and its circuit breaker.
#[derive(Debug)]
pub(super) struct Endpoint {
    pub provider: Provider,
    pub provider_api: &'static dyn ProviderApi,
    pub model: String,
    pub timeout: Option<Duration>,
    pub breaker: Breaker,
    url: Url,
    client: Client,
    /// Whether the server took the last request that it accepted in the plain form. It is `None`
    /// until it has accepted one.
    takes_plain: Mutex<Option<bool>>,
}

impl Endpoint {
    pub fn new(settings: &ProviderSettings) -> Result<Self, SetupError> {
        let provider = settings.provider;
        let provider_api = providers::provider_api(provider);
        let model = settings.model.trim().to_owned();
        if model.is_empty() {
            return Err(SetupError::Model { provider });
        }
        let url = join_url(&settings.base_url, &provider_api.path(&model))
            .map_err(|problem| SetupError::BaseUrl { provider, problem })?;
        let headers =
            key_headers(provider_api, &settings.api_key).ok_or(SetupError::ApiKey { provider })?;
        let client = build_client(&url, headers)
            .map_err(|source| SetupError::Client { provider, source })?;
        let (breaker, takes_plain) = (Breaker::default(), Mutex::default());
        Ok(Self {
            provider,
            provider_api,
            model,
            timeout: settings.timeout,
            breaker,
            url,
            client,
            takes_plain,
        })
    }

    /// Asks once, and once more in the plain form if the server refuses the full one. The limit covers
    /// the whole exchange rather than each read, because a slow provider can keep a connection alive
    /// with padding.
    pub async fn send(&self, prompt: &Prompt, limit: Duration) -> Result<Reply, Reason> {
        let exchange = async {
            let plain = self.provider_api.plain_body(&self.model, prompt);
            if plain.is_none() || *self.takes_plain() != Some(true) {
                let reply = self.post(&self.provider_api.body(&self.model, prompt), false).await?;
                if reply.check_status() != Err(Reason::BadRequest)
                    || plain.is_none()
                    || self.has_accepted_a_request()
                {
                    return Ok(reply);
                }
            }
            self.post(&plain.unwrap_or_default(), true).await
        };
        tokio::time::timeout(limit, exchange).await.unwrap_or(Err(Reason::Timeout))
    }

    async fn post(&self, body: &Value, is_plain: bool) -> Result<Reply, Reason> {
        let response = self.client.post(self.url.clone()).json(body).send().await;
        let reply = Reply::receive(response.map_err(|_| Reason::Unreachable)?).await?;
        if reply.status.is_success() {
            *self.takes_plain() = Some(is_plain);
        }
        Ok(reply)
    }

    pub fn has_accepted_a_request(&self) -> bool {
        self.takes_plain().is_some()
    }

    fn takes_plain(&self) -> MutexGuard<'_, Option<bool>> {
        self.takes_plain.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn join_url(base: &str, path: &str) -> Result<Url, &'static str> {
    let mut url = Url::parse(base).map_err(|_| "is not an absolute URL")?;
    if !matches!(url.scheme(), "http" | "https") {
        return Err("must start with http:// or https://");
    }
    if !url.username().is_empty() || url.password().is_some() {
        return Err("must not hold a user name or password");
    }
    if url.query().is_some() || url.fragment().is_some() {
        return Err("must not have a query or fragment");
    }
    url.set_path(&format!("{}/{path}", url.path().trim_end_matches('/')));
    Ok(url)
}

fn key_headers(provider_api: &dyn ProviderApi, key: &ApiKey) -> Option<HeaderMap> {
    if !key.expose().bytes().all(|byte| byte.is_ascii_graphic()) {
        return None;
    }
    let (name, value) = provider_api.key_header(key.expose());
    let mut value = HeaderValue::try_from(value).ok()?;
    value.set_sensitive(true);
    Some(HeaderMap::from_iter([(name, value)]))
}

fn build_client(url: &Url, headers: HeaderMap) -> reqwest::Result<Client> {
    let mut builder = crate::http::client(url)
        .default_headers(headers)
        // A redirect would carry the incident, and perhaps the key, to an address nobody chose.
        .redirect(redirect::Policy::none())
        .retry(retry::never());
    // A model server on this host needs no proxy.
    if crate::http::is_loopback(url) {
        builder = builder.no_proxy();
    }
    builder.build()
}
