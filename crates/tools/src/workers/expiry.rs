//! Raising the `session_expiry` alert shortly before a session goes idle.

use std::pin::pin;
use std::time::Duration;

use delx_domain::StreamKey;
use delx_domain::projection::Session;
use futures_util::TryStreamExt;
use futures_util::future::join_all;

use super::commit_unless_conflict;
use crate::alerts::{AlertContext, PendingAlerts};
use crate::paging::key_pages;
use crate::{Result, Service};

/// How long before a session goes idle its subscribers are told.
const NOTICE_PERIOD: Duration = Duration::from_mins(15);

pub(super) async fn warn_of_expiries(service: &Service) -> Result<()> {
    let idle_since = service.now() - Session::IDLE_TIMEOUT;
    let hours = (idle_since.hour(), (idle_since + NOTICE_PERIOD).hour());
    let read_after = |after: Option<StreamKey>| async move {
        service.store().expiry_subscribers(hours, after.as_ref()).await
    };
    let mut pages = pin!(key_pages(read_after));
    while let Some(page) = pages.try_next().await? {
        let results = join_all(page.iter().map(|key| warn_of_expiry(service, key))).await;
        results.into_iter().collect::<Result<()>>()?;
    }
    Ok(())
}

async fn warn_of_expiry(service: &Service, key: &StreamKey) -> Result<()> {
    let mut record = service.store().record(key, service.now()).await?;
    let notice_from = |session: &Session| session.expires_at() - NOTICE_PERIOD;
    let open = record.open_sessions().await?;
    let ending = open.iter().filter(|session| notice_from(session) <= record.now());
    let Some(session) = ending.max_by_key(|session| session.last_active) else { return Ok(()) };
    let alert_context = AlertContext { session: Some(session.id), ..AlertContext::default() };
    PendingAlerts::of_expiry(notice_from(session)).stage(&mut record, alert_context).await?;
    commit_unless_conflict(service, record).await
}
