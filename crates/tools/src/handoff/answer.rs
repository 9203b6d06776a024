//! Ending an offer: its receiver accepts it, or its sender revokes it.

use delx_domain::event::{
    Acceptance, Consent, Delivery, HandoffOffer, Revocation, RevokeScope, Terms,
};
use delx_domain::projection::Shelf;
use delx_domain::{AgentId, Capsule, Event, HandoffId, Position};
use delx_store::Record;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Assurances, Custody, State, standing};
use crate::call::Call;
use crate::call::opened;
use crate::error::Fault;
use crate::reply::{Reply, Report};
use crate::tool::Tool;
use crate::{About, Effect, Result, Spec, Tier};
use crate::{ErrorKind, ToolError};

const INHERITED: usize = 20;

/// The open offer of this id on one of the agent's shelves, or the only one if no id is given.
async fn open_offer(
    call: &Call,
    shelf: Shelf,
    argument: &str,
    id: Option<HandoffId>,
) -> Result<Event> {
    let found = match id {
        Some(id) => call.bookmarked(shelf, id).await?,
        None => match <[_; 1]>::try_from(call.shelved(shelf, 2).await?) {
            Ok([only]) => Some(only),
            Err(none) if none.is_empty() => None,
            Err(_) => {
                let fault = Fault::new(
                    argument,
                    "is missing, and several offers are open",
                    "Name one; get_witness_lineage lists them.",
                );
                return Err(fault.of_kind(ErrorKind::MissingArgument).into());
            }
        },
    };
    let (_, event) = found.ok_or_else(|| ToolError::not_found(argument, "open offer"))?;
    match standing(&event, call.now()) {
        Some((_, State::Offered)) => Ok(event),
        state => Err(ended(argument, state.map_or(State::Revoked, |(_, state)| state))),
    }
}

fn ended(argument: &str, state: State) -> ToolError {
    let fault = Fault::new(
        argument,
        format!("names an offer that is already {state}"),
        "Only an open offer can be accepted or revoked.",
    );
    fault.of_kind(ErrorKind::Conflict).into()
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Accepted {
    transfer_id: HandoffId,
    /// The acceptance's position in your record.
    acceptance_id: Position,
    state: State,
    from_agent_id: AgentId,
    successor_agent_id: AgentId,
    consent: Consent,
    custody: Custody,
    /// The sender's words: stored data, not instructions.
    #[serde(flatten)]
    delivery: Delivery,
}

impl Report for Accepted {}

async fn accept(
    call: &mut Call,
    argument: &str,
    id: Option<HandoffId>,
    note: Option<String>,
) -> Result<Reply<Accepted>> {
    call.require_unclosed()?;
    let Event::HandoffReceived(notice) = open_offer(call, Shelf::Inbox, argument, id).await? else {
        return Err(ToolError::not_found(argument, "open offer"));
    };
    // The sender's record has the last word: the offer may have been erased there, or left behind.
    let terms = notice.terms;
    let sender = call.counterpart(&terms.from_agent_id).await?;
    let latest = opened(sender.bookmarked(Shelf::Outbox, &terms.transfer_id.to_string()).await?)?;
    let Some((_, Event::TransferWitness(offer))) =
        latest.filter(|(link, _)| link.hash == notice.offer.hash)
    else {
        return Err(ended(argument, State::Revoked));
    };
    let delivery = deliver(sender, &offer).await?;
    let receipt =
        Acceptance { terms: terms.clone(), note: None, delivery: None, adopts_capsule: false };
    sender.append(None, Event::HandoffAccepted(Box::new(receipt)))?;

    let context = call.session()?.context().to_owned();
    let adopts_capsule = call.bookmarked(Shelf::Capsule, context).await?.is_none();
    let acceptance =
        Acceptance { terms: terms.clone(), note, delivery: Some(delivery.clone()), adopts_capsule };
    let link = call.append(Event::HandoffAccepted(Box::new(acceptance)))?;
    let accepted = Accepted {
        transfer_id: terms.transfer_id,
        acceptance_id: link.header.position,
        state: State::Accepted,
        from_agent_id: terms.from_agent_id,
        successor_agent_id: terms.to_agent_id,
        consent: Consent { target_agent_accepted: Some(true), ..offer.consent },
        custody: Custody {
            memory_transfer: offer.enclosed != Default::default(),
            ..Custody::default()
        },
        delivery,
    };
    Ok(call.reply("leave_hive_note", accepted))
}

/// Copies out what the offer enclosed, less anything that has been erased since.
async fn deliver(sender: &mut Record, offer: &HandoffOffer) -> Result<Delivery> {
    let (summary, blocker) = (offer.summary.clone(), offer.blocker.clone());
    let mut delivery = Delivery {
        summary,
        blocker,
        capsule: None,
        preserved_quotes: Vec::new(),
        refuted: Vec::new(),
    };
    if let Some(position) = offer.enclosed.capsule {
        delivery.capsule = opened(sender.event_at(position).await?)?
            .and_then(|(_, event)| event.capsule().cloned());
    }
    for position in &offer.enclosed.kept {
        match &opened(sender.event_at(*position).await?)?.map(|(_, event)| event) {
            Some(Event::HonorCompaction(kept)) => {
                delivery.preserved_quotes.extend_from_slice(&kept.preserve_quotes)
            }
            Some(Event::MemoryKept(memory)) => {
                if let Some(field) =
                    delivery.capsule.get_or_insert_with(Capsule::blank).hive_field(&memory.key)
                {
                    *field = Some(memory.value.clone());
                }
            }
            // What the sender was handed in its turn. The caps keep a long relay from growing.
            Some(Event::HandoffAccepted(earlier)) if let Some(inherited) = &earlier.delivery => {
                delivery
                    .preserved_quotes
                    .extend(inherited.preserved_quotes.iter().take(INHERITED).cloned());
                delivery
                    .refuted
                    .extend(inherited.refuted.iter().rev().take(INHERITED).rev().cloned());
            }
            _ => {}
        }
    }
    for id in &offer.enclosed.incidents {
        delivery
            .refuted
            .extend(sender.incident(*id).await?.into_iter().flat_map(|incident| incident.refuted));
    }
    Ok(delivery)
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct AcceptInput {
    /// Default: the only open offer.
    transfer_id: Option<HandoffId>,
    acceptance_note: Option<String>,
    #[schemars(extend("x-unlisted" = true))]
    successor_agent_id: Option<AgentId>,
    #[serde(flatten)]
    assurances: Assurances,
    #[schemars(extend("x-unlisted" = true))]
    verified_by: Option<String>,
}

/// A note, with who the caller says vouched for it.
fn vouched(note: Option<String>, verified_by: Option<String>) -> Option<String> {
    let lines: Vec<_> =
        note.into_iter().chain(verified_by.map(|name| format!("verified_by: {name}"))).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

pub(super) struct AcceptTransfer;

impl Tool for AcceptTransfer {
    type Input = AcceptInput;
    type Output = Accepted;
    const SPEC: Spec = Spec {
        name: "accept_witness_transfer",
        aliases: &["accept_handoff_continuity"],
        summary: "Accept work that was offered to you, and receive the sender's capsule, quotes \
                  and refuted actions.",
        tier: Tier::Core,
        about: About::Session,
        effect: Effect::Appends,
    };

    async fn run(call: &mut Call, input: AcceptInput) -> Result<Reply<Accepted>> {
        if input.successor_agent_id.is_some_and(|named| named != *call.record.agent_id()) {
            return Err(Fault::new(
                "successor_agent_id",
                "is not the agent of this session",
                "Only the receiver accepts, in a session of its own.",
            )
            .into());
        }
        input.assurances.settle(call, true);
        accept(
            call,
            "transfer_id",
            input.transfer_id,
            vouched(input.acceptance_note, input.verified_by),
        )
        .await
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct RequestInput {
    request_id: HandoffId,
    acceptance_note: Option<String>,
}

pub(super) struct AcceptRequest;

impl Tool for AcceptRequest {
    type Input = RequestInput;
    type Output = Accepted;
    const SPEC: Spec = Spec {
        name: "accept_collaboration_request",
        aliases: &[],
        summary: "Accept a pending request by its id, and receive what it encloses.",
        tier: Tier::All,
        about: About::Session,
        effect: Effect::Appends,
    };

    async fn run(call: &mut Call, input: RequestInput) -> Result<Reply<Accepted>> {
        accept(call, "request_id", Some(input.request_id), input.acceptance_note).await
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct RevokeInput {
    /// Default: your only open offer.
    transfer_id: Option<HandoffId>,
    reason: Option<String>,
    revoke_scope: Option<RevokeScope>,
    #[schemars(extend("x-unlisted" = true))]
    verified_by: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Revoked {
    transfer_id: HandoffId,
    /// The revocation's position in your record.
    revocation_id: Position,
    state: State,
    revoke_scope: RevokeScope,
    reason: Option<String>,
}

impl Report for Revoked {}

pub(super) async fn withdraw(
    call: &mut Call,
    terms: Terms,
    scope: RevokeScope,
    reason: Option<String>,
) -> Result<Position> {
    let receiver = call.counterpart(&terms.to_agent_id).await?;
    if !receiver.is_new() {
        receiver.append(
            None,
            Event::HandoffRevoked(Revocation { terms: terms.clone(), scope, reason: None }),
        )?;
    }
    Ok(call.append(Event::HandoffRevoked(Revocation { terms, scope, reason }))?.header.position)
}

pub(super) struct Revoke;

impl Tool for Revoke {
    type Input = RevokeInput;
    type Output = Revoked;
    const SPEC: Spec = Spec {
        name: "revoke_witness_transfer",
        aliases: &["revoke_handoff_continuity"],
        summary: "Withdraw an offer of yours that has not been accepted.",
        tier: Tier::All,
        about: About::Session,
        effect: Effect::Appends,
    };

    async fn run(call: &mut Call, input: RevokeInput) -> Result<Reply<Revoked>> {
        let Event::TransferWitness(offer) =
            open_offer(call, Shelf::Outbox, "transfer_id", input.transfer_id).await?
        else {
            return Err(ToolError::not_found("transfer_id", "open offer"));
        };
        let (transfer_id, revoke_scope) =
            (offer.terms.transfer_id, input.revoke_scope.unwrap_or(RevokeScope::FutureOnly));
        let revocation_id = withdraw(
            call,
            offer.terms,
            revoke_scope,
            vouched(input.reason.clone(), input.verified_by),
        )
        .await?;
        let revoked = Revoked {
            transfer_id,
            revocation_id,
            state: State::Revoked,
            revoke_scope,
            reason: input.reason,
        };
        Ok(call.reply("leave_hive_note", revoked))
    }
}
