//! The methods of A2A 1.0 and 0.3.

use std::convert::Infallible;

use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Response, Sse};
use delx_domain::Timestamp;
use delx_tools::ToolError;
use delx_tools::peer::{AcceptedTask, Dialect, Peer, Task, TaskFilter, TaskStatus};
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use super::binding::Binding;
use super::error::Error;
use super::rpc::Rpc;
use super::{compat, push, wire};
use crate::jsonrpc;

impl Rpc {
    /// A task in the request's dialect. Its history is left out if the request sets `historyLength`
    /// to 0.
    fn encode(&self, task: &Task, with_artifacts: bool) -> Value {
        let lengths = self.history_lengths();
        self.dialect.task(
            task,
            lengths.iter().all(|length| length.as_f64() != Some(0.0)),
            with_artifacts,
        )
    }

    fn history_lengths(&self) -> [&Value; 2] {
        [&self.params["historyLength"], &self.params["configuration"]["historyLength"]]
    }

    pub fn check_history_length(&self) -> Result<(), Error> {
        let is_count = |it: &&Value| {
            it.is_null() || it.as_f64().is_some_and(|it| it >= 0.0 && it.fract() == 0.0)
        };
        let invalid =
            || Error::InvalidParams("historyLength must be a whole number, from 0 up.".into());
        self.history_lengths().iter().all(is_count).then_some(()).ok_or_else(invalid)
    }

    fn task_id(&self) -> Result<String, Error> {
        let id = ["id", "taskId", "task_id"].into_iter().find_map(|name| self.field(name));
        id.ok_or_else(|| Error::InvalidParams("params.id must name a task.".into()))
    }
}

/// Reads the request's message, and starts a task for it.
async fn accept(rpc: &Rpc) -> Result<(Peer, AcceptedTask), Error> {
    let peer = rpc.peer().await?;
    let id = rpc
        .field("messageId")
        .ok_or_else(|| Error::InvalidParams("message.messageId is missing.".into()))?;
    // A task only ever waits for an operator, so no message continues one.
    if let Some(task_id) = rpc.field("taskId") {
        return Err(match peer.task(&task_id).await?.status {
            TaskStatus::InputRequired => Error::InvalidParams(
                "That task waits for an operator's answer. Send the message without taskId.".into(),
            ),
            _ => Error::TaskHasEnded,
        });
    }
    let (message, push) = (wire::read_message(rpc, id)?, push::of_message(rpc)?);
    if let Some(config) = &push {
        peer.check_push(config).await?;
    }
    let accepted = peer.accept(message).await?;
    if let Some(config) = push {
        peer.set_push(&accepted.task.id, config, rpc.dialect).await?;
    }
    Ok((peer, accepted))
}

pub(super) async fn send(rpc: &Rpc) -> Result<Value, Error> {
    let (peer, accepted) = accept(rpc).await?;
    let configuration = &rpc.params["configuration"];
    let wants_no_wait =
        configuration["returnImmediately"] == true || configuration["blocking"] == false;
    // Wait anyway unless a model may be asked. The result then comes sooner than a second request
    // could fetch it.
    let task = if wants_no_wait && accepted.may_be_slow {
        accepted.task
    } else {
        peer.wait_for_accepted(accepted).await?
    };
    Ok(rpc.dialect.wrap("task", rpc.encode(&task, true)))
}

pub(super) async fn stream(rpc: &Rpc) -> Result<Response, Error> {
    let (peer, accepted) = accept(rpc).await?;
    let task = accepted.task.clone();
    Ok(stream_task(rpc, &task, async move { peer.wait_for_accepted(accepted).await }))
}

pub(super) async fn subscribe(rpc: &Rpc) -> Result<Response, Error> {
    let peer = rpc.peer().await?;
    let task = peer.task(&rpc.task_id()?).await?;
    let has_ended = !matches!(task.status, TaskStatus::Working | TaskStatus::InputRequired);
    if has_ended && rpc.dialect == Dialect::V1 {
        return Err(Error::TaskHasEnded);
    }
    Ok(stream_task(rpc, &task.clone(), async move { peer.wait_for_answer(task).await }))
}

/// Streams the task as it stands, and then its artifact and its final status once `finished`
/// resolves.
fn stream_task(
    rpc: &Rpc,
    task: &Task,
    finished: impl Future<Output = Result<Task, ToolError>> + Send + 'static,
) -> Response {
    let (binding, dialect) = (rpc.binding.clone(), rpc.dialect);
    let first = binding.result(dialect.wrap("task", rpc.encode(task, false)));
    let rest = async move {
        stream::iter(match (finished.await, &binding) {
            (Ok(task), _) => {
                dialect.updates(&task).into_iter().map(|it| binding.result(it)).collect()
            }
            (Err(error), Binding::JsonRpc(id)) => vec![json!({
                "jsonrpc": "2.0",
                "id": id,
                "error": {"code": jsonrpc::INTERNAL_ERROR, "message": error.to_string()},
            })],
            (Err(error), Binding::HttpJson) => {
                vec![
                    json!({"error": {"code": 500, "status": "INTERNAL", "message": error.to_string()}}),
                ]
            }
        })
    };
    let messages = stream::iter([first]).chain(stream::once(rest).flatten());
    let events =
        messages.map(|message| Ok::<_, Infallible>(Event::default().data(message.to_string())));
    Sse::new(events).keep_alive(KeepAlive::default()).into_response()
}

async fn encode_with_artifacts(rpc: &Rpc, peer: &Peer, task: &Task) -> Value {
    match rpc.dialect {
        Dialect::Delx => compat::encode_task(rpc, peer, task).await,
        Dialect::V1 | Dialect::V03 => rpc.encode(task, true),
    }
}

pub(super) async fn get(rpc: &Rpc) -> Result<Value, Error> {
    let peer = rpc.peer().await?;
    let task = peer.task(&rpc.task_id()?).await?;
    Ok(encode_with_artifacts(rpc, &peer, &task).await)
}

pub(super) async fn cancel(rpc: &Rpc) -> Result<Value, Error> {
    let peer = rpc.peer().await?;
    let task = peer.cancel(&rpc.task_id()?).await?.ok_or(Error::TaskNotCancelable)?;
    Ok(encode_with_artifacts(rpc, &peer, &task).await)
}

pub(super) async fn list(rpc: &Rpc) -> Result<Value, Error> {
    let peer = rpc.peer().await?;
    let invalid = |name: &str| Error::InvalidParams(format!("{name} is not valid."));
    let page_size = match &rpc.params["pageSize"] {
        Value::Null => 50,
        size => size
            .as_f64()
            .filter(|size| (1.0..=100.0).contains(size))
            .ok_or_else(|| Error::InvalidParams("pageSize must be from 1 to 100.".to_owned()))?
            as u8,
    };
    let parse_page_token = |token: String| {
        let (millis, id) = token.split_once('.')?;
        Some((Timestamp::from_millis(millis.parse().ok()?), id.parse().ok()?))
    };
    let before = rpc
        .field("pageToken")
        .map(|token| parse_page_token(token).ok_or_else(|| invalid("pageToken")))
        .transpose()?;
    let since = rpc.field("statusTimestampAfter").map(|time| serde_json::from_value(time.into()));
    let state = rpc.field("status").filter(|state| state != "TASK_STATE_UNSPECIFIED");
    let filter = TaskFilter {
        context: rpc.field("contextId"),
        status: state.as_deref().map(wire::read_state).transpose()?.flatten(),
        updated_since: since.transpose().map_err(|_| invalid("statusTimestampAfter"))?,
    };

    // A filter on a state that no task is ever in matches nothing.
    let (tasks, total, has_more) = match state.is_some() && filter.status.is_none() {
        true => (Vec::new(), 0, false),
        false => peer.tasks(&filter, before, page_size).await?,
    };
    let token = tasks
        .last()
        .filter(|_| has_more)
        .map(|last| format!("{}.{}", last.updated_at.millis(), last.id));
    let tasks: Value =
        tasks.iter().map(|task| rpc.encode(task, rpc.params["includeArtifacts"] == true)).collect();
    Ok(json!({
        "tasks": tasks,
        "nextPageToken": token.unwrap_or_default(),
        "pageSize": page_size,
        "totalSize": total,
    }))
}
