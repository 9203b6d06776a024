//! Asks language models for a recovery plan, one provider after another, under one deadline.
//!
//! Build [`Models`] once and share it. A consultation never fails: it returns the first valid
//! answer, if there is one, and the reason each earlier provider was passed over.
//!
//! Whatever a provider sends is untrusted. Only sanitized, validated text leaves this module, and
//! a failure leaves it as a bare [`Reason`], because error bodies can quote the key or the prompt.

mod breaker;
mod budget;
mod chain;
mod consultation;
mod endpoint;
mod plan;
mod providers;
mod reflection;
mod reply;
mod request;
mod sanitizer;
mod settings;

pub use chain::Models;
pub use consultation::{Answer, Consultation, Fallback, Reason};
pub(crate) use plan::STEP_COUNT;
pub use plan::{Plan, PlanRequest};
pub use settings::{ApiKey, Provider, ProviderSettings, Settings, SetupError};
