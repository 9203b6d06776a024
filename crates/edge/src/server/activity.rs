//! Whether a connection is idle, which means that the next move is its client's.
//!
//! A connection is idle before a request, while the request's body is on the way, and while a
//! response waits to be read. Sending a request a byte at a time does not make it any less idle.

use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::Instant;

use axum::body::{Body, Bytes, HttpBody};
use hyper::body::{Frame, Incoming, SizeHint};
use tokio::sync::Notify;

use super::unsent::UnsentCounter;

/// What a connection is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum State {
    IdleSince(Instant),
    /// The server owes the client a response, or the rest of one.
    Working,
    /// The connection was idle, and has been told to close.
    Closing,
}

/// The state of one connection, shared by the task that serves it and the limits on connections.
pub(super) struct Activity {
    state: Mutex<State>,
    told_to_close: Notify,
}

impl Activity {
    pub fn new(state: State) -> Self {
        Self { state: Mutex::new(state), told_to_close: Notify::new() }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn state(&self) -> State {
        *self.lock()
    }

    pub fn is_working(&self) -> bool {
        self.state() == State::Working
    }

    /// Marks the connection as working, or as idle from now on.
    pub fn set_working(&self, is_working: bool) {
        *self.lock() = if is_working { State::Working } else { State::IdleSince(Instant::now()) };
    }

    /// Tells the connection to close, if it has been idle ever since `since`.
    pub fn close_if_idle_since(&self, since: Instant) {
        let mut state = self.lock();
        if *state == State::IdleSince(since) {
            *state = State::Closing;
            self.told_to_close.notify_one();
        }
    }

    /// Resolves once the connection has been told to close, and no request has arrived since.
    pub async fn closed_as_idle(&self) {
        while self.state() != State::Closing {
            self.told_to_close.notified().await;
        }
    }

    /// Wraps a request's body, so that the connection is working once all of it has been read.
    pub fn track_request(self: &Arc<Self>, body: Incoming) -> Body {
        self.set_working(body.is_end_stream());
        let on_poll = |activity: &Self, polled: &Polled| {
            if matches!(polled, Poll::Ready(None)) {
                activity.set_working(true);
            }
        };
        Body::new(TrackedBody { body, activity: self.clone(), on_poll, unsent: None })
    }

    /// Wraps a response's body, so that the connection is idle unless the server has yet to produce
    /// the next part.
    pub fn track_response(self: &Arc<Self>, body: Body, unsent: Option<UnsentCounter>) -> Body {
        self.set_working(false);
        let on_poll = |activity: &Self, polled: &Polled| activity.set_working(polled.is_pending());
        Body::new(TrackedBody { body, activity: self.clone(), on_poll, unsent })
    }
}

/// What polling a body gave, without the data: a frame, the end, or nothing yet.
type Polled = Poll<Option<()>>;

/// A body that reports each poll to its connection's [`Activity`].
struct TrackedBody<B> {
    body: B,
    activity: Arc<Activity>,
    on_poll: fn(&Activity, &Polled),
    unsent: Option<UnsentCounter>,
}

impl<B: HttpBody<Data = Bytes> + Unpin> HttpBody for TrackedBody<B> {
    type Data = Bytes;
    type Error = B::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, B::Error>>> {
        let frame = Pin::new(&mut self.body).poll_frame(cx);
        let polled = match &frame {
            Poll::Ready(frame) => Poll::Ready(frame.as_ref().map(|_| ())),
            Poll::Pending => Poll::Pending,
        };
        (self.on_poll)(&self.activity, &polled);
        let Some(unsent) = &self.unsent else { return frame };
        frame.map_ok(|frame| frame.map_data(|bytes| unsent.count(bytes, &self.activity)))
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, StreamExt, stream};

    use super::*;

    #[test]
    fn a_response_is_work_only_while_the_server_has_yet_to_produce_its_next_part() {
        let activity = Arc::new(Activity::new(State::Working));
        let parts = stream::iter([std::io::Result::Ok("first")]).chain(stream::pending());
        let mut parts = activity.track_response(Body::from_stream(parts), None).into_data_stream();
        assert!(parts.next().now_or_never().is_some() && !activity.is_working());
        assert!(parts.next().now_or_never().is_none() && activity.is_working());
    }

    #[test]
    fn a_request_that_arrives_just_in_time_keeps_its_connection_open() {
        let since = Instant::now();
        let activity = Activity::new(State::IdleSince(since));
        activity.close_if_idle_since(since);
        assert!(activity.closed_as_idle().now_or_never().is_some());
        activity.set_working(true);
        activity.close_if_idle_since(since);
        assert!(activity.closed_as_idle().now_or_never().is_none());
    }
}
