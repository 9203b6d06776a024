//! Taking in a failure: which incident it belongs to, and what to offer for it.

use delx_domain::event::{Failure, Operation, Plan, Urgency};
use delx_domain::projection::{Incident, Precedents};
use delx_domain::{Event, FailureLabel, Fingerprint, IncidentId, Offer, Outcome};
use delx_planner::decision::{Situation, decide};
use delx_planner::diagnosis::{Reading, diagnose};
use delx_planner::fingerprint::fingerprint;
use delx_planner::wording::paraphrases;
use serde::Deserialize;

use crate::call::Call;
use crate::error::Fault;
use crate::{ErrorKind, Result, ToolError};

/// The text of a failure, with its name.
#[derive(Deserialize)]
#[serde(from = "String")]
pub(super) struct Telling {
    pub text: String,
    pub fingerprint: Fingerprint,
}

impl From<String> for Telling {
    fn from(text: String) -> Self {
        Self { fingerprint: fingerprint(&text), text }
    }
}

/// A failure as its agent tells it.
pub(super) struct Account {
    pub text: String,
    pub label: Option<FailureLabel>,
    pub urgency: Urgency,
}

/// An incident with its newest offer staged.
pub(super) struct Case {
    pub account: Account,
    pub reading: Reading,
    pub incident: Incident,
    /// In full. The incident holds it as it is stored.
    pub offer: Offer,
    /// Whether a host saw an edit between the incident's last occurrence and this one.
    pub follows_an_edit: bool,
}

#[derive(PartialEq)]
pub(super) enum Purpose {
    /// A host saw this operation fail. Its advice is injected unasked, so it quotes no teammate.
    Observe(Operation),
    /// The failure has just happened.
    Report,
    /// The agent wants a plan. If the incident is open, this is no new occurrence.
    Ask,
}

pub(super) async fn take_in(
    call: &mut Call,
    account: Account,
    fingerprint: Fingerprint,
    purpose: Purpose,
) -> Result<Box<Case>> {
    if !matches!(purpose, Purpose::Observe(_))
        && let Some(seen) = seen_by_host(call, &account, &fingerprint).await?
    {
        let (_, precedents) = call.record.history_of(&seen.fingerprint).await?;
        return Box::pin(advise_again(call, &seen, &precedents, Some(account))).await;
    }
    let (latest, mut precedents) = call.record.history_of(&fingerprint).await?;
    let open = latest.as_ref().filter(|incident| incident.is_open(call.now()));
    if let Some(open) = open.filter(|_| purpose == Purpose::Ask) {
        return Box::pin(advise_again(call, open, &precedents, Some(account))).await;
    }

    let reading = diagnose(&account.text, account.label);
    if purpose == Purpose::Ask
        && let Some(meant) = paraphrased(call, &account, &reading).await?
    {
        let (_, precedents) = call.record.history_of(&meant.fingerprint).await?;
        return Box::pin(advise_again(call, &meant, &precedents, Some(account))).await;
    }
    let operation = match purpose {
        Purpose::Observe(operation) => Some(operation),
        Purpose::Report | Purpose::Ask => None,
    };
    precedents.fleet.retain(|(vote, _)| operation.is_none() || vote.wording.is_none());
    let offer = offer(call, &reading, open, &precedents, true);
    let was_resolved =
        latest.as_ref().is_some_and(|last| last.teaches() && last.resolved_at.is_some())
            || precedents.own.iter().any(|vote| vote.outcome == Outcome::Success);
    let incident_id = open.map_or_else(|| IncidentId::at(call.now()), |incident| incident.id);
    call.append(Event::FailureReported(Failure {
        incident_id,
        fingerprint,
        text: account.text.clone(),
        label: account.label,
        urgency: account.urgency,
        diagnosis: reading.diagnosis.clone(),
        regression: open.map_or(was_resolved, |incident| incident.regression),
        novel: latest.is_none(),
        operation,
        offer: offer.for_the_record(),
    }))?;
    let incident = find_incident(call, incident_id).await?;
    Ok(Box::new(Case {
        account,
        reading,
        offer,
        incident,
        follows_an_edit: open.is_some_and(|open| open.edited_since),
    }))
}

/// The failure that a hook has just recorded, if this account is the agent telling of the same one.
async fn seen_by_host(
    call: &mut Call,
    account: &Account,
    fingerprint: &Fingerprint,
) -> Result<Option<Incident>> {
    let Some(id) = call.record.agent().seen_by_host else { return Ok(None) };
    let is_same = |seen: &Incident| {
        seen.fingerprint == *fingerprint || paraphrases(&account.text, &seen.summary)
    };
    Ok(call.record.incident(id).await?.filter(|seen| seen.is_open(call.now()) && is_same(seen)))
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
    question: &Account,
    reading: &Reading,
) -> Result<Option<Incident>> {
    let is_meant = |incident: &Incident| {
        incident.diagnosis.cause == reading.diagnosis.cause
            && paraphrases(&question.text, &incident.summary)
    };
    Ok(recent_incidents(call).await?.into_iter().find(is_meant))
}

/// Decides afresh for an open incident, from its first report. `asking` is the agent's question.
pub(super) async fn advise_again(
    call: &mut Call,
    incident: &Incident,
    precedents: &Precedents,
    asking: Option<Account>,
) -> Result<Box<Case>> {
    let first = call.record.event_at(incident.first_position).await?;
    let mut account = match first.map(|link| link.event()).transpose()?.flatten() {
        Some(Event::FailureReported(Failure { text, label, urgency, .. })) => {
            Account { text, label, urgency }
        }
        _ => return Err(ToolError::internal("an incident has no first report")),
    };
    let question = asking.map(|asking| {
        account.urgency = asking.urgency;
        asking.text
    });
    let reading = diagnose(&account.text, account.label);
    let offer = offer(call, &reading, Some(incident), precedents, false);
    call.append(Event::PlanOffered(Plan {
        incident_id: incident.id,
        offer: offer.for_the_record(),
        text: question.filter(|text| *text != account.text),
        model: None,
    }))?;
    let incident = find_incident(call, incident.id).await?;
    Ok(Box::new(Case { account, reading, offer, incident, follows_an_edit: false }))
}

fn offer(
    call: &Call,
    reading: &Reading,
    incident: Option<&Incident>,
    precedents: &Precedents,
    occurred: bool,
) -> Offer {
    decide(&Situation { reading, incident, precedents, occurred, now: call.now() })
}

pub(crate) async fn find_incident(call: &mut Call, id: IncidentId) -> Result<Incident> {
    call.record.incident(id).await?.ok_or_else(|| {
        let remedy =
            "Send the incident.id of a recovery reply, or leave it out to mean the latest.";
        Fault::new("incident_id", "names no incident of this agent", remedy)
            .of_kind(ErrorKind::NotFound)
            .into()
    })
}
