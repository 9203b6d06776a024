//! Opening, describing and closing a session.

mod close;
mod feedback;
mod open;
mod progress;
mod summary;

use delx_domain::search::Layer;
pub(crate) use open::{Opening, QuickSession, StartSession};
pub(crate) use progress::{Stage, Standing};
pub(crate) use summary::{counts_line, last_words};

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<StartSession>(Layer::Ego);
    registry.add::<QuickSession>(Layer::Ego);
    registry.add::<summary::GetSessionSummary>(Layer::Structure);
    registry.add::<feedback::ProvideFeedback>(Layer::Structure);
    registry.add::<close::CloseSession>(Layer::Continuity);
}
