//! What holds for all the utilities that take a URL.

use std::collections::HashSet;

use delx_utilities::Outbound;
use delx_utilities::testing::{MockResponse, MockSite, settings};
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{assert_has, assert_says, gzip_bomb, run, run_with, utilities};

async fn on_all(arguments: Value, except: &str) -> Vec<Value> {
    let fetching =
        utilities().into_iter().filter(|it| it.input_schema["properties"]["url"].is_object());
    let runs = fetching.filter(|it| it.name != except).map(|it| run(it.name, arguments.clone()));
    join_all(runs).await
}

#[test]
fn each_is_listed_once_with_its_published_spellings() {
    let all = utilities();
    assert_eq!((all.len(), all.iter().map(|it| it.name).collect::<HashSet<_>>().len()), (19, 19));
    for utility in all {
        let expected = match utility.name {
            "jwt_inspect" => json!({"required": ["token"], "properties/token/x-secret": true}),
            "dns_lookup" => json!({"required": ["domain"], "properties/domain/x-aliases/3": "url"}),
            name => json!({
                "required": ["url"],
                "properties/url/x-aliases": ["uri", "target", "link", "website", "domain", "host"],
                "properties/timeout/default": if name == "url_health" { 5 } else { 8 },
            }),
        };
        assert_has(&utility.input_schema, expected);
    }
}

#[tokio::test]
async fn a_blocked_target_is_a_failure_and_is_never_contacted() {
    let site = MockSite::off_limits().await;
    for failure in on_all(json!({"url": site.url("/")}), "").await {
        assert_has(&failure, json!({"error_name": "blocked_address", "reachable": false}));
        assert_says(&failure["url"], &site.url("/"));
    }
    assert!(site.received().is_empty());
}

#[tokio::test]
async fn a_silent_target_is_a_timeout() {
    // The system completes connections to a listener that never accepts them.
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = listener.local_addr().unwrap().to_string();
    for failure in on_all(json!({"url": url, "timeout": 1}), "").await {
        assert_has(&failure, json!({"error_name": "timeout"}));
    }
}

#[tokio::test]
async fn a_failing_target_is_a_result() {
    let site = MockSite::start().await;
    site.serve("*", MockResponse::new(500, b"\xff\xfe\0 broken".as_slice()));
    for result in on_all(json!({"url": site.url("/")}), "tls_inspect").await {
        assert!(result["judgement"].is_string() && result["error_name"].is_null(), "{result}");
    }
}

#[tokio::test]
async fn an_oversized_target_gives_a_small_result_or_says_so() {
    let site = MockSite::start().await;
    let bomb = MockResponse::new(200, gzip_bomb("")).header("content-encoding", "gzip");
    let url = site.serve("*", bomb).url("/");
    for utility in utilities()
        .iter()
        .filter(|it| !["dns_lookup", "tls_inspect", "jwt_inspect"].contains(&it.name))
    {
        let reply = run(utility.name, json!({"url": url})).await;
        assert!(reply["judgement"].is_string() || reply["error_name"] == "too_large", "{reply}");
        assert!(reply.to_string().len() < 4000, "{reply}");
    }
}

#[tokio::test]
async fn checks_beyond_the_memory_allowance_are_told_to_come_back() {
    let site = MockSite::start().await;
    let arguments = json!({"url": site.serve("*", MockResponse::silent()).url("/"), "timeout": 3});
    let outbound = Outbound::new(settings());
    let replies =
        join_all((0..10).map(|_| run_with(&outbound, "openapi_summary", arguments.clone()))).await;
    assert_has(&replies[0], json!({"error_name": "timeout"}));
    assert_has(&replies[9], json!({"error_name": "busy"}));
}
