//! Opening, describing and closing a session.

mod close;
mod feedback;
mod open;
mod summary;

pub(crate) use open::{Opening, QuickSession, StartSession};

pub(crate) fn register(registry: &mut crate::Registry) {
    registry.add::<StartSession>();
    registry.add::<QuickSession>();
    registry.add::<summary::GetSessionSummary>();
    registry.add::<feedback::ProvideFeedback>();
    registry.add::<close::CloseSession>();
}
