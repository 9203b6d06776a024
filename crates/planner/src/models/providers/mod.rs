//! Each provider's wire format. Nothing here does I/O.
//!
//! No request sets a temperature: reasoning models reject one, and it narrows OpenRouter's routing.

mod gemini;
mod openai;
mod openrouter;

use std::fmt::Debug;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderName};
use serde_json::Value;

use super::reply::Reply;
use super::request::Prompt;
use super::{Provider, Reason};

/// How one provider's API encodes a request and a reply.
pub(super) trait ProviderApi: Debug + Sync {
    /// The API's name, as [`super::Answer::api`] reports it.
    fn api(&self) -> &'static str;

    /// The path of the request, relative to the base URL.
    fn path(&self, model: &str) -> String;

    fn key_header(&self, key: &str) -> (HeaderName, String) {
        (AUTHORIZATION, format!("Bearer {key}"))
    }

    fn body(&self, model: &str, prompt: &Prompt) -> Value;

    /// The request without its options, for a compatible server that refuses one of them.
    fn plain_body(&self, _model: &str, _prompt: &Prompt) -> Option<Value> {
        None
    }

    /// The model's finished text, or why the reply holds none.
    fn completion(&self, reply: &Reply) -> Result<Completion, Reason>;

    /// The delay that a failed reply asks for before the next request.
    fn retry_delay(&self, reply: &Reply) -> Option<Duration> {
        reply.retry_after
    }
}

/// What a model wrote, not yet sanitized or validated.
pub(super) struct Completion {
    pub text: String,
    pub model: Option<String>,
}

pub(super) fn provider_api(provider: Provider) -> &'static dyn ProviderApi {
    match provider {
        Provider::Openai => &openai::Responses,
        Provider::Openrouter => &openrouter::ChatCompletions,
        Provider::Gemini => &gemini::GenerateContent,
    }
}
