//! Every tool, and the one path by which any transport calls one.
//!
//! A tool is declared once, in its family's module, and listed in the [`Registry`].
//! [`Service::call`] alone resolves aliases, checks access, cleans input, applies idempotency and
//! renders the result. Nothing here knows of incoming HTTP.

mod access;
mod alerts;
mod any_tool;
mod batch;
mod call;
mod continuity;
mod counterpart;
mod discovery;
mod dispatch;
mod error;
mod export;
pub mod fleet;
mod handoff;
mod heartbeat;
mod idempotency;
mod identity;
mod input;
mod lessons;
mod lineage;
mod not_offered;
pub mod operator;
mod output;
mod paging;
pub mod peer;
mod queue;
mod rate_limit;
mod rebuild;
mod recovery;
mod registry;
mod relation;
mod render;
mod reply;
mod reports;
mod rewards;
mod runner;
mod schema;
mod service;
mod session;
mod telemetry;
mod tool;
mod upcast;
mod utilities;
mod witness;

pub use access::{AccessMode, RequestId, Visitor};
pub use alerts::FleetWebhooks;
pub use batch::{Batch, BatchStep};
pub use continuity::{capsule_schema, validate_capsule};
pub use delx_utilities::x402::PAYMENT_HEADERS;
pub use dispatch::given;
pub use error::{ErrorKind, ToolError, echo, object};
pub use export::Export;
pub use input::{json_values, parse_json, parse_lossy};
pub use output::Output;
pub use rate_limit::Allowance;
pub use registry::{Entry, Registry};
pub use render::{CONTROL_NAMES, Rendered};
pub use service::{Clock, ModelAccess, Service, Settings};
pub use tool::{About, Effect, Spec, Tier};
pub use upcast::upcast;
pub use utilities::{Paid, Pricing, Sale, UtilityName, UtilityTerms};

pub type Arguments = serde_json::Map<String, serde_json::Value>;

type Result<T> = std::result::Result<T, ToolError>;
