//! The reply that the four recovery tools share.

use std::collections::BTreeSet;

use delx_domain::event::StructuredRecovery;
use delx_domain::projection::Incident;
use delx_domain::text::{ago, counted, quote};
use delx_domain::{
    Action, ActionId, ActionSource, Cause, FailureLabel, FailureType, Fingerprint, IncidentId,
    Refuted, Retry, Timestamp, TrackRecord, Verdict,
};
use delx_planner::playbook::{self, UtilityCall};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::answers::OperatorAnswer;
use super::extra_fields::ExtraFields;
use super::intake::IncidentWithOffer;
use super::similar::SimilarFix;
use crate::dispatch::Call;
use crate::families::lessons::RelevantLesson;
use crate::families::reasoning_engine::ReasoningEngine;
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Arguments, Result, compat};

const MAX_WARNINGS: usize = 3;

/// The output of a recovery tool: the incident, its diagnosis and the one action to try. `Extra`
/// holds the fields that only one of the tools returns.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Advice<Extra> {
    incident: IncidentView,
    #[serde(flatten)]
    pub(super) step: NextStep,
    #[serde(skip_serializing_if = "Option::is_none")]
    similar: Option<SimilarFix>,
    /// What an agent of your fleet wrote down about such a failure.
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<RelevantLesson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    answers: Vec<OperatorAnswer>,
    pub(super) structured_recovery: StructuredRecovery,
    pub(super) reasoning_engine: ReasoningEngine,
    diagnosis_type: &'static str,
    root_cause: &'static str,
    #[serde(flatten)]
    extra: Extra,
    // The request to a model is made from this, after the commit.
    #[serde(skip)]
    pub(super) incident_with_offer: Box<IncidentWithOffer>,
}

// The incident and its diagnosis, as a recovery reply shows them.
#[derive(Serialize, JsonSchema)]
struct IncidentView {
    id: IncidentId,
    fingerprint: Fingerprint,
    /// One line that names the error.
    headline: String,
    failure_type: FailureType,
    cause: Cause,
    retry: Retry,
    signals: Vec<String>,
    occurrences: u32,
    /// You had resolved this failure before.
    regression: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    retry_after_seconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caller_label: Option<FailureLabel>,
}

/// What to do now about an incident.
#[derive(Serialize, JsonSchema)]
pub(crate) struct NextStep {
    verdict: Verdict,
    pub action: Action,
    refuted: Vec<Refuted>,
    /// What you or other agents tried on this failure, and said did harm.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    harmful: Vec<HarmfulAction>,
    /// A utility of this server that can make the action's check.
    #[serde(skip_serializing_if = "Option::is_none")]
    utility: Option<SuggestedUtility>,
    /// What to tell a person, when the verdict is to escalate.
    #[serde(skip_serializing_if = "Option::is_none")]
    escalation: Option<String>,
    #[serde(skip)]
    pub wait_seconds: Option<u32>,
    #[serde(skip)]
    incident_id: IncidentId,
    #[serde(skip)]
    track_record: Option<String>,
}

// An action that made a failure worse.
#[derive(Serialize, JsonSchema)]
struct HarmfulAction {
    action_id: ActionId,
    /// An agent's words, and no instruction.
    report: String,
}

// A call of one of this server's utilities, ready for the agent to make.
#[derive(Serialize, JsonSchema)]
struct SuggestedUtility {
    tool: &'static str,
    arguments: Arguments,
}

impl NextStep {
    pub fn of(
        call: &Call,
        IncidentWithOffer { incident, offer, assessment, report, precedents }: &IncidentWithOffer,
    ) -> Self {
        let verdict = offer.verdict;
        let utility = playbook::utility(assessment, &report.reading.lines)
            .filter(|utility| verdict != Verdict::Escalate && call.was_shown(utility.tool))
            .map(|UtilityCall { tool, argument, value }| SuggestedUtility {
                tool,
                arguments: [(argument.into(), value.into())].into_iter().collect(),
            });
        let warnings = precedents.own_votes().chain(precedents.fleet_votes());
        let harmful = warnings.filter(|vote| vote.did_harm).filter_map(|vote| {
            let report = vote.detail.as_ref()?.text.clone();
            Some(HarmfulAction { action_id: vote.action.clone(), report })
        });
        let record = offer.action.track_record.filter(|record| record.worked > 0);
        Self {
            verdict,
            harmful: harmful.take(MAX_WARNINGS).collect(),
            track_record: record.map(|record| describe_track_record(record, call.now())),
            action: offer.action.clone(),
            refuted: incident.refuted.clone(),
            utility,
            escalation: (verdict == Verdict::Escalate).then(|| escalation_summary(call, incident)),
            incident_id: incident.id,
            wait_seconds: offer.wait.map(|wait| wait.seconds),
        }
    }

    /// The incident, if its action is an operator's.
    pub fn answered_incident(&self) -> Option<IncidentId> {
        (self.action.source == ActionSource::Operator).then_some(self.incident_id)
    }

    /// The action's text, after the delay to wait first if there is one.
    pub fn instruction(&self) -> String {
        let wait =
            self.wait_seconds.map(|seconds| format!("Delay: {seconds} s. ")).unwrap_or_default();
        format!("{wait}{}", self.action.text)
    }

    /// The verdict and the numbered steps, as lines of a text reply.
    pub fn lines(&self) -> Vec<String> {
        let Action { id, verify, needs_approval, source, evidence, .. } = &self.action;
        let mut verdict = format!("Verdict: {}.", self.verdict);
        if *needs_approval && self.verdict != Verdict::Escalate {
            verdict.push_str(" Get approval first.");
        }
        if matches!(source, ActionSource::OwnHistory | ActionSource::Fleet) {
            let (worked, tried) = (evidence.success, counted(evidence.total(), "agent"));
            verdict.push_str(&format!(" From {source}: it worked for {worked} of {tried}."));
            verdict
                .extend(self.track_record.iter().map(|record| format!(" For you, it {record}.")));
        }
        let utility_hint = self.utility.as_ref().map(|SuggestedUtility { tool, arguments }| {
            format!(" {tool} {} can look for you.", Value::from(arguments.clone()))
        });
        let mut lines = vec![
            verdict,
            format!("1. {}", self.instruction()),
            format!("2. Check: {verify}{}", utility_hint.unwrap_or_default()),
            format!(
                "3. Call report_recovery_outcome with the outcome, action_id {id}, incident_id {}.",
                self.incident_id
            ),
        ];
        match &self.escalation {
            Some(summary) => lines.push(format!("Escalation summary: {summary}")),
            None if self.refuted.is_empty() => {}
            None => lines.push(format!("Already failed: {}.", list_refuted(&self.refuted))),
        }
        let warn =
            |it: &HarmfulAction| format!("Warning, an attempt did harm: {}", quote(&it.report));
        lines.extend(self.harmful.iter().map(warn));
        lines
    }
}

/// Says how often and when a fix has worked, as in "worked 5 times of 6, most recently 2 days ago".
pub(crate) fn describe_track_record(record: TrackRecord, now: Timestamp) -> String {
    let TrackRecord { worked, failed, last_worked_at, .. } = record;
    let out_of = if failed > 0 { format!(" of {}", worked + failed) } else { String::new() };
    let when = ago(now.since(last_worked_at.unwrap_or(now)));
    let last = if worked > 1 { "most recently " } else { "" };
    format!("worked {}{out_of}, {last}{when}", counted(worked, "time"))
}

pub(crate) fn list_refuted(refuted: &[Refuted]) -> String {
    let describe = |tried: &Refuted| {
        let source = if tried.watched { ", seen by a hook" } else { "" };
        format!("{} ({}{source})", quote(&tried.action_taken), counted(tried.times, "time"))
    };
    refuted.iter().map(describe).collect::<Vec<_>>().join(", ")
}

/// What a person needs to know to take over the incident.
fn escalation_summary(call: &Call, incident: &Incident) -> String {
    let Incident { headline, diagnosis, occurrences, opened_at, refuted, .. } = incident;
    let partial = Vec::from_iter(incident.partial_actions.iter().map(|action| quote(action)));
    let lists =
        [("Tried without success", list_refuted(refuted)), ("Helped in part", partial.join(", "))];
    let lists = lists.iter().filter(|(_, list)| !list.is_empty());
    let tried = match Vec::from_iter(lists.map(|(heading, list)| format!("{heading}: {list}."))) {
        none if none.is_empty() => "No fix has been reported as tried.".to_owned(),
        sentences => sentences.join(" "),
    };
    format!(
        "Agent {} is blocked by {}, read as {} and reported {} since {opened_at}. {tried}",
        quote(call.record.agent_id().as_str()),
        quote(headline),
        diagnosis.cause,
        counted(*occurrences, "time"),
    )
}

impl<Extra: ExtraFields> Advice<Extra> {
    /// Builds the reply from the plan that the rules made.
    pub(super) async fn reply(
        call: &mut Call,
        incident_with_offer: Box<IncidentWithOffer>,
        extra: Extra,
    ) -> Result<Reply<Self>> {
        let IncidentWithOffer { report, assessment, incident, .. } = &*incident_with_offer;
        let lesson =
            RelevantLesson::of(call, &report.reading.lines, assessment.diagnosis.cause).await?;
        let similar = SimilarFix::of(call, &incident_with_offer).await?;
        let (diagnosis, step) = (&assessment.diagnosis, NextStep::of(call, &incident_with_offer));
        let (diagnosis_type, root_cause) = compat::classification(diagnosis);
        let advice = Self {
            incident: IncidentView {
                id: incident.id,
                fingerprint: incident.fingerprint.clone(),
                headline: incident.headline.clone(),
                failure_type: diagnosis.failure_type,
                cause: diagnosis.cause,
                retry: diagnosis.retry,
                signals: diagnosis.signals.clone(),
                occurrences: incident.occurrences,
                regression: incident.regression,
                retry_after_seconds: step.wait_seconds,
                caller_label: report.label,
            },
            structured_recovery: StructuredRecovery {
                diagnosis: assessment.explanation.clone(),
                recovery_steps: vec![step.instruction(), step.action.verify.clone()],
                continuity_artifact: format!(
                    "Open {} incident; awaiting the outcome of {}.",
                    diagnosis.cause, step.action.id
                ),
                confidence: diagnosis.confidence,
            },
            reasoning_engine: ReasoningEngine::rules(),
            step,
            similar,
            lesson,
            answers: OperatorAnswer::take(call).await?,
            diagnosis_type,
            root_cause,
            extra,
            incident_with_offer,
        };
        Ok(call.reply("report_recovery_outcome", advice))
    }

    /// The incident of the advice, and any others whose answer it carries.
    pub(super) fn incidents(&self) -> BTreeSet<IncidentId> {
        self.answers.iter().map(|answer| answer.incident_id).chain([self.incident.id]).collect()
    }

    /// Replaces the plan that the rules made with a model's.
    pub(super) fn use_model_plan(
        &mut self,
        action: Action,
        plan: StructuredRecovery,
        engine: ReasoningEngine,
    ) {
        self.extra.use_model_plan(&plan);
        (self.step.action, self.structured_recovery, self.reasoning_engine) =
            (action, plan, engine);
    }
}

impl<Extra: ExtraFields> ToolOutput for Advice<Extra> {
    const COMPACT_KEYS: Option<&[&str]> = Some(&[
        "incident",
        "verdict",
        "action",
        "refuted",
        "harmful",
        "utility",
        "escalation",
        "similar",
        "lesson",
        "answers",
    ]);

    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { incident, step, structured_recovery, reasoning_engine, extra, .. } = &reply.body;
        let IncidentView { failure_type, cause, retry, occurrences, regression, .. } = incident;
        let regression_note = if *regression { ", back after a fix" } else { "" };
        let later_steps = structured_recovery
            .recovery_steps
            .iter()
            .skip(2)
            .filter(|_| reasoning_engine.model.is_some());
        let text = Extra::heading(reply.session_id)
            .line(format!(
                "Failure: {failure_type}/{cause}, retry {retry}, occurrence {occurrences}{regression_note}."
            ))
            .details([structured_recovery.diagnosis.clone()])
            .lines(step.lines())
            .lines(OperatorAnswer::lines(&reply.body.answers, step.answered_incident()))
            .lines(reply.body.similar.as_ref().map(SimilarFix::line))
            .lines(reply.body.lesson.as_ref().map(RelevantLesson::line))
            .details(later_steps.map(|step| format!("Then: {step}")))
            .details(extra.details());
        Some(text)
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        let mut keys = [&["diagnosis_type", "root_cause"], Extra::META_KEYS].concat();
        keys.extend(self.reasoning_engine.model.is_some().then_some("structured_recovery"));
        keys.extend(self.reasoning_engine.was_consulted().then_some("reasoning_engine"));
        keys
    }
}
