//! What can go wrong with any provider, below its wire format.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use delx_planner::models::Reason::*;
use delx_planner::models::{Provider, ProviderSettings};

use super::fixtures::NextCall::{Asked, Skipped};
use super::fixtures::*;
use super::server::{ScriptedReply, Server};

/// Serves one connection by hand, to misbehave in ways that an HTTP server will not.
fn raw_server(respond: fn(&mut TcpStream) -> io::Result<()>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let base_url = format!("http://{}/v1", listener.local_addr().unwrap());
    thread::spawn(move || {
        let (mut stream, _) = listener.accept()?;
        stream.read_exact(&mut [0])?;
        respond(&mut stream)?;
        // Closing with the request unread would reset the connection and discard the reply.
        stream.shutdown(Shutdown::Write)?;
        io::copy(&mut stream, &mut io::sink())
    });
    base_url
}

#[tokio::test]
async fn broken_bodies_and_wait_hints_are_read_alike() {
    for provider in PROVIDERS {
        let whole = completed(provider, plan()).to_string();
        let limited = |name, value| ScriptedReply::reply(429, "").header(name, value);
        let padding = " ".repeat(1 << 20);
        let cases = [
            (ScriptedReply::ok(""), Unavailable, Asked),
            (ScriptedReply::ok("\n     \n     \n"), Unavailable, Asked),
            (ScriptedReply::ok(&whole[..whole.len() / 2]), Unavailable, Asked),
            (ScriptedReply::ok("<html>Welcome</html>"), InvalidReply, Asked),
            (ScriptedReply::ok("{}"), InvalidReply, Asked),
            (ScriptedReply::ok(format!("{padding}{whole}")), Oversized, Asked),
            (ScriptedReply::reply(401, format!("{padding}{whole}")), Authentication, Skipped),
            (ScriptedReply::reply(502, "<html>Bad gateway</html>"), Unavailable, Asked),
            (ScriptedReply::reply(500, &whole), Unavailable, Asked),
            (ScriptedReply::reply(404, r#"{"error":"no such model"}"#), NotFound, Asked),
            (limited("retry-after-ms", "120000"), RateLimited, Skipped),
            (limited("retry-after", "120.5"), RateLimited, Skipped),
            (limited("retry-after", "Fri, 01 Jan 2100 00:00:00 GMT"), RateLimited, Skipped),
            (limited("retry-after", "soon"), RateLimited, Asked),
        ];
        check_failures(provider, cases).await;
    }
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    for provider in PROVIDERS {
        let elsewhere = Server::start([good(provider)]).await;
        let redirect =
            |status| ScriptedReply::reply(status, "").header("location", &elsewhere.base_url);
        check_failures(provider, [302, 307].map(|status| (redirect(status), NotFound, Asked)))
            .await;
        assert_eq!(elsewhere.calls(), 0);
    }
}

#[tokio::test]
async fn a_lost_connection_falls_through() {
    let silent = raw_server(|_| Ok(()));
    let cut =
        raw_server(|stream| stream.write_all(b"HTTP/1.1 200 OK\r\ncontent-length: 99\r\n\r\n{"));
    let models = models([
        provider_settings(Provider::Openai, &silent),
        provider_settings(Provider::Openrouter, &cut),
    ]);
    assert_eq!(reasons(&consult(&models).await), [Unreachable, Unavailable]);
}

#[tokio::test]
async fn endless_padding_does_not_extend_the_timeout() {
    let padding = raw_server(|stream| {
        stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
        loop {
            stream.write_all(b" ")?;
            thread::sleep(Duration::from_millis(10));
        }
    });
    let timeout = Some(Duration::from_millis(300));
    let models =
        models([ProviderSettings { timeout, ..provider_settings(Provider::Openrouter, &padding) }]);
    assert_eq!(reasons(&consult(&models).await), [Timeout]);
}
