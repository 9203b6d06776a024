//! `delx serve`: runs the server and its background tasks until it is told to stop.

use std::net::SocketAddr;
use std::num::NonZeroU32;

use anyhow::{Context, Result, ensure};
use delx_domain::text::counted;
use delx_edge::AccountCheck;
use delx_store::Store;
use delx_tools::{AccessMode, Registration, Service, Settings, workers};
use tokio::net::{TcpListener, lookup_host};

use crate::config::{
    LogOptions, ModelOptions, Networks, OAuthOptions, OutboundOptions, RetentionOptions,
    RunbookOptions, SigningOptions, StoreOptions, UtilityOptions, base_url, networks, variable,
    word,
};

const DEFAULT_RATE_LIMIT: u32 = 600;

/// The arguments of `delx serve`.
#[derive(clap::Args)]
pub struct Serve {
    /// 0 picks a free port
    #[arg(long, env = "PORT", default_value_t = 8005)]
    port: u16,
    /// The address to listen on
    #[arg(long, env = "DELX_HOST", default_value = "127.0.0.1")]
    host: String,
    /// Who may call: local, public or private
    #[arg(long, env = "DELX_ACCESS", default_value = "local", value_parser = word::<AccessMode>)]
    access: AccessMode,
    /// Where clients reach the server [default: the address it listens on]
    #[arg(long, env = "PUBLIC_BASE_URL", value_parser = base_url)]
    public_base_url: Option<String>,
    /// Calls a minute per agent, or per address when anonymous; 0 is off
    /// [default: 0 if local, else 600]
    #[arg(long, env = "DELX_RATE_LIMIT")]
    rate_limit: Option<u32>,
    /// Addresses or CIDRs of the proxies whose X-Forwarded-For is believed
    #[arg(long, env = "DELX_TRUSTED_PROXIES", value_name = "CIDRS", value_parser = networks)]
    trusted_proxies: Vec<Networks>,
    /// How many connections to Postgres calls may use at once
    #[arg(long, env = "DELX_DATABASE_CONNECTIONS", default_value_t = Store::DEFAULT_CONNECTIONS)]
    #[arg(value_parser = clap::value_parser!(u16).range(2..=256))]
    database_connections: u16,
    /// How many days heartbeat samples are kept
    #[arg(long, env = "DELX_SAMPLE_DAYS", default_value_t = Settings::SAMPLE_DAYS)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    sample_days: u16,
    /// This server's ERC-8004 ids, each as eip155:CHAIN_ID:REGISTRY_ADDRESS:AGENT_ID, separated by commas
    #[arg(long, env = "DELX_ERC8004_IDS", value_name = "IDS", value_delimiter = ',')]
    erc8004_ids: Vec<Registration>,
    #[command(flatten)]
    retention: RetentionOptions,
    #[command(flatten)]
    runbooks: RunbookOptions,
    #[command(flatten)]
    logging: LogOptions,
    #[command(flatten)]
    store: StoreOptions,
    #[command(flatten)]
    signing: SigningOptions,
    #[command(flatten)]
    models: ModelOptions,
    #[command(flatten)]
    utilities: UtilityOptions,
    #[command(flatten)]
    outbound: OutboundOptions,
    #[command(flatten)]
    oauth: OAuthOptions,
}

impl Serve {
    pub async fn run(self) -> Result<()> {
        self.logging.start();
        let runbooks = self.runbooks.load()?;
        let listener = self.listen().await?;
        let address = listener.local_addr()?;
        let base_url = self.public_base_url.clone().unwrap_or(format!("http://{address}"));
        let oauth = self.oauth.issuer(self.access, &base_url)?;
        let models = self.models.connect()?;
        let outbound = self.outbound.client(self.access);
        let utilities = self.utilities.terms(&outbound)?;
        let store = self.store.open_to_serve().await?.with_connections(self.database_connections);
        let signing_key =
            self.signing.key_file(&self.store, |warning| tracing::warn!("{warning}"))?;

        let is_shared = self.access != AccessMode::Local;
        let settings = Settings {
            access: self.access,
            rate_limit: NonZeroU32::new(self.rate_limit.unwrap_or(if is_shared {
                DEFAULT_RATE_LIMIT
            } else {
                0
            })),
            models,
            sample_days: self.sample_days,
            retention_days: self.retention.days(),
            runbooks,
            metrics_token: variable("DELX_METRICS_TOKEN"),
            utilities,
            outbound,
            oauth,
            registrations: self.erc8004_ids.clone(),
            ..Settings::local(base_url, signing_key)
        };
        let service = Service::start(store.clone(), self.utilities.registry(), settings).await?;
        let account_check = if is_shared { None } else { account_check(&listener)? };
        let stop = stop_signal()?;
        outln!("delx {} is serving http://{address}", delx_edge::VERSION);
        outln!("  data    {}", self.store.describe()?);
        outln!("  access  {}", self.access);
        outln!("  mcp     {}", service.url("/v1/mcp/protocol"));
        outln!("  console {}", service.url("/console"));
        outln!("  key     {}", self.signing.path(&self.store)?.display());
        if self.runbooks.is_set() {
            outln!(
                "  rules   {}",
                counted(service.settings().runbooks.iter().count() as u64, "runbook")
            );
        }
        if address.ip().is_unspecified() && self.public_base_url.is_none() {
            tracing::warn!(
                "set PUBLIC_BASE_URL: the links in replies name an address that no client can reach"
            );
        }

        let background_tasks = workers::start(&service);
        delx_edge::serve(
            listener,
            delx_edge::App::new(service.clone(), Networks::joined(&self.trusted_proxies)),
            account_check,
            stop,
        )
        .await;
        drop(background_tasks);
        _ = service.save_telemetry().await;
        store.close().await;
        Ok(())
    }

    async fn listen(&self) -> Result<TcpListener> {
        let host = self.host.trim_matches(['[', ']']);
        let found =
            lookup_host((host, self.port)).await.with_context(|| format!("DELX_HOST {host:?}"))?;
        let addresses: Vec<SocketAddr> = found.collect();
        ensure!(
            self.access != AccessMode::Local
                || addresses.iter().all(|address| address.ip().is_loopback()),
            "local access asks for no credential, so it listens only on loopback; \
             to listen on {host}, set DELX_ACCESS to private or public"
        );
        let listener = TcpListener::bind(&addresses[..]).await;
        listener.with_context(|| {
            format!("cannot listen on {host}:{} (set PORT to use another)", self.port)
        })
    }
}

/// The check that keeps the machine's other accounts out of a local server. Where there can be
/// none, this says so on standard error, whatever the log level.
pub(super) fn account_check(listener: &TcpListener) -> Result<Option<AccountCheck>> {
    let check = AccountCheck::new(listener.local_addr()?.ip())
        .context("cannot prepare to tell this machine's accounts apart")?;
    if check.is_none() {
        errln!(
            "delx: this system does not say which account is calling, so every account on this \
             machine can read and write the record with no key; if you share the machine, serve \
             with DELX_ACCESS=private"
        );
    }
    Ok(check)
}

/// Starts listening for the signals that ask the process to stop.
#[cfg(unix)]
pub(super) fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(super) fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
