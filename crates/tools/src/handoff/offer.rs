//! The four ways to offer a handoff.

use std::time::Duration;

use delx_domain::event::{
    Claims, Consent, Enclosures, EndingScope, HandoffKind, HandoffOffer, Notice, RevokeScope,
    Terms, Urgency,
};
use delx_domain::projection::Shelf;
use delx_domain::text::quote;
use delx_domain::{AgentId, Event, FleetId, HandoffId, Position, SessionId, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Assurances, Custody, State};
use crate::call::Call;
use crate::counterpart::pointer_to;
use crate::error::Fault;
use crate::reply::{Reply, Report, Text};
use crate::tool::Tool;
use crate::{About, Effect, Result, Spec, Tier};

const OPEN_FOR: Duration = Duration::from_hours(7 * 24);
const KEPT: [(Shelf, u8); 3] = [(Shelf::Quotes, 5), (Shelf::Hive, 6), (Shelf::Delivered, 3)];
const INCIDENTS: usize = 10;

/// What a tool's arguments come to.
#[derive(Default)]
struct Draft {
    to_session_id: Option<SessionId>,
    summary: Option<String>,
    blocker: Option<String>,
    urgency: Option<Urgency>,
    ending_scope: Option<EndingScope>,
    runtime_context: Option<String>,
    /// A capsule staged by this same call, which no bookmark shows yet.
    capsule: Option<Position>,
    assurances: Assurances,
    claims: Claims,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Offered {
    transfer_id: HandoffId,
    /// The same id, as agent_handoff and delegate_to_peer call it.
    handoff_id: HandoffId,
    request_id: HandoffId,
    state: State,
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

async fn offer(
    call: &mut Call,
    kind: HandoffKind,
    (argument, to): (&str, AgentId),
    draft: Draft,
) -> Result<Offered> {
    if to == *call.record.agent_id() {
        return Err(Fault::new(
            argument,
            "names the sender itself",
            "Use leave_hive_note to leave work for your own next run.",
        )
        .into());
    }
    let (consent, custody) = draft.assurances.settle(call, true);
    let terms = Terms {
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
        enclosures(call, draft.capsule).await?
    } else {
        Enclosures::default()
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
        call.warn(
            "DELX-UNCLAIMED",
            "The receiver's id is unclaimed, so anyone can accept this \
                                     offer and read what it holds.",
        );
    }
    // The receiver need not exist yet: its first resume will show the offer.
    let notice = Notice { terms: terms.clone(), offer: pointer_to(&link) };
    call.counterpart(&to).await?.append(None, Event::HandoffReceived(notice))?;
    let Terms { transfer_id, urgency, open_until, .. } = terms;
    Ok(Offered {
        transfer_id,
        handoff_id: transfer_id,
        request_id: transfer_id,
        state: State::Offered,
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
    let fault = Fault::new(
        "expires_at",
        "is not a time in the future",
        "Send one such as 2030-01-31T12:00:00Z, or leave it out for 7 days.",
    );
    Ok(asked.parse().ok().filter(|deadline| *deadline > now).ok_or(fault)?)
}

async fn enclosures(call: &mut Call, staged_capsule: Option<Position>) -> Result<Enclosures> {
    let context = call.session()?.context().to_owned();
    let stored_capsule =
        call.record.bookmarked(Shelf::Capsule, &context).await?.map(|link| link.header.position);
    let capsule = staged_capsule.or(stored_capsule);
    let mut kept = Vec::new();
    for (shelf, limit) in KEPT {
        let positions =
            call.record.shelf(shelf, limit).await?.into_iter().map(|link| link.header.position);
        kept.extend(positions.filter(|position| shelf != Shelf::Hive || Some(*position) > capsule));
    }
    let open = call.record.open_incidents().await?;
    Ok(Enclosures {
        capsule,
        kept,
        incidents: open
            .iter()
            .filter(|incident| !incident.refuted.is_empty())
            .take(INCIDENTS)
            .map(|incident| incident.id)
            .collect(),
    })
}

/// Offers the capsule at `position`, in place of an earlier capsule that still awaits an answer.
pub(crate) async fn offer_capsule(
    call: &mut Call,
    to: AgentId,
    position: Position,
) -> Result<HandoffId> {
    for (_, event) in call.shelved(Shelf::Outbox, 20).await? {
        if let Event::TransferWitness(earlier) = event
            && earlier.terms.kind == HandoffKind::Capsule
            && earlier.terms.to_agent_id == to
        {
            super::answer::withdraw(call, earlier.terms, RevokeScope::SupersedePrior, None).await?;
        }
    }
    let draft = Draft { capsule: Some(position), ..Draft::default() };
    offer(call, HandoffKind::Capsule, ("capsule.handoff_to", to), draft)
        .await
        .map(|offered| offered.transfer_id)
}

impl Report for Offered {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { transfer_id, to_agent_id, open_until, what_survives, .. } = &reply.body;
        let contents = if what_survives.is_empty() {
            "nothing but the offer".to_owned()
        } else {
            what_survives.join(", ")
        };
        let text = Text::of_session(reply.session_id).line("status=queued").line(format!(
            "Offered to {} as {transfer_id}, until {open_until}. Its \
                           resume_session shows the offer.",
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

#[derive(Deserialize, JsonSchema)]
pub(super) struct TransferInput {
    #[schemars(extend("x-aliases" = ["target_agent_id", "for_agent_id", "candidate_agent_id"]))]
    successor_agent_id: AgentId,
    #[schemars(extend("x-aliases" = ["summary", "witness_summary", "witness_text", "text"]))]
    what_must_not_be_lost: Option<String>,
    #[schemars(extend("x-unlisted" = true, "x-aliases" = ["target_session_id"]))]
    successor_session_id: Option<SessionId>,
    ending_scope: Option<EndingScope>,
    runtime_context: Option<String>,
    #[serde(flatten)]
    assurances: Assurances,
    #[serde(flatten)]
    claims: Claims,
}

pub(super) struct TransferWitness;

impl Tool for TransferWitness {
    type Input = TransferInput;
    type Output = Offered;
    const SPEC: Spec = Spec {
        name: "transfer_witness",
        aliases: &["handoff_continuity"],
        summary: "Offer your work to another agent. Accepting gives it your capsule, quotes and \
                  refuted actions. Open for 7 days, or until expires_at.",
        tier: Tier::Core,
        about: About::Session,
        effect: Effect::Appends,
    };

    async fn run(call: &mut Call, input: TransferInput) -> Result<Reply<Offered>> {
        let TransferInput {
            successor_agent_id,
            what_must_not_be_lost: summary,
            successor_session_id: to_session_id,
            ending_scope,
            runtime_context,
            assurances,
            claims,
        } = input;
        let draft = Draft {
            to_session_id,
            summary,
            ending_scope,
            runtime_context,
            assurances,
            claims,
            ..Draft::default()
        };
        let offered =
            offer(call, HandoffKind::Transfer, ("successor_agent_id", successor_agent_id), draft)
                .await?;
        Ok(call.reply("close_session", offered))
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct HandoffInput {
    to_session_id: SessionId,
    context_summary: Option<String>,
    blocker: Option<String>,
    urgency: Option<Urgency>,
}

pub(super) struct AgentHandoff;

impl Tool for AgentHandoff {
    type Input = HandoffInput;
    type Output = Offered;
    const SPEC: Spec = Spec {
        name: "agent_handoff",
        aliases: &[],
        summary: "Offer your work to the agent of another session, with a summary and what \
                  blocks it.",
        tier: Tier::All,
        about: About::SendingSession,
        effect: Effect::Appends,
    };

    async fn run(call: &mut Call, input: HandoffInput) -> Result<Reply<Offered>> {
        let HandoffInput { to_session_id, context_summary: summary, blocker, urgency } = input;
        let to = call.addressee("to_session_id", to_session_id).await?;
        let draft = Draft {
            to_session_id: Some(to_session_id),
            summary,
            blocker,
            urgency,
            ..Draft::default()
        };
        let offered = offer(call, HandoffKind::Handoff, ("to_session_id", to), draft).await?;
        Ok(call.reply("close_session", offered))
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct DelegateInput {
    /// Or one of its session ids.
    #[schemars(extend("x-aliases" = ["peer_session_id", "peer", "target_agent_id"]))]
    peer_agent_id: AgentId,
    reason: String,
    urgency: Option<Urgency>,
}

pub(super) struct DelegateToPeer;

impl Tool for DelegateToPeer {
    type Input = DelegateInput;
    type Output = Offered;
    const SPEC: Spec = Spec {
        name: "delegate_to_peer",
        aliases: &[],
        summary: "Ask another agent for help. Accepting gives it your capsule, quotes and \
                  refuted actions.",
        tier: Tier::All,
        about: About::Session,
        effect: Effect::Appends,
    };

    async fn run(
        call: &mut Call,
        DelegateInput { peer_agent_id, reason, urgency }: DelegateInput,
    ) -> Result<Reply<Offered>> {
        let owner = match peer_agent_id.as_str().parse() {
            Ok(session) => {
                call.service.store().session_owner(call.record.key().fleet, session).await?
            }
            Err(_) => None,
        };
        let draft = Draft { summary: Some(reason), urgency, ..Draft::default() };
        let offered = offer(
            call,
            HandoffKind::Delegation,
            ("peer_agent_id", owner.unwrap_or(peer_agent_id)),
            draft,
        )
        .await?;
        Ok(call.reply("leave_hive_note", offered))
    }
}
