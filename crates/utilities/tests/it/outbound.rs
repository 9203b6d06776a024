//! The outbound client: its address guard, redirects, and limits on size and time.

use std::time::Duration;

use delx_utilities::Outbound;
use delx_utilities::outbound::{Error, Method, Request, Response, Settings};
use delx_utilities::testing::{CertificateAuthority, MockResponse, MockSite, NameServer, settings};
use hickory_resolver::proto::rr::RData;
use hickory_resolver::proto::rr::rdata::A;

use crate::support::{gzip, gzip_bomb};

const TIMEOUT: Duration = Duration::from_secs(20);

fn get(url: &str) -> Request {
    Request { timeout: TIMEOUT, ..Request::get(url.parse().unwrap()) }
}

async fn send(request: Request) -> Result<Response, Error> {
    Outbound::new(settings()).send(request).await
}

#[tokio::test]
async fn a_post_arrives_whole_and_is_not_redirected() {
    let site = MockSite::start().await;
    site.serve("/hook", MockResponse::redirect(307, "/elsewhere"));
    let mut request = Request::post(site.url("/hook").parse().unwrap(), "{}");
    request.headers.insert("webhook-id", "7".parse().unwrap());
    assert_eq!(send(request).await.unwrap().status, 307);
    let [received] = &site.received()[..] else { panic!("the redirect was followed") };
    assert_eq!((&received.method, &received.body[..]), (&Method::POST, &b"{}"[..]));
    assert_eq!(received.headers["webhook-id"], "7");
}

#[tokio::test]
async fn loopback_is_refused_in_every_spelling_unless_allowed() {
    let site = MockSite::start().await;
    let names = NameServer::start(vec![("inside.test", RData::A(A::new(127, 0, 0, 1)))]).await;
    let name_server = Some(names.address);
    let closed = Outbound::new(Settings { name_server, ..Settings::default() });
    let open = Outbound::new(Settings { name_server, ..settings() });
    let hosts = "127.0.0.1 2130706433 0x7f.1 0177.0.0.1 [::ffff:127.0.0.1] localhost inside.test";
    let url = |host| format!("http://{host}:{}/", site.address.port());
    for url in hosts.split(' ').map(url) {
        let error = closed.send(get(&url)).await.unwrap_err();
        assert_eq!(error.name(), "blocked_address", "{url}");
        assert!(error.to_string().contains("DELX_OUTBOUND_ALLOW"));
        assert_eq!(closed.check(&url, TIMEOUT).await, Err(error));
        assert!(open.check(&url, TIMEOUT).await.is_ok(), "{url}");
    }
    assert!(site.received().is_empty());
    assert_eq!(open.send(get(&url("inside.test"))).await.unwrap().status, 404);
    assert_eq!(open.send(get(&url("absent.test"))).await.unwrap_err().name(), "dns_failure");
    for url in ["ftp://127.0.0.1/", "no url"] {
        assert_eq!(open.check(url, TIMEOUT).await.unwrap_err().name(), "invalid_url");
    }
}

#[tokio::test]
async fn each_redirect_is_checked() {
    let (site, forbidden) = (MockSite::start().await, MockSite::off_limits().await);
    let names = NameServer::start(vec![("inside.test", RData::A(A::new(127, 0, 0, 2)))]).await;
    let outbound = Outbound::new(Settings { name_server: Some(names.address), ..settings() });
    for (location, expected) in [
        (forbidden.url("/"), "blocked_address"),
        (format!("http://inside.test:{}/", forbidden.address.port()), "blocked_address"),
        (site.url("/").replace("http", "ftp"), "bad_response"),
        (site.url(&"/a".repeat(9000)), "bad_response"),
        (site.url("/"), "too_many_redirects"),
    ] {
        site.serve("/", MockResponse::redirect(302, &location));
        assert_eq!(outbound.send(get(&site.url("/"))).await.unwrap_err().name(), expected);
    }
    assert!(forbidden.received().is_empty());
}

#[tokio::test]
async fn headers_stay_with_their_origin() {
    let (first, second) = (MockSite::start().await, MockSite::start().await);
    first
        .serve("/", MockResponse::redirect(301, "/b"))
        .serve("/b", MockResponse::redirect(302, &second.url("/c")));
    let mut request = get(&first.url("/"));
    request.headers.insert("x-api-key", "secret".parse().unwrap());
    let response = send(request).await.unwrap();
    assert_eq!((response.redirects, response.url.to_string()), (2, second.url("/c")));
    assert!(first.received()[1].headers.contains_key("x-api-key"));
    assert!(!second.received()[0].headers.contains_key("x-api-key"));
}

#[tokio::test]
async fn a_body_is_cut_at_the_cap_after_decompression() {
    let site = MockSite::start().await;
    let zipped = |body| MockResponse::new(200, body).header("content-encoding", "gzip");
    for (answer, truncated) in [
        (MockResponse::new(200, " ".repeat(5000)), false),
        (zipped(gzip(" ".repeat(5000))), false),
        (zipped(gzip(" ".repeat(5001))), true),
        (zipped(gzip_bomb("")), true),
        (MockResponse::new(200, " ".repeat(999)).endless(), true),
    ] {
        site.serve("/", answer);
        let response = send(Request { max_bytes: 5000, ..get(&site.url("/")) }).await.unwrap();
        assert_eq!(response.body, [b' '; 5000]);
        assert_eq!(response.whole_body().err(), truncated.then_some(Error::TooLarge(5000)));
    }
    site.serve("/", zipped(b"this is not gzip at all".to_vec()));
    assert_eq!(send(get(&site.url("/"))).await.unwrap_err().name(), "bad_response");
}

#[tokio::test]
async fn one_deadline_covers_headers_and_body() {
    let site = MockSite::start().await;
    for answer in [MockResponse::silent(), MockResponse::new(200, "a start").stalling()] {
        site.serve("/", answer);
        let timeout = Duration::from_millis(200);
        let error = send(Request { timeout, ..get(&site.url("/")) }).await.unwrap_err();
        assert_eq!(error, Error::Timeout(timeout));
    }
}

#[tokio::test]
async fn transport_failures_are_named() {
    // Bound and not listening, so that no one else can have the port.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let error = send(get(&format!("http://{}/", socket.local_addr().unwrap()))).await.unwrap_err();
    assert_eq!(error, Error::ConnectionRefused);

    let authority = CertificateAuthority::generate();
    let site = MockSite::with_tls(authority.issue("127.0.0.1", -1..30)).await;
    assert_eq!(send(get(&site.url("/"))).await.unwrap_err().name(), "tls_failure");
    let plain = site.url("/").replace("https", "http");
    assert_eq!(send(get(&plain)).await.unwrap_err().name(), "bad_response");
    let trusting = Outbound::new(Settings { extra_roots: vec![authority.root()], ..settings() });
    assert_eq!(trusting.send(get(&site.url("/"))).await.unwrap().status, 404);
}
