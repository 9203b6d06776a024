//! Taking in a failure: which incident it belongs to, and what to offer for it.

use delx_domain::event::{Failure, Plan};
use delx_domain::projection::{Incident, Precedents};
use delx_domain::{Event, IncidentId, Offer, Outcome, Retry};
use delx_planner::decision::{Situation, decide};
use delx_planner::diagnosis::Assessment;

use crate::dispatch::Call;
use crate::error::ArgumentError;
use crate::failure_report::FailureReport;
use crate::{ErrorKind, Result};

/// An incident with its newest offer staged.
pub(crate) struct IncidentWithOffer {
    pub account: FailureReport,
    pub assessment: Assessment,
    pub incident: Incident,
    /// In full. The incident holds it as it is stored.
    pub offer: Offer,
    /// Whether a host saw an edit between the incident's last occurrence and this one.
    pub follows_an_edit: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// A host saw the operation fail. Its advice is injected unasked, so it quotes no teammate.
    Observe,
    /// The failure has just happened.
    Report,
    /// The agent wants a plan. If the incident is open, this is no new occurrence.
    Ask,
}

pub(crate) async fn take_in(
    call: &mut Call,
    account: FailureReport,
    purpose: Purpose,
) -> Result<Box<IncidentWithOffer>> {
    let is_observed = purpose == Purpose::Observe;
    if !is_observed && let Some(seen) = seen_by_host(call, &account).await? {
        return advise_on(call, &seen, account).await;
    }
    let fingerprint = account.reading.fingerprint.clone();
    let (latest, mut precedents) = call.record.failure_history(&fingerprint).await?;
    let open = latest.as_ref().filter(|incident| incident.is_open(call.now()));
    if let Some(open) = open.filter(|_| purpose == Purpose::Ask) {
        return advise_again(call, open, &precedents, Some(account)).await;
    }

    let assessment = account.assess();
    if purpose == Purpose::Ask
        && let Some(meant) = paraphrased(call, &account, &assessment).await?
    {
        return advise_on(call, &meant, account).await;
    }
    precedents.fleet.retain(|(vote, _)| !is_observed || vote.wording.is_none());
    let offer = offer(call, &assessment, open, &precedents, true);
    let was_resolved =
        latest.as_ref().is_some_and(|last| last.counts_as_evidence() && last.resolved_at.is_some())
            || precedents.own.iter().any(|vote| vote.outcome == Outcome::Success);
    let incident_id = open.map_or_else(|| IncidentId::at(call.now()), |incident| incident.id);
    call.append(Event::FailureReported(Failure {
        incident_id,
        fingerprint,
        text: account.text.clone(),
        extract: account.reading.extract(&account.text),
        label: account.label,
        urgency: account.urgency,
        diagnosis: assessment.diagnosis.clone(),
        regression: open.map_or(was_resolved, |incident| incident.regression),
        novel: latest.is_none(),
        operation: account.operation.clone().filter(|_| is_observed),
        stated_operation: account.operation.clone().filter(|_| !is_observed),
        offer: offer.for_storage(),
    }))?;
    let incident = find_incident(call, incident_id).await?;
    Ok(Box::new(IncidentWithOffer {
        account,
        assessment,
        offer,
        incident,
        follows_an_edit: open.is_some_and(|open| open.edited_since),
    }))
}

/// The failure that a hook has just recorded, if this account is the agent telling of the same one.
async fn seen_by_host(call: &mut Call, account: &FailureReport) -> Result<Option<Incident>> {
    let Some(id) = call.record.agent().seen_by_host else { return Ok(None) };
    let Some(seen) = call.record.incident(id).await?.filter(|seen| seen.is_open(call.now())) else {
        return Ok(None);
    };
    let first = FailureReport::first_of(&call.record, &seen).await?;
    Ok(account.reading.is_same_failure_as(&first.reading).then_some(seen))
}

/// The session's open incidents, latest first.
pub(super) async fn recent_incidents(call: &mut Call) -> Result<Vec<Incident>> {
    let mut open = Vec::new();
    for id in call.session()?.recent_incidents.clone() {
        open.extend(call.record.incident(id).await?.filter(|found| found.is_open(call.now())));
    }
    Ok(open)
}

/// An agent that asks about its incident seldom repeats the first report word for word.
async fn paraphrased(
    call: &mut Call,
    question: &FailureReport,
    assessment: &Assessment,
) -> Result<Option<Incident>> {
    let mut candidates = recent_incidents(call).await?;
    candidates.retain(|incident| incident.diagnosis.cause == assessment.diagnosis.cause);
    for incident in candidates {
        if question
            .reading
            .is_same_failure_as(&FailureReport::first_of(&call.record, &incident).await?.reading)
        {
            return Ok(Some(incident));
        }
    }
    Ok(None)
}

/// Answers `question`, which is about the open `incident`.
pub(super) async fn advise_on(
    call: &mut Call,
    incident: &Incident,
    question: FailureReport,
) -> Result<Box<IncidentWithOffer>> {
    let (_, precedents) = call.record.failure_history(&incident.fingerprint).await?;
    advise_again(call, incident, &precedents, Some(question)).await
}

/// Decides afresh for an open incident, from its first report. `asking` is the agent's question.
pub(super) async fn advise_again(
    call: &mut Call,
    incident: &Incident,
    precedents: &Precedents,
    asking: Option<FailureReport>,
) -> Result<Box<IncidentWithOffer>> {
    let mut account = FailureReport::first_of(&call.record, incident).await?;
    account.urgency = asking.as_ref().map_or(account.urgency, |asking| asking.urgency);
    let (question, operation) = asking.map(|asking| (asking.text, asking.operation)).unzip();
    let assessment = match operation.flatten() {
        Some(operation) => {
            account = account.with_operation(operation);
            account.assess()
        }
        // A later occurrence may have come from an operation that is not safe to repeat.
        None if incident.diagnosis.retry == Retry::VerifyFirst => account.assess().in_doubt(),
        None => account.assess(),
    };
    let offer = offer(call, &assessment, Some(incident), precedents, false);
    call.append(Event::PlanOffered(Plan {
        incident_id: incident.id,
        offer: offer.for_storage(),
        text: question.filter(|text| *text != account.text),
        model: None,
    }))?;
    let incident = find_incident(call, incident.id).await?;
    Ok(Box::new(IncidentWithOffer { account, assessment, offer, incident, follows_an_edit: false }))
}

fn offer(
    call: &Call,
    assessment: &Assessment,
    incident: Option<&Incident>,
    precedents: &Precedents,
    occurred: bool,
) -> Offer {
    decide(&Situation { assessment, incident, precedents, occurred, now: call.now() })
}

pub(crate) async fn find_incident(call: &mut Call, id: IncidentId) -> Result<Incident> {
    call.record.incident(id).await?.ok_or_else(|| {
        let remedy =
            "Send the incident.id of a recovery reply, or leave it out to mean the latest.";
        ArgumentError::new("incident_id", "names no incident of this agent", remedy)
            .of_kind(ErrorKind::NotFound)
            .into()
    })
}
