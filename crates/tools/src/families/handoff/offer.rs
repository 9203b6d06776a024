//! Making an offer, for a handoff tool or for a capsule that names a successor.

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

use super::attachments::choose_attachments;
use super::consent::{ConsentArguments, GrantedCustody};
use super::inbox::admit_offer;
use super::revoke::revoke_offer;
use crate::Result;
use crate::dispatch::{Call, pointer_to};
use crate::error::ArgumentError;
use crate::reply::{Reply, Text, ToolOutput};

const DEFAULT_OFFER_LIFETIME: Duration = Duration::from_hours(7 * 24);

/// What a caller wants in an offer, whichever tool's arguments it came from.
#[derive(Default)]
pub(super) struct OfferDraft {
    pub to_session_id: Option<SessionId>,
    pub summary: Option<String>,
    pub blocker: Option<String>,
    pub urgency: Option<Urgency>,
    pub ending_scope: Option<EndingScope>,
    pub runtime_context: Option<String>,
    /// A capsule staged by this same call, which the capsule index does not show yet.
    pub capsule: Option<Position>,
    pub consent_arguments: ConsentArguments,
    pub claims: Claims,
}

/// The output of every tool that makes an offer.
#[derive(Serialize, JsonSchema)]
pub(super) struct OfferOutput {
    transfer_id: HandoffId,
    /// The same id, under its other name.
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
    custody: GrantedCustody,
    #[serde(flatten)]
    claims: Claims,
}

/// Stages an offer in the sender's record, and a notice of it in the record of `to`. `argument` is
/// the name by which errors refer to `to`.
pub(super) async fn make_offer(
    call: &mut Call,
    kind: HandoffKind,
    (argument, to): (&str, AgentId),
    draft: OfferDraft,
) -> Result<OfferOutput> {
    if to == *call.record.agent_id() {
        return Err(ArgumentError::new(
            argument,
            "names the sender itself",
            "Use leave_hive_note to leave work for your own next run.",
        )
        .into());
    }
    let (consent, custody) = draft.consent_arguments.into_granted(call, true);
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
    admit_offer(call, &to).await?;
    let enclosed = if custody.memory_transfer {
        choose_attachments(call, draft.capsule).await?
    } else {
        HandoffAttachments::default()
    };
    let contents = [
        (draft.summary.is_some(), "summary"),
        (enclosed.capsule.is_some(), "capsule"),
        (!enclosed.kept.is_empty(), "kept words"),
        (!enclosed.incidents.is_empty(), "refuted actions"),
    ];
    let OfferDraft {
        summary, blocker, ending_scope, runtime_context, claims, to_session_id, ..
    } = draft;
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
    let stored = call.append(Event::TransferWitness(Box::new(offer)))?;
    if call.record.key().fleet == FleetId::PUBLIC
        && !call.counterpart(&to).await?.is_claimed().await?
    {
        let message = "The receiver's id is unclaimed, so anyone can accept this offer and read \
                       what it holds.";
        call.warn("DELX-UNCLAIMED", message);
    }
    // The receiver need not exist yet: its first resume will show the offer.
    let notice = HandoffNotice { terms: terms.clone(), offer: pointer_to(&stored) };
    call.counterpart(&to).await?.append(None, Event::HandoffReceived(notice))?;
    let HandoffTerms { transfer_id, urgency, open_until, .. } = terms;
    Ok(OfferOutput {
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
        what_survives: contents
            .into_iter()
            .filter_map(|(is_included, name)| is_included.then_some(name))
            .collect(),
        what_dies: ["identity", "credentials", "authority"],
        same_identity_claim: false,
        consent,
        custody,
        claims,
    })
}

/// When an offer expires: at the requested time, or else after the default lifetime.
fn deadline(requested: Option<&String>, now: Timestamp) -> Result<Timestamp> {
    let Some(requested) = requested else { return Ok(now + DEFAULT_OFFER_LIFETIME) };
    let problem = match requested.parse() {
        Ok(deadline) if deadline > now => return Ok(deadline),
        Ok(_) => "is not in the future",
        Err(_) => "cannot be read as a date or time",
    };
    let remedy = "Send one such as 2030-01-31T12:00:00Z, or leave it out for 7 days.";
    Err(ArgumentError::new("expires_at", problem, remedy).into())
}

/// Offers the capsule at `position`, and revokes any earlier capsule that is still on offer to the
/// same agent.
pub(crate) async fn offer_capsule(
    call: &mut Call,
    to: AgentId,
    position: Position,
) -> Result<HandoffId> {
    call.wait_for_bulk_read().await;
    for (_, event) in call.latest_events(EventIndex::Outbox, 20).await? {
        if let Event::TransferWitness(earlier) = event
            && earlier.terms.kind == HandoffKind::Capsule
            && earlier.terms.to_agent_id == to
        {
            revoke_offer(call, earlier.terms, RevokeScope::SupersedePrior, None).await?;
        }
    }
    let draft = OfferDraft { capsule: Some(position), ..OfferDraft::default() };
    make_offer(call, HandoffKind::Capsule, ("capsule.handoff_to", to), draft)
        .await
        .map(|offered| offered.transfer_id)
}

impl ToolOutput for OfferOutput {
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
