//! A [`Tool`] with its types erased, so that the runner is compiled once and not for each tool.

use delx_domain::Fingerprint;
use futures_util::future::BoxFuture;

use super::{Call, Spec, Tool};
use crate::access::Subject;
use crate::input::decode;
use crate::reply::{AnyReply, Reply, SerializedReply, Warning};
use crate::{Arguments, Result};

/// Any tool about an agent.
#[derive(Clone, Copy)]
pub(super) struct AnyTool {
    pub spec: &'static Spec,
    pub decode: fn(&Arguments) -> Result<Box<dyn AnyInput>>,
}

impl AnyTool {
    pub fn of<T: Tool>() -> Self {
        Self { spec: &T::SPEC, decode: |arguments| Ok(Box::new(InputOf::<T>(decode(arguments)?))) }
    }
}

/// A tool's input, with the methods of [`Tool`] that take one.
pub(super) trait AnyInput: Send {
    fn failure(&self) -> Option<&Fingerprint>;

    fn reply_if_queued(
        self: Box<Self>,
        subject: &Subject,
        warnings: &[Warning],
    ) -> Option<Result<SerializedReply>>;

    fn run(self: Box<Self>, call: &mut Call) -> BoxFuture<'_, Result<Box<dyn PendingReply>>>;
}

/// The reply of a tool that has run, before its events are stored.
pub(super) trait PendingReply: Send {
    fn reply(&self) -> &dyn AnyReply;

    fn follow_up(self: Box<Self>, call: &mut Call) -> BoxFuture<'_, Result<SerializedReply>>;
}

struct InputOf<T: Tool>(T::Input);

struct ReplyOf<T: Tool>(Reply<T::Output>);

impl<T: Tool> AnyInput for InputOf<T> {
    fn failure(&self) -> Option<&Fingerprint> {
        T::failure(&self.0)
    }

    fn reply_if_queued(
        self: Box<Self>,
        subject: &Subject,
        warnings: &[Warning],
    ) -> Option<Result<SerializedReply>> {
        Some(T::reply_if_queued(self.0)?.and_then(|mut reply| {
            reply.agent_id = Some(subject.key.agent.clone());
            reply.warnings.extend_from_slice(warnings);
            reply.serialized()
        }))
    }

    fn run(self: Box<Self>, call: &mut Call) -> BoxFuture<'_, Result<Box<dyn PendingReply>>> {
        Box::pin(async { Ok(Box::new(ReplyOf::<T>(T::run(call, self.0).await?)) as _) })
    }
}

impl<T: Tool> PendingReply for ReplyOf<T> {
    fn reply(&self) -> &dyn AnyReply {
        &self.0
    }

    fn follow_up(self: Box<Self>, call: &mut Call) -> BoxFuture<'_, Result<SerializedReply>> {
        Box::pin(async { T::follow_up(call, self.0).await.serialized() })
    }
}
