//! How `call`, `mcp` and `hook` reach the tools: at `DELX_URL`, or else through the server's own
//! routes within this process, on the embedded store.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request};
use delx_edge::App;
use delx_store::Store;
use delx_tools::{Arguments, ErrorKind, ModelAccess, Registry, Service, Settings, ToolError};
use reqwest::Url;
use serde_json::{Value, json};

use crate::config::{
    OutboundOptions, SigningOptions, StoreOptions, base_url, finish_rebuild, variable,
};

const CORE_TOOLS: &str = "/v1/mcp/protocol";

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
}

pub enum Client {
    InProcess { app: App, service: Service, store: Store },
    Remote { http: reqwest::Client, url: String },
}

impl ClientOptions {
    pub fn server(&self) -> Result<Option<String>> {
        let url = self.url.as_deref().filter(|url| !url.trim().is_empty());
        url.map(base_url).transpose().context("DELX_URL")
    }

    pub async fn connect(&self, models: Option<ModelAccess>) -> Result<Client> {
        if let Some(url) = self.server()? {
            let mut http = delx_planner::http::client(&Url::parse(&url).context("DELX_URL")?);
            if url.starts_with("http:") {
                // A proxy would see the key in the clear.
                http = http.no_proxy();
            }
            return Ok(Client::Remote { http: http.timeout(Duration::from_mins(3)).build()?, url });
        }
        let store = self.store.open_embedded().await?;
        if let Some(loss) = self.signing.loss(&store, &self.store).await? {
            eprintln!("delx: {loss}, so a new one is made");
        }
        let settings = Settings {
            models,
            outbound: self.outbound.client(),
            ..Settings::local(
                "http://127.0.0.1:8005".into(),
                self.signing.load_or_create(&self.store)?,
            )
        };
        let service = Service::start(store.clone(), Registry::standard(), settings).await?;
        Ok(Client::InProcess { app: App::new(service.clone(), Vec::new()), service, store })
    }
}

impl Client {
    /// Sends one MCP message. `None` is the answer to a notification.
    pub async fn send(&self, message: String, headers: HeaderMap) -> Result<Option<Value>> {
        let (status, body) = match self {
            Self::InProcess { app, .. } => {
                let mut request = Request::post(CORE_TOOLS)
                    .header("host", "localhost")
                    .body(Body::from(message))?;
                request.headers_mut().extend(headers);
                let response = app.clone().answer(request).await;
                (response.status(), to_bytes(response.into_body(), usize::MAX).await?)
            }
            Self::Remote { http, url } => {
                let mut request = http
                    .post(format!("{url}{CORE_TOOLS}"))
                    .headers(headers)
                    .header("content-type", "application/json");
                if let Some(key) = variable("DELX_KEY") {
                    request = request.bearer_auth(key.trim());
                }
                let response = request
                    .body(message)
                    .send()
                    .await
                    .with_context(|| format!("cannot reach {url}"))?;
                (response.status(), response.bytes().await?)
            }
        };
        if status == 202 {
            return Ok(None);
        }
        serde_json::from_slice(&body)
            .map(Some)
            .ok()
            .with_context(|| format!("the server answered {status}, and not in JSON"))
    }

    /// A tool's output and text, whether or not it failed.
    pub async fn call(&self, tool: &str, arguments: Arguments) -> Result<(Value, String)> {
        let message = json!({
            "jsonrpc": "2.0",
            "id": 1,
            "method": "tools/call",
            "params": {"name": tool, "arguments": arguments},
        });
        let mut reply = self.send(message.to_string(), HeaderMap::new()).await?.unwrap_or_default();
        if let Some(refusal) = turned_away(&reply["error"]) {
            return Ok((refusal.to_json().into(), refusal.to_string()));
        }
        let Some(text) = reply["result"]["content"][0]["text"].as_str().map(str::to_owned) else {
            let why = reply["error"]["message"].as_str();
            bail!("{}", why.unwrap_or("the server's reply is not a tool's result"));
        };
        Ok((reply["result"]["structuredContent"].take(), text))
    }

    /// Finishes any rebuild of the embedded store. A server sees to its own.
    pub async fn finish_rebuild(&self) -> Result<()> {
        match self {
            Self::InProcess { store, .. } => finish_rebuild(store).await,
            Self::Remote { .. } => Ok(()),
        }
    }

    /// Works on any rebuild of the embedded store for at most `budget`. Whatever is left, or fails,
    /// is for the next process to do.
    pub async fn rebuild_for(&self, budget: Duration) {
        if let Self::InProcess { service, .. } = self {
            _ = tokio::time::timeout(budget, service.finish_rebuild()).await;
        }
    }

    pub async fn close(&self) {
        if let Self::InProcess { store, .. } = self {
            store.close().await;
        }
    }
}

/// Over its rate limit or its capacity, a server answers with a JSON-RPC error, not with a result.
fn turned_away(error: &Value) -> Option<ToolError> {
    let kinds = [ErrorKind::RateLimited, ErrorKind::Unavailable];
    let kind = kinds.into_iter().find(|kind| error["data"]["delx_code"] == kind.code())?;
    Some(ToolError::new(kind, error["message"].as_str()?, error["data"]["hint"].as_str()?))
}

/// Makes a call be about `agent`, unless its arguments already say whom it is about.
pub fn address(arguments: &mut Arguments, agent: Option<&String>) {
    let names_someone = ["agent_id", "session_id", "from_session_id"]
        .iter()
        .any(|name| delx_tools::given(arguments, name).is_some());
    if let Some(agent) = agent.filter(|_| !names_someone) {
        arguments.insert("agent_id".into(), agent.as_str().into());
    }
}

/// Why a call failed and what to do, on one line.
pub fn complaint(output: &Value) -> String {
    ["message", "hint"].map(|key| output["error"][key].as_str().unwrap_or_default()).join(" ")
}
