//! The session tools: opening, summarising, rating and closing a session.

mod arguments;
mod close;
mod feedback;
mod open;
mod progress;
mod summary;

pub(crate) use arguments::{ContextArguments, SessionArguments};
use delx_domain::search::Layer;
pub(crate) use open::{QuickSession, StartSession};
pub(crate) use progress::{SessionProgress, WorkflowStage};
pub(crate) use summary::{counts_line, recent_statements};

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<StartSession>(Layer::Ego);
    registry.add::<QuickSession>(Layer::Ego);
    registry.add::<summary::GetSessionSummary>(Layer::Structure);
    registry.add::<feedback::ProvideFeedback>(Layer::Structure);
    registry.add::<close::CloseSession>(Layer::Continuity);
}
