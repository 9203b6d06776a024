//! The state that every call shares, whichever transport it came by.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use delx_domain::redact::Patterns;
use delx_domain::signing::SigningKey;
use delx_domain::{FleetId, Timestamp};
use delx_planner::diagnosis::runbook::Runbooks;
use delx_planner::models::Models;
use delx_store::{Readiness, Store};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use tokio::sync::{OnceCell, watch};

use super::Registry;
use super::memory::MemoryLimits;
use super::patterns::PatternCache;
use super::telemetry::Telemetry;
use crate::{Access, AccessMode, ErrorKind, ModelAccess, Result, Settings, ToolError};

/// The tools, with the store and the settings that they run on. Clones share all of it.
/// [`Service::call`] runs one tool.
#[derive(Clone)]
pub struct Service(Arc<Shared>);

struct Shared {
    store: Store,
    registry: Registry,
    access: Access,
    telemetry: Telemetry,
    memory_limits: MemoryLimits,
    patterns: PatternCache,
    settings: Settings,
    signing_key: OnceCell<SigningKey>,
    /// About when the latest request came.
    last_request: watch::Sender<Instant>,
}

impl Service {
    /// Makes the service of a server, which loads and publishes its signing key at once.
    pub async fn start(store: Store, registry: Registry, settings: Settings) -> Result<Self> {
        let service = Self::new(store, registry, settings);
        service.signing_key().await?;
        Ok(service)
    }

    /// Makes a service for calls within this process. It reads and writes nothing until it is called.
    pub fn new(store: Store, registry: Registry, settings: Settings) -> Self {
        let Settings { access: mode, rate_limit, metrics_token, oauth, clock, .. } = &settings;
        Self(Arc::new(Shared {
            access: Access::new(
                store.clone(),
                *mode,
                *rate_limit,
                metrics_token.clone(),
                oauth.clone(),
                clock.clone(),
            ),
            store,
            registry,
            telemetry: Telemetry::start(),
            memory_limits: MemoryLimits::default(),
            patterns: PatternCache::default(),
            settings,
            signing_key: OnceCell::new(),
            last_request: watch::Sender::new(Instant::now()),
        }))
    }

    pub fn registry(&self) -> &Registry {
        &self.0.registry
    }

    pub fn access(&self) -> &Access {
        &self.0.access
    }

    pub fn settings(&self) -> &Settings {
        &self.0.settings
    }

    /// The public URL of a path on this server.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.settings().base_url)
    }

    pub fn schema_url(&self, tool: &str) -> String {
        self.url(&format!("/api/v1/tools/schema/{tool}"))
    }

    pub fn now(&self) -> Timestamp {
        (self.settings().clock)()
    }

    /// Wakes the background tasks, if they are resting. Most requests of a busy server only read the time.
    pub fn note_request(&self) {
        if self.0.last_request.borrow().elapsed() > Duration::from_secs(1) {
            self.0.last_request.send_replace(Instant::now());
        }
    }

    pub(crate) fn requests(&self) -> watch::Receiver<Instant> {
        self.0.last_request.subscribe()
    }

    /// Fails when the database cannot serve calls, and not when the server is only busy.
    pub async fn check_ready(&self) -> Result<Readiness> {
        Ok(self.store().readiness().await?)
    }

    pub async fn is_rebuilding(&self) -> Result<bool> {
        Ok(self.store().is_rebuilding().await?)
    }

    /// Adds this process's call counts to the store's.
    pub async fn save_telemetry(&self) -> Result<()> {
        self.telemetry().save(self.store(), self.now()).await
    }

    pub(crate) fn store(&self) -> &Store {
        &self.0.store
    }

    pub(crate) fn runbooks(&self) -> &Runbooks {
        &self.settings().runbooks
    }

    /// What a fleet's operators have asked to have redacted.
    pub(crate) async fn patterns_of(&self, fleet: FleetId) -> Result<Arc<Patterns>> {
        self.0.patterns.of(self.store(), fleet).await
    }

    pub(crate) fn forget_patterns_of(&self, fleet: FleetId) {
        self.0.patterns.forget(fleet);
    }

    pub(crate) fn memory_limits(&self) -> &MemoryLimits {
        &self.0.memory_limits
    }

    pub(crate) fn telemetry(&self) -> &Telemetry {
        &self.0.telemetry
    }

    /// The signing key. Its first use loads it and publishes its public half, so that nothing is
    /// signed with a key that the store does not list.
    pub(crate) async fn signing_key(&self) -> Result<&SigningKey> {
        let load = || async {
            let has_had_a_key = !self.store().public_keys().await?.is_empty();
            let key = self.settings().signing_key.load(has_had_a_key).map_err(|cause| {
                let hint = "Restore the file, or name another in DELX_SIGNING_KEY_FILE.";
                ToolError::new(ErrorKind::Internal, format!("Cannot load {cause}."), hint)
            })?;
            self.store().publish_key(key.verifying_key().to_bytes(), self.now()).await?;
            Ok(key)
        };
        self.0.signing_key.get_or_try_init(load).await
    }

    /// A keyed hash of an address, which tells a shared server's callers apart in the record without
    /// storing where they are. It grants no access.
    pub(crate) fn pseudonym_of(&self, address: IpAddr) -> Option<String> {
        if self.settings().access == AccessMode::Local {
            return None;
        }
        // Only a server has callers with addresses, and it loaded the key when it started.
        let mac = Hmac::<Sha256>::new_from_slice(self.0.signing_key.get()?.as_bytes()).ok()?;
        let digest = mac.chain_update(format!("caller {address}")).finalize().into_bytes();
        Some(hex::encode(&digest[..8]))
    }

    /// The models that `tool` may ask.
    pub(crate) fn models_for(&self, tool: &str) -> Option<&Models> {
        let ModelAccess { models, allowed_tools } = self.settings().models.as_ref()?;
        let is_tool =
            |name: &String| self.registry().find(name).is_ok_and(|entry| entry.spec.name == tool);
        allowed_tools.as_ref().is_none_or(|names| names.iter().any(is_tool)).then_some(models)
    }
}
