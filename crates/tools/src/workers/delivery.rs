//! Sending the alerts and push notifications in the outbox. Each webhook has a task of its own, so a dead receiver holds up
//! only itself.

use std::collections::HashMap;
use std::time::Duration;

use delx_domain::WebhookId;
use delx_domain::alert::{Subscription, TaskPush};
use delx_store::{Delivery, DeliveryOutcome, TaskStatus};
use futures_util::future::join_all;
use tokio::task::JoinHandle;

use crate::peer::Notification;
use crate::webhooks::{SEND_TIMEOUT, send_alert, send_signed};
use crate::{Result, Service};

/// How many receivers one replica talks to at once.
const MAX_RECEIVERS: u16 = 128;
/// How many requests one replica has in flight to one receiver.
const REQUESTS_PER_RECEIVER: u8 = 4;
/// How long a replica has to send an alert. If it dies, another sends the alert after this.
const LEASE: Duration = SEND_TIMEOUT.saturating_mul(2);
const MAX_ATTEMPTS: i64 = 36;
const MAX_BACKOFF: Duration = Duration::from_hours(1);
/// How soon a task with a subscriber is looked at again. An operator's answer does not wait for this.
const WORKING_TASK_POLL: Duration = Duration::from_secs(1);
const WAITING_TASK_POLL: Duration = Duration::from_mins(1);

/// The wait before the next attempt: 2 s after the first and twice as long after each, less up to a
/// fifth at random. It is `None` once the attempts are used up.
fn backoff(attempts: i64) -> Option<Duration> {
    let pause = Duration::from_secs(1 << attempts.clamp(1, 16)).min(MAX_BACKOFF);
    (attempts < MAX_ATTEMPTS).then(|| pause.mul_f64(rand::random_range(0.8..=1.0)))
}

/// The task of each webhook that this replica is sending to. Dropping this aborts them.
#[derive(Default)]
pub(super) struct DeliveryTasks(HashMap<WebhookId, JoinHandle<Result<()>>>);

impl DeliveryTasks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Starts a task for each webhook that has an alert due, and does not wait for any.
    pub async fn start_due(&mut self, service: &Service) -> Result<()> {
        self.0.retain(|_, task| !task.is_finished());
        for (webhook, is_failing) in
            service.store().webhooks_due(service.now(), 2 * MAX_RECEIVERS).await?
        {
            // Failing receivers may hang again, so they get at most half of the tasks.
            let limit = if is_failing { MAX_RECEIVERS / 2 } else { MAX_RECEIVERS };
            if self.0.len() < limit.into() {
                self.0
                    .entry(webhook)
                    .or_insert_with(|| tokio::spawn(deliver(service.clone(), webhook)));
            }
        }
        Ok(())
    }
}

impl Drop for DeliveryTasks {
    fn drop(&mut self) {
        self.0.values().for_each(JoinHandle::abort);
    }
}

/// Sends what is due for one webhook, until that is all gone or an attempt fails.
async fn deliver(service: Service, id: WebhookId) -> Result<()> {
    let store = service.store();
    // The webhook is read in each round, since it may be changed or removed meanwhile.
    while let Some(webhook) = store.webhook(id).await? {
        let now = service.now();
        let leased = store.lease_deliveries(id, now, now + LEASE, REQUESTS_PER_RECEIVER).await?;
        if let Some(push) = &webhook.subscription.push {
            for delivery in leased {
                notify(&service, &webhook.subscription, push, delivery).await?;
            }
            break;
        }
        let send = async |Delivery { id, event, body, attempts }| {
            let attempt = send_alert(&service, &webhook.subscription, id, &event, &body).await;
            let is_over = attempt.delivered || attempt.is_gone();
            let retry_at =
                backoff(attempts).filter(|_| !is_over).map(|pause| service.now() + pause);
            if retry_at.is_none() && !attempt.delivered {
                let (webhook, status) = (webhook.subscription.id, attempt.status);
                tracing::warn!(%webhook, attempts, status, "gave up on an alert");
            }
            (DeliveryOutcome { id, retry_at }, attempt)
        };
        let (settled, attempts): (Vec<_>, Vec<_>) =
            join_all(leased.into_iter().map(send)).await.into_iter().unzip();
        let worst = attempts.iter().max_by_key(|attempt| (attempt.is_gone(), !attempt.delivered));
        let Some(worst) = worst else { break };
        store.finish_deliveries(id, &settled, worst).await?;
        if !worst.delivered {
            if webhook.last_attempt.is_none_or(|last| last.delivered) || worst.is_gone() {
                let (status, is_paused) = (worst.status, worst.is_gone());
                tracing::warn!(webhook = %id, status, is_paused, "a webhook has begun to fail");
            }
            break;
        }
    }
    Ok(())
}

/// Tells a task's subscriber of the task's state, if that is news, and decides when to look again.
async fn notify(
    service: &Service,
    subscription: &Subscription,
    push: &TaskPush,
    delivery: Delivery,
) -> Result<()> {
    let (store, Delivery { id, event, body, attempts }) = (service.store(), delivery);
    let Some(owner) = store.webhook_owner(subscription.id).await? else { return Ok(()) };
    let Some(Notification { status, body: task }) = Notification::of(service, owner, push).await?
    else {
        return Ok(store.remove_task_webhook(subscription.id).await?);
    };
    let told: Option<TaskStatus> = serde_json::from_str(&body)?;
    if status == TaskStatus::Working {
        return Ok(store.postpone_push(id, told, service.now() + WORKING_TASK_POLL).await?);
    }
    if told != Some(status) {
        let attempt =
            send_signed(service, subscription, &format!("{id}_{status}"), &event, &task).await;
        if !attempt.delivered || status != TaskStatus::InputRequired {
            let pause = backoff(attempts).filter(|_| !attempt.delivered && !attempt.is_gone());
            let outcome =
                DeliveryOutcome { id, retry_at: pause.map(|pause| service.now() + pause) };
            return Ok(store.finish_deliveries(subscription.id, &[outcome], &attempt).await?);
        }
    }
    Ok(store.postpone_push(id, Some(status), service.now() + WAITING_TASK_POLL).await?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attempts_start_soon_and_end_after_about_a_day() {
        let pauses: Vec<_> = (1..).map_while(backoff).collect();
        assert_eq!(pauses.len() + 1, 36);
        assert!(pauses[0] <= Duration::from_secs(2));
        assert!((19..26).contains(&(pauses.iter().sum::<Duration>().as_secs() / 3_600)));
    }
}
