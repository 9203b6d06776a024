//! Messages from peers, each run once as a stored task that any replica can report on.

use std::time::Duration;

use delx_domain::redact::{PLACEHOLDER, holds_credential, redact};
use delx_domain::text::is_printable;
use delx_domain::{TaskId, Timestamp};
use delx_planner::triage::sounds_like_failure;
use delx_store::{ExistingTask, TaskFilter, TaskRow, TaskStatus};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::task::JoinHandle;

use super::{DEFAULT_CONTEXT, Peer};
use crate::dispatch::{Tool, reply_was_erased};
use crate::error::ArgumentError;
use crate::families::{QuickRecovery, QuickSession};
use crate::{Arguments, Effect, ErrorKind, Rendered, Result, ToolError, object};

const RENEW_EVERY: Duration = Duration::from_secs(2);
const POLL_EVERY: Duration = Duration::from_millis(200);

pub struct Message {
    pub id: String,
    pub context_id: Option<String>,
    pub text: Option<String>,
    /// A tool's name and arguments. Without one, the text decides what runs.
    pub call: Option<(String, Arguments)>,
}

#[derive(Clone, Debug)]
pub struct Task {
    pub id: String,
    pub context_id: String,
    pub status: TaskStatus,
    pub updated_at: Timestamp,
    pub exchange: Exchange,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exchange {
    pub message_id: String,
    /// The message's text, without credentials.
    pub said: Option<String>,
    /// `None` until the tool has answered.
    pub result: Option<TaskResult>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TaskResult {
    pub tool: String,
    pub output: Arguments,
    pub text: String,
}

/// A task as it stood when it was accepted.
pub struct Accepted {
    pub task: Task,
    /// Whether it may wait on a model.
    pub may_be_slow: bool,
    /// `None` when an earlier copy of the message started it.
    runner: Option<JoinHandle<Result<Task>>>,
}

impl Peer {
    /// Starts the work, unless this message has been seen: then its first task is returned.
    pub async fn accept(&self, message: Message) -> Result<Accepted> {
        let context_id =
            checked_name("contextId", message.context_id.as_deref().unwrap_or(DEFAULT_CONTEXT))?;
        let message_id = checked_name("messageId", &message.id)?;
        let said = message.text.as_deref().map(|text| redact(text).into_owned());
        let (name, arguments) = message.into_call();
        let entry = self.service.registry().find(&name);
        let may_be_slow = entry.is_ok_and(|entry| {
            entry.spec.effect == Effect::Plans && self.service.models_for(entry.spec.name).is_some()
        });
        let (id, updated_at) = (TaskId::random().to_string(), self.service.now());
        let task = Task {
            id,
            context_id,
            status: TaskStatus::Working,
            updated_at,
            exchange: Exchange { message_id, said, result: None },
        };

        let message = Sha256::digest(&task.exchange.message_id).into();
        match self.service.store().start_task(&self.owner, message, &task.to_row()?).await? {
            Some(ExistingTask::Task(first)) => {
                return Ok(Accepted { task: Task::of(first)?, may_be_slow, runner: None });
            }
            Some(ExistingTask::Erased) => return Err(reply_was_erased("messageId")),
            None => {}
        }
        // Spawned, so that the work outlives a caller who hangs up or does not wait.
        let runner = tokio::spawn(self.clone().run(task.clone(), name, arguments));
        Ok(Accepted { task, may_be_slow, runner: Some(runner) })
    }

    /// The task once it has ended.
    pub async fn outcome(&self, accepted: Accepted) -> Result<Task> {
        match accepted.runner {
            Some(runner) => runner.await.map_err(ToolError::internal)?,
            None => self.follow(accepted.task).await,
        }
    }

    /// Waits for a task that any replica may be running. A lease bounds the wait.
    pub async fn follow(&self, mut task: Task) -> Result<Task> {
        while task.status == TaskStatus::Working {
            tokio::time::sleep(POLL_EVERY).await;
            task = self.task(&task.id).await?;
        }
        Ok(task)
    }

    async fn run(self, mut task: Task, name: String, arguments: Arguments) -> Result<Task> {
        let context_id = task.context_id.clone();
        let mut call = std::pin::pin!(self.call_in(&context_id, &name, arguments));
        while task.status == TaskStatus::Working {
            if let Ok(Rendered { output, text, error }) =
                tokio::time::timeout(RENEW_EVERY, &mut call).await
            {
                task.status =
                    if error.is_some() { TaskStatus::Failed } else { TaskStatus::Completed };
                let tool =
                    self.service.registry().find(&name).map_or("unknown", |entry| entry.spec.name);
                task.exchange.result =
                    Some(TaskResult { tool: tool.to_owned(), output: output.into(), text });
            }
            task.updated_at = self.service.now();
            if !self.service.store().advance_task(&self.owner, &task.to_row()?).await? {
                // It was canceled. Dropping the call stops its wait for a model.
                return self.task(&task.id).await;
            }
        }
        Ok(task)
    }

    /// Another caller's task is not found, exactly as a missing one.
    pub async fn task(&self, id: &str) -> Result<Task> {
        let missing = || {
            ToolError::new(
                ErrorKind::NotFound,
                "There is no such task.",
                "Tasks are kept for seven days.",
            )
        };
        let id: TaskId = id.parse().map_err(|_| missing())?;
        let row =
            self.service.store().task(&self.owner, &id.to_string(), self.service.now()).await?;
        Task::of(row.ok_or_else(missing)?)
    }

    /// `None` when the task had already ended. What it had stored by then stays stored.
    pub async fn cancel(&self, id: &str) -> Result<Option<Task>> {
        let task = Task {
            status: TaskStatus::Canceled,
            updated_at: self.service.now(),
            ..self.task(id).await?
        };
        Ok(self.service.store().advance_task(&self.owner, &task.to_row()?).await?.then_some(task))
    }

    /// A page of tasks older than `before`, newest first, and how many match in all.
    pub async fn tasks(
        &self,
        filter: &TaskFilter,
        before: Option<(Timestamp, TaskId)>,
        limit: u8,
    ) -> Result<(Vec<Task>, i64)> {
        filter.context.as_deref().map(|id| checked_name("contextId", id)).transpose()?;
        let before = before.map(|(time, id)| (time, id.to_string()));
        let (rows, total) = self
            .service
            .store()
            .tasks(&self.owner, filter, before, limit, self.service.now())
            .await?;
        Ok((rows.into_iter().map(Task::of).collect::<Result<_>>()?, total))
    }
}

fn checked_name(field: &str, name: &str) -> Result<String> {
    if name.chars().count() > 200 || !name.chars().all(is_printable) || holds_credential(name) {
        let remedy = "Send at most 200 printable characters, with no credential.";
        return Err(ArgumentError::new(field, "cannot be stored as a name", remedy).into());
    }
    Ok(name.to_owned())
}

impl Message {
    fn into_call(self) -> (String, Arguments) {
        self.call.unwrap_or_else(|| match self.text {
            Some(text) if sounds_like_failure(&text) => {
                (QuickRecovery::SPEC.name.to_owned(), object(json!({"incident_summary": text})))
            }
            text => (QuickSession::SPEC.name.to_owned(), object(json!({"feeling": text}))),
        })
    }
}

impl TaskResult {
    /// An agent's token or a webhook's signing secret. Each is shown once, to whoever waits for it.
    fn secrets(&self) -> impl Iterator<Item = &str> {
        let token = self.output.get("identity_auth").map(|auth| &auth["token"]);
        token.into_iter().chain(self.output.get("secret")).filter_map(Value::as_str)
    }
}

impl Task {
    fn of(TaskRow { id, context, status, updated_at, body }: TaskRow) -> Result<Self> {
        Ok(Self {
            id,
            context_id: context,
            status,
            updated_at,
            exchange: serde_json::from_str(&body)?,
        })
    }

    fn to_row(&self) -> Result<TaskRow> {
        let Self { id, context_id, status, updated_at, exchange } = self.clone();
        let secrets = exchange.result.iter().flat_map(TaskResult::secrets);
        let whole = serde_json::to_string(&exchange)?;
        let body = secrets.fold(whole, |body, secret| body.replace(secret, PLACEHOLDER));
        Ok(TaskRow { id, context: context_id, status, updated_at, body })
    }
}
