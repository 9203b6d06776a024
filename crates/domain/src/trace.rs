//! The spans of an agent's trace, reduced to what delx watches.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::event::Operation;
use crate::{CallDetails, HostEventKind, SpanId, TraceId};

vocabulary! {
    // Whether a span is a call of a tool, a call of a model, or a whole run of an agent.
    pub enum SpanKind { Tool, Model, Agent }
}

/// A span, with its place in its trace and whom it names.
#[derive(Clone, Debug)]
pub struct Span {
    pub step: SpanStep,
    /// The nearest ancestor that delx watches, or else the first one that the batch does not hold.
    pub parent: Option<SpanId>,
    /// Whether `parent` is known to be a span that delx watches.
    pub is_parent_watched: bool,
    pub started_micros: i64,
    /// The agent that the span or one of its ancestors names.
    pub agent: Option<String>,
    pub conversation: Option<String>,
    pub service: Option<String>,
}

// The call that a span stands for, as a hook would report it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SpanStep {
    pub trace_id: TraceId,
    pub span_id: SpanId,
    pub kind: SpanKind,
    /// When it ended, in microseconds since 1970.
    pub ended_micros: i64,
    pub event: HostEventKind,
    pub operation: Operation,
    pub details: CallDetails,
    /// The error of a failure.
    #[schemars(length(max = 64_000))]
    pub text: Option<String>,
}

impl SpanStep {
    pub fn has_failed(&self) -> bool {
        self.event == HostEventKind::Failure
    }
}

/// What is kept of a failed span, by which a later one is known to have only passed its error on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpanFailure {
    pub id: SpanId,
    pub parent: Option<SpanId>,
    pub is_parent_watched: bool,
    pub kind: SpanKind,
    pub started_micros: i64,
    pub ended_micros: i64,
    /// A hash of the end of the error, which a wrapper leaves as it is.
    pub error: u32,
    /// A hash of the name of its service.
    pub service: u32,
    pub names_agent: bool,
    /// Whether it was reported, or was only another span's failure.
    pub is_counted: bool,
}

impl SpanFailure {
    /// A wrapper may reword an error, but it does not go on for longer than this afterwards.
    const UNWINDING_MICROS: i64 = 1_000_000;
    /// JavaScript's SDK reads two clocks, so that a child can seem to outlast its parent.
    const CLOCK_ERROR_MICROS: i64 = 10_000;

    /// The failure of `span`, in the light of the `earlier` ones of its trace. An exporter that sends
    /// each span on its own may have a parent arrive before its child.
    pub fn of<'a>(span: &Span, mut earlier: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let text = span.step.text.as_deref().unwrap_or_default();
        let failure = Self {
            id: span.step.span_id,
            parent: span.parent,
            is_parent_watched: span.is_parent_watched,
            kind: span.step.kind,
            started_micros: span.started_micros,
            ended_micros: span.step.ended_micros,
            error: hash(text.rsplit(": ").next().unwrap_or(text)),
            service: hash(span.service.as_deref().unwrap_or_default()),
            names_agent: span.agent.is_some(),
            is_counted: false,
        };
        let is_same =
            |it: &Self| failure.is_caused_by(it) || it.is_counted && it.is_caused_by(&failure);
        match earlier.clone().find(|it| it.id == failure.id) {
            Some(first_copy) => *first_copy,
            None => Self { is_counted: !earlier.any(is_same), ..failure },
        }
    }

    /// Whether `span` comes from the same service.
    pub fn shares_service(&self, span: &Span) -> bool {
        self.service == hash(span.service.as_deref().unwrap_or_default())
    }

    /// Whether this span lasted no longer than from `started_micros` to `ended_micros`.
    pub fn is_within(&self, started_micros: i64, ended_micros: i64) -> bool {
        started_micros - Self::CLOCK_ERROR_MICROS <= self.started_micros
            && self.ended_micros <= ended_micros + Self::CLOCK_ERROR_MICROS
    }

    /// Whether this span failed because `inner`, another span of its trace, did.
    ///
    /// The spans between the two may have come in another batch, and then only the times show that
    /// one is inside the other. Between two tools they show nothing, since tools run side by side.
    fn is_caused_by(&self, inner: &Self) -> bool {
        let is_child = inner.parent == Some(self.id);
        let is_within = !inner.is_parent_watched
            && (self.kind, inner.kind) != (SpanKind::Tool, SpanKind::Tool)
            && inner.parent.is_some_and(|parent| Some(parent) != self.parent)
            && self.parent != Some(inner.id)
            && inner.is_within(self.started_micros, self.ended_micros);
        let ends_with_it = self.ended_micros - inner.ended_micros < Self::UNWINDING_MICROS;
        let may_reword = is_child || self.kind == SpanKind::Agent && inner.kind != SpanKind::Agent;
        (is_child || is_within) && (self.error == inner.error || ends_with_it && may_reword)
    }
}

fn hash(text: &str) -> u32 {
    let digest = Sha256::digest(text);
    u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
}

#[cfg(test)]
mod tests {
    use super::SpanKind::{Agent, Tool};
    use super::*;

    fn failed(id: u8, parent: u8, kind: SpanKind, seconds: [i64; 2], error: u32) -> SpanFailure {
        let [started_micros, ended_micros] = seconds.map(|it| it * 1_000_000);
        let parent = (parent > 0).then_some(SpanId([parent; 8]));
        SpanFailure {
            id: SpanId([id; 8]),
            parent,
            is_parent_watched: false,
            kind,
            started_micros,
            ended_micros,
            error,
            service: 0,
            names_agent: false,
            is_counted: true,
        }
    }

    #[test]
    fn a_failure_is_passed_on_only_by_a_span_around_it() {
        let tool = failed(3, 2, Tool, [5, 6], 7);
        for (outer, is_caused, case) in [
            (failed(2, 1, Agent, [0, 60], 7), true, "its parent, with the same error"),
            (failed(2, 1, Tool, [0, 6], 8), true, "its parent, which rewords it at once"),
            (failed(1, 0, Agent, [0, 6], 8), true, "an agent above a span that was not sent"),
            (
                failed(1, 0, Tool, [0, 9], 7),
                false,
                "another tool that fails in the same way meanwhile",
            ),
            (failed(2, 1, Agent, [0, 60], 8), false, "its parent, much later and otherwise"),
            (failed(4, 2, Tool, [4, 6], 7), false, "a parallel call that fails in the same way"),
            (failed(4, 9, Tool, [4, 6], 8), false, "another agent's tool at the same time"),
            (failed(4, 9, Tool, [7, 8], 7), false, "the same call in the next turn"),
            (tool, false, "itself, sent again"),
        ] {
            assert_eq!(outer.is_caused_by(&tool), is_caused, "{case}");
        }
    }
}
