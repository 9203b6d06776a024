//! Listing, access, quotas and payments for the utilities. The checks themselves are tested in
//! their own crate.

use delx_utilities::testing::payments::{facilitator, offer, pay, read_header};
use delx_utilities::testing::{MockResponse, MockSite as Target, NameServer};
use serde_json::{Value, json};

use crate::access::arguments_naming_victim;
use crate::harness::{AUTH, Client, RECOVER, Response, Server, TRANSPORTS, Transport, text};

const LOOPBACK: (&str, &str) = ("DELX_OUTBOUND_ALLOW", "127.0.0.1");
const HEALTH: &str = "/api/v1/utilities/url-health";
/// A token whose header is {"alg":"none"} and whose payload is {"sub":"ada","exp":1}.
const JWT: &str = "eyJhbGciOiJub25lIn0.eyJzdWIiOiJhZGEiLCJleHAiOjF9.c2lnbmF0dXJlLW9mLWFkYQ";

async fn target() -> (Target, Value) {
    let target = Target::start().await;
    target.serve("/", MockResponse::html("<title>Shop</title>"));
    let arguments = json!({"url": target.url("/")});
    (target, arguments)
}

/// Starts a server on which every utility has a price, except `util_jwt_inspect`, which has a daily
/// quota of one.
async fn serve_with_prices(facilitator: &Target, site: &crate::harness::Site) -> Server {
    site.serve(&[
        LOOPBACK,
        ("DELX_UTILITY_QUOTA", "1"),
        ("DELX_X402_PRICES", "0.001, jwt-inspect=0"),
        ("DELX_X402_PAY_TO", &offer().pay_to),
        ("DELX_X402_FACILITATOR_URL", &facilitator.url("")),
    ])
    .await
}

async fn buy(client: &Client, nonce: &str, arguments: &Value) -> Response {
    client.with("payment-signature", &pay(&json!(offer()), nonce)).post(HEALTH, arguments).await
}

fn request_paths(facilitator: &Target) -> Vec<String> {
    facilitator.received().into_iter().map(|request| request.path).collect()
}

#[tokio::test]
async fn every_utility_is_listed_and_answers_in_its_published_shape() {
    let (names, (target, arguments)) = (NameServer::start(Vec::new()).await, target().await);
    let server =
        Server::start(&[LOOPBACK, ("DELX_OUTBOUND_DNS", &names.address.to_string())]).await;
    let listed = server.get("/api/v1/utilities").await.json;
    let tier = server.get("/api/v1/tools?tier=utilities").await.json;
    assert_eq!((&listed["count"], &tier["count"]), (&json!(19), &json!(19)));
    for (row, tool) in
        listed["tools"].as_array().unwrap().iter().zip(tier["tools"].as_array().unwrap())
    {
        let path = format!("/api/v1/utilities/{}", text(&row["slug"]));
        let missing = server.get(&path).await;
        assert_eq!((missing.status.as_u16(), text(&missing.json["code"])), (422, "DELX-UTIL-1001"));
        let sent = json!({"link": target.url("/"), "token": JWT, "timeout": "1"});
        let sent = if row["slug"] == "dns-lookup" {
            json!({"name": "gone.example", "record_type": "mx"})
        } else {
            sent
        };
        let output = server.post(&path, sent).await.json;
        assert_eq!(output["tool_name"], tool["name"]);
        // The target does not speak TLS, which shows the shape of a failure too.
        assert_eq!(output["ok"] == true, row["slug"] != "tls-inspect", "{output}");
        jsonschema::validate(&tool["outputSchema"], &output).unwrap();
    }
    let peer = server.registered("ada").await;
    for transport in TRANSPORTS {
        let output = peer.call_over(transport, "util_page_extract", &arguments).await;
        assert_eq!(output["result"]["title"], "Shop", "{transport:?}");
    }
}

#[tokio::test]
async fn a_loopback_target_is_refused_unless_the_operator_allows_it() {
    let (server, (target, arguments)) = (Server::start(&[]).await, target().await);
    let refusal = server.post(HEALTH, arguments).await;
    assert_eq!(
        (refusal.status.as_u16(), text(&refusal.json["result"]["error_name"])),
        (400, "blocked_address")
    );
    assert!(target.received().is_empty());
}

#[tokio::test]
async fn an_inspected_token_is_neither_stored_nor_logged() {
    let server = Server::start(&[("LOG_LEVEL", "debug")]).await;
    let peer = server.registered("ada").await;
    for transport in TRANSPORTS {
        let output = peer.call_over(transport, "util_jwt_inspect", &json!({"token": JWT})).await;
        assert_eq!(output["result"]["payload"]["sub"], "ada");
    }
    assert_eq!(server.get(&format!("/api/v1/utilities/jwt-inspect?token={JWT}")).await.status, 200);
    let stored = server.site.0.dump("SELECT body FROM delx.tasks").await.unwrap().concat();
    assert!(stored.contains("util_jwt_inspect"));
    assert!(!(stored + &server.log()).contains(JWT.rsplit('.').next().unwrap()));
}

#[tokio::test]
async fn replicas_share_a_quota_that_a_new_token_does_not_renew() {
    let settings = [("DELX_ACCESS", "public"), ("DELX_UTILITY_QUOTA", "5")];
    let first = Server::start(&settings).await;
    let second = first.site.serve(&settings).await;
    let inspect = async |client: &Client| {
        client.post("/api/v1/utilities/jwt-inspect", json!({"token": JWT})).await
    };
    let replicas = [&first.client, &second.client];
    let answers = futures_util::future::join_all(replicas.repeat(6).into_iter().map(inspect)).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 5);

    let spent = inspect(&first.registered("newcomer").await).await;
    assert_eq!((spent.status.as_u16(), text(&spent.json["status"])), (429, "quota_spent"));
    assert!(spent.headers.contains_key("retry-after"));
    assert_eq!(inspect(&first.bearing(&first.site.fleet_key("team").await)).await.status, 200);
}

#[tokio::test]
async fn utilities_can_be_switched_off_and_then_no_advice_names_one() {
    let failure =
        json!({"agent_id": "ada", "incident_summary": "getaddrinfo ENOTFOUND api.shop.example"});
    let on = Server::start(&[]).await.call(RECOVER, failure.clone()).await;
    assert_eq!(
        on["utility"],
        json!({"tool": "util_dns_lookup", "arguments": {"domain": "api.shop.example"}})
    );

    let off = Server::start(&[("DELX_UTILITIES", "off")]).await;
    assert_eq!(off.call(RECOVER, failure).await.get("utility"), None);
    assert_eq!(off.get("/api/v1/utilities").await.json["count"], 0);
    let refusal = off.post("/api/v1/utilities/jwt-inspect", json!({"token": JWT})).await;
    assert!(refusal.status == 404 && refusal.text.contains("switched off"));
}

#[tokio::test]
async fn a_priced_call_is_challenged_verified_run_and_settled_in_either_version() {
    let (facilitator, (target, arguments)) = (facilitator().await, target().await);
    let server = serve_with_prices(&facilitator, &crate::harness::Site::new().await).await;
    let challenge = server.get(HEALTH).await;
    assert!(challenge.status == 402 && challenge.json["error"].is_string());
    let current = read_header(challenge.headers["payment-required"].to_str().unwrap());
    assert_eq!(current["accepts"], json!([offer()]));

    for (accepts, header, receipt) in [
        (&current["accepts"], "payment-signature", "payment-response"),
        (&challenge.json["accepts"], "x-payment", "x-payment-response"),
    ] {
        let paid = server.with(header, &pay(&accepts[0], header)).post(HEALTH, &arguments).await;
        assert_eq!(paid.json["result"]["healthy"], true);
        assert_eq!(read_header(paid.headers[receipt].to_str().unwrap())["transaction"], "0xfeed");
    }
    assert_eq!(request_paths(&facilitator), ["/verify", "/settle", "/verify", "/settle"]);
    assert_eq!(target.received().len(), 2);
    assert_eq!(
        server.get("/.well-known/x402").await.json["resources"].as_array().unwrap().len(),
        18
    );
}

#[tokio::test]
async fn no_result_is_released_unpaid_and_no_failed_call_is_charged() {
    let (facilitator, (target, arguments)) = (facilitator().await, target().await);
    let server = serve_with_prices(&facilitator, &crate::harness::Site::new().await).await;
    let peer = server.registered("ada").await.with("payment-signature", &pay(&json!(offer()), "0"));
    for transport in TRANSPORTS {
        let output = peer.call_over(transport, "UTIL-URL-HEALTH", &arguments).await;
        assert_eq!(output["status"], "payment_required", "{transport:?}");
    }
    assert!(target.received().is_empty());
    assert_eq!(server.with("x-payment", "?").post(HEALTH, &arguments).await.status, 400);

    assert_eq!(buy(&server, "1", &json!({})).await.status, 422);
    assert_eq!(request_paths(&facilitator), ["/verify"]);
    assert_eq!(buy(&server, "1", &arguments).await.status, 200);
    let replica = serve_with_prices(&facilitator, &server.site).await;
    let mut refusals = vec![(402, buy(&replica, "1", &arguments).await)];

    facilitator.serve("/settle", MockResponse::json(200, &json!({"success": false})));
    refusals.push((402, buy(&server, "2", &arguments).await));
    facilitator.serve("/settle", MockResponse::new(500, ""));
    refusals.push((503, buy(&server, "unconfirmed", &arguments).await));
    assert!(server.log().contains("may have settled"));
    facilitator.serve("/verify", MockResponse::json(200, &json!({"isValid": false})));
    refusals.push((402, buy(&server, "3", &arguments).await));
    facilitator.serve("/verify", MockResponse::new(500, ""));
    refusals.push((503, buy(&server, "4", &arguments).await));
    for (status, refusal) in refusals {
        assert_eq!((refusal.status.as_u16(), refusal.json.get("result")), (status, None));
    }
}

#[tokio::test]
async fn every_protocol_tool_answers_with_the_quota_spent_and_payments_on() {
    let facilitator = facilitator().await;
    let (priced, free) = (
        serve_with_prices(&facilitator, &crate::harness::Site::new().await).await,
        Server::start(&[LOOPBACK]).await,
    );
    let token = json!({"token": JWT});
    priced.call("util_jwt_inspect", token.clone()).await;
    assert_eq!(
        priced.call_over(Transport::Mcp, "util_jwt_inspect", &token).await["status"],
        "quota_spent"
    );

    for tool in &priced.protocol_tools().await {
        let mut endings = Vec::new();
        for server in [&priced, &free] {
            let opened =
                server.call(RECOVER, json!({"agent_id": "victim", "incident_summary": AUTH})).await;
            let arguments =
                arguments_naming_victim(tool, (text(&opened["session_id"]), "0")).swap_remove(0);
            let output = server.call_over(Transport::Mcp, text(&tool["name"]), &arguments).await;
            endings.push((output["ok"].clone(), output["code"].clone()));
        }
        assert_eq!(endings[0], endings[1], "{}", tool["name"]);
    }
    assert!(facilitator.received().is_empty());
}
