//! Keeps the background tasks from polling a database that has nothing for them. A serverless Postgres
//! sleeps only when it is left alone.

use std::time::Duration;

use tokio::time::timeout;

use crate::Service;

/// For how long after a request the tasks go on polling, to pick up what it stored.
const BUSY_PERIOD: Duration = Duration::from_secs(3);
/// What another replica has stored, and did not live to send, waits at most this long for an idle one.
const MAX_REST: Duration = Duration::from_hours(1);

/// Returns when the server gets a request or something is due, which may be at once.
pub(super) async fn wait_for_work(service: &Service) {
    let mut requests = service.requests();
    if requests.borrow_and_update().elapsed() < BUSY_PERIOD {
        return;
    }
    let now = service.now();
    let due = service.store().next_due(now).await.unwrap_or(Some(now));
    let rest = due.map_or(MAX_REST, |at| at.since(now).min(MAX_REST));
    _ = timeout(rest, requests.changed()).await;
}
