//! Load shedding, and a graceful shutdown while calls are in flight.

use std::collections::BTreeSet;
use std::process::Command;

use delx_store::{Rewrite, Store};
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::run;
use crate::harness::{AUTH, Client, RECOVER, Response, Server, message};
use crate::load::eventually;

/// The path and the body of a failure report over REST, MCP or A2A, chosen by `transport` modulo 3.
fn report(transport: usize, text: &str) -> (&'static str, Value) {
    let rpc =
        |method, params| json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
    let arguments = json!({"incident_summary": text});
    match transport % 3 {
        0 => ("/api/v1/tools/quick_operational_recovery", arguments),
        1 => ("/v1/mcp", rpc("tools/call", json!({"name": RECOVER, "arguments": arguments}))),
        _ => ("/v1/a2a", rpc("SendMessage", message(json!({"text": text})))),
    }
}

async fn send(client: &Client, transport: usize, text: &str) -> Response {
    let (path, body) = report(transport, text);
    client.post(path, body).await
}

fn is_shed(response: &Response) -> bool {
    response.status == 503
        && response.headers.contains_key("retry-after")
        && response.json["error"]["message"].as_str().is_some_and(|why| why.contains("too busy"))
}

async fn connect(server: &Server) -> std::io::Result<TcpStream> {
    TcpStream::connect(server.url.strip_prefix("http://").unwrap()).await
}

/// Blocks writes to the store's only agent, until the returned transaction is dropped.
async fn block_writes(server: &Server) -> Rewrite {
    let store = Store::open(&server.site.0.location).await.unwrap();
    let key = store.streams().await.unwrap().remove(0);
    let mut rewrite = store.rewrite().await.unwrap();
    rewrite.rebuild(&key).await.unwrap();
    rewrite
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs over a thousand file descriptors"]
async fn calls_past_the_limit_are_shed_on_every_transport() {
    let server = Server::start(&[]).await;
    let ada = &server.registered("ada").await;
    let blocker = block_writes(&server).await;
    let call = |number| async move { (number % 3, send(ada, number, AUTH).await) };
    let mut calls: FuturesUnordered<_> = (0..400).map(call).collect();
    let mut shed = BTreeSet::new();
    while shed.len() < 3 {
        let (transport, response) = calls.next().await.expect("each transport sheds");
        shed.extend(is_shed(&response).then_some(transport));
    }
    assert_eq!(server.get("/healthz").await.status, 200);
    assert_eq!(server.get("/readyz").await.status, 200);

    drop(blocker);
    while let Some((_, response)) = calls.next().await {
        assert!(matches!(response.status.as_u16(), 200 | 503), "{}", response.text);
    }
    assert_eq!(send(ada, 0, AUTH).await.status, 200);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "loads the machine"]
async fn large_bodies_past_their_limit_are_shed() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    let large = "x".repeat(1_000_000);
    let unfinished = format!(
        "POST /v1/mcp HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000001\r\n\r\n{large}"
    );
    let mut sockets = Vec::new();
    for _ in 0..20 {
        sockets.push(connect(&server).await.unwrap());
        sockets.last_mut().unwrap().write_all(unfinished.as_bytes()).await.unwrap();
    }
    for transport in 0..3 {
        eventually("it is shed", async || is_shed(&send(&ada, transport, &large).await)).await;
        assert_eq!(send(&ada, transport, AUTH).await.status, 200);
    }

    sockets.clear();
    eventually("its size is the fault", async || send(&ada, 0, &large).await.status == 400).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs procps"]
async fn sigterm_lets_calls_finish_even_if_their_callers_have_left() {
    let mut server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    let blocker = block_writes(&server).await;
    let abandoned = tokio::spawn({
        let ada = ada.clone();
        async move { send(&ada, 2, AUTH).await }
    });
    let tasks = async |client: &Client| client.a2a("ListTasks", json!({})).await["result"].take();
    eventually("the task has started", async || tasks(&ada).await["totalSize"] == 1).await;
    abandoned.abort();

    // The interim reply shows that the request is in flight.
    let mut waiting = connect(&server).await.unwrap();
    let head = "POST /api/v1/tools/resume_session HTTP/1.1\r\nHost: localhost\r\n\
                Expect: 100-continue\r\nContent-Length: 17\r\n\r\n";
    waiting.write_all(head.as_bytes()).await.unwrap();
    waiting.read_exact(&mut [0; b"HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();

    run(Command::new("kill").arg(server.process.id().unwrap().to_string()));
    eventually("it stops listening", async || connect(&server).await.is_err()).await;
    waiting.write_all(br#"{"agent_id":"bo"}"#).await.unwrap();
    let mut reply = String::new();
    waiting.read_to_string(&mut reply).await.unwrap();
    assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");

    drop(blocker);
    assert!(server.process.wait().await.unwrap().success());
    assert!(!server.log().contains("closed"), "{}", server.log());
    let restarted = server.site.serve(&[]).await;
    let mut ada = ada;
    ada.url.clone_from(&restarted.url);
    assert_eq!(tasks(&ada).await["tasks"][0]["status"]["state"], "TASK_STATE_COMPLETED");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs over a thousand file descriptors"]
async fn clients_that_connect_long_before_they_send_outlast_a_flood_of_unfinished_requests() {
    let server = Server::start(&[]).await;
    let (mut silent, mut unfinished) = (Vec::new(), Vec::new());
    for _ in 0..700 {
        silent.push(connect(&server).await.unwrap());
    }
    for _ in 0..700 {
        unfinished.push(connect(&server).await.unwrap());
        unfinished.last_mut().unwrap().write_all(b"GET /").await.unwrap();
    }
    assert_eq!(server.get("/healthz").await.status, 200);
    for mut socket in silent {
        socket.write_all(b"GET /healthz HTTP/1.0\r\n\r\n").await.unwrap();
        let mut reply = String::new();
        socket.read_to_string(&mut reply).await.unwrap();
        assert!(reply.starts_with("HTTP/1.0 200"), "{reply}");
    }
}
