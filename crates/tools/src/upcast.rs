//! How events that an earlier release stored are read by today's rules.

use delx_domain::Event;

/// The [`delx_store::Upcast`] that every store is opened with. No release has stored an event that
/// reads differently today, so it changes nothing.
pub fn upcast(_event: &mut Event) {}
