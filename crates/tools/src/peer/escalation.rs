//! Tasks that wait for an operator. Whichever replica is next asked about one looks at its incident, so
//! no process has to stay with it.

use std::time::Duration;

use delx_store::TaskStatus;
use serde_json::json;
use tokio::time::{Instant, sleep};

use super::{Peer, Task, TaskResult};
use crate::{Result, object};

const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// How long one subscription waits. The peer then subscribes again.
const MAX_WAIT: Duration = Duration::from_mins(10);

impl Peer {
    /// Waits for a task to end, and for a while for an operator's answer too.
    pub async fn wait_for_answer(&self, task: Task) -> Result<Task> {
        let (mut task, deadline) = (self.wait_for_task(task).await?, Instant::now() + MAX_WAIT);
        while task.status == TaskStatus::InputRequired && Instant::now() < deadline {
            sleep(POLL_INTERVAL).await;
            task = self.task(&task.id).await?;
        }
        Ok(task)
    }

    /// Completes a waiting task if its incident no longer waits for a person. Its result is then the
    /// next action or, if the incident is closed, the agent's brief, which has any answer.
    pub(super) async fn complete_if_answered(&self, mut task: Task) -> Result<Task> {
        let waits = task.status == TaskStatus::InputRequired && !self.caller.is_viewer();
        let result = task.body.result.as_ref().filter(|_| waits);
        let Some(id) = result.and_then(TaskResult::escalated_incident) else { return Ok(task) };
        let (store, now) = (self.service.store(), self.service.now());
        let (tool, arguments) = match store.record(&self.owner, now).await?.incident(id).await? {
            Some(incident) if incident.is_escalated() => return Ok(task),
            Some(incident) if incident.is_open(now) => {
                let summary = Some(incident.headline).filter(|it| !it.is_empty());
                let summary = summary.unwrap_or_else(|| "An escalated incident".to_owned());
                (
                    "get_recovery_action_plan",
                    json!({"incident_id": id, "incident_summary": summary}),
                )
            }
            _ => ("resume_session", json!({})),
        };
        let reply = self.call_in(&task.context_id, tool, object(arguments)).await;
        if reply.error.is_some_and(|kind| kind.is_retryable()) {
            return Ok(task);
        }
        self.finish(&mut task, tool, reply);
        task.updated_at = self.service.now();
        match store.end_task(&self.owner, task.to_row()?).await? {
            true => Ok(task),
            false => self.stored_task(&task.id).await,
        }
    }
}
