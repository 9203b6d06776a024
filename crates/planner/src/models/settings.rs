//! What an operator configures, and what can be wrong with it.

use std::fmt;
use std::time::Duration;

delx_domain::vocabulary! {
    /// A vendor's API, or any server that speaks it.
    pub enum Provider { Openai, Openrouter, Gemini }
}

impl Provider {
    pub fn default_model(self) -> &'static str {
        match self {
            Self::Openai => "gpt-5.6-sol",
            Self::Openrouter => "moonshotai/kimi-k3",
            Self::Gemini => "gemini-3.8-flash",
        }
    }

    /// Up to and including `/v1`.
    pub fn default_base_url(self) -> &'static str {
        match self {
            Self::Openai => "https://api.openai.com/v1",
            Self::Openrouter => "https://openrouter.ai/api/v1",
            Self::Gemini => "https://generativelanguage.googleapis.com/v1",
        }
    }
}

/// A provider's secret. It cannot be displayed or serialised, and `Debug` hides it.
#[derive(Clone)]
pub struct ApiKey(String);

impl ApiKey {
    /// Drops surrounding whitespace, since a key read from a file usually ends in a newline.
    pub fn new(key: String) -> Self {
        Self(key.trim().to_owned())
    }

    pub(super) fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for ApiKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("ApiKey(hidden)")
    }
}

/// How to reach one provider, and which model to ask.
#[derive(Clone, Debug)]
pub struct ProviderSettings {
    pub provider: Provider,
    pub api_key: ApiKey,
    pub model: String,
    /// Up to and including `/v1`.
    pub base_url: String,
    /// Replaces this provider's share of the deadline. The deadline still applies.
    pub timeout: Option<Duration>,
}

/// The chain of providers, and the limits on asking it.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The providers, in the order they are asked.
    pub chain: Vec<ProviderSettings>,
    /// Bounds one consultation, however many providers it asks.
    pub deadline: Duration,
    /// How many consultations may run at once.
    pub max_concurrent: usize,
}

/// Why the settings cannot be used. No variant quotes the offending value, because a key pasted
/// into the wrong setting is still a key.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("the {provider} base URL {problem}; it should look like {}", .provider.default_base_url())]
    BaseUrl { provider: Provider, problem: &'static str },
    #[error("the {provider} API key is no valid header value; use printable ASCII without spaces")]
    ApiKey { provider: Provider },
    #[error("the {provider} model is blank; name one, such as {}", .provider.default_model())]
    Model { provider: Provider },
    #[error("the HTTP client for {provider} could not be built; are CA certificates installed?")]
    Client { provider: Provider, source: reqwest::Error },
}
