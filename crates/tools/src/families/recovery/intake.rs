//! Recording a failure: finding the incident that it belongs to, and deciding what to offer for it.

use delx_domain::event::{Failure, Plan};
use delx_domain::projection::{Incident, Precedents};
use delx_domain::{Event, IncidentId, Offer, Outcome, Retry, TraceId};
use delx_planner::decision::{Situation, decide};
use delx_planner::diagnosis::Assessment;

use crate::dispatch::Call;
use crate::error::ArgumentError;
use crate::failure_report::FailureReport;
use crate::{ErrorKind, Result};

/// An incident whose newest offer has just been staged, with the report and the diagnosis behind
/// that offer.
pub(crate) struct IncidentWithOffer {
    pub report: FailureReport,
    pub assessment: Assessment,
    pub incident: Incident,
    /// The whole offer. The copy in `incident` is in the form that [`Offer::for_storage`] gives it.
    pub offer: Offer,
    pub precedents: Precedents,
}

/// Why a failure is being sent to the server.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose<'a> {
    /// A host saw the operation fail. The advice is injected unasked, so it quotes no other agent.
    /// `repeats` is how often in a row it has failed so with nothing changed.
    Observe { subagent: Option<&'a str>, repeats: u32, trace_id: Option<TraceId> },
    /// The agent reports a failure that has just happened.
    Report,
    /// The agent wants a plan. If the incident is open, this does not count as another occurrence.
    Ask,
}

/// Stages a failure under its open incident or a new one, with an offer. If the report only
/// describes an occurrence that is already recorded, it stages the offer alone.
pub(crate) async fn record_failure(
    call: &mut Call,
    report: FailureReport,
    purpose: Purpose<'_>,
) -> Result<Box<IncidentWithOffer>> {
    let (subagent, repeats, trace_id) = match purpose {
        Purpose::Observe { subagent, repeats, trace_id } => (subagent, Some(repeats), trace_id),
        Purpose::Report | Purpose::Ask => (None, None, None),
    };
    let is_observed = repeats.is_some();
    if !is_observed && let Some(seen) = same_failure_seen_by_host(call, &report).await? {
        return answer_question(call, &seen, report).await;
    }
    let fingerprint = report.reading.fingerprint.clone();
    let (mut latest, precedents) = call.failure_history(&fingerprint).await?;
    if let Some((incident, repeats)) = latest.as_mut().zip(repeats) {
        incident.count_only(repeats.saturating_sub(1));
    }
    let open = latest.as_ref().filter(|incident| incident.is_open(call.now()));
    if let Some(open) = open.filter(|_| purpose == Purpose::Ask) {
        return offer_again(call, open, precedents, Some(report)).await;
    }

    let assessment = report.assess(call.service.runbooks());
    if purpose == Purpose::Ask
        && let Some(meant) = paraphrased_incident(call, &report, &assessment).await?
    {
        return answer_question(call, &meant, report).await;
    }
    let unquoted = is_observed.then(|| without_others_words(&precedents));
    let offer =
        decide_offer(call, &assessment, open, unquoted.as_ref().unwrap_or(&precedents), true);
    let was_resolved =
        latest.as_ref().is_some_and(|last| last.counts_as_evidence() && last.resolved_at.is_some())
            || precedents.own_votes().any(|vote| vote.outcome == Outcome::Success);
    let incident_id = open.map_or_else(|| IncidentId::at(call.now()), |incident| incident.id);
    call.append(Event::FailureReported(Failure {
        incident_id,
        fingerprint,
        text: report.text.clone(),
        extract: report.extract(&assessment),
        label: report.label,
        urgency: report.urgency,
        diagnosis: assessment.diagnosis.clone(),
        regression: open.map_or(was_resolved, |incident| incident.regression),
        novel: latest.is_none(),
        operation: report.operation.clone().filter(|_| is_observed),
        stated_operation: report.operation.clone().filter(|_| !is_observed),
        subagent: subagent.map(str::to_owned),
        repeats,
        trace_id,
        offer: offer.for_storage(),
    }))?;
    let incident = find_incident(call, incident_id).await?;
    Ok(Box::new(IncidentWithOffer { report, assessment, offer, incident, precedents }))
}

fn without_others_words(precedents: &Precedents) -> Precedents {
    let mut unquoted = precedents.clone();
    unquoted.fleet.retain(|(vote, _)| vote.wording.is_none());
    unquoted.fleet.iter_mut().for_each(|(vote, _)| vote.detail = None);
    unquoted
}

/// The open incident that a hook has just recorded, if `report` describes the same failure.
async fn same_failure_seen_by_host(
    call: &mut Call,
    report: &FailureReport,
) -> Result<Option<Incident>> {
    let Some(id) = call.record.agent().seen_by_host else { return Ok(None) };
    let Some(seen) = call.record.incident(id).await?.filter(|seen| seen.is_open(call.now())) else {
        return Ok(None);
    };
    let first = FailureReport::first_of(&call.record, &seen).await?;
    Ok(report.reading.is_same_failure_as(&first.reading).then_some(seen))
}

/// The session's open incidents, latest first.
pub(super) async fn recent_incidents(call: &mut Call) -> Result<Vec<Incident>> {
    let mut open = Vec::new();
    for id in call.session()?.recent_incidents.clone() {
        open.extend(call.record.incident(id).await?.filter(|found| found.is_open(call.now())));
    }
    Ok(open)
}

/// The session's open incident that `question` describes in other words, or by the opening lines of
/// its first report. An agent that asks about its incident seldom repeats that report word for word.
async fn paraphrased_incident(
    call: &mut Call,
    question: &FailureReport,
    assessment: &Assessment,
) -> Result<Option<Incident>> {
    for incident in recent_incidents(call).await? {
        let first = FailureReport::first_of(&call.record, &incident).await?;
        let rest = first.text.strip_prefix(question.text.trim());
        let is_paraphrase = incident.diagnosis.cause == assessment.diagnosis.cause
            && question.reading.is_same_failure_as(&first.reading);
        if is_paraphrase || rest.is_some_and(|rest| rest.starts_with('\n')) {
            return Ok(Some(incident));
        }
    }
    Ok(None)
}

/// Stages a new offer in answer to `question`, which is about the open `incident`.
pub(super) async fn answer_question(
    call: &mut Call,
    incident: &Incident,
    question: FailureReport,
) -> Result<Box<IncidentWithOffer>> {
    let (_, precedents) = call.failure_history(&incident.fingerprint).await?;
    offer_again(call, incident, precedents, Some(question)).await
}

/// Stages a new offer for an open incident, decided from its first report. `question` is what the
/// agent asked, if it asked anything.
pub(super) async fn offer_again(
    call: &mut Call,
    incident: &Incident,
    precedents: Precedents,
    question: Option<FailureReport>,
) -> Result<Box<IncidentWithOffer>> {
    let mut report = FailureReport::first_of(&call.record, incident).await?;
    report.urgency = question.as_ref().map_or(report.urgency, |question| question.urgency);
    let (question_text, operation) =
        question.map(|question| (question.text, question.operation)).unzip();
    let assessment = match operation.flatten() {
        Some(operation) => {
            report = report.with_operation(operation);
            report.assess(call.service.runbooks())
        }
        // A later occurrence may have come from an operation that is not safe to repeat.
        None if incident.diagnosis.retry == Retry::VerifyFirst => {
            report.assess(call.service.runbooks()).in_doubt()
        }
        None => report.assess(call.service.runbooks()),
    };
    let offer = decide_offer(call, &assessment, Some(incident), &precedents, false);
    call.append(Event::PlanOffered(Plan {
        incident_id: incident.id,
        offer: offer.for_storage(),
        text: question_text.filter(|text| *text != report.text),
        model: None,
    }))?;
    let incident = find_incident(call, incident.id).await?;
    Ok(Box::new(IncidentWithOffer { report, assessment, offer, incident, precedents }))
}

fn decide_offer(
    call: &Call,
    assessment: &Assessment,
    incident: Option<&Incident>,
    precedents: &Precedents,
    occurred: bool,
) -> Offer {
    decide(&Situation { assessment, incident, precedents, occurred, now: call.now() })
}

/// The agent's incident with this id, or an error about the `incident_id` argument.
pub(crate) async fn find_incident(call: &mut Call, id: IncidentId) -> Result<Incident> {
    call.record.incident(id).await?.ok_or_else(|| {
        let remedy =
            "Send the incident.id of a recovery reply, or leave it out if only one is open.";
        ArgumentError::new("incident_id", "names no incident of this agent", remedy)
            .of_kind(ErrorKind::NotFound)
            .into()
    })
}
