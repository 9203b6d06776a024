//! The tool by which a trace's spans reach the watcher. It takes many at once, since an exporter sends
//! them so, and it gives no notice, since no model would see one.

use delx_domain::HostEventKind;
use delx_domain::event::Run;
use delx_domain::trace::{SpanKind, SpanStep};
use delx_planner::watch::{Step, StepResult, WorkingState};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::steps::Watcher;
use crate::dispatch::{Call, Tool};
use crate::reply::{Reply, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Input {
    #[schemars(length(max = ReportSpans::MAX_SPANS))]
    contexts: Vec<ContextSpans>,
}

#[derive(Deserialize, JsonSchema)]
struct ContextSpans {
    #[schemars(length(max = 200), extend("x-name" = true))]
    context_id: String,
    /// In the order in which they ended.
    #[schemars(length(max = ReportSpans::MAX_SPANS))]
    spans: Vec<SpanStep>,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Output {}

impl ToolOutput for Output {}

/// The `report_spans` tool.
pub(crate) struct ReportSpans;

impl ReportSpans {
    pub const MAX_SPANS: usize = 256;
}

impl Tool for ReportSpans {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "report_spans",
        aliases: &[],
        summary: "For /v1/traces, not models: tell of the calls that a trace shows.",
        tier: Tier::All,
        scope: Scope::Agent,
        effect: Effect::Appends,
        // What it stores is injected later, so a stranger may not call it.
        is_injected: true,
    };

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        for ContextSpans { context_id, spans } in input.contexts {
            let mut watcher = Watcher::load(call, context_id.clone(), None, None).await?;
            // A conversation in which nothing fails leaves no event of its own.
            let has_failure =
                watcher.window.follows_a_failure() || spans.iter().any(SpanStep::has_failed);
            let (context_id, source) =
                (has_failure.then_some(context_id), has_failure.then(|| "otlp".to_owned()));
            call.leave_session();
            call.join_session(Run { context_id, source, ..Run::default() }).await?;
            for span in spans {
                watch(call, &mut watcher, span).await?;
            }
            watcher.save(call)?;
        }
        Ok(call.reply("resume_session", Output {}))
    }
}

async fn watch(call: &mut Call, watcher: &mut Watcher<'_>, span: SpanStep) -> Result<()> {
    let SpanStep { trace_id, span_id, kind, ended_micros, event, operation, details, text } = span;
    let is_latest = watcher.window.is_latest_span(ended_micros);
    let result = match event {
        HostEventKind::Failure => {
            let (state, text) = (&mut WorkingState::default(), text.unwrap_or_default());
            return watcher
                .failure(call, state, operation, &details, text, Some(trace_id))
                .await
                .map(drop);
        }
        HostEventKind::Success => StepResult::Succeeded,
        HostEventKind::Edit => StepResult::Edited,
        _ => return Ok(()),
    };
    if !is_latest || !watcher.window.is_first_sight_of(&[&trace_id.0[..], &span_id.0].concat()) {
        return Ok(());
    }
    let step = Step { operation: &operation, details: &details, result, at: call.now() };
    let findings = match kind {
        SpanKind::Tool => watcher.window.observe(&step),
        SpanKind::Model | SpanKind::Agent => watcher.window.observe_turn(&step),
    };
    watcher.record(call, &findings).await
}
