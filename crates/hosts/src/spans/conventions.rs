//! What the GenAI and OpenInference conventions say of a span, and the older names that frameworks
//! still use.

use delx_domain::event::Operation;
use delx_domain::redact::redact;
use delx_domain::text::{both_ends, excerpt, is_in};
use delx_domain::trace::{SpanKind, SpanStep};
use delx_domain::{Checksum, HostEventKind, SpanId, TraceId};
use opentelemetry_proto::tonic::trace::v1::Span;
use opentelemetry_proto::tonic::trace::v1::status::StatusCode;
use serde_json::Value;

use super::attributes::Attributes;
use crate::fields::parsed;
use crate::returned_error::result_of;
use crate::tool_result::ToolResult;
use crate::tool_use::ToolUse;

const TOOL_NAME: [&str; 3] = ["gen_ai.tool.name", "ai.toolCall.name", "tool.name"];
const ARGUMENTS: [&str; 5] = [
    "gen_ai.tool.call.arguments",
    "ai.toolCall.args",
    "tool_arguments",
    "gcp.vertex.agent.tool_call_args",
    "input.value",
];
const RESULT: [&str; 5] = [
    "gen_ai.tool.call.result",
    "ai.toolCall.result",
    "tool_response",
    "gcp.vertex.agent.tool_response",
    "output.value",
];
/// Exceptions by which a framework pauses, hands over or cancels a run.
const CONTROL_FLOW: &str = "AbortError ApprovalRequired CallDeferred CancelledError GeneratorExit \
                            GraphInterrupt KeyboardInterrupt NodeInterrupt ParentCommand";
/// What frameworks give in place of an error that they withhold.
const PLACEHOLDERS: [&str; 2] = ["Error details are redacted", "TOOL_ERROR"];
/// The words after which the error of a model or an agent quotes a prompt or a completion.
const BEFORE_COMPLETION: [&str; 9] = [
    "failed_generation",
    "from completion",
    "input_value=",
    "Invalid json output",
    "when parsing",
    "body:\n",
    "Got:",
    "Text:",
    "Value:",
];
/// How much of an error is read.
const MAX_ERROR_CHARS: usize = 60_000;

pub(super) fn agent(attributes: Attributes<'_>) -> Option<&str> {
    attributes.text(&["gen_ai.agent.id", "gen_ai.agent.name", "agent.name", "gen_ai.workflow.name"])
}

pub(super) fn conversation(attributes: Attributes<'_>) -> Option<&str> {
    attributes.text(&["gen_ai.conversation.id", "session.id"])
}

fn kind_of(attributes: Attributes) -> Option<SpanKind> {
    let named = attributes.text(&["openinference.span.kind"]).map(str::to_uppercase);
    match (attributes.text(&["gen_ai.operation.name"]), named.as_deref()) {
        // Google's ADK sums up parallel calls in one more span of this name.
        _ if attributes.text(&TOOL_NAME) == Some("(merged tools)") => None,
        (Some("execute_tool" | "retrieval"), _) | (_, Some("TOOL" | "RETRIEVER")) => {
            Some(SpanKind::Tool)
        }
        (Some("chat" | "text_completion" | "generate_content" | "embeddings"), _)
        | (_, Some("LLM" | "EMBEDDING" | "RERANKER")) => Some(SpanKind::Model),
        (Some("invoke_agent" | "invoke_workflow"), _) | (_, Some("AGENT")) => Some(SpanKind::Agent),
        (None, None) if attributes.text(&TOOL_NAME[..2]).is_some() => Some(SpanKind::Tool),
        (None, None) if attributes.text(&["gen_ai.request.model"]).is_some() => {
            Some(SpanKind::Model)
        }
        _ => None,
    }
}

/// A span that delx watches.
pub(super) struct Call<'a> {
    span: &'a Span,
    attributes: Attributes<'a>,
    kind: SpanKind,
}

impl<'a> Call<'a> {
    pub fn of(span: &'a Span) -> Option<Self> {
        let attributes = Attributes(&span.attributes);
        Some(Self { span, attributes, kind: kind_of(attributes)? })
    }

    pub fn step(&self, trace_id: TraceId, span_id: SpanId, ended_micros: i64) -> SpanStep {
        let of_tool = |names| self.attributes.json(names).filter(|_| self.kind == SpanKind::Tool);
        let (arguments, returned) = (of_tool(&ARGUMENTS), of_tool(&RESULT));
        // Google's ADK gives `{}` for what it does not record.
        let is_whole = arguments.is_some() && returned.as_ref().is_some_and(|it| it != "{}");
        let returned = result_of(&returned.unwrap_or_default());
        let result = match (self.error(), returned) {
            // The status of such a span says less than the error that its tool returned.
            (Some(ToolResult::Failed(_)), returned @ ToolResult::Failed(_))
                if self.exception().is_none() =>
            {
                returned
            }
            (error, returned) => error.unwrap_or(returned),
        };
        let arguments = arguments.map_or(Value::Object(serde_json::Map::new()), |it| parsed(&it));
        let operation = self.operation();
        let report = ToolUse::of_framework(&operation.tool, &arguments, result).report();
        let mut details = report.details.unwrap_or_default();
        if !is_whole {
            // Calls whose arguments or results were not recorded must not look like repeats.
            details.output = Some(Checksum::of(&span_id.to_string()));
        }
        let is_tool_call = self.kind == SpanKind::Tool && report.event != HostEventKind::Other;
        let operation = report.operation.filter(|_| is_tool_call).unwrap_or(operation);
        let (kind, event, text) = (self.kind, report.event, report.text);
        SpanStep { trace_id, span_id, kind, ended_micros, event, operation, details, text }
    }

    fn operation(&self) -> Operation {
        let span_name = self.span.name.trim_start_matches("execute_tool ").trim();
        let span_name = if span_name.is_empty() { "tool" } else { span_name };
        let (tool, idempotent) = match self.kind {
            SpanKind::Tool => (self.attributes.text(&TOOL_NAME).unwrap_or(span_name), None),
            // A failed call names the model that was asked for, and a good one the version that answered.
            SpanKind::Model => ("llm", Some(true)),
            SpanKind::Agent => ("agent", None),
        };
        Operation { tool: excerpt(&redact(tool), 200), command: None, idempotent }
    }

    fn exception(&self) -> Option<Attributes<'a>> {
        let event = self.span.events.iter().rfind(|event| event.name == "exception")?;
        Some(Attributes(&event.attributes))
    }

    /// How the span ended, if it is marked as an error. An exception alone may have been handled.
    fn error(&self) -> Option<ToolResult> {
        let status = self.span.status.as_ref().filter(|it| it.code == StatusCode::Error as i32);
        let stated = match self.attributes.json(&["error.type"]) {
            Some(Value::String(name)) => Some(name).filter(|name| !name.is_empty()),
            Some(Value::Number(code)) => Some(code.to_string()),
            _ => None,
        };
        if status.is_none() && stated.is_none() {
            return None;
        }
        let of_exception = |name| self.exception().and_then(|it| it.text(&[name]));
        let http_status = stated.as_deref().filter(|it| it.parse::<u16>().is_ok());
        let class = of_exception("exception.type").or(stated.as_deref());
        let class = class.filter(|it| *it != "_OTHER" && Some(*it) != http_status);
        // A module's path has words of its own, which would be read as the cause.
        let class = class.and_then(|it| it.rsplit('.').next()).unwrap_or_default();
        if is_in(CONTROL_FLOW, class) {
            return Some(ToolResult::Unfinished);
        }
        let message = of_exception("exception.message").or(status.map(|it| it.message.trim()));
        let message = self.without_completion(message.unwrap_or_default());
        let http_status = http_status.map(|code| format!("HTTP {code}")).unwrap_or_default();
        let class = if message.starts_with(class) { "" } else { class };
        let is_telling =
            |part: &&str| !part.is_empty() && !PLACEHOLDERS.iter().any(|it| part.contains(it));
        let error = Vec::from_iter([&http_status, class, message].into_iter().filter(is_telling))
            .join(": ");
        Some(ToolResult::failed(&both_ends(&error, MAX_ERROR_CHARS)))
    }

    fn without_completion<'m>(&self, message: &'m str) -> &'m str {
        let ends = BEFORE_COMPLETION.iter().filter_map(|it| Some(message.find(it)? + it.len()));
        ends.min().filter(|_| self.kind != SpanKind::Tool).map_or(message, |end| &message[..end])
    }
}
