//! `delx mcp`: MCP over standard input and output. Each line goes to the HTTP endpoint of a server,
//! or to the same routes within this process.

use std::sync::{Arc, OnceLock};

use anyhow::Result;
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, HeaderValue, Request};
use delx_domain::text::quote;
use delx_edge::App;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::task::JoinSet;

use crate::client::{
    Client, ClientOptions, MCP_PATH, default_to_agent, error_line, parse_mcp_response,
};
use crate::config::ModelOptions;
use crate::project::current_agent_id;

/// The arguments of `delx mcp`.
#[derive(clap::Args)]
pub struct Mcp {
    #[command(flatten)]
    client: ClientOptions,
}

/// Relays a host's messages to the tools, as this project's agent.
struct Bridge {
    client: Client,
    /// The server's routes, which are built for the first message if the tools run in this process.
    app: OnceLock<App>,
    agent: Option<String>,
}

impl Mcp {
    /// Ends when its host closes standard input, so it never outlives the host.
    pub async fn run(self) -> Result<()> {
        let client = self.client.connect(ModelOptions::if_requested()?).await?;
        let bridge = Arc::new(Bridge { client, app: OnceLock::new(), agent: current_agent_id()? });
        // A rebuild runs alongside the messages, since a host gives a server only so long to start.
        let rebuilder = bridge.clone();
        let rebuild = tokio::spawn(async move {
            if let Err(error) = self.client.catch_up(&rebuilder.client).await {
                errln!("delx: {error:#}");
            }
        });
        let (mut lines, mut in_flight) =
            (BufReader::new(tokio::io::stdin()).split(b'\n'), JoinSet::new());
        while let Some(line) = lines.next_segment().await? {
            while in_flight.try_join_next().is_some() {}
            let bridge = bridge.clone();
            in_flight.spawn(async move {
                if let Some(reply) = bridge.relay(String::from_utf8_lossy(&line).trim()).await {
                    outln!("{reply}");
                }
                bridge.client.sweep_if_due().await;
            });
        }
        in_flight.join_all().await;
        rebuild.abort();
        bridge.client.close().await;
        Ok(())
    }
}

impl Bridge {
    /// Returns the response to one line of input, if it needs one.
    async fn relay(&self, line: &str) -> Option<Value> {
        let mut message = delx_tools::parse_lossy(line.as_bytes()).unwrap_or_default();
        // A stateless server has no use for notifications or responses.
        if line.is_empty()
            || message.is_object() && (message["id"].is_null() || message["method"].is_null())
        {
            return None;
        }
        if message["method"] == "tools/call"
            && let Some(params) = message["params"].as_object_mut()
        {
            let arguments = params.entry("arguments").or_insert(Value::Null);
            if arguments.is_null() {
                *arguments = json!({});
            }
            if let Value::Object(arguments) = arguments {
                default_to_agent(arguments, self.agent.as_deref());
            }
        }
        let body = if message.is_object() { message.to_string() } else { line.to_owned() };
        let failure = |cause: String| {
            json!({
                "jsonrpc": "2.0",
                "id": message["id"],
                "error": {"code": -32603, "message": cause},
            })
        };
        match self.send(body, headers_for(&message)).await {
            Ok(Some(reply)) if reply["jsonrpc"].is_null() => Some(failure(error_line(&reply))),
            Ok(reply) => reply.map(|reply| self.with_agent_filled_in(reply)),
            Err(error) => Some(failure(format!("{error:#}"))),
        }
    }

    async fn send(&self, message: String, headers: HeaderMap) -> Result<Option<Value>> {
        let app = match &self.client {
            Client::Remote(server) => return server.send(message, headers).await,
            Client::Local { service, .. } => {
                self.app.get_or_init(|| App::new(service.clone(), Vec::new()))
            }
        };
        let mut request =
            Request::post(MCP_PATH).header("host", "localhost").body(Body::from(message))?;
        request.headers_mut().extend(headers);
        let response = app.clone().answer(request).await;
        parse_mcp_response(response.status(), &to_bytes(response.into_body(), usize::MAX).await?)
    }

    /// Tells the model that `agent_id` is filled in for it, so that it does not make one up.
    fn with_agent_filled_in(&self, mut reply: Value) -> Value {
        if let Some(Value::String(instructions)) = reply.pointer_mut("/result/instructions") {
            let id = self
                .agent
                .as_deref()
                .map(|id| format!(" It is {}.", quote(id)))
                .unwrap_or_default();
            instructions.push_str(&format!("\nLeave agent_id out: it is filled in for you.{id}"));
        }
        for tool in
            reply.pointer_mut("/result/tools").and_then(Value::as_array_mut).into_iter().flatten()
        {
            if let Some(Value::Array(required)) = tool.pointer_mut("/inputSchema/required") {
                required.retain(|name| name != "agent_id");
            }
        }
        reply
    }
}

/// The headers in which MCP, since revision 2026-07-28, repeats a message's version, method and name.
fn headers_for(message: &Value) -> HeaderMap {
    let params = &message["params"];
    let version = &params["_meta"]["io.modelcontextprotocol/protocolVersion"];
    let name = params.get("name").unwrap_or(&params["uri"]);
    let mut headers = HeaderMap::new();
    for (header, value) in
        [("mcp-protocol-version", version), ("mcp-method", &message["method"]), ("mcp-name", name)]
    {
        if let Some(value) = value
            .as_str()
            .filter(|_| version.is_string())
            .and_then(|value| HeaderValue::from_str(value).ok())
        {
            headers.insert(header, value);
        }
    }
    headers
}
