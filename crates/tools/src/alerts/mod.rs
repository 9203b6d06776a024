//! Alerts: who subscribes, what raises one, and how it reaches its receiver.
//!
//! An alert is staged in the outbox with the write that raised it, so both are stored or neither
//! is. A server's [`Service::keep_watch`](crate::Service::keep_watch) sends what is there.

mod body;
mod courier;
mod fleet;
mod raise;
mod sending;
mod subscribe;
mod tool;
mod watch;

pub use fleet::FleetWebhooks;
pub(crate) use raise::{News, Occasion};

pub(crate) fn register(registry: &mut crate::Registry) {
    registry.add_both::<tool::WellnessWebhook>();
}
