//! What the tests share: a throwaway store, a server process on it, and an HTTP client.

use std::process::{Output, Stdio};
use std::sync::Arc;

use delx_domain::TaskId;
use delx_store::Location;
use delx_store::testing::Scratch;
use reqwest::header::{HeaderMap, HeaderName};
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

/// The text of a typical failure, which is diagnosed as an expired credential.
pub const AUTH: &str = "GET /v1/invoices returned HTTP 401: the access token has expired";
/// The name of the tool that most tests report a failure to.
pub const RECOVER: &str = "quick_operational_recovery";

/// A throwaway store, and the means to run the binary on it.
#[derive(Clone)]
pub struct Site(pub Arc<Scratch>);

impl Site {
    pub async fn new() -> Self {
        Self(Arc::new(Scratch::new().await.unwrap()))
    }

    /// A store on SQLite, whichever database the suite is running on.
    pub fn embedded() -> Self {
        let folder = tempfile::TempDir::new().unwrap();
        Self(Arc::new(Scratch { location: Location::Embedded(folder.path().to_owned()), folder }))
    }

    /// A command line for the binary. It inherits no environment variable, so that a test cannot
    /// reach a developer's own key or database.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_delx"));
        command
            .args(arguments)
            .env_clear()
            .env("PORT", "0")
            .env("DELX_DATA_DIR", self.0.folder.path());
        if let Location::Postgres(url) = &self.0.location {
            command.env("DATABASE_URL", url);
        }
        command.stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    /// Runs a command that must succeed, and returns its standard output.
    pub async fn run(&self, arguments: &[&str]) -> String {
        let Output { status, stdout, stderr } = self.command(arguments).output().await.unwrap();
        assert!(status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    /// Runs a command that must fail, and returns its standard error.
    pub async fn run_failing(&self, arguments: &[&str]) -> String {
        let Output { status, stderr, .. } = self.command(arguments).output().await.unwrap();
        assert!(!status.success(), "{arguments:?} succeeded");
        String::from_utf8(stderr).unwrap()
    }

    pub async fn fleet_key(&self, fleet: &str) -> String {
        self.run(&["key", "create", "--fleet", fleet]).await.strip_suffix('\n').unwrap().to_owned()
    }

    /// Starts a server on a free port, with these environment variables.
    pub async fn serve(&self, variables: &[(&str, &str)]) -> Server {
        let mut command = self.command(&["serve"]);
        command.envs(variables.iter().copied());
        self.serve_with(command).await
    }

    /// Starts a server with a command line of the test's own.
    pub async fn serve_with(&self, mut command: Command) -> Server {
        let log = tempfile::NamedTempFile::new().unwrap();
        command.stdout(Stdio::piped()).stderr(log.reopen().unwrap());
        let mut process = command.spawn().unwrap();
        let mut stdout = BufReader::new(process.stdout.take().unwrap()).lines();
        let Some(first) = stdout.next_line().await.unwrap() else {
            panic!("the server did not start: {}", std::fs::read_to_string(&log).unwrap());
        };
        let client = Client::new(first.rsplit(' ').next().unwrap());
        Server { process, stdout, client, log, site: self.clone() }
    }
}

/// A running server, which is killed when this is dropped. It dereferences to a client with no
/// credential.
pub struct Server {
    pub process: Child,
    pub stdout: Lines<BufReader<ChildStdout>>,
    pub client: Client,
    pub site: Site,
    log: tempfile::NamedTempFile,
}

impl Server {
    pub async fn start(variables: &[(&str, &str)]) -> Self {
        Site::new().await.serve(variables).await
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }
}

impl std::ops::Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

/// An HTTP client for one server, with headers that it adds to every request.
#[derive(Clone)]
pub struct Client {
    pub url: String,
    http: reqwest::Client,
    headers: HeaderMap,
}

/// A response whose body has been read.
pub struct Response {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub text: String,
    /// Null when the body is not JSON.
    pub json: Value,
}

/// A way to call a tool.
#[derive(Clone, Copy, Debug)]
pub enum Transport {
    Mcp,
    McpBatch,
    Rest,
    RestBatch,
    A2a,
    A2aV03,
}

pub const TRANSPORTS: [Transport; 6] = [
    Transport::Mcp,
    Transport::A2a,
    Transport::Rest,
    Transport::A2aV03,
    Transport::McpBatch,
    Transport::RestBatch,
];

impl Client {
    pub fn new(url: &str) -> Self {
        let http = delx_planner::http::client(&url.parse().unwrap()).no_proxy();
        let http = http.redirect(reqwest::redirect::Policy::none()).build().unwrap();
        Self { url: url.to_owned(), http, headers: HeaderMap::new() }
    }

    /// A copy of this client that also sends the header.
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.insert(HeaderName::from_static(name), value.parse().unwrap());
        client
    }

    /// A copy of this client that sends `token` as its bearer token.
    pub fn bearing(&self, token: &str) -> Self {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub async fn try_send(
        &self,
        method: Method,
        path: &str,
        body: impl Into<reqwest::Body>,
    ) -> reqwest::Result<Response> {
        let request = self.http.request(method, format!("{}{path}", self.url));
        let response = request.headers(self.headers.clone()).body(body).send().await?;
        let (status, headers) = (response.status(), response.headers().clone());
        let text = response.text().await?;
        Ok(Response {
            status,
            headers,
            json: serde_json::from_str(&text).unwrap_or_default(),
            text,
        })
    }

    pub async fn get(&self, path: &str) -> Response {
        self.try_send(Method::GET, path, String::new()).await.unwrap()
    }

    pub async fn post(&self, path: &str, body: impl ToString) -> Response {
        self.try_send(Method::POST, path, body.to_string()).await.unwrap()
    }

    pub async fn rpc(&self, path: &str, method: &str, params: Value) -> Response {
        self.post(path, json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
            .await
    }

    pub async fn a2a(&self, method: &str, params: Value) -> Value {
        self.rpc("/v1/a2a", method, params).await.json
    }

    /// Calls a tool over `transport`. Returns the tool's output, or the whole response if it holds
    /// no output.
    pub async fn call_over(&self, transport: Transport, tool: &str, arguments: &Value) -> Value {
        let call = json!({"name": tool, "arguments": arguments});
        let part = json!({"kind": "data", "data": {"tool": tool, "arguments": arguments}});
        let (response, pointer) = match transport {
            Transport::Mcp => {
                (self.rpc("/v1/mcp", "tools/call", call).await, "/result/structuredContent")
            }
            Transport::McpBatch => (
                self.rpc("/v1/mcp", "tools/batch", json!({"calls": [call]})).await,
                "/result/results/0/result/structuredContent",
            ),
            Transport::Rest => (self.post(&format!("/api/v1/tools/{tool}"), arguments).await, ""),
            Transport::RestBatch => (
                self.post("/api/v1/tools/batch", json!({"calls": [call]})).await,
                "/results/0/structuredContent",
            ),
            Transport::A2a => (
                self.rpc("/v1/a2a", "SendMessage", message(part)).await,
                "/result/task/artifacts/0/parts/0/data",
            ),
            Transport::A2aV03 => (
                self.rpc("/v1/a2a", "message/send", message(part)).await,
                "/result/artifacts/0/parts/0/data",
            ),
        };
        response.json.pointer(pointer).unwrap_or(&response.json).clone()
    }

    /// Calls a tool over REST, and asserts that the call succeeded.
    pub async fn call(&self, tool: &str, arguments: Value) -> Value {
        let output = self.call_over(Transport::Rest, tool, &arguments).await;
        assert_eq!(output["ok"], true, "{tool}: {output}");
        output
    }

    /// Lists every tool except the utilities, which read no record and would call other hosts.
    pub async fn protocol_tools(&self) -> Vec<Value> {
        let mut tools = self.get("/api/v1/tools").await.json["tools"].as_array().unwrap().clone();
        tools.retain(|tool| !text(&tool["name"]).starts_with("util_"));
        tools
    }

    /// A client that holds the token of a newly registered agent.
    pub async fn registered(&self, agent: &str) -> Self {
        let registration = self.call("register_agent", json!({"agent_id": agent})).await;
        self.bearing(text(&registration["identity_auth"]["token"]))
    }
}

/// The params of an A2A message with one part.
pub fn message(part: Value) -> Value {
    json!({"message": {"messageId": TaskId::random(), "role": "ROLE_USER", "parts": [part]}})
}

/// The output of the tool that an A2A 1.0 message ran.
pub fn task_output(sent: &Value) -> &Value {
    &sent["result"]["task"]["artifacts"][0]["parts"][0]["data"]
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}
