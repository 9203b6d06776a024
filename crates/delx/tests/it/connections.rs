//! Idle connections make way for new ones, and a refusal reaches a client that is still sending.

use futures_util::future::join_all;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::process::Command;

use crate::harness::{Client, Server, Site};
use crate::load::eventually;

/// How many connections a server keeps when it may open only 72 files, and one client's share.
const KEPT: usize = 32;
const SHARE: usize = 16;

const HEALTH_CHECK: &str = "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n";

/// Starts a server that may open so few files that a test can fill it.
async fn small_server(variables: &[(&str, &str)]) -> Server {
    let site = Site::new().await;
    let delx = site.command(&[]);
    let inherited = delx.as_std().get_envs().filter_map(|(name, value)| Some((name, value?)));
    let mut command = Command::new("/bin/sh");
    command.args(["-c", r#"ulimit -n 72 && exec "$0" serve"#]).arg(delx.as_std().get_program());
    command.env_clear().envs(inherited).envs(variables.iter().copied()).kill_on_drop(true);
    site.serve_with(command).await
}

fn address(server: &Server) -> std::net::SocketAddr {
    server.url.strip_prefix("http://").unwrap().parse().unwrap()
}

/// Opens `count` connections, and sends `sent` on each.
async fn open(server: &Server, count: usize, sent: &str) -> Vec<TcpStream> {
    let mut sockets = Vec::new();
    for _ in 0..count {
        let mut socket = TcpStream::connect(address(server)).await.unwrap();
        socket.write_all(sent.as_bytes()).await.unwrap();
        sockets.push(socket);
    }
    sockets
}

/// Throws away what has arrived on each socket, and counts those that the server has not closed.
fn still_open(sockets: &[TcpStream]) -> usize {
    let is_open = |socket: &&TcpStream| loop {
        match socket.try_read(&mut [0; 4096]) {
            Ok(0) => return false,
            Ok(_) => {}
            Err(error) => return error.kind() == std::io::ErrorKind::WouldBlock,
        }
    };
    sockets.iter().filter(is_open).count()
}

#[tokio::test]
async fn a_new_connection_is_served_while_idle_ones_fill_the_server() {
    let unfinished_body = "POST /v1/mcp HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{";
    for mode in ["local", "public"] {
        let server = small_server(&[("DELX_ACCESS", mode)]).await;
        for sent in [unfinished_body, "GET /healthz HTTP/1.1\r\n", ""] {
            let mut idle = open(&server, 2 * KEPT, sent).await;
            let client = Client::new(&server.url);
            assert_eq!(client.get("/healthz").await.status, 200);
            client.call("resume_session", json!({"agent_id": "ada"})).await;
            // Had the server waited for its timeouts, the first connection to end would have had a 408.
            let replies = idle.iter_mut().map(|socket| {
                Box::pin(async {
                    let mut reply = String::new();
                    _ = socket.read_to_string(&mut reply).await;
                    reply
                })
            });
            let (reply, ..) = futures_util::future::select_all(replies).await;
            assert_eq!(reply, "", "{mode}");
        }
        assert!(!server.log().contains("could not accept"), "{}", server.log());
    }
}

#[tokio::test]
async fn one_address_keeps_only_its_share_unless_it_stands_for_many_clients() {
    let public = ("DELX_ACCESS", "public");
    let shared = [
        small_server(&[]).await,
        small_server(&[public, ("DELX_TRUSTED_PROXIES", "127.0.0.1")]).await,
    ];
    let direct = small_server(&[public]).await;
    let count = SHARE + 8;
    let of_shared = join_all(shared.iter().map(|server| open(server, count, HEALTH_CHECK))).await;
    let of_direct = open(&direct, count, HEALTH_CHECK).await;
    eventually("it keeps its share", async || still_open(&of_direct) == SHARE).await;
    assert!(of_shared.iter().all(|sockets| still_open(sockets) == count));
}

#[tokio::test(flavor = "multi_thread")]
async fn more_clients_than_connections_take_turns_and_lose_no_call() {
    let server = small_server(&[]).await;
    let run_client = async |number| {
        let request = format!(
            "GET /api/v1/rewards/status?agent_id=agent-{number} HTTP/1.1\r\nHost: localhost\r\n\
             Connection: close\r\n\r\n"
        );
        for _ in 0..3 {
            let (mut socket, mut reply) =
                (open(&server, 1, &request).await.remove(0), String::new());
            socket.read_to_string(&mut reply).await.unwrap();
            assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
        }
    };
    join_all((0..3 * KEPT).map(run_client)).await;
}

#[tokio::test]
async fn a_refusal_reaches_a_client_that_sends_its_whole_body_before_it_reads() {
    let server = Server::start(&[]).await;
    let long_header = format!("X-Long: {}\r\n", "x".repeat(20_000));
    for (request, header, length, status) in [
        ("POST /v1/mcp", "Origin: https://site.example\r\n", 1 << 20, 403),
        ("OPTIONS /v1/mcp", "", 1 << 20, 204),
        ("POST /healthz", "", 1 << 20, 405),
        ("GET /readyz", "", 1 << 20, 200),
        ("POST /v1/mcp", &long_header, 1 << 20, 431),
        ("POST /v1/mcp", "No colon\r\n", 1 << 20, 400),
        ("POST /v1/mcp", "", 3 << 20, 413),
    ] {
        // With a small buffer, the body cannot be sent unless the server reads it.
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_send_buffer_size(64 << 10).unwrap();
        let mut socket = socket.connect(address(&server)).await.unwrap();
        let head = format!(
            "{request} HTTP/1.1\r\nHost: localhost\r\n{header}Content-Length: {length}\r\n\r\n"
        );
        socket.write_all(head.as_bytes()).await.unwrap();
        socket.peek(&mut [0]).await.unwrap();
        socket
            .write_all(&vec![b' '; length])
            .await
            .unwrap_or_else(|error| panic!("{status}: {error}"));
        let mut reply = String::new();
        socket.read_to_string(&mut reply).await.unwrap();
        assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{reply}");
        assert!(reply.contains("connection: close"), "{reply}");
    }
}
