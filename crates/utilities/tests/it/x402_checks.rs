//! The utilities that inspect an x402 server.

use delx_utilities::testing::{MockResponse, MockSite, payments};
use delx_utilities::x402::CHALLENGE_HEADER;
use serde_json::json;

use crate::charging::terms;
use crate::support::{assert_has, assert_says, run, run_on};

#[tokio::test]
async fn a_complete_server_scores_full_marks() {
    let site = MockSite::start().await;
    let challenge = terms(&site.url("/paid")).challenge("pay");
    let listed =
        json!({"tool_name": "dns", "resource": site.url("/paid"), "accepts": [payments::offer()]});
    site.serve("/paid", MockResponse::new(402, "").header(CHALLENGE_HEADER, &challenge.header))
        .serve(
            "/.well-known/x402",
            MockResponse::json(200, &json!({"resources": [listed, "/bare"]})),
        )
        .serve(
            "*",
            MockResponse::json(200, &json!({"openapi": "3.1.0", "tools": ["a", "b", "c"]})),
        );
    let arguments = json!({"url": site.url("/")});
    assert_has(
        &run("x402_resource_summary", arguments.clone()).await,
        json!({
            "resource_count": 2, "networks": ["eip155:84532"], "resources/0/tool_name": "dns",
            "resources/1/resource": "/bare",
        }),
    );
    assert_has(
        &run("x402_server_audit", arguments).await,
        json!({
            "audit_score": 100, "audit_level": "excellent", "gaps": [], "probe/reachable_count": 5,
            "probe/tool_count": 3, "probe/challenge/x402_version": 2, "probe/challenge/offers/0/amount": "1000",
        }),
    );
}

#[tokio::test]
async fn version_1_terms_are_read_from_the_body_of_a_post() {
    let site = MockSite::start().await;
    site.serve("/paid", MockResponse::json(402, &terms(&site.url("/paid")).challenge("pay").body));
    let result =
        run("x402_server_audit", json!({"url": site.url("/paid"), "method": "POST"})).await;
    assert_has(
        &result,
        json!({"audit_level": "good", "probe/challenge/x402_version": 1, "probe/challenge/warnings": []}),
    );
    assert!(site.received().iter().all(|it| (it.method == "POST") == (it.path == "/paid")));
}

#[tokio::test]
async fn terms_that_cannot_be_paid_say_why() {
    let with = |key: &str, value| {
        let mut terms = json!({
            "x402Version": 2,
            "resource": {"url": "https://a.test"},
            "accepts": [payments::offer()],
        });
        terms["accepts"][0][key] = value;
        MockResponse::json(402, &terms)
    };
    for (answer, problem) in [
        (MockResponse::new(402, "Pay up"), "no x402Version"),
        (MockResponse::new(402, "").header(CHALLENGE_HEADER, "{}"), "base64"),
        (MockResponse::json(402, &json!({"x402Version": 1, "accepts": []})), "no offer"),
        (with("amount", json!(5)), "needs amount"),
        (with("network", json!("base")), "CAIP-2"),
        (with("payTo", json!("merchant")), "not an address"),
        (with("maxTimeoutSeconds", json!(0)), "positive"),
    ] {
        assert_says(&run_on("x402_server_probe", "/", answer).await["judgement"], problem);
    }
    let odd = run_on("x402_server_probe", "/", with("amount", json!("0.01"))).await;
    assert_eq!(odd["challenge"]["warnings"].as_array().unwrap().len(), 3);
    assert_has(&odd, json!({"challenge/valid": true}));
}

#[tokio::test]
async fn a_site_that_answers_everything_with_its_front_page_scores_nothing() {
    let result = run_on("x402_server_audit", "*", MockResponse::html("<html>Welcome")).await;
    assert_has(
        &result,
        json!({"audit_score": 0, "probe/reachable_count": 0, "probe/challenge": null}),
    );
}
