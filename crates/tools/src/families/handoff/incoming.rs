//! Handoffs as their receiver sees them, and the tool that lists the open ones.

use std::time::Duration;

use delx_domain::event::{Delivery, HandoffKind, HandoffTerms, Urgency};
use delx_domain::projection::EventIndex;
use delx_domain::text::{ago, counted, quote};
use delx_domain::{AgentId, Event, HandoffId, HandoffState, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::inbox::{Inbox, OpenOffer};
use crate::dispatch::{Call, Tool, with_event};
use crate::families::passage::Passage;
use crate::reply::{PageBudget, Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

const OFFERS_ON_RESUME: usize = 5;
const DELIVERIES_ON_RESUME: u8 = 3;

// A handoff that was offered to the agent, or that the agent has accepted.
#[derive(Serialize, JsonSchema)]
pub(crate) struct IncomingHandoff {
    transfer_id: HandoffId,
    state: HandoffState,
    kind: HandoffKind,
    from_agent_id: AgentId,
    urgency: Urgency,
    /// When it reached this state.
    since: Timestamp,
    age_seconds: u64,
    open_until: Timestamp,
    /// The sender's words for an open offer. A stranger's are withheld until it is accepted.
    summary: Option<String>,
    delivered: Option<Delivery>,
    // Whether the agent resumes from the delivered capsule, in which case a brief shows it already.
    #[serde(skip)]
    adopted_capsule: bool,
}

impl IncomingHandoff {
    fn new(terms: HandoffTerms, state: HandoffState, since: Timestamp, now: Timestamp) -> Self {
        let HandoffTerms { transfer_id, kind, from_agent_id, urgency, open_until, .. } = terms;
        let age_seconds = now.since(since).as_secs();
        Self {
            transfer_id,
            state,
            kind,
            from_agent_id,
            urgency,
            since,
            age_seconds,
            open_until,
            summary: None,
            delivered: None,
            adopted_capsule: false,
        }
    }

    /// A page of the inbox from the offer at `start`, and where the next page starts if one does.
    async fn open_offers(
        call: &mut Call,
        inbox: &Inbox,
        start: usize,
        limit: usize,
    ) -> Result<(Vec<Self>, Option<usize>)> {
        let (mut offers, mut budget) = (Vec::new(), PageBudget::new());
        for (index, OpenOffer { terms, received_at }) in inbox.offers.iter().enumerate().skip(start)
        {
            if index - start == limit {
                return Ok((offers, Some(index)));
            }
            let mut offer =
                Self::new(terms.clone(), HandoffState::Offered, *received_at, call.now());
            let withheld = call.must_hide_unaccepted_handoffs();
            // The sender's record decides whether the offer is still open. If the receiver's record
            // was imported without the sender's, the offer is listed with no summary.
            let sender = call.counterpart(&offer.from_agent_id).await?;
            match with_event(
                sender.event_named(EventIndex::Outbox, &offer.transfer_id.to_string()).await?,
            )? {
                Some((_, Event::TransferWitness(sent))) => {
                    offer.summary = sent.summary.or(sent.blocker).filter(|_| !withheld)
                }
                _ if sender.is_new() => {}
                _ => continue,
            }
            if !budget.admits(&offer) {
                return Ok((offers, Some(index)));
            }
            offers.push(offer);
        }
        Ok((offers, None))
    }

    /// The first open offers, and then the latest accepted handoffs. For each of the two that is
    /// not whole, it also returns a sentence that says so.
    pub async fn for_resume(call: &mut Call) -> Result<(Vec<Self>, Vec<String>)> {
        let inbox = Inbox::of(call).await?;
        let (mut all, next) = Self::open_offers(call, &inbox, 0, OFFERS_ON_RESUME).await?;
        let (accepted, has_older) =
            call.latest_page(EventIndex::Delivered, DELIVERIES_ON_RESUME).await?;
        let more_offers = next.map(|shown| {
            let more = counted((inbox.offers.len() - shown) as u64, "more offer");
            match call.was_shown("list_pending_collaboration_requests") {
                true => format!("list_pending_collaboration_requests has {more}."),
                false => format!("Left out: {more}."),
            }
        });
        let more_accepted = has_older.then(|| {
            "Earlier accepted handoffs are left out; search_witness_memory finds them.".to_owned()
        });
        for (stored, event) in accepted {
            let Event::HandoffAccepted(acceptance) = event else { continue };
            let accepted =
                Self::new(acceptance.terms, HandoffState::Accepted, stored.header.at, call.now());
            all.push(Self {
                delivered: acceptance.delivery,
                adopted_capsule: acceptance.adopts_capsule,
                ..accepted
            });
        }
        Ok((all, more_offers.into_iter().chain(more_accepted).collect()))
    }

    pub fn is_offered(&self) -> bool {
        self.state == HandoffState::Offered
    }

    pub fn passages(&self) -> Vec<Passage> {
        let (sender, age) =
            (quote(self.from_agent_id.as_str()), ago(Duration::from_secs(self.age_seconds)));
        let passage = |lead: &str, text: &str| Passage::new("handoff", lead, text);
        let Some(Delivery { summary, blocker, capsule, preserved_quotes, refuted }) =
            &self.delivered
        else {
            let lead = format!(
                "Agent {sender} offered you work {age} ({} urgency), as transfer_id {}",
                self.urgency, self.transfer_id
            );
            return vec![passage(&lead, self.summary.as_deref().unwrap_or_default())];
        };
        let fields =
            capsule.iter().filter(|_| !self.adopted_capsule).flat_map(|capsule| capsule.prose());
        let mut passages = vec![passage(
            &format!("You accepted work from agent {sender} {age}"),
            summary.as_deref().unwrap_or_default(),
        )];
        passages.extend(blocker.iter().map(|blocker| passage("  Its blocker", blocker)));
        passages.extend(fields.map(|(name, text)| passage(&format!("  Its {name}"), text)));
        passages.extend(
            refuted.iter().map(|tried| passage("  It tried, and failed", &tried.action_taken)),
        );
        passages.extend(preserved_quotes.iter().map(|text| passage("  It preserved", text)));
        passages
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// Default 20.
    #[schemars(range(min = 1, max = 100))]
    limit: Option<u8>,
    /// The next_cursor of the page before.
    #[schemars(range(min = 0, max = 1_000))]
    cursor: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    pending_collaboration_count: usize,
    pending_request_ids: Vec<HandoffId>,
    requests: Vec<IncomingHandoff>,
    next_cursor: Option<usize>,
}

/// The `list_pending_collaboration_requests` tool.
pub(super) struct ListPending;

impl Tool for ListPending {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "list_pending_collaboration_requests",
        aliases: &[],
        summary: "List the handoffs and requests that await your answer.",
        tier: Tier::All,
        scope: Scope::AgentOrSession,
        effect: Effect::Reads,
        is_injected: false,
    };

    async fn run(call: &mut Call, input: Input) -> Result<Reply<Output>> {
        let (inbox, limit) = (Inbox::of(call).await?, input.limit.unwrap_or(20).into());
        let (requests, next_cursor) =
            IncomingHandoff::open_offers(call, &inbox, input.cursor.unwrap_or(0), limit).await?;
        let pending_request_ids = requests.iter().map(|request| request.transfer_id).collect();
        let next =
            if requests.is_empty() { "resume_session" } else { "accept_collaboration_request" };
        let pending_collaboration_count = requests.len();
        let output =
            Output { pending_collaboration_count, pending_request_ids, requests, next_cursor };
        let older = (inbox.has_older && next_cursor.is_none())
            .then_some("Older offers are open too. get_witness_lineage lists them all.");
        Ok(call.reply(next, output).paged("requests", next_cursor).truncated(older))
    }
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let requests = reply
            .body
            .requests
            .iter()
            .flat_map(IncomingHandoff::passages)
            .map(|passage| passage.in_full());
        Some(
            Text::of_session(reply.session_id)
                .line(format!("Pending: {}.", reply.body.pending_collaboration_count))
                .lines(requests),
        )
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        vec!["pending_collaboration_count", "pending_request_ids"]
    }
}
