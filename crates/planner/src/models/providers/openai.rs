//! OpenAI's Responses API, with strict structured outputs.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Completion, Prompt, ProviderApi, Reason, Reply};

/// The limit on output. It includes reasoning, so a low limit can give a reply with no message in
/// it.
const MAX_OUTPUT_TOKENS: u32 = 25_000;

/// The [`ProviderApi`] of OpenAI.
#[derive(Debug)]
pub(super) struct Responses;

impl ProviderApi for Responses {
    fn api(&self) -> &'static str {
        "responses"
    }

    fn path(&self, _model: &str) -> String {
        "responses".to_owned()
    }

    fn body(&self, model: &str, prompt: &Prompt) -> Value {
        json!({
            "model": model,
            "instructions": prompt.system,
            "input": prompt.data.to_string(),
            // By default the provider keeps the exchange.
            "store": false,
            "reasoning": {"effort": "medium"},
            "max_output_tokens": MAX_OUTPUT_TOKENS,
            "text": {"format": {
                "type": "json_schema",
                "name": prompt.schema_name,
                "strict": true,
                "schema": prompt.schema,
            }},
        })
    }

    fn completion(&self, reply: &Reply) -> Result<Completion, Reason> {
        let response: Response = reply.decode()?;
        if let Some(error) = &response.error {
            let by_status = reply.check_status().err();
            return Err(error.reason().or(by_status).unwrap_or(Reason::Unavailable));
        }
        reply.check_status()?;

        let cut_by = response.incomplete_details.and_then(|details| details.reason);
        match (response.status.as_deref(), cut_by.as_deref()) {
            (Some("completed"), _) => {
                Ok(Completion { text: final_text(response.output)?, model: response.model })
            }
            (Some("incomplete"), Some("content_filter")) => Err(Reason::Refused),
            (Some("incomplete"), _) => Err(Reason::Truncated),
            (Some("failed"), _) => Err(Reason::Unavailable),
            _ => Err(Reason::InvalidReply),
        }
    }
}

fn final_text(output: Option<Vec<Item>>) -> Result<String, Reason> {
    let mut answer = String::new();
    for item in output.into_iter().flatten() {
        let Item::Message { phase, content } = item else { continue };
        let is_final = phase.is_none_or(|phase| phase == "final_answer");
        for part in content {
            match part {
                Part::Refusal => return Err(Reason::Refused),
                Part::OutputText { text } if is_final => answer.push_str(&text),
                Part::OutputText { .. } | Part::Other => {}
            }
        }
    }
    Ok(answer)
}

#[derive(Deserialize)]
struct Response {
    status: Option<String>,
    model: Option<String>,
    error: Option<ApiError>,
    incomplete_details: Option<IncompleteDetails>,
    output: Option<Vec<Item>>,
}

#[derive(Deserialize)]
struct IncompleteDetails {
    reason: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Item {
    Message {
        phase: Option<String>,
        content: Vec<Part>,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Part {
    OutputText {
        text: String,
    },
    Refusal,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct ApiError {
    #[serde(rename = "type")]
    kind: Option<String>,
    /// The error's code: a word from OpenAI, but a number from some compatible servers.
    #[serde(default)]
    code: Value,
}

impl ApiError {
    /// The reason that the HTTP status cannot give: a 429, for example, is either a rate limit or
    /// an empty account.
    fn reason(&self) -> Option<Reason> {
        if self.kind.as_deref() == Some("insufficient_quota") {
            return Some(Reason::QuotaExhausted);
        }
        match self.code.as_str()? {
            "insufficient_quota"
            | "credit_balance_exhausted"
            | "organization_spend_limit_exceeded"
            | "project_spend_limit_exceeded"
            | "organization_usage_limit_exceeded" => Some(Reason::QuotaExhausted),
            "rate_limit_exceeded" | "slow_down" => Some(Reason::RateLimited),
            // The prompt is fixed, so a complaint about it is a verdict on the incident's text.
            "invalid_prompt" => Some(Reason::Refused),
            _ => None,
        }
    }
}
