//! The time, memory and parser threads that one check may use.

use std::time::Duration;

use tokio::sync::SemaphorePermit;
use tokio::time::{Instant, timeout_at};
use url::Url;

use crate::input::Target;
use crate::outbound::{Error, Outbound, Request, Response};
use crate::units::KIB;
use crate::{CheckFailure, display};

/// The memory that a check reserves for its connections and buffers, on top of its bodies.
const OVERHEAD_BYTES: usize = 128 * KIB;

/// One running check's deadline and reserved memory. The check sends its requests and runs its
/// parsers through this, so that they all share the deadline.
pub(crate) struct CheckBudget<'a> {
    /// The URL that the caller asked to check.
    pub url: Url,
    outbound: &'a Outbound,
    timeout: Duration,
    deadline: Instant,
    _memory_permit: SemaphorePermit<'a>,
}

fn with_url(url: &Url, failure: impl Into<CheckFailure>) -> CheckFailure {
    let mut failure = failure.into();
    failure.url = Some(display::url(url));
    failure
}

impl<'a> CheckBudget<'a> {
    /// Starts a check, once there is enough free memory to hold `body_bytes` at one time.
    pub async fn begin<const SECONDS: u8>(
        outbound: &'a Outbound,
        target: &Target<SECONDS>,
        body_bytes: usize,
    ) -> Result<Self, CheckFailure> {
        let (url, timeout) = (target.url()?, target.timeout.duration());
        let deadline = Instant::now() + timeout;
        let bytes = (body_bytes + OVERHEAD_BYTES).try_into().unwrap_or(u32::MAX);
        let permit = outbound.capacity().body_bytes.acquire_many(bytes);
        // Wait for only half of the timeout, or a target that was left almost no time would be
        // reported as slow.
        let Ok(Ok(permit)) = tokio::time::timeout(timeout / 2, permit).await else {
            let busy = "This server is making too many checks at once. Try again in a few seconds.";
            return Err(with_url(&url, CheckFailure::named("busy", busy)));
        };
        Ok(Self { url, outbound, timeout, deadline, _memory_permit: permit })
    }

    /// The URL of `path` on the target's origin.
    pub fn url_at(&self, path: &str) -> Url {
        let (path, query) = path.split_once('?').map_or((path, None), |(a, b)| (a, Some(b)));
        let mut url = self.url.clone();
        url.set_path(path);
        url.set_query(query);
        url
    }

    /// Runs `work` in the time that is left, and names `url` in any failure.
    pub async fn with_deadline<T>(
        &self,
        url: &Url,
        work: impl Future<Output = Result<T, impl Into<CheckFailure>>>,
    ) -> Result<T, CheckFailure> {
        match timeout_at(self.deadline, work).await {
            Ok(outcome) => outcome.map_err(|failure| with_url(url, failure)),
            Err(_) => Err(with_url(url, Error::Timeout(self.timeout))),
        }
    }

    pub async fn send(&self, request: Request) -> Result<Response, CheckFailure> {
        let url = request.url.clone();
        self.with_deadline(&url, self.outbound.send(Request { timeout: self.timeout, ..request }))
            .await
    }

    pub async fn get(&self, url: &Url, max_bytes: usize) -> Result<Response, CheckFailure> {
        self.send(Request { max_bytes, ..Request::get(url.clone()) }).await
    }

    /// Runs `parser` on a blocking thread. The thread cannot be stopped at the deadline, so the
    /// size of the parser's input must bound its work.
    pub async fn parse<T: Send + 'static>(
        &self,
        parser: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, CheckFailure> {
        self.with_deadline(&self.url, async {
            let permit = self.outbound.capacity().parsers.clone().acquire_owned().await;
            let parsing = tokio::task::spawn_blocking(move || {
                let _permit = permit;
                parser()
            });
            parsing.await.map_err(|_| {
                CheckFailure::of_answer(
                    "unreadable",
                    "The parser gave up on the answer. Inspect it directly.",
                )
            })
        })
        .await
    }
}
