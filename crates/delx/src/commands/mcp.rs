//! `delx mcp`: MCP over standard input and output. Each line goes to the HTTP endpoint of a server,
//! or to the same routes within this process.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, bail};
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, HeaderValue, Request};
use delx_domain::text::quote;
use delx_edge::App;
use delx_hosts::OwnToolCall;
use delx_tools::{Registry, Tier, all_tools};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::sync::Mutex;
use tokio::task::{AbortHandle, JoinSet};

use crate::client::{
    Activity, Client, ClientOptions, Place, error_line, mcp_path, parse_mcp_response,
};
use crate::config::{ModelOptions, RetentionOptions, word};
use crate::project::Project;

/// The ids that the bridge fills in.
const FILLED_IDS: [&str; 3] = ["agent_id", "session_id", "from_session_id"];

/// The arguments of `delx mcp`.
#[derive(clap::Args)]
pub struct Mcp {
    /// A folder of the project [default: the current one]
    #[arg(long, value_name = "FOLDER")]
    project: Option<PathBuf>,
    /// Work in whichever project the host's hooks do, for a plugin that is started in its own folder
    #[arg(long, conflicts_with = "project")]
    project_from_hooks: bool,
    /// Which tools to list: minimal, core, utilities or all
    #[arg(long, default_value = "core", value_parser = word::<Tier>)]
    tier: Tier,
    #[command(flatten)]
    client: ClientOptions,
    #[command(flatten)]
    retention: RetentionOptions,
}

/// Relays a host's messages to the tools, as this project's agent.
struct Bridge {
    client: Client,
    /// The server's routes, which are built for the first message if the tools run in this process.
    app: OnceLock<App>,
    tools: Registry,
    tier: Tier,
    project: Mutex<Project>,
    follows_hooks: bool,
    activity: Option<Activity>,
}

impl Mcp {
    /// Ends when its host closes standard input, so it never outlives the host.
    pub async fn run(self) -> Result<()> {
        // With no folder open, an editor passes its variable as it is written.
        let folder = self.project.clone().filter(|folder| folder.is_dir());
        let bridge = Arc::new(Bridge {
            client: self.client.connect(ModelOptions::if_requested()?).await?,
            app: OnceLock::new(),
            tools: all_tools(),
            tier: self.tier,
            project: self.client.project(&folder.map_or_else(std::env::current_dir, Ok)?).into(),
            follows_hooks: self.project_from_hooks,
            activity: self.client.activity(),
        });
        // A rebuild runs alongside the messages, since a host gives a server only so long to start.
        let rebuilder = bridge.clone();
        let rebuild = tokio::spawn(async move {
            let client = &rebuilder.client;
            let upkeep = async {
                self.client.catch_up(client).await?;
                client.apply_retention(self.retention.days()).await
            };
            if let Err(error) = upkeep.await {
                errln!("delx: {error:#}");
            }
        });
        let (mut lines, mut in_flight) =
            (BufReader::new(tokio::io::stdin()).split(b'\n'), JoinSet::new());
        let mut by_id = HashMap::<String, AbortHandle>::new();
        while let Some(line) = lines.next_segment().await? {
            while in_flight.try_join_next().is_some() {}
            by_id.retain(|_, task| !task.is_finished());
            let (bridge, line) = (bridge.clone(), String::from_utf8_lossy(&line).trim().to_owned());
            let message: Value = delx_tools::parse_lossy(line.as_bytes()).unwrap_or_default();
            if message["method"] == "notifications/cancelled" {
                by_id.get(&message["params"]["requestId"].to_string()).inspect(|task| task.abort());
            }
            let id = message.get("id").map(Value::to_string);
            let task = in_flight.spawn(async move {
                if let Some(reply) = bridge.relay(&line, message).await {
                    outln!("{reply}");
                }
                bridge.client.sweep_if_due().await;
            });
            by_id.extend(id.map(|id| (id, task)));
        }
        while in_flight.join_next().await.is_some() {}
        rebuild.abort();
        bridge.client.close().await;
        Ok(())
    }
}

impl Bridge {
    /// Returns the response to one line of input, if it needs one. `message` is null if the line is no JSON.
    async fn relay(&self, line: &str, mut message: Value) -> Option<Value> {
        // A stateless server has no use for notifications or responses.
        if line.is_empty()
            || message.is_object() && (message["id"].is_null() || message["method"].is_null())
        {
            return None;
        }
        let id = message["id"].clone();
        let failure = |cause: String| json!({"jsonrpc": "2.0", "id": id, "error": {"code": -32603, "message": cause}});
        if message["method"] == "tools/call"
            && let Err(error) = self.fill_ids(&mut message["params"]).await
        {
            return Some(failure(format!("{error:#}")));
        }
        let body = if message.is_object() { message.to_string() } else { line.to_owned() };
        match self.send(body, headers_for(&message)).await {
            Ok(Some(reply)) if reply["jsonrpc"].is_null() => Some(failure(error_line(&reply))),
            Ok(reply) => {
                let agent = self.project.lock().await.agent.clone().filter(|_| !self.follows_hooks);
                reply.map(|reply| with_ids_optional(reply, agent.as_deref()))
            }
            Err(error) => Some(failure(format!("{error:#}"))),
        }
    }

    /// Puts a call in the session of the host that makes it.
    async fn fill_ids(&self, params: &mut Value) -> Result<()> {
        let Some(tool) = params["name"].as_str().map(str::to_owned) else { return Ok(()) };
        if params["arguments"].is_null() {
            params["arguments"] = json!({});
        }
        let call = OwnToolCall { tool, arguments: params["arguments"].clone() };
        let Value::Object(arguments) = &mut params["arguments"] else { return Ok(()) };
        let place = self.place_of(&call).await;
        match self.client.fill_ids(&self.tools, &call.tool, arguments, &place).await? {
            Some(refusal) => bail!(error_line(&refusal.output)),
            None => Ok(()),
        }
    }

    /// The session whose hook announced the call, or else the one whose hook ran last.
    async fn place_of(&self, call: &OwnToolCall) -> Place {
        let mut project = self.project.lock().await;
        self.client.settle(&mut project).await;
        let own = Place::in_project(&project);
        let near = Some(&own).filter(|_| !self.follows_hooks);
        let in_host = self.activity.as_ref().and_then(|activity| {
            activity.take_announced(call, near).or_else(|| activity.current_session(near))
        });
        in_host.unwrap_or(own)
    }

    async fn send(&self, message: String, headers: HeaderMap) -> Result<Option<Value>> {
        let app = match &self.client {
            Client::Remote(server) => return server.send(self.tier, message, headers).await,
            Client::Local { service, .. } => {
                self.app.get_or_init(|| App::new(service.clone(), Vec::new()))
            }
        };
        let mut request = Request::post(mcp_path(self.tier))
            .header("host", "localhost")
            .body(Body::from(message))?;
        request.headers_mut().extend(headers);
        let response = app.clone().answer(request).await;
        parse_mcp_response(response.status(), &to_bytes(response.into_body(), usize::MAX).await?)
    }
}

/// Tells the model that the ids are filled in for it, so that it neither copies nor makes up one.
fn with_ids_optional(mut reply: Value, agent: Option<&str>) -> Value {
    if let Some(Value::String(instructions)) = reply.pointer_mut("/result/instructions") {
        instructions
            .push_str("\nLeave agent_id, session_id and context_id out: they are filled in.");
        instructions.extend(agent.map(|agent| format!(" You are {}.", quote(agent))));
    }
    let tools = reply.pointer_mut("/result/tools").and_then(Value::as_array_mut);
    for tool in tools.into_iter().flatten() {
        if let Some(Value::Array(required)) = tool.pointer_mut("/inputSchema/required") {
            required.retain(|name| !FILLED_IDS.iter().any(|id| name == id));
        }
    }
    reply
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
