//! Push notifications: a peer names a URL, and is told there when its task ends or waits for an operator.

use delx_domain::alert::{Audience, Subscription, TaskPush};
use delx_domain::{StreamKey, WebhookId};
use delx_store::Webhook;
use delx_utilities::outbound::header::HeaderValue;
use sha2::{Digest, Sha256};

use super::task_runner::checked_name;
use super::{Dialect, Peer, TaskStatus};
use crate::access::Caller;
use crate::error::ArgumentError;
use crate::webhooks::{check_callback, default_rules};
use crate::{ActingFor, ErrorKind, RequestContext, Result, Service};

const MAX_PER_TASK: usize = 5;
/// How many of an agent's subscriptions may be waiting for their task, or for their receiver.
const MAX_UNFINISHED: i64 = 200;
const MAX_VALUE_BYTES: usize = 4_000;

/// Where a task's notifications go, and with which credentials.
#[derive(Clone, Default)]
pub struct PushConfig {
    /// It is the task's id if the peer gives none.
    pub id: Option<String>,
    pub url: String,
    pub token: Option<String>,
    pub scheme: Option<String>,
    /// It is never read back.
    pub credentials: Option<String>,
}

impl PushConfig {
    fn of(Webhook { subscription, .. }: Webhook) -> Option<Self> {
        let TaskPush { config_id, token, scheme, .. } = subscription.push?;
        Some(Self {
            id: Some(config_id),
            url: subscription.callback_url,
            token,
            scheme,
            credentials: None,
        })
    }
}

impl Peer {
    /// Refuses a subscription that could not be kept, before any task is started for it.
    pub async fn check_push(&self, config: &PushConfig) -> Result<()> {
        self.caller.require_writer()?;
        let PushConfig { id, url, token, scheme, credentials } = config;
        id.as_deref().map(|id| checked_name("id", id)).transpose()?;
        let values = [
            ("url", Some(url)),
            ("token", token.as_ref()),
            ("scheme", scheme.as_ref()),
            ("credentials", credentials.as_ref()),
        ];
        let is_unfit =
            |it: &String| it.len() > MAX_VALUE_BYTES || HeaderValue::from_str(it).is_err();
        if let Some((name, _)) = values.iter().find(|(_, value)| value.is_some_and(is_unfit)) {
            let remedy = format!("Send at most {MAX_VALUE_BYTES} printable characters.");
            return Err(ArgumentError::new(name, "cannot be sent in a request", remedy).into());
        }
        check_callback(&self.service, "url", url).await?;
        if self.service.store().unfinished_pushes(&self.owner).await? >= MAX_UNFINISHED {
            return Err(too_many(&format!("{MAX_UNFINISHED} waiting for one agent")).into());
        }
        Ok(())
    }

    /// Subscribes to one of this agent's tasks, with a config that has passed [`Self::check_push`].
    pub async fn set_push(
        &self,
        task_id: &str,
        config: PushConfig,
        dialect: Dialect,
    ) -> Result<PushConfig> {
        let (store, task_id) = (self.service.store(), self.stored_task(task_id).await?.id);
        let PushConfig { id, url, token, scheme, credentials } = config;
        let config_id = id.unwrap_or_else(|| task_id.clone());
        let digest = Sha256::digest(format!("{task_id} {config_id}"));
        let slot = -1 - digest[..7].iter().fold(0, |slot, byte| slot << 8 | i64::from(*byte));
        // A2A has no field in which to return a signing secret, so it comes from one that the peer chose.
        let secret = token
            .as_ref()
            .or(credentials.as_ref())
            .map_or_else(rand::random, |it| Sha256::digest(it).into());
        let is_v1 = dialect == Dialect::V1;
        let subscription = Subscription {
            id: WebhookId::random(),
            callback_url: url,
            secret,
            rules: default_rules(&Audience::Agent),
            audience: Audience::Agent,
            created_at: self.service.now(),
            headline_in_text: false,
            push: Some(TaskPush {
                task_id: task_id.clone(),
                config_id,
                is_v1,
                token,
                scheme,
                credentials,
            }),
        };
        let existing = store.task_webhooks(&self.owner, &task_id).await?;
        let same = existing.iter().find(|it| it.slot == slot).map(|it| &it.subscription);
        if same.is_none() && existing.len() >= MAX_PER_TASK {
            return Err(too_many(&format!("{MAX_PER_TASK} for one task")).into());
        }
        // A message that is sent again must not be answered again.
        if same.is_none_or(|it| {
            (&it.callback_url, &it.push) != (&subscription.callback_url, &subscription.push)
        }) {
            self.charge_storage(crate::reply::json_bytes(&subscription)).await?;
            store.put_task_webhook(&self.owner, &task_id, slot, &subscription).await?;
        }
        Ok(PushConfig::of(Webhook { slot, subscription, last_attempt: None }).unwrap_or_default())
    }

    pub async fn pushes(&self, task_id: &str) -> Result<Vec<PushConfig>> {
        Ok(self.webhooks_of(task_id).await?.into_iter().filter_map(PushConfig::of).collect())
    }

    /// Ends a subscription, if there is one of that id.
    pub async fn delete_push(&self, task_id: &str, config_id: &str) -> Result<()> {
        for Webhook { subscription, .. } in self.webhooks_of(task_id).await? {
            if subscription.push.is_some_and(|push| push.config_id == config_id) {
                self.service.store().remove_task_webhook(subscription.id).await?;
            }
        }
        Ok(())
    }

    /// A viewer is refused even these, since they hold a receiver's token.
    async fn webhooks_of(&self, task_id: &str) -> Result<Vec<Webhook>> {
        self.caller.require_writer()?;
        let task = self.stored_task(task_id).await?;
        Ok(self.service.store().task_webhooks(&self.owner, &task.id).await?)
    }
}

fn too_many(limit: &str) -> ArgumentError {
    let problem = format!("would be one more than the limit of {limit}");
    ArgumentError::new("url", problem, "Delete a push notification config first.")
        .of_kind(ErrorKind::Conflict)
}

/// A task as it stands now, written for one subscription. No copy of it waits in the outbox, so what
/// has been erased is never sent.
pub(crate) struct Notification {
    pub status: TaskStatus,
    pub body: String,
}

impl Notification {
    /// It is `None` if the task is gone. Looking at a task that waits completes it, if it has its answer.
    pub async fn of(service: &Service, owner: StreamKey, push: &TaskPush) -> Result<Option<Self>> {
        let request_context = RequestContext {
            acting_for: Some(ActingFor(Caller::Agent(owner.clone()))),
            ..RequestContext::default()
        };
        let peer = Peer {
            service: service.clone(),
            caller: Caller::Agent(owner.clone()),
            owner,
            request_context,
        };
        let task = match peer.task(&push.task_id).await {
            Err(error) if error.kind == ErrorKind::NotFound => return Ok(None),
            task => task?,
        };
        let dialect = if push.is_v1 { Dialect::V1 } else { Dialect::V03 };
        let body = dialect.wrap("task", dialect.task(&task, false, true)).to_string();
        Ok(Some(Self { status: task.status, body }))
    }
}
