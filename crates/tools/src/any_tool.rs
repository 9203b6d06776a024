//! A [`Tool`] with its types erased, so that the runner is compiled once and not for each tool.

use delx_domain::Fingerprint;
use futures_util::future::BoxFuture;

use crate::access::Subject;
use crate::call::Call;
use crate::reply::{Answer, AnyReply, Reply, Warning};
use crate::runner::decode;
use crate::tool::Tool;
use crate::{Arguments, Result, Spec};

#[derive(Clone, Copy)]
pub(crate) struct AnyTool {
    pub spec: &'static Spec,
    pub decode: fn(&Arguments) -> Result<Box<dyn AnyInput>>,
}

impl AnyTool {
    pub fn of<T: Tool>() -> Self {
        Self { spec: &T::SPEC, decode: |arguments| Ok(Box::new(InputOf::<T>(decode(arguments)?))) }
    }
}

/// A tool's input, with the methods of [`Tool`] that take one.
pub(crate) trait AnyInput: Send {
    fn failure(&self) -> Option<&Fingerprint>;

    fn answer_if_queued(
        self: Box<Self>,
        subject: &Subject,
        warnings: &[Warning],
    ) -> Option<Result<Answer>>;

    fn run(self: Box<Self>, call: &mut Call) -> BoxFuture<'_, Result<Box<dyn Decision>>>;
}

/// The reply of a tool that has run, before its events are stored.
pub(crate) trait Decision: Send {
    fn reply(&self) -> &dyn AnyReply;

    fn follow_up(self: Box<Self>, call: &mut Call) -> BoxFuture<'_, Result<Answer>>;
}

struct InputOf<T: Tool>(T::Input);

struct ReplyOf<T: Tool>(Reply<T::Output>);

impl<T: Tool> AnyInput for InputOf<T> {
    fn failure(&self) -> Option<&Fingerprint> {
        T::failure(&self.0)
    }

    fn answer_if_queued(
        self: Box<Self>,
        subject: &Subject,
        warnings: &[Warning],
    ) -> Option<Result<Answer>> {
        Some(T::reply_if_queued(self.0)?.and_then(|mut reply| {
            reply.agent_id = Some(subject.key.agent.clone());
            reply.warnings.extend_from_slice(warnings);
            reply.answer()
        }))
    }

    fn run(self: Box<Self>, call: &mut Call) -> BoxFuture<'_, Result<Box<dyn Decision>>> {
        Box::pin(async { Ok(Box::new(ReplyOf::<T>(T::run(call, self.0).await?)) as _) })
    }
}

impl<T: Tool> Decision for ReplyOf<T> {
    fn reply(&self) -> &dyn AnyReply {
        &self.0
    }

    fn follow_up(self: Box<Self>, call: &mut Call) -> BoxFuture<'_, Result<Answer>> {
        Box::pin(async { T::follow_up(call, self.0).await.answer() })
    }
}
