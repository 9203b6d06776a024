//! Gemini's `generateContent` API.

use std::time::Duration;

use reqwest::header::HeaderName;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Completion, Prompt, ProviderApi, Reason, Reply};
use crate::models::reply::parse_seconds;

/// The limit on output, which includes the model's thinking.
const MAX_OUTPUT_TOKENS: u32 = 16_000;

/// The [`ProviderApi`] of Gemini.
#[derive(Debug)]
pub(super) struct GenerateContent;

impl ProviderApi for GenerateContent {
    fn api(&self) -> &'static str {
        "generate_content"
    }

    fn path(&self, model: &str) -> String {
        // Google lists its models with this prefix, so operators often copy it.
        format!("models/{}:generateContent", model.trim_start_matches("models/"))
    }

    fn key_header(&self, key: &str) -> (HeaderName, String) {
        (HeaderName::from_static("x-goog-api-key"), key.to_owned())
    }

    fn body(&self, _model: &str, prompt: &Prompt) -> Value {
        json!({
            "systemInstruction": {"parts": [{"text": prompt.system}]},
            "contents": [{"role": "user", "parts": [{"text": prompt.data.to_string()}]}],
            "generationConfig": {
                "responseMimeType": "application/json",
                "responseJsonSchema": prompt.schema,
                "maxOutputTokens": MAX_OUTPUT_TOKENS,
            },
        })
    }

    fn completion(&self, reply: &Reply) -> Result<Completion, Reason> {
        let response: Response = reply.decode()?;
        if let Some(reason) = response.error.details.iter().find_map(Detail::reason) {
            return Err(reason);
        }
        reply.check_status()?;
        if response.prompt_feedback.block_reason.is_some() {
            return Err(Reason::Refused);
        }

        let candidate = response.candidates.into_iter().next().ok_or(Reason::InvalidReply)?;
        match candidate.finish_reason.as_str() {
            "STOP" => {
                let answer = candidate.content.parts.into_iter().filter(|part| !part.thought);
                let text = answer.map(|part| part.text).collect();
                Ok(Completion { text, model: response.model_version })
            }
            "MAX_TOKENS" => Err(Reason::Truncated),
            "SAFETY" | "RECITATION" | "LANGUAGE" | "BLOCKLIST" | "PROHIBITED_CONTENT" | "SPII" => {
                Err(Reason::Refused)
            }
            _ => Err(Reason::InvalidReply),
        }
    }

    fn retry_delay(&self, reply: &Reply) -> Option<Duration> {
        let response: Response = reply.decode().unwrap_or_default();
        response.error.details.iter().find_map(Detail::wait).or(reply.retry_after)
    }
}

// This API leaves out any field that is empty, hence the defaults throughout.

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Response {
    candidates: Vec<Candidate>,
    prompt_feedback: PromptFeedback,
    model_version: Option<String>,
    error: ApiError,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct PromptFeedback {
    block_reason: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Candidate {
    finish_reason: String,
    content: Content,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Content {
    parts: Vec<Part>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Part {
    text: String,
    thought: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ApiError {
    details: Vec<Detail>,
}

/// The fields we read from the `ErrorInfo`, `QuotaFailure` and `RetryInfo` details.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Detail {
    reason: String,
    violations: Vec<Violation>,
    retry_delay: String,
}

impl Detail {
    /// The reason that the HTTP status hides: a bad key is a 400, and a spent daily quota an
    /// ordinary 429.
    fn reason(&self) -> Option<Reason> {
        if self.reason == "API_KEY_INVALID" {
            return Some(Reason::Authentication);
        }
        let is_daily = |violation: &Violation| violation.quota_id.contains("PerDay");
        self.violations.iter().any(is_daily).then_some(Reason::QuotaExhausted)
    }

    fn wait(&self) -> Option<Duration> {
        parse_seconds(self.retry_delay.strip_suffix('s')?)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Violation {
    quota_id: String,
}
