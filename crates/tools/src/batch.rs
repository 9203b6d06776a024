//! Several calls in one request, each of which may use what the ones before it returned.

use serde_json::{Value, json};

use crate::dispatch::given;
use crate::error::{Fault, object};
use crate::input::{boolean, is_spelling_of};
use crate::{Arguments, Rendered, Result, Service, ToolError, Visitor};

const MAX_CALLS: usize = 20;

pub struct BatchStep {
    pub name: String,
    pub result: Rendered,
}

pub struct Batch {
    pub steps: Vec<BatchStep>,
}

impl Service {
    /// Runs `{calls: [{name, arguments}], session_id?, agent_id?, continue_on_error?}` in order.
    /// Each call is checked, counted and stored by itself.
    pub async fn call_batch(&self, visitor: &Visitor, request: &Arguments) -> Result<Batch> {
        let calls = match read_calls(request) {
            Ok(calls) => calls,
            Err(error) => return self.admit(visitor).await.and(Err(error)),
        };
        let text = |name| given(request, name).and_then(Value::as_str).map(str::to_owned);
        let mut visitor = visitor.clone();
        visitor.session_id = text("session_id").or(visitor.session_id);
        visitor.agent_id = text("agent_id").or(visitor.agent_id);
        visitor.token = text("agent_token").or(visitor.token);
        let batch_key = text("idempotency_key").or(visitor.idempotency_key.take());
        let stops_on_error = given(request, "continue_on_error").and_then(boolean) == Some(false);

        let mut batch = Batch { steps: Vec::new() };
        for (index, (name, mut arguments)) in calls.into_iter().enumerate() {
            for value in arguments.values_mut() {
                batch.substitute(value, visitor.session_id.as_deref());
            }
            visitor.idempotency_key = batch_key.as_ref().map(|key| format!("{key}#{index}"));
            let result = self.call(&visitor, &name, arguments).await;
            if let Some(session) = result.output.get("session_id").and_then(Value::as_str) {
                visitor.session_id = Some(session.to_owned());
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
        Fault::new("calls", problem, remedy).into()
    };
    let calls = given(request, "calls")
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

    pub fn digest(&self) -> Value {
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
