//! Webhooks: subscribing to alerts, and sending one signed request to a receiver.

mod fleet;
mod send;
mod subscribe;

pub use fleet::FleetWebhooks;
pub(crate) use send::{SEND_TIMEOUT, check_callback, send_alert, send_signed};
pub use subscribe::SubscriptionView;
pub(crate) use subscribe::{SubscriptionArguments, SubscriptionChange, default_rules};
