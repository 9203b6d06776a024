//! One check's share of time, memory and processor.

use std::time::Duration;

use tokio::sync::SemaphorePermit;
use tokio::time::{Instant, timeout_at};
use url::Url;

use crate::input::Target;
use crate::outbound::{Error, Outbound, Request, Response};
use crate::units::KIB;
use crate::{Failure, shown};

/// What a check is charged for its connections and buffers, beside its bodies.
const OVERHEAD: usize = 128 * KIB;

pub(crate) struct Visit<'a> {
    pub url: Url,
    outbound: &'a Outbound,
    timeout: Duration,
    deadline: Instant,
    _room: SemaphorePermit<'a>,
}

fn about(url: &Url, failure: impl Into<Failure>) -> Failure {
    let mut failure = failure.into();
    failure.url = Some(shown::url(url));
    failure
}

impl<'a> Visit<'a> {
    /// Waits for room to hold `body_bytes` at once.
    pub async fn begin<const SECONDS: u8>(
        outbound: &'a Outbound,
        target: &Target<SECONDS>,
        body_bytes: usize,
    ) -> Result<Self, Failure> {
        let (url, timeout) = (target.url()?, target.timeout.duration());
        let deadline = Instant::now() + timeout;
        let bytes = (body_bytes + OVERHEAD).try_into().unwrap_or(u32::MAX);
        let room = outbound.capacity().body_bytes.acquire_many(bytes);
        // A target that was left almost no time must not be blamed for being slow.
        let Ok(Ok(room)) = tokio::time::timeout(timeout / 2, room).await else {
            let busy = "This server is making too many checks at once. Try again in a few seconds.";
            return Err(about(&url, Failure::named("busy", busy)));
        };
        Ok(Self { url, outbound, timeout, deadline, _room: room })
    }

    /// `path` on the target's origin.
    pub fn at(&self, path: &str) -> Url {
        let (path, query) = path.split_once('?').map_or((path, None), |(a, b)| (a, Some(b)));
        let mut url = self.url.clone();
        url.set_path(path);
        url.set_query(query);
        url
    }

    /// Gives `work` the time that is left.
    pub async fn within<T>(
        &self,
        url: &Url,
        work: impl Future<Output = Result<T, impl Into<Failure>>>,
    ) -> Result<T, Failure> {
        match timeout_at(self.deadline, work).await {
            Ok(outcome) => outcome.map_err(|failure| about(url, failure)),
            Err(_) => Err(about(url, Error::Timeout(self.timeout))),
        }
    }

    pub async fn send(&self, request: Request) -> Result<Response, Failure> {
        let url = request.url.clone();
        self.within(&url, self.outbound.send(Request { timeout: self.timeout, ..request })).await
    }

    pub async fn get(&self, url: &Url, max_bytes: usize) -> Result<Response, Failure> {
        self.send(Request { max_bytes, ..Request::get(url.clone()) }).await
    }

    /// Runs `parser` off the runtime. It cannot be stopped, so its input must bound its work.
    pub async fn parse<T: Send + 'static>(
        &self,
        parser: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        self.within(&self.url, async {
            let turn = self.outbound.capacity().parsers.clone().acquire_owned().await;
            let parsing = tokio::task::spawn_blocking(move || {
                let _turn = turn;
                parser()
            });
            parsing.await.map_err(|_| {
                Failure::named(
                    "unreadable",
                    "The parser gave up on the answer. Inspect it directly.",
                )
            })
        })
        .await
    }
}
