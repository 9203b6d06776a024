//! Runs each message from a peer once, as a stored task that any replica can report on.

use std::time::Duration;

use delx_domain::redact::name_holds_credential;
use delx_domain::text::{excerpt, is_printable};
use delx_domain::{TaskId, Timestamp};
use delx_store::{ExistingTask, TaskFilter, TaskStatus};
use tokio::task::JoinHandle;

use super::plain_text::invite_words;
use super::{DEFAULT_CONTEXT, Peer, Task, TaskBody, TaskResult};
use crate::dispatch::reply_was_erased;
use crate::error::ArgumentError;
use crate::reply::json_bytes;
use crate::{ActingFor, Arguments, Effect, ErrorKind, Rendered, Result, ToolError};

const LEASE_RENEWAL_INTERVAL: Duration = Duration::from_secs(2);
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// A task keeps this much of its message's text, which is as much as any tool takes.
const MAX_TEXT_CHARS: usize = 64_000;
/// About how many bytes a task's row takes besides its body.
const TASK_OVERHEAD_BYTES: usize = 512;

/// A message from a peer, which asks for one tool call.
pub struct Message {
    pub id: String,
    pub context_id: Option<String>,
    pub text: Option<String>,
    /// A tool's name and arguments. When this is `None`, the text decides which tool runs.
    pub call: Option<(String, Arguments)>,
    pub waits_for_answer: bool,
}

/// A task as it stood when its message was accepted, with the means to wait for it.
pub struct AcceptedTask {
    pub task: Task,
    /// Whether the task may wait on a model.
    pub may_be_slow: bool,
    /// The running work, or `None` when an earlier copy of the message started the task.
    runner: Option<JoinHandle<Result<Task>>>,
}

impl Peer {
    /// Starts a task for the message. If the same message id was seen before, it returns that task
    /// instead.
    pub async fn accept(&self, message: Message) -> Result<AcceptedTask> {
        self.caller.require_writer()?;
        let context_id =
            checked_name("contextId", message.context_id.as_deref().unwrap_or(DEFAULT_CONTEXT))?;
        let message_id = checked_name("messageId", &message.id)?;
        let patterns = self.service.patterns_of(self.owner.fleet).await?;
        let user_text =
            message.text.as_deref().map(|text| excerpt(&patterns.redact(text), MAX_TEXT_CHARS));
        let waits_for_answer = message.waits_for_answer;
        let (name, arguments) = match message.call {
            Some(call) => call,
            None => self.call_for_text(&context_id, &message.text.unwrap_or_default()).await?,
        };
        let entry = self.service.registry().find(&name);
        let only_reads = entry.as_ref().is_ok_and(|entry| entry.spec.effect == Effect::Reads);
        let may_be_slow = entry.is_ok_and(|entry| {
            entry.spec.effect == Effect::MayAskModel
                && self.service.models_for(entry.spec.name).is_some()
        });
        let (id, updated_at) = (TaskId::random().to_string(), self.service.now());
        let mut task = Task {
            id,
            context_id,
            status: TaskStatus::Working,
            updated_at,
            body: TaskBody { message_id, user_text, result: None, waits_for_answer },
        };

        match self.charge_storage(TASK_OVERHEAD_BYTES + json_bytes(&task.body)).await {
            // A caller that may store no more can still read. Its task is answered and not kept.
            Err(error) if error.kind == ErrorKind::RateLimited && only_reads => {
                let reply = self.call_in(&task.context_id, &name, arguments).await;
                self.finish(&mut task, &name, reply);
                return Ok(AcceptedTask { task, may_be_slow, runner: None });
            }
            charged => charged?,
        }
        match self.service.store().start_task(&self.owner, task.to_row()?).await? {
            Some(ExistingTask::Task(first)) => {
                let task = self.complete_if_answered(Task::of(first)?).await?;
                return Ok(AcceptedTask { task, may_be_slow, runner: None });
            }
            Some(ExistingTask::Erased) => return Err(reply_was_erased("messageId")),
            None => {}
        }
        // The credential was checked a moment ago, so the call need not look it up again.
        let mut peer = self.clone();
        peer.request_context.acting_for = Some(ActingFor(self.caller.clone()));
        // Spawned, so that the work outlives a caller who hangs up or does not wait.
        let runner = tokio::spawn(peer.run(task.clone(), name, arguments));
        Ok(AcceptedTask { task, may_be_slow, runner: Some(runner) })
    }

    /// Waits for an accepted task to end, and returns it.
    pub async fn wait_for_accepted(&self, accepted: AcceptedTask) -> Result<Task> {
        match accepted.runner {
            Some(runner) => runner.await.map_err(ToolError::internal)?,
            None => self.wait_for_task(accepted.task).await,
        }
    }

    /// Waits for a task that any replica may be running. The task's lease bounds the wait.
    pub async fn wait_for_task(&self, mut task: Task) -> Result<Task> {
        while task.status == TaskStatus::Working {
            tokio::time::sleep(POLL_INTERVAL).await;
            task = self.task(&task.id).await?;
        }
        Ok(task)
    }

    /// Makes the tool call, renews the task's lease while it lasts, and stores the result.
    async fn run(self, mut task: Task, name: String, arguments: Arguments) -> Result<Task> {
        let context_id = task.context_id.clone();
        let mut call = std::pin::pin!(self.call_in(&context_id, &name, arguments));
        while task.status == TaskStatus::Working {
            if let Ok(reply) = tokio::time::timeout(LEASE_RENEWAL_INTERVAL, &mut call).await {
                self.finish(&mut task, &name, reply);
                // The tool has run, so its result is kept even if that passes the limit.
                _ = self.charge_storage(json_bytes(&task.body.result)).await;
            }
            task.updated_at = self.service.now();
            if !self.service.store().advance_task(&self.owner, task.to_row()?).await? {
                // The task was canceled. Dropping the call stops its wait for a model.
                return self.task(&task.id).await;
            }
        }
        Ok(task)
    }

    /// Ends a task, in memory, with the reply of the tool that it called.
    pub(super) fn finish(
        &self,
        task: &mut Task,
        name: &str,
        Rendered { output, text, error }: Rendered,
    ) {
        let tool = self.service.registry().find(name).map_or("unknown", |entry| entry.spec.name);
        let mut result = TaskResult { tool: tool.to_owned(), output: output.into(), text };
        if task.body.user_text.is_some() {
            invite_words(&mut result);
        }
        task.status = match error {
            Some(_) => TaskStatus::Failed,
            None if task.body.waits_for_answer && result.escalated_incident().is_some() => {
                TaskStatus::InputRequired
            }
            None => TaskStatus::Completed,
        };
        task.body.result = Some(result);
    }

    pub(super) async fn charge_storage(&self, bytes: usize) -> Result<()> {
        self.service.charge_storage(self.owner.fleet, self.request_context.address, bytes).await
    }

    /// Reads one task. Another caller's task gives the same error as a missing one.
    pub async fn task(&self, id: &str) -> Result<Task> {
        self.complete_if_answered(self.stored_task(id).await?).await
    }

    pub(super) async fn stored_task(&self, id: &str) -> Result<Task> {
        let missing = || {
            ToolError::new(
                ErrorKind::NotFound,
                "There is no such task.",
                "Tasks are kept for seven days.",
            )
        };
        let id: TaskId = id.parse().map_err(|_| missing())?;
        let _turn = self.service.memory_limits().wait_for_bulk_read().await;
        let row =
            self.service.store().task(&self.owner, &id.to_string(), self.service.now()).await?;
        Task::of(row.ok_or_else(missing)?)
    }

    /// Cancels a task, or returns `None` if it had already ended. Events that it had stored stay
    /// stored.
    pub async fn cancel(&self, id: &str) -> Result<Option<Task>> {
        self.caller.require_writer()?;
        let task = Task {
            status: TaskStatus::Canceled,
            updated_at: self.service.now(),
            ..self.stored_task(id).await?
        };
        Ok(self.service.store().end_task(&self.owner, task.to_row()?).await?.then_some(task))
    }

    /// Returns a page of tasks older than `before`, newest first, how many match in all, and
    /// whether another page follows.
    pub async fn tasks(
        &self,
        filter: &TaskFilter,
        before: Option<(Timestamp, TaskId)>,
        limit: u8,
    ) -> Result<(Vec<Task>, i64, bool)> {
        filter.context.as_deref().map(|id| checked_name("contextId", id)).transpose()?;
        let before = before.map(|(time, id)| (time, id.to_string()));
        let _turn = self.service.memory_limits().wait_for_bulk_read().await;
        let (rows, total, has_more) = self
            .service
            .store()
            .tasks(&self.owner, filter, before, limit, self.service.now())
            .await?;
        Ok((rows.into_iter().map(Task::of).collect::<Result<_>>()?, total, has_more))
    }
}

/// Checks that an id chosen by the peer is safe to store as it is.
pub(super) fn checked_name(field: &str, name: &str) -> Result<String> {
    if name.chars().count() > 200 || !name.chars().all(is_printable) || name_holds_credential(name)
    {
        let remedy = "Send at most 200 printable characters, with no credential.";
        return Err(ArgumentError::new(field, "cannot be stored as a name", remedy).into());
    }
    Ok(name.to_owned())
}
