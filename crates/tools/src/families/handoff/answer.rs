//! What accepting and revoking share: finding the offer, and noting who vouched for the answer.

use delx_domain::projection::EventIndex;
use delx_domain::{Event, HandoffId, HandoffState, handoff_state};

use crate::dispatch::Call;
use crate::error::ArgumentError;
use crate::{ErrorKind, Result, ToolError};

/// The open offer of this id on one of the agent's shelves, or the only one if no id is given.
pub(super) async fn open_offer(
    call: &Call,
    shelf: EventIndex,
    argument: &str,
    id: Option<HandoffId>,
) -> Result<Event> {
    let found = match id {
        Some(id) => call.event_named(shelf, id).await?,
        None => match <[_; 1]>::try_from(call.latest_events(shelf, 2).await?) {
            Ok([only]) => Some(only),
            Err(none) if none.is_empty() => {
                let hint = "get_witness_lineage lists the offers that have ended.";
                return Err(ToolError::new(ErrorKind::NotFound, "No offer is open.", hint));
            }
            Err(_) => {
                let fault = ArgumentError::new(
                    argument,
                    "is missing, and several offers are open",
                    "Name one; get_witness_lineage lists them.",
                );
                return Err(fault.of_kind(ErrorKind::MissingArgument).into());
            }
        },
    };
    let (_, event) = found.ok_or_else(|| ToolError::not_found(argument, "open offer"))?;
    match handoff_state(&event, call.now()) {
        Some((_, HandoffState::Offered)) => Ok(event),
        state => Err(ended(argument, state.map_or(HandoffState::Revoked, |(_, state)| state))),
    }
}

pub(super) fn ended(argument: &str, state: HandoffState) -> ToolError {
    let fault = ArgumentError::new(
        argument,
        format!("names an offer that is already {state}"),
        "Only an open offer can be accepted or revoked.",
    );
    fault.of_kind(ErrorKind::Conflict).into()
}

/// A note, with who the caller says vouched for it.
pub(super) fn vouched(note: Option<String>, verified_by: Option<String>) -> Option<String> {
    let lines: Vec<_> =
        note.into_iter().chain(verified_by.map(|name| format!("verified_by: {name}"))).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
