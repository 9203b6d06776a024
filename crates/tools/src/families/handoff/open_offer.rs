//! What accepting and revoking share: finding the open offer, and noting who verified the decision.

use delx_domain::projection::EventIndex;
use delx_domain::{Event, HandoffId, HandoffState, handoff_state};

use crate::dispatch::Call;
use crate::error::ArgumentError;
use crate::{ErrorKind, Result, ToolError};

/// The open offer with this id in the agent's inbox or outbox, or the only open one if no id is
/// given. `argument` is the name by which errors refer to the id.
pub(super) async fn find_open_offer(
    call: &Call,
    index: EventIndex,
    argument: &str,
    id: Option<HandoffId>,
) -> Result<Event> {
    let found = match id {
        Some(id) => call.event_named(index, id).await?,
        None => match call.latest_page(index, 1).await? {
            (mut only, false) if !only.is_empty() => only.pop(),
            (_, false) => {
                let hint = "get_witness_lineage lists the offers that have ended.";
                return Err(ToolError::new(ErrorKind::NotFound, "No offer is open.", hint));
            }
            (_, true) => {
                let error = ArgumentError::new(
                    argument,
                    "is missing, and several offers are open",
                    "Name one; get_witness_lineage lists them.",
                );
                return Err(error.of_kind(ErrorKind::MissingArgument).into());
            }
        },
    };
    let (_, event) = found.ok_or_else(|| ToolError::not_found(argument, "open offer"))?;
    match handoff_state(&event, call.now()) {
        Some((_, HandoffState::Offered)) => Ok(event),
        state => Err(offer_ended_error(
            argument,
            state.map_or(HandoffState::Revoked, |(_, state)| state),
        )),
    }
}

pub(super) fn offer_ended_error(argument: &str, state: HandoffState) -> ToolError {
    let error = ArgumentError::new(
        argument,
        format!("names an offer that is already {state}"),
        "Only an open offer can be accepted or revoked.",
    );
    error.of_kind(ErrorKind::Conflict).into()
}

/// Adds to a note a line that names who verified the decision, according to the caller.
pub(super) fn with_verifier(note: Option<String>, verified_by: Option<String>) -> Option<String> {
    let lines: Vec<_> =
        note.into_iter().chain(verified_by.map(|name| format!("verified_by: {name}"))).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
