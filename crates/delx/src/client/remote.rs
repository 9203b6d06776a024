//! Calling a delx server: its tools over MCP, and an operator's actions over REST.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use delx_tools::operator::Action;
use delx_tools::{Arguments, ErrorKind, Tier, ToolError};
use reqwest::header::HeaderMap;
use reqwest::{StatusCode, Url};
use serde_json::{Value, json};

use super::{ToolResult, mcp_path};
use crate::config::server_key;

const TIMEOUT: Duration = Duration::from_mins(3);
/// An erasure reads every event of a fleet.
const ERASURE_TIMEOUT: Duration = Duration::from_hours(6);

/// The server at `DELX_URL`, which is called with the credential in `DELX_KEY`.
pub struct RemoteServer {
    http: reqwest::Client,
    url: String,
}

impl RemoteServer {
    pub(super) fn new(url: String) -> Result<Self> {
        let mut http = delx_planner::http::client(&Url::parse(&url).context("DELX_URL")?);
        if url.starts_with("http:") {
            // A proxy would see the key in the clear.
            http = http.no_proxy();
        }
        Ok(Self { http: http.timeout(TIMEOUT).build()?, url })
    }

    /// Sends one MCP message, and returns the response. A notification has none.
    pub async fn send(
        &self,
        tier: Tier,
        message: String,
        headers: HeaderMap,
    ) -> Result<Option<Value>> {
        let Self { http, url } = self;
        let mut request = http
            .post(format!("{url}{}", mcp_path(tier)))
            .headers(headers)
            .header("content-type", "application/json");
        if let Some(key) = server_key() {
            request = request.bearer_auth(key);
        }
        let response =
            request.body(message).send().await.with_context(|| format!("cannot reach {url}"))?;
        parse_mcp_response(response.status(), &response.bytes().await?)
    }

    /// Whether this is a `public` server and there is no key for it, so that it refuses hooks.
    pub async fn is_public_and_keyless(&self) -> Result<bool> {
        if server_key().is_some() {
            return Ok(false);
        }
        let guide = self.http.get(format!("{}/api/v1/mcp/start", self.url)).send().await?;
        Ok(guide.json::<Value>().await?["authentication"]["mode"] == "public")
    }

    /// Runs an operator's action, and returns its reply or its error.
    pub(super) async fn operate(&self, action: Action, mut arguments: Arguments) -> Result<Value> {
        let (path, ..) = action.route();
        let mut url = Url::parse(&self.url)?;
        let id = arguments.remove("id");
        let id = id.as_ref().and_then(Value::as_str).unwrap_or_default().trim();
        let segments = path.split('/').skip(1).map(|it| if it == "{id}" { id } else { it });
        url.path_segments_mut().ok().context("DELX_URL")?.pop_if_empty().extend(segments);
        arguments.retain(|_, value| !value.is_null());
        let mut request = if action.is_list() {
            let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
            url.query_pairs_mut().extend_pairs(arguments.iter().map(|(name, it)| (name, text(it))));
            self.http.get(url)
        } else {
            self.http.post(url).json(&arguments)
        };
        if let Some(key) = server_key() {
            request = request.bearer_auth(key);
        }
        let timeout = if action == Action::Erase { ERASURE_TIMEOUT } else { TIMEOUT };
        let response = request
            .timeout(timeout)
            .send()
            .await
            .with_context(|| format!("cannot reach {}", self.url))?;
        let status = response.status();
        response
            .json()
            .await
            .with_context(|| format!("the server answered {status}, and not in JSON"))
    }

    pub(super) async fn call(&self, tool: &str, arguments: Arguments) -> Result<ToolResult> {
        let message = json!({
            "jsonrpc": "2.0",
            "id": 1,
            "method": "tools/call",
            "params": {"name": tool, "arguments": arguments},
        });
        let mut reply =
            self.send(Tier::All, message.to_string(), HeaderMap::new()).await?.unwrap_or_default();
        if let Some(error) = overload_error(&reply["error"]) {
            return Ok(ToolResult { output: error.to_json().into(), text: error.to_string() });
        }
        let Some(text) = reply["result"]["content"][0]["text"].as_str().map(str::to_owned) else {
            let why = reply["error"]["message"].as_str();
            bail!("{}", why.unwrap_or("the server's reply is not a tool's result"));
        };
        Ok(ToolResult { output: reply["result"]["structuredContent"].take(), text })
    }
}

/// The JSON-RPC message in an HTTP response. A 202 acknowledges a notification, and has none.
pub fn parse_mcp_response(status: StatusCode, body: &[u8]) -> Result<Option<Value>> {
    if status == StatusCode::ACCEPTED {
        return Ok(None);
    }
    let message = serde_json::from_slice(body).ok();
    message.map(Some).with_context(|| format!("the server answered {status}, and not in JSON"))
}

/// The tool error in a JSON-RPC error, which a server sends when it is over its rate limit or its
/// capacity.
fn overload_error(error: &Value) -> Option<ToolError> {
    let kinds = [ErrorKind::RateLimited, ErrorKind::Unavailable];
    let kind = kinds.into_iter().find(|kind| error["data"]["delx_code"] == kind.code())?;
    Some(ToolError::new(kind, error["message"].as_str()?, error["data"]["hint"].as_str()?))
}
