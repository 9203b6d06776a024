//! Everything that a call can need, shared by all transports.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use delx_domain::Timestamp;
use delx_domain::signing::SigningKey;
use delx_planner::models::Models;
use delx_store::Store;
use delx_utilities::{Outbound, outbound};

use crate::rate_limit::RateLimiter;
use crate::telemetry::Telemetry;
use crate::{AccessMode, Registry, Result, UtilityTerms};

pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

pub struct Settings {
    pub access: AccessMode,
    /// Where clients reach the server, with no trailing slash. Every URL in a reply starts so.
    pub base_url: String,
    /// Calls a minute for each caller.
    pub rate_limit: Option<NonZeroU32>,
    pub models: Option<ModelAccess>,
    /// Signs exports and receipts, and keys the pseudonyms of callers.
    pub signing_key: SigningKey,
    /// When set, it alone opens the metrics.
    pub metrics_token: Option<String>,
    pub utilities: UtilityTerms,
    pub clock: Clock,
    /// The agents are made up, and every page of the console must say so.
    pub is_simulated: bool,
    /// The client for every URL that a caller chose.
    pub outbound: Outbound,
    /// How long heartbeat samples are kept.
    pub sample_days: u16,
}

pub struct ModelAccess {
    pub models: Models,
    /// `None` allows every tool.
    pub allowed_tools: Option<Vec<String>>,
}

impl Settings {
    pub const SAMPLE_DAYS: u16 = 30;

    /// One person's machine, with rules alone.
    pub fn local(base_url: String, signing_key: SigningKey) -> Self {
        Self {
            access: AccessMode::Local,
            base_url,
            rate_limit: None,
            models: None,
            signing_key,
            metrics_token: None,
            utilities: UtilityTerms::default(),
            clock: Arc::new(Timestamp::now),
            is_simulated: false,
            outbound: Outbound::new(outbound::Settings::default()),
            sample_days: Self::SAMPLE_DAYS,
        }
    }
}

#[derive(Clone)]
pub struct Service(Arc<Shared>);

struct Shared {
    store: Store,
    registry: Registry,
    limiter: Option<RateLimiter>,
    telemetry: Telemetry,
    settings: Settings,
}

impl Service {
    /// Publishes the signing key before anything can be signed with it.
    pub async fn start(store: Store, registry: Registry, settings: Settings) -> Result<Self> {
        store
            .publish_key(settings.signing_key.verifying_key().to_bytes(), (settings.clock)())
            .await?;
        Ok(Self::new(store, registry, settings))
    }

    pub(crate) fn new(store: Store, registry: Registry, settings: Settings) -> Self {
        let limiter = settings.rate_limit.map(RateLimiter::new);
        Self(Arc::new(Shared { store, registry, limiter, telemetry: Telemetry::start(), settings }))
    }

    pub fn registry(&self) -> &Registry {
        &self.0.registry
    }

    pub fn settings(&self) -> &Settings {
        &self.0.settings
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.settings().base_url)
    }

    pub fn schema_url(&self, tool: &str) -> String {
        self.url(&format!("/api/v1/tools/schema/{tool}"))
    }

    pub fn now(&self) -> Timestamp {
        (self.settings().clock)()
    }

    /// Fails when calls would, for want of the database.
    pub async fn check_ready(&self) -> Result<()> {
        Ok(self.store().check().await?)
    }

    /// Forgets what has outlived its retention, and warns of sessions that are about to go idle.
    /// Any replica may do so at any time.
    pub async fn sweep(&self) -> Result<()> {
        self.limiter().into_iter().for_each(RateLimiter::forget_idle);
        self.save_telemetry().await?;
        let kept = Duration::from_hours(24 * u64::from(self.settings().sample_days));
        self.store().sweep_samples(self.now() - kept).await?;
        self.store().sweep(self.now()).await?;
        self.notice_expiry().await
    }

    pub(crate) fn store(&self) -> &Store {
        &self.0.store
    }

    pub(crate) fn telemetry(&self) -> &Telemetry {
        &self.0.telemetry
    }

    pub(crate) fn limiter(&self) -> Option<&RateLimiter> {
        self.0.limiter.as_ref()
    }

    /// The models that `tool` may ask.
    pub(crate) fn models_for(&self, tool: &str) -> Option<&Models> {
        let ModelAccess { models, allowed_tools } = self.settings().models.as_ref()?;
        let is_tool =
            |name: &String| self.registry().find(name).is_ok_and(|entry| entry.spec.name == tool);
        allowed_tools.as_ref().is_none_or(|names| names.iter().any(is_tool)).then_some(models)
    }
}
