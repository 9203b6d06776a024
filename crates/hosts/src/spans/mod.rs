//! Reads a batch of OpenTelemetry spans. It keeps those of tools, models and agents, and of these only
//! what a hook would report, so no prompt or completion goes further.

mod attributes;
mod conventions;

use std::collections::HashMap;

use delx_domain::trace::Span;
use delx_domain::{SpanId, TraceId};
use opentelemetry_proto::tonic::trace::v1::{ResourceSpans, Span as WireSpan};

use self::attributes::Attributes;
use self::conventions::Call;
use crate::context_id;

/// How far up a span's ancestors are followed. It also ends a cycle of parents.
const MAX_DEPTH: usize = 64;

/// What a batch holds.
#[derive(Default)]
pub struct Spans {
    /// In the order in which they ended.
    pub kept: Vec<Span>,
    /// How many would have been kept, but have no valid ids.
    pub without_ids: usize,
}

/// What any span of the batch passes down to those under it.
struct Ancestor<'a> {
    parent: Option<SpanId>,
    is_kept: bool,
    agent: Option<&'a str>,
    conversation: Option<&'a str>,
}

fn span_id(bytes: &[u8]) -> Option<SpanId> {
    bytes.try_into().ok().filter(|id| *id != [0; 8]).map(SpanId)
}

fn ids_of(span: &WireSpan) -> Option<(TraceId, SpanId)> {
    let trace = span.trace_id[..].try_into().ok().filter(|id| *id != [0; 16]);
    trace.map(TraceId).zip(span_id(&span.span_id))
}

/// Reads a batch. A time past `now_micros` comes from a wrong clock, and is taken as that time.
pub fn read_spans(batch: &[ResourceSpans], now_micros: i64) -> Spans {
    let (mut spans, mut ancestors, mut calls) = (Spans::default(), HashMap::new(), Vec::new());
    for ResourceSpans { resource, scope_spans, .. } in batch {
        let resource = Attributes(resource.as_ref().map_or(&[], |it| &it.attributes));
        for span in scope_spans.iter().flat_map(|scope| &scope.spans) {
            let (call, attributes) = (Call::of(span), Attributes(&span.attributes));
            let Some(ids) = ids_of(span) else {
                spans.without_ids += usize::from(call.is_some());
                continue;
            };
            let ancestor = Ancestor {
                parent: span_id(&span.parent_span_id),
                is_kept: call.is_some(),
                agent: conventions::agent(attributes),
                conversation: conventions::conversation(attributes),
            };
            if ancestors.insert(ids, ancestor).is_none() {
                calls.extend(call.map(|call| (ids, call, span, resource)));
            }
        }
    }
    let micros = |nanos: u64| i64::try_from(nanos / 1_000).unwrap_or(i64::MAX).min(now_micros);
    let line_of = |ids @ (trace, _): (TraceId, SpanId)| {
        let up = |child: &&Ancestor| ancestors.get(&(trace, child.parent?));
        Vec::from_iter(std::iter::successors(ancestors.get(&ids), up).take(MAX_DEPTH))
    };
    // A span has not ended before those under it have, whatever its clock says.
    let mut ends = HashMap::new();
    for (ids @ (trace, id), _, span, _) in &calls {
        for id in line_of(*ids).iter().filter_map(|it| it.parent).chain([*id]) {
            let end: &mut u64 = ends.entry((*trace, id)).or_default();
            *end = span.end_time_unix_nano.max(*end);
        }
    }
    let mut by_end = Vec::new();
    for (ids @ (trace, id), call, span, resource) in calls {
        let (line, end) = (line_of(ids), ends.get(&ids).copied().unwrap_or_default());
        let under_kept = line.windows(2).find(|pair| pair[1].is_kept).map(|pair| pair[0]);
        let agent = line.iter().find_map(|it| it.agent).or(conventions::agent(resource));
        let conversation = line.iter().find_map(|it| it.conversation);
        let read = Span {
            step: call.step(trace, id, micros(end)),
            parent: under_kept.or(line.last().copied()).and_then(|it| it.parent),
            is_parent_watched: under_kept.is_some(),
            started_micros: micros(span.start_time_unix_nano),
            agent: agent.map(str::to_owned),
            conversation: conversation.or(conventions::conversation(resource)).map(context_id),
            service: resource.text(&["service.name"]).map(str::to_owned),
        };
        by_end.push(((end, MAX_DEPTH - line.len()), read));
    }
    by_end.sort_by_key(|(order, _)| *order);
    spans.kept = by_end.into_iter().map(|(_, span)| span).collect();
    spans
}
