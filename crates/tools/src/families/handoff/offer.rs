//! Making an offer, whichever tool or capsule asks for it.

use std::time::Duration;

use delx_domain::event::{
    Claims, Consent, EndingScope, HandoffAttachments, HandoffKind, HandoffNotice, HandoffOffer,
    HandoffTerms, RevokeScope, Urgency,
};
use delx_domain::projection::EventIndex;
use delx_domain::text::quote;
use delx_domain::{
    AgentId, Event, FleetId, HandoffId, HandoffState, Position, SessionId, Timestamp,
};
use schemars::JsonSchema;
use serde::Serialize;

use super::enclosures::enclose;
use super::revoke::withdraw;
use super::{Assurances, Custody};
use crate::Result;
use crate::dispatch::{Call, pointer_to};
use crate::error::ArgumentError;
use crate::reply::{Reply, Text, ToolOutput};

const OPEN_FOR: Duration = Duration::from_hours(7 * 24);

/// What a tool's arguments come to.
#[derive(Default)]
pub(super) struct Draft {
    pub to_session_id: Option<SessionId>,
    pub summary: Option<String>,
    pub blocker: Option<String>,
    pub urgency: Option<Urgency>,
    pub ending_scope: Option<EndingScope>,
    pub runtime_context: Option<String>,
    /// A capsule staged by this same call, which no bookmark shows yet.
    pub capsule: Option<Position>,
    pub assurances: Assurances,
    pub claims: Claims,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Offered {
    transfer_id: HandoffId,
    /// The same id, as agent_handoff and delegate_to_peer call it.
    handoff_id: HandoffId,
    request_id: HandoffId,
    state: HandoffState,
    to_agent_id: AgentId,
    successor_agent_id: AgentId,
    to_session_id: Option<SessionId>,
    successor_session_id: Option<SessionId>,
    urgency: Urgency,
    open_until: Timestamp,
    what_survives: Vec<&'static str>,
    what_dies: [&'static str; 3],
    same_identity_claim: bool,
    consent: Consent,
    custody: Custody,
    #[serde(flatten)]
    claims: Claims,
}

pub(super) async fn offer(
    call: &mut Call,
    kind: HandoffKind,
    (argument, to): (&str, AgentId),
    draft: Draft,
) -> Result<Offered> {
    if to == *call.record.agent_id() {
        return Err(ArgumentError::new(
            argument,
            "names the sender itself",
            "Use leave_hive_note to leave work for your own next run.",
        )
        .into());
    }
    let (consent, custody) = draft.assurances.settle(call, true);
    let terms = HandoffTerms {
        transfer_id: HandoffId::random(),
        kind,
        from_agent_id: call.record.agent_id().clone(),
        to_agent_id: to.clone(),
        urgency: draft.urgency.unwrap_or(Urgency::Medium),
        open_until: deadline(
            draft.claims.expires_at.as_ref().or(consent.expires_at.as_ref()),
            call.now(),
        )?,
    };
    let enclosed = if custody.memory_transfer {
        enclose(call, draft.capsule).await?
    } else {
        HandoffAttachments::default()
    };
    let holds = [
        (draft.summary.is_some(), "summary"),
        (enclosed.capsule.is_some(), "capsule"),
        (!enclosed.kept.is_empty(), "kept words"),
        (!enclosed.incidents.is_empty(), "refuted actions"),
    ];
    let Draft { summary, blocker, ending_scope, runtime_context, claims, to_session_id, .. } =
        draft;
    let offer = HandoffOffer {
        terms: terms.clone(),
        summary,
        blocker,
        ending_scope,
        runtime_context,
        enclosed,
        consent: consent.clone(),
        claims: claims.clone(),
    };
    let link = call.append(Event::TransferWitness(Box::new(offer)))?;
    if call.record.key().fleet == FleetId::PUBLIC
        && !call.counterpart(&to).await?.is_claimed().await?
    {
        let message = "The receiver's id is unclaimed, so anyone can accept this offer and read \
                       what it holds.";
        call.warn("DELX-UNCLAIMED", message);
    }
    // The receiver need not exist yet: its first resume will show the offer.
    let notice = HandoffNotice { terms: terms.clone(), offer: pointer_to(&link) };
    call.counterpart(&to).await?.append(None, Event::HandoffReceived(notice))?;
    let HandoffTerms { transfer_id, urgency, open_until, .. } = terms;
    Ok(Offered {
        transfer_id,
        handoff_id: transfer_id,
        request_id: transfer_id,
        state: HandoffState::Offered,
        successor_agent_id: to.clone(),
        to_agent_id: to,
        to_session_id,
        successor_session_id: to_session_id,
        urgency,
        open_until,
        what_survives: holds
            .into_iter()
            .filter_map(|(is_held, name)| is_held.then_some(name))
            .collect(),
        what_dies: ["identity", "credentials", "authority"],
        same_identity_claim: false,
        consent,
        custody,
        claims,
    })
}

fn deadline(asked: Option<&String>, now: Timestamp) -> Result<Timestamp> {
    let Some(asked) = asked else { return Ok(now + OPEN_FOR) };
    let problem = match asked.parse() {
        Ok(deadline) if deadline > now => return Ok(deadline),
        Ok(_) => "is not in the future",
        Err(_) => "cannot be read as a date or time",
    };
    let remedy = "Send one such as 2030-01-31T12:00:00Z, or leave it out for 7 days.";
    Err(ArgumentError::new("expires_at", problem, remedy).into())
}

/// Offers the capsule at `position`, in place of an earlier capsule that still awaits an answer.
pub(crate) async fn offer_capsule(
    call: &mut Call,
    to: AgentId,
    position: Position,
) -> Result<HandoffId> {
    for (_, event) in call.latest_events(EventIndex::Outbox, 20).await? {
        if let Event::TransferWitness(earlier) = event
            && earlier.terms.kind == HandoffKind::Capsule
            && earlier.terms.to_agent_id == to
        {
            withdraw(call, earlier.terms, RevokeScope::SupersedePrior, None).await?;
        }
    }
    let draft = Draft { capsule: Some(position), ..Draft::default() };
    offer(call, HandoffKind::Capsule, ("capsule.handoff_to", to), draft)
        .await
        .map(|offered| offered.transfer_id)
}

impl ToolOutput for Offered {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { transfer_id, to_agent_id, open_until, what_survives, .. } = &reply.body;
        let contents = if what_survives.is_empty() {
            "nothing but the offer".to_owned()
        } else {
            what_survives.join(", ")
        };
        let text = Text::of_session(reply.session_id).line("status=queued").line(format!(
            "Offered to {} as {transfer_id}, until {open_until}. Its resume_session shows the offer.",
            quote(to_agent_id.as_str())
        ));
        Some(text.details([format!(
            "Accepting delivers: {contents}. No identity, credential or authority moves."
        )]))
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec![
            "transfer_id",
            "handoff_id",
            "successor_agent_id",
            "to_agent_id",
            "same_identity_claim",
            "urgency",
        ]
    }
}
