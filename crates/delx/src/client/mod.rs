//! How `delx hook`, `delx call` and `delx mcp` reach the tools: on the server at `DELX_URL`, or else
//! within this process, on the embedded store.

mod activity;
mod host_events;
mod operator;
mod place;
mod remote;
mod spool;

use std::num::NonZeroU16;
use std::path::Path;
use std::time::Duration;

pub use activity::Activity;
use anyhow::{Context, Result};
use delx_planner::diagnosis::runbook::Runbooks;
use delx_store::{Location, OpenMode, Store};
use delx_tools::{
    AccessMode, Arguments, ModelAccess, RequestContext, Service, Settings, Tier, all_tools,
    operator::store_settings, workers,
};
pub use host_events::brief_still_owed;
pub use operator::{OperatorClient, OperatorOptions};
pub use place::Place;
pub use remote::{RemoteServer, parse_mcp_response};
use serde_json::Value;
pub use spool::Spool;

use crate::config::{
    OutboundOptions, RunbookOptions, SigningOptions, StoreOptions, base_url, finish_rebuild,
    server_key,
};
use crate::project::Project;

/// The MCP endpoint that lists one tier. Any tool can be called on it.
pub fn mcp_path(tier: Tier) -> String {
    format!("/v1/mcp/protocol?tier={tier}")
}

/// Where a server would be by default. Replies made within this process link to it.
const LOCAL_URL: &str = "http://127.0.0.1:8005";

/// The options that say where the tools run.
#[derive(clap::Args)]
pub struct ClientOptions {
    /// A server to use in place of the embedded store; DELX_KEY holds its credential
    #[arg(long, env = "DELX_URL", hide_env_values = true)]
    url: Option<String>,
    #[command(flatten)]
    pub store: StoreOptions,
    #[command(flatten)]
    signing: SigningOptions,
    #[command(flatten)]
    outbound: OutboundOptions,
    #[command(flatten)]
    pub runbooks: RunbookOptions,
}

/// The tools, in this process or on a server.
pub enum Client {
    Local { service: Service, store: Store },
    Remote(RemoteServer),
}

/// The result of a call, whether or not the tool failed.
pub struct ToolResult {
    pub output: Value,
    pub text: String,
}

impl ClientOptions {
    /// The URL in `DELX_URL`, if there is one.
    pub fn server(&self) -> Result<Option<String>> {
        let url = self.url.as_deref().filter(|url| !url.trim().is_empty());
        url.map(base_url).transpose().context("DELX_URL")
    }

    /// Opens the embedded store, unless there is a server. It loads nothing else: the signing key and
    /// each tool's schema are loaded by the first call that needs them.
    pub async fn connect(&self, models: Option<ModelAccess>) -> Result<Client> {
        self.connect_with(models, RunbookOptions::load).await
    }

    /// Does the same as [`Self::connect`], with another way to load the runbooks.
    pub async fn connect_with(
        &self,
        models: Option<ModelAccess>,
        load_runbooks: fn(&RunbookOptions) -> Result<Runbooks>,
    ) -> Result<Client> {
        if let Some(url) = self.server()? {
            return RemoteServer::new(url).map(Client::Remote);
        }
        let key = self.signing.key_file(&self.store, |warning| errln!("delx: {warning}"))?;
        let settings = Settings {
            models,
            runbooks: load_runbooks(&self.runbooks)?,
            outbound: self.outbound.client(AccessMode::Local),
            ..Settings::local(LOCAL_URL.into(), key)
        };
        Ok(Client::local(self.store.open_embedded().await?, settings))
    }

    /// The project that `folder` is in.
    pub fn project(&self, folder: &Path) -> Project {
        Project::of(folder, self.store.folder().ok())
    }

    pub fn current_project(&self) -> Result<Project> {
        Ok(self.project(&std::env::current_dir()?))
    }

    /// What hooks have left for the other commands, if there is a data folder.
    pub fn activity(&self) -> Option<Activity> {
        self.store.folder().ok().as_deref().map(Activity::in_folder)
    }

    /// The spool of the events that hooks could not give to these tools.
    pub fn spool(&self) -> Result<Spool> {
        let folder = self.store.folder()?;
        Ok(match self.server()? {
            Some(url) => Spool::of_server(&folder, &url, server_key().as_deref()),
            None => Spool::of_store(&folder),
        })
    }

    /// Finishes any rebuild and stores what hooks left waiting, so that a call sees every event.
    pub async fn catch_up(&self, client: &Client) -> Result<()> {
        client.finish_rebuild().await?;
        // The call can still be made, and it reports a server that cannot be reached.
        if let Ok(spool) = self.spool()
            && let Err(error) = client.drain(&spool).await
        {
            errln!("delx: some of the hooks' events are still waiting to be stored: {error:#}");
        }
        Ok(())
    }
}

/// Opens the store for a command that works on it directly, with every event of the hooks in it. An
/// erasure would otherwise miss words that are stored a moment later.
pub async fn open_caught_up(options: &StoreOptions, mode: OpenMode) -> Result<Store> {
    let store = options.open_rebuilt(mode).await?;
    drain_into(&store, options).await?;
    Ok(store)
}

/// Stores the events that hooks left waiting for `store`, if it is the embedded one.
pub async fn drain_into(store: &Store, options: &StoreOptions) -> Result<()> {
    let Location::Embedded(folder) = options.location()? else { return Ok(()) };
    let client = Client::local(store.clone(), store_settings());
    client.drain(&Spool::of_store(&folder)).await.context("cannot store the hooks' waiting events")
}

impl Client {
    fn local(store: Store, settings: Settings) -> Self {
        Self::Local { service: Service::new(store.clone(), all_tools(), settings), store }
    }

    /// Calls a tool. It fails only if the server cannot be reached or understood.
    pub async fn call(&self, tool: &str, arguments: Arguments) -> Result<ToolResult> {
        match self {
            Self::Local { service, .. } => {
                let rendered = service.call(&RequestContext::default(), tool, arguments).await;
                Ok(ToolResult { output: rendered.output.into(), text: rendered.text })
            }
            Self::Remote(server) => server.call(tool, arguments).await,
        }
    }

    /// Finishes any rebuild of the embedded store. A server finishes its own.
    pub async fn finish_rebuild(&self) -> Result<()> {
        match self {
            Self::Local { store, .. } => finish_rebuild(store).await,
            Self::Remote(_) => Ok(()),
        }
    }

    /// Works on any rebuild of the embedded store for at most `budget`. The next process does
    /// whatever is left or has failed.
    pub async fn rebuild_for(&self, budget: Duration) {
        if let Self::Local { service, .. } = self {
            _ = tokio::time::timeout(budget, service.finish_rebuild()).await;
        }
    }

    /// Does a server's housekeeping on the embedded store, if it is overdue. A later command tries
    /// again if this fails.
    pub async fn sweep_if_due(&self) {
        if let Self::Local { service, store } = self {
            _ = store.sweep_if_due(service.now()).await;
        }
    }

    /// Erases what has outlived a retention period from the embedded store, if that is due.
    pub async fn apply_retention(&self, days: Option<NonZeroU16>) -> Result<()> {
        match (self, days) {
            (Self::Local { service, .. }, Some(days)) => {
                Ok(workers::apply_retention(service, days).await?)
            }
            _ => Ok(()),
        }
    }

    pub fn has_long_log(&self) -> bool {
        matches!(self, Self::Local { store, .. } if store.has_long_log())
    }

    pub async fn close(&self) {
        if let Self::Local { store, .. } = self {
            store.close().await;
        }
    }
}

impl ToolResult {
    pub fn is_ok(&self) -> bool {
        self.output["ok"] == true
    }
}

/// The tools that a host may call without asking: those that `delx mcp` lists, and that contact no
/// address of the caller's choosing.
pub fn approved_tools() -> Vec<&'static str> {
    let tools = all_tools();
    tools.list(Tier::Core).filter(|entry| !entry.reaches_out).map(|entry| entry.spec.name).collect()
}

/// The message and the hint of a failed call's output, on one line.
pub fn error_line(output: &Value) -> String {
    ["message", "hint"].map(|key| output["error"][key].as_str().unwrap_or_default()).join(" ")
}
