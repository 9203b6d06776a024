//! OpenRouter's chat completions, which most local model servers also speak.

use delx_domain::text::excerpt;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Completion, Prompt, ProviderApi, Reason, Reply};
use crate::models::reply::reason_for_status;

const MAX_TOKENS: u32 = 16_000;

/// The [`ProviderApi`] of OpenRouter.
#[derive(Debug)]
pub(super) struct ChatCompletions;

impl ProviderApi for ChatCompletions {
    fn api(&self) -> &'static str {
        "chat_completions"
    }

    fn path(&self, _model: &str) -> String {
        "chat/completions".to_owned()
    }

    fn body(&self, model: &str, prompt: &Prompt) -> Value {
        let mut body = self.plain_body(model, prompt).unwrap_or_default();
        // The newer `max_completion_tokens` can leave OpenRouter no host to route to.
        body["max_tokens"] = MAX_TOKENS.into();
        // Otherwise the call may go to a host that ignores the schema.
        body["provider"] = json!({"require_parameters": true});
        // This model reasons at its highest effort unless told otherwise. Asking for an effort of a
        // model that has none would leave no host either.
        if model.contains("kimi-k3") {
            body["reasoning"] = json!({"effort": "low"});
        }
        body
    }

    /// vLLM refuses a `max_tokens` beyond its context, and Groq and Mistral refuse keys that they do
    /// not know.
    fn plain_body(&self, model: &str, prompt: &Prompt) -> Option<Value> {
        Some(json!({
            "model": model,
            "stream": false,
            "messages": [
                {"role": "system", "content": prompt.system},
                {"role": "user", "content": prompt.data.to_string()},
            ],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": prompt.schema_name, "strict": true, "schema": prompt.schema},
            },
        }))
    }

    fn completion(&self, reply: &Reply) -> Result<Completion, Reason> {
        if !reply.status.is_success() {
            return Err(reason_for_code(reply.status.as_u16(), reply));
        }
        // Once generation has begun the status is already sent, so errors arrive inside a 200.
        let response: Response = reply.decode()?;
        if let Some(error) = response.error {
            return Err(error.reason(reply));
        }
        let choice = response.choices.into_iter().flatten().next().ok_or(Reason::InvalidReply)?;
        if let Some(error) = choice.error {
            return Err(error.reason(reply));
        }
        match choice.finish_reason.as_deref() {
            Some("length") => return Err(Reason::Truncated),
            Some("content_filter") => return Err(Reason::Refused),
            Some("error") => return Err(Reason::Unavailable),
            Some("tool_calls") => return Err(Reason::InvalidReply),
            // Hosts differ in how they say "stop", if at all. Validation catches unfinished text.
            _ => {}
        }
        let text = choice.message.ok_or(Reason::InvalidReply)?.into_text()?;
        Ok(Completion { text, model: response.model })
    }
}

fn reason_for_code(code: u16, reply: &Reply) -> Reason {
    match code {
        // A 402 with a retry delay means that the credit is only tied up for now.
        402 if reply.retry_after.is_some() => Reason::RateLimited,
        403 if tells_of_a_spent_key(reply) => Reason::QuotaExhausted,
        // Moderation answers 403, so here that status does not mean a bad key.
        403 => Reason::Refused,
        _ => reason_for_status(code),
    }
}

/// Whether the error is "Key limit exceeded" or its like. Only its start counts, since a moderation
/// error goes on to quote the prompt.
fn tells_of_a_spent_key(reply: &Reply) -> bool {
    let message = reply.decode::<Response>().ok().and_then(|it| it.error?.message);
    message.is_some_and(|message| excerpt(&message, 60).to_lowercase().contains("limit exceeded"))
}

#[derive(Deserialize)]
struct Response {
    model: Option<String>,
    error: Option<ApiError>,
    choices: Option<Vec<Choice>>,
}

#[derive(Deserialize)]
struct Choice {
    finish_reason: Option<String>,
    error: Option<ApiError>,
    message: Option<Message>,
}

#[derive(Deserialize)]
struct Message {
    content: Option<Content>,
    refusal: Option<String>,
}

impl Message {
    fn into_text(self) -> Result<String, Reason> {
        if self.refusal.is_some_and(|refusal| !refusal.is_empty()) {
            return Err(Reason::Refused);
        }
        match self.content.ok_or(Reason::InvalidReply)? {
            Content::Text(text) => Ok(text),
            Content::Parts(parts) => parts
                .into_iter()
                .filter_map(|part| match part {
                    Part::Text { text } => Some(Ok(text)),
                    Part::Refusal => Some(Err(Reason::Refused)),
                    Part::Other => None,
                })
                .collect(),
        }
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Content {
    Text(String),
    Parts(Vec<Part>),
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Part {
    Text {
        text: String,
    },
    Refusal,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct ApiError {
    /// The error's code: an HTTP status from OpenRouter, but a word from some compatible servers.
    #[serde(default)]
    code: Value,
    message: Option<String>,
}

impl ApiError {
    fn reason(&self, reply: &Reply) -> Reason {
        u16::deserialize(&self.code)
            .map_or(Reason::Unavailable, |code| reason_for_code(code, reply))
    }
}
