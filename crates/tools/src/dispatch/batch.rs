//! Several calls in one request, each of which may use what the ones before it returned.

use serde_json::{Value, json};

use super::{Rendered, Service};
use crate::error::ArgumentError;
use crate::input::{boolean, is_spelling_of};
use crate::reply::json_bytes;
use crate::{Arguments, ErrorKind, RequestContext, Result, ToolError, given_argument, object};

const MAX_CALLS: usize = 20;
/// Once a batch's results come to this many bytes, its remaining calls are not run.
const MAX_RESULT_BYTES: usize = 512 << 10;
/// A batch may hold this many bytes of results without reserving them. It is enough for an
/// ordinary batch, so large ones cannot crowd ordinary ones out.
const FREE_RESULT_BYTES: usize = 64 << 10;
/// The most bytes of earlier results that one call's arguments may refer to.
const MAX_SUBSTITUTED_BYTES: usize = 256 << 10;

/// One call of a batch, with its result.
pub struct BatchStep {
    pub name: String,
    pub result: Rendered,
}

/// The results of a batch's calls, in order.
pub struct Batch {
    pub steps: Vec<BatchStep>,
}

impl Service {
    /// Runs `{calls: [{name, arguments}], session_id?, agent_id?, continue_on_error?}` in order.
    /// Each call is checked, counted and stored by itself. A call that was run always gets its
    /// result, and one that there was no room to run gets an error that says so.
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
        let (mut result_bytes, mut reservations, mut no_room) = (0, Vec::new(), None::<ToolError>);
        for (index, (name, mut arguments)) in calls.into_iter().enumerate() {
            if let Some(error) = &no_room {
                batch.steps.push(BatchStep { name, result: error.clone().into() });
                if stops_on_error {
                    break;
                }
                continue;
            }
            let substituted =
                batch.substitute_all(&mut arguments, request_context.session_id.as_deref());
            request_context.idempotency_key =
                batch_key.as_ref().map(|key| format!("{key}#{index}"));
            let result = match substituted {
                Ok(()) => self.call(&request_context, &name, arguments).await,
                Err(error) => error.into(),
            };
            let bytes = result.output.as_json().len() + json_bytes(&result.text);
            result_bytes += bytes;
            if result_bytes >= MAX_RESULT_BYTES {
                no_room = Some(not_run(format!(
                    "the batch's results reached their limit of {MAX_RESULT_BYTES} bytes"
                )));
            } else if result_bytes > FREE_RESULT_BYTES {
                match self.memory_limits().reserve_for_batch(bytes) {
                    Some(reservation) => reservations.push(reservation),
                    None => no_room = Some(not_run("the server is busy with large batches")),
                }
            }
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

/// The error for each call that comes after a batch has run out of room.
fn not_run(reason: impl std::fmt::Display) -> ToolError {
    let message = format!("This call was not run, because {reason}.");
    ToolError::new(ErrorKind::Unavailable, message, "Send it and those after it in another batch.")
        .with(json!({"not_run": true}))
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
    /// Replaces each argument that refers to an earlier result.
    fn substitute_all(&self, arguments: &mut Arguments, session: Option<&str>) -> Result<()> {
        let mut bytes = 0;
        for value in arguments.values_mut() {
            let Some(found) = self.referred_to(value, session) else { continue };
            bytes += json_bytes(&found);
            if bytes > MAX_SUBSTITUTED_BYTES {
                let problem =
                    format!("refer to more than {MAX_SUBSTITUTED_BYTES} bytes of earlier results");
                return Err(ArgumentError::new("arguments", problem, "Refer to fewer.").into());
            }
            *value = found;
        }
        Ok(())
    }

    /// What a whole value refers to, if anything. A reference within a longer text is the agent's
    /// own words, such as a shell command.
    fn referred_to(&self, value: &Value, session: Option<&str>) -> Option<Value> {
        match value.as_str()?.trim() {
            "$SESSION_ID" | "${SESSION_ID}" => session.map(Value::from),
            text => {
                let (tool, key) = text.strip_prefix("$prev.")?.split_once('.')?;
                let step = self.steps.iter().rfind(|step| is_spelling_of(&step.name, tool))?;
                step.result.output.get(key).cloned()
            }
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
