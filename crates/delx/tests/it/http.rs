//! What holds for every route: limits on bodies, origin checks, response headers and rate limits.

use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::harness::{Server, message};

const ENDPOINTS: [&str; 3] = ["/v1/mcp", "/v1/a2a", "/api/v1/tools/resume_session"];

#[tokio::test]
async fn a_body_past_a_limit_is_refused_by_name() {
    let server = Server::start(&[]).await;
    for path in ENDPOINTS {
        for (body, status, cause) in [
            (json!({"a": "x".repeat(3 << 20)}).to_string(), 413, "1 MiB"),
            (format!("{{\"a\":{}{}}}", "[".repeat(32), "]".repeat(32)), 400, "limit of 32"),
            ("[".repeat(100_000), 400, "limit of 32"),
            (json!({"a": vec![0; 400_000]}).to_string(), 400, "limit of 10000"),
        ] {
            let response = server.post(path, body).await;
            assert!(
                response.status == status && response.text.contains(cause),
                "{path}: {}",
                response.text
            );
        }
        assert_eq!(server.with("content-type", "text/plain").post(path, "{}").await.status, 415);
    }
}

#[tokio::test]
async fn a_client_that_stalls_is_let_go() {
    let server = Server::start(&[]).await;
    let stall = async |sent: &str| {
        let mut socket =
            TcpStream::connect(server.url.strip_prefix("http://").unwrap()).await.unwrap();
        socket.write_all(sent.as_bytes()).await.unwrap();
        let mut reply = String::new();
        socket.read_to_string(&mut reply).await.unwrap();
        reply
    };
    let head = "POST /v1/mcp HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n";
    let with_part_of_a_body = format!("{head}\r\n{{");
    let (in_headers, in_body) = tokio::join!(stall(head), stall(&with_part_of_a_body));
    assert_eq!(in_headers, "");
    assert!(in_body.starts_with("HTTP/1.1 408"), "{in_body}");
}

#[tokio::test]
async fn local_mode_refuses_what_did_not_start_on_this_machine() {
    let server = Server::start(&[]).await;
    for (name, value, status) in [
        ("host", "localhost:1", 200),
        ("origin", "http://[::1]:3000", 200),
        ("host", "rebound.example", 403),
        ("host", "localhost.example", 403),
        ("origin", "https://site.example", 403),
        ("origin", "null", 403),
        ("x-forwarded-for", "127.0.0.1", 403),
        ("forwarded", "for=127.0.0.1", 403),
    ] {
        let response = server.with(name, value).rpc("/v1/mcp", "ping", json!({})).await;
        assert_eq!(response.status, status, "{name}: {value}");
        assert_eq!(response.headers["x-content-type-options"], "nosniff");
        assert!(!response.headers.contains_key("access-control-allow-origin"));
    }
}

#[tokio::test]
async fn only_a_public_server_answers_other_sites() {
    for (mode, status) in [("public", 204), ("private", 403)] {
        let server = Server::start(&[("DELX_ACCESS", mode)]).await;
        let preflight = server
            .with("origin", "https://site.example")
            .try_send(Method::OPTIONS, "/v1/mcp", String::new())
            .await
            .unwrap();
        assert_eq!(preflight.status, status);
        assert_eq!(preflight.headers.contains_key("access-control-allow-origin"), mode == "public");
        assert_eq!(server.with("origin", &server.url).get("/healthz").await.status, 200);
    }
}

#[tokio::test]
async fn every_kind_of_response_has_the_fixed_headers_of_its_mode() {
    const ALWAYS: [(&str, &str); 6] = [
        ("x-delx-catalog-version", env!("CARGO_PKG_VERSION")),
        ("cache-control", "no-store"),
        ("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
        ("referrer-policy", "no-referrer"),
        ("x-content-type-options", "nosniff"),
        ("x-frame-options", "DENY"),
    ];
    const PUBLIC_OVER_HTTPS: [(&str, &str); 6] = [
        ("access-control-allow-origin", "*"),
        ("access-control-allow-methods", "GET, POST, DELETE, OPTIONS"),
        ("access-control-allow-headers", "*, authorization"),
        ("access-control-expose-headers", "*"),
        ("access-control-max-age", "7200"),
        ("strict-transport-security", "max-age=31536000"),
    ];
    let public = [("DELX_ACCESS", "public"), ("PUBLIC_BASE_URL", "https://delx.example")];
    for (variables, is_public) in [(&public[..], true), (&[], false)] {
        let server = Server::start(variables).await;
        for (method, path, body, status) in [
            (Method::GET, "/healthz", String::new(), 200),
            (Method::OPTIONS, "/nowhere", String::new(), 204),
            (Method::GET, "/nowhere", String::new(), 404),
            (Method::POST, "/v1/mcp", "x".repeat(2 << 20), 413),
        ] {
            let response = server.try_send(method, path, body).await.unwrap();
            let header = |name| response.headers.get(name).map(|value| value.to_str().unwrap());
            assert_eq!(response.status, status);
            assert_eq!(header("x-request-id").map(str::len), Some(16), "{status}");
            for (name, value) in ALWAYS {
                assert_eq!(header(name), Some(value), "{status}");
            }
            for (name, value) in PUBLIC_OVER_HTTPS {
                assert_eq!(header(name), is_public.then_some(value), "{status}");
            }
        }
    }
}

#[tokio::test]
async fn each_credential_has_its_own_allowance_and_strangers_share_their_address() {
    let server = Server::start(&[("DELX_ACCESS", "public"), ("DELX_RATE_LIMIT", "3")]).await;
    let (ada, bo) = (server.registered("ada").await, server.registered("bo").await);
    let last = server.bearing("wrong").post(ENDPOINTS[2], "{}").await;
    assert_eq!(
        (last.status.as_u16(), last.headers["x-ratelimit-remaining"].to_str().unwrap()),
        (401, "0")
    );
    assert_eq!(
        server.with("x-forwarded-for", "198.51.100.7").get("/api/v1/tools").await.status,
        429
    );

    let calls = vec![json!({"name": "resume_session"}); 4];
    assert_eq!(
        ada.post("/api/v1/tools/batch", json!({"calls": calls})).await.json["success_count"],
        3
    );
    let over_mcp = ada.rpc("/v1/mcp", "tools/call", calls[0].clone()).await;
    assert_eq!(over_mcp.json["error"]["code"], -32000);
    assert!(over_mcp.json["error"]["data"]["retry_after_seconds"].as_u64() >= Some(1));
    let over_a2a = ada.rpc("/v1/a2a", "SendMessage", message(json!({"text": "hello"}))).await;
    for refused in [over_mcp, over_a2a, ada.post(ENDPOINTS[2], "{}").await] {
        assert_eq!(
            (refused.status.as_u16(), refused.headers["x-ratelimit-limit"].to_str().unwrap()),
            (429, "3")
        );
        assert!(
            refused.headers.contains_key("retry-after")
                && refused.headers.contains_key("x-ratelimit-reset")
        );
    }
    bo.call("resume_session", json!({})).await;
    assert_eq!(server.get("/healthz").await.status, 200);
}

#[tokio::test]
async fn a_call_that_is_refused_for_its_envelope_counts_against_the_allowance() {
    let server = Server::start(&[("DELX_ACCESS", "public"), ("DELX_RATE_LIMIT", "2")]).await;
    let without_id = json!({"jsonrpc": "2.0", "method": "tools/call"});
    assert_eq!(server.post("/v1/mcp", &without_id).await.status, 400);
    assert_eq!(server.rpc("/v1/mcp?tier=none", "tools/call", json!({})).await.status, 400);
    assert_eq!(server.post("/v1/mcp", &without_id).await.status, 429);
}

#[tokio::test]
async fn behind_a_trusted_proxy_each_client_is_counted_and_only_a_pseudonym_is_stored() {
    let server = Server::start(&[
        ("DELX_ACCESS", "public"),
        ("DELX_RATE_LIMIT", "1"),
        ("DELX_TRUSTED_PROXIES", "127.0.0.1"),
    ])
    .await;
    let open = async |from| {
        server
            .with("x-forwarded-for", from)
            .post("/api/v1/tools/open_session", json!({"agent_id": "ada"}))
            .await
            .status
    };
    assert_eq!(
        [
            open("198.51.100.7").await,
            open("198.51.100.8").await,
            open("203.0.113.1, 198.51.100.7").await
        ],
        [200, 200, 429]
    );

    let store = delx_store::Store::open(&server.site.0.location).await.unwrap();
    let key = store.streams().await.unwrap().remove(0);
    let events = store
        .record(&key, delx_domain::Timestamp::now())
        .await
        .unwrap()
        .events_after(0)
        .await
        .unwrap();
    let payloads: Vec<_> = events.into_iter().map(|event| event.payload.unwrap().text).collect();
    assert!(
        payloads[0].contains("caller")
            && payloads[0] != payloads[1]
            && !payloads.concat().contains("198.51")
    );
}
