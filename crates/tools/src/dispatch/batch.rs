//! Several calls in one request, each of which may use what the ones before it returned.

use serde_json::{Value, json};

use super::{Rendered, Service};
use crate::error::ArgumentError;
use crate::input::{boolean, is_spelling_of};
use crate::{Arguments, RequestContext, Result, ToolError, given_argument, object};

const MAX_CALLS: usize = 20;

/// One call of a batch, with its result.
pub struct BatchStep {
    pub name: String,
    pub result: Rendered,
}

/// The results of the calls of a batch that were run, in order.
pub struct Batch {
    pub steps: Vec<BatchStep>,
}

impl Service {
    /// Runs `{calls: [{name, arguments}], session_id?, agent_id?, continue_on_error?}` in order.
    /// Each call is checked, counted and stored by itself.
    pub async fn call_batch(
        &self,
        request_context: &RequestContext,
        request: &Arguments,
    ) -> Result<Batch> {
        let calls = match read_calls(request) {
            Ok(calls) => calls,
            Err(error) => return self.access().admit(request_context).await.and(Err(error)),
        };
        let text = |name| given_argument(request, name).and_then(Value::as_str).map(str::to_owned);
        let mut request_context = request_context.clone();
        request_context.session_id = text("session_id").or(request_context.session_id);
        request_context.agent_id = text("agent_id").or(request_context.agent_id);
        request_context.token = text("agent_token").or(request_context.token);
        let batch_key = text("idempotency_key").or(request_context.idempotency_key.take());
        let stops_on_error =
            given_argument(request, "continue_on_error").and_then(boolean) == Some(false);

        let mut batch = Batch { steps: Vec::new() };
        for (index, (name, mut arguments)) in calls.into_iter().enumerate() {
            for value in arguments.values_mut() {
                batch.substitute(value, request_context.session_id.as_deref());
            }
            request_context.idempotency_key =
                batch_key.as_ref().map(|key| format!("{key}#{index}"));
            let result = self.call(&request_context, &name, arguments).await;
            if let Some(session) = result.output.get("session_id").and_then(Value::as_str) {
                request_context.session_id = Some(session.to_owned());
            }
            let stop = stops_on_error && result.error.is_some();
            batch.steps.push(BatchStep { name, result });
            if stop {
                break;
            }
        }
        Ok(batch)
    }
}

fn read_calls(request: &Arguments) -> Result<Vec<(String, Arguments)>> {
    let refuse = |problem: String| -> ToolError {
        let remedy = format!(
            "Send calls as a list of 1 to {MAX_CALLS} objects, each with a name and its arguments."
        );
        ArgumentError::new("calls", problem, remedy).into()
    };
    let calls = given_argument(request, "calls")
        .and_then(Value::as_array)
        .ok_or_else(|| refuse("is not a list".into()))?;
    if !(1..=MAX_CALLS).contains(&calls.len()) {
        return Err(refuse(format!("has {} items", calls.len())));
    }
    let read = |(index, call): (usize, &Value)| match (call["name"].as_str(), &call["arguments"]) {
        (Some(name), arguments @ (Value::Null | Value::Object(_))) => {
            Ok((name.to_owned(), object(arguments.clone())))
        }
        _ => Err(refuse(format!("has no name or no object of arguments at index {index}"))),
    };
    calls.iter().enumerate().map(read).collect()
}

impl Batch {
    /// Replaces a whole value that refers to an earlier result. A reference within a longer text
    /// is the agent's own words, such as a shell command, and stays.
    fn substitute(&self, value: &mut Value, session: Option<&str>) {
        let found = match value.as_str().map(str::trim) {
            Some("$SESSION_ID" | "${SESSION_ID}") => session.map(Value::from),
            Some(text) => text.strip_prefix("$prev.").and_then(|rest| {
                let (tool, key) = rest.split_once('.')?;
                let step = self.steps.iter().rfind(|step| is_spelling_of(&step.name, tool))?;
                step.result.output.get(key).cloned()
            }),
            None => None,
        };
        if let Some(found) = found {
            *value = found;
        }
    }

    /// The batch's last session and next action, and how its score moved.
    pub fn summary(&self) -> Value {
        let all = |key| self.steps.iter().filter_map(move |step| step.result.output.get(key));
        let first = all("score").find_map(Value::as_i64);
        let last = all("score").rev().find_map(Value::as_i64);
        json!({
            "session_id": all("session_id").next_back(),
            "initial_score": first,
            "final_score": last,
            "delta_score": last.zip(first).map(|(last, first)| last - first),
            "recommended_next_action": all("next_action").next_back(),
        })
    }
}
