//! Emptying the outbox. Each webhook has a task of its own, so a dead receiver holds up only itself.

use std::collections::HashMap;
use std::time::Duration;

use delx_domain::WebhookId;
use delx_store::{Delivery, Settled};
use futures_util::future::join_all;
use tokio::task::JoinHandle;

use super::sending::TIMEOUT;
use crate::{Result, Service};

/// How many receivers one replica talks to at once.
const RECEIVERS: u16 = 128;
/// How many requests one receiver has in hand from one replica.
const REQUESTS_EACH: u8 = 4;
/// If its replica dies, an attempt is made again after this.
const LEASE: Duration = TIMEOUT.saturating_mul(2);
const MAX_ATTEMPTS: i64 = 36;
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

/// 2 s after the first attempt and twice as long after each, less up to a fifth at random.
fn backoff(attempts: i64) -> Option<Duration> {
    let pause = Duration::from_secs(1 << attempts.clamp(1, 16)).min(LONGEST_PAUSE);
    (attempts < MAX_ATTEMPTS).then(|| pause.mul_f64(rand::random_range(0.8..=1.0)))
}

/// The receivers that this replica is talking to. Dropping it hangs up on them.
#[derive(Default)]
pub(super) struct Courier(HashMap<WebhookId, JoinHandle<Result<()>>>);

impl Courier {
    /// Starts on each webhook that has something due, and does not wait for any.
    pub async fn dispatch(&mut self, service: &Service) -> Result<()> {
        self.0.retain(|_, task| !task.is_finished());
        for (webhook, is_failing) in
            service.store().webhooks_due(service.now(), 2 * RECEIVERS).await?
        {
            // Half the places are kept from receivers that may only hang again.
            let places = if is_failing { RECEIVERS / 2 } else { RECEIVERS };
            if self.0.len() < places.into() {
                self.0
                    .entry(webhook)
                    .or_insert_with(|| tokio::spawn(deliver(service.clone(), webhook)));
            }
        }
        Ok(())
    }
}

impl Drop for Courier {
    fn drop(&mut self) {
        self.0.values().for_each(JoinHandle::abort);
    }
}

/// Sends what is due for one webhook, until that is all gone or an attempt fails.
async fn deliver(service: Service, id: WebhookId) -> Result<()> {
    let store = service.store();
    // Read for each round, since it may be changed or removed meanwhile.
    while let Some(webhook) = store.webhook(id).await? {
        let now = service.now();
        let leased = store.lease(id, now, now + LEASE, REQUESTS_EACH).await?;
        let send = async |Delivery { id, event, body, attempts }| {
            let attempt = service.send_alert(&webhook.subscription, id, &event, &body).await;
            let is_over = attempt.delivered || attempt.was_turned_away();
            let retry_at =
                backoff(attempts).filter(|_| !is_over).map(|pause| service.now() + pause);
            if retry_at.is_none() && !attempt.delivered {
                let (webhook, status) = (webhook.subscription.id, attempt.status);
                tracing::warn!(%webhook, attempts, status, "gave up on an alert");
            }
            (Settled { id, retry_at }, attempt)
        };
        let (settled, attempts): (Vec<_>, Vec<_>) =
            join_all(leased.into_iter().map(send)).await.into_iter().unzip();
        let worst =
            attempts.iter().max_by_key(|attempt| (attempt.was_turned_away(), !attempt.delivered));
        let Some(worst) = worst else { break };
        store.settle(id, &settled, worst).await?;
        if !worst.delivered {
            if webhook.last_attempt.is_none_or(|last| last.delivered) || worst.was_turned_away() {
                let (status, is_paused) = (worst.status, worst.was_turned_away());
                tracing::warn!(webhook = %id, status, is_paused, "a webhook has begun to fail");
            }
            break;
        }
    }
    Ok(())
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
