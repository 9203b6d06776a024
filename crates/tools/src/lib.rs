//! Every tool, and the one path by which any transport calls one. Nothing here knows of incoming
//! HTTP or of SQL.
//!
//! The crate has three main parts:
//!
//! - `dispatch` takes a call from [`Service::call`] to its commit. It asks `access` who may do what,
//!   and has `input` clean the arguments. It knows no tool by name.
//! - `families` holds the tools themselves, and lists them in [`all_tools`].
//! - [`workers`] holds a server's background tasks.
//!
//! [`fleet`], [`peer`], [`operator`], `traces`, `webhooks` and `export` serve requests that are not tool calls.

mod access;
mod alerts;
mod capsules;
mod compat;
mod dispatch;
mod error;
mod export;
mod failure_report;
mod families;
pub mod fleet;
mod input;
mod json;
pub mod operator;
mod paging;
pub mod peer;
mod reliability;
mod reply;
mod schema;
mod settings;
mod tier;
mod traces;
mod upcast;
mod webhooks;
pub mod workers;

pub use access::{
    Access, AccessMode, ActingFor, Allowance, Clock, OAUTH_RESOURCES, OAuth, OAuthTerms, Paid,
    RequestContext, RequestId, subscriber_address,
};
pub use delx_utilities::x402::PAYMENT_HEADERS;
pub use dispatch::{
    Batch, BatchStep, Effect, Entry, Listing, RENDER_ARGUMENTS, Registry, Rendered, Scope, Service,
    Spec,
};
use error::Result;
pub use error::{ErrorKind, ToolError, echo};
pub use export::{Export, public_keys};
pub use families::{
    Sale, all_tools, capsule_schema, payment_terms, protocol_tools, sell, validate_capsule,
};
pub use input::given_argument;
pub use json::{Arguments, json_values, object, parse_json, parse_lossy};
pub use reliability::Reliability;
pub use reply::Output;
pub use settings::{
    KeySource, ModelAccess, Pricing, Registration, Settings, UtilityName, UtilityTerms,
};
pub use tier::Tier;
pub use traces::{Rejected, TraceReceiver};
pub use upcast::upcast;
pub use webhooks::{FleetWebhooks, SubscriptionView};
