//! What an operator configures, in the form that the tools use.

mod registration;
mod utilities;

use std::num::{NonZeroU16, NonZeroU32};
use std::sync::Arc;

use delx_domain::Timestamp;
use delx_domain::signing::SigningKey;
use delx_planner::diagnosis::runbook::Runbooks;
use delx_planner::models::Models;
use delx_utilities::{Outbound, outbound};
pub use registration::Registration;
pub use utilities::{Pricing, UtilityName, UtilityTerms};

use crate::{AccessMode, Clock, OAuth};

/// The configuration of a [`Service`](crate::Service).
pub struct Settings {
    pub access: AccessMode,
    /// Where clients reach the server, with no trailing slash. Every URL in a reply starts so.
    pub base_url: String,
    /// Calls a minute for each caller.
    pub rate_limit: Option<NonZeroU32>,
    pub models: Option<ModelAccess>,
    /// The key that signs exports and receipts, and from which callers' pseudonyms are derived.
    pub signing_key: Box<dyn KeySource>,
    /// When set, the metrics need this token and accept no other credential.
    pub metrics_token: Option<String>,
    /// The issuer whose access tokens are taken, beside keys and agent tokens.
    pub oauth: Option<Arc<OAuth>>,
    /// This server's ids in ERC-8004 registries.
    pub registrations: Vec<Registration>,
    pub utilities: UtilityTerms,
    pub clock: Clock,
    /// The agents are made up, and every page of the console must say so.
    pub is_simulated: bool,
    /// The client for every URL that a caller chose.
    pub outbound: Outbound,
    /// For how many days heartbeat samples are kept.
    pub sample_days: u16,
    /// After how many days text is erased, unless it is still in use.
    pub retention_days: Option<NonZeroU16>,
    pub runbooks: Runbooks,
}

/// The model providers, and the tools that may ask them.
pub struct ModelAccess {
    pub models: Models,
    /// `None` allows every tool.
    pub allowed_tools: Option<Vec<String>>,
}

impl Settings {
    pub const SAMPLE_DAYS: u16 = 30;

    /// The defaults for one person's machine: no credentials, no limits and no models.
    pub fn local(base_url: String, signing_key: impl KeySource + 'static) -> Self {
        Self {
            access: AccessMode::Local,
            base_url,
            rate_limit: None,
            models: None,
            signing_key: Box::new(signing_key),
            metrics_token: None,
            oauth: None,
            registrations: Vec::new(),
            utilities: UtilityTerms::default(),
            clock: Arc::new(Timestamp::now),
            is_simulated: false,
            outbound: Outbound::new(outbound::Settings::default()),
            sample_days: Self::SAMPLE_DAYS,
            retention_days: None,
            runbooks: Runbooks::default(),
        }
    }
}

/// Where the signing key comes from. A process that signs nothing never asks for it.
pub trait KeySource: Send + Sync {
    /// Returns the key, or says why it cannot be had. `store_has_had_a_key` tells a lost key from
    /// one that has yet to be made.
    fn load(&self, store_has_had_a_key: bool) -> Result<SigningKey, String>;
}

impl KeySource for SigningKey {
    fn load(&self, _store_has_had_a_key: bool) -> Result<SigningKey, String> {
        Ok(self.clone())
    }
}
