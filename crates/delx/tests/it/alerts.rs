//! Heartbeats and webhooks over HTTP. The Standard Webhooks library checks the signatures.

use delx_utilities::testing::{MockResponse, MockSite as Receiver, ReceivedRequest};
use reqwest::Method;
use serde_json::{Value, json};
use standardwebhooks::Webhook;

use crate::harness::{AUTH, RECOVER, Server, Site, text};
use crate::load::eventually;
use crate::workstation::Workstation;

const ALLOW: (&str, &str) = ("DELX_OUTBOUND_ALLOW", "127.0.0.1");
const ALL_WEBHOOKS: &str = "/api/v1/fleet/*/webhooks";

/// Asserts that the delivery's signature is valid, and returns its body.
fn verified(request: &ReceivedRequest, secret: &Value) -> Value {
    let library = Webhook::new(text(secret)).unwrap();
    library.verify(&request.body, &request.headers).unwrap();
    assert!(library.verify(&request.body[1..], &request.headers).is_err());
    serde_json::from_slice(&request.body).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_webhook_survives_a_receiver_outage_and_a_server_restart() {
    let mut server = Server::start(&[ALLOW, ("LOG_LEVEL", "debug")]).await;
    let receiver = Receiver::start().await;
    receiver.serve("/hook", MockResponse::new(503, "down"));
    let subscription = json!({"callback_url": receiver.url("/hook"), "events": ["incident"]});
    let secret = server.post(ALL_WEBHOOKS, subscription).await.json["secret"].take();
    let advice = server.call(RECOVER, json!({"agent_id": "ada", "incident_summary": AUTH})).await;
    let listed = async |server: &Server| server.get(ALL_WEBHOOKS).await.json["items"][0].take();
    let was_tried = async || listed(&server).await["last_delivery"]["status"] == 503;
    eventually("a delivery fails", was_tried).await;
    assert!(!server.get(ALL_WEBHOOKS).await.text.contains(text(&secret)));
    server.process.kill().await.unwrap();

    receiver.serve("/hook", MockResponse::new(200, ""));
    // The restarted server has another signing key, as a second replica may.
    let key = server.site.0.folder.path().join("other.pem");
    let restarted =
        server.site.serve(&[ALLOW, ("DELX_SIGNING_KEY_FILE", key.to_str().unwrap())]).await;
    eventually("it is delivered", async || listed(&restarted).await["pending"] == 0).await;
    assert_eq!(listed(&restarted).await["last_delivery"]["delivered"], true);

    let received = receiver.received();
    assert!(received.len() >= 2);
    for request in &received {
        assert_eq!(request.headers["webhook-id"], received[0].headers["webhook-id"]);
        assert_eq!(verified(request, &secret)["data"]["incident_id"], advice["incident"]["id"]);
    }
    assert!(!(server.log() + &restarted.log()).contains(text(&secret)));
}

#[tokio::test(flavor = "multi_thread")]
async fn what_a_hook_raises_with_no_server_is_sent_when_one_starts() {
    let (station, receiver) = (Workstation::new().with(ALLOW.0, ALLOW.1), Receiver::start().await);
    receiver.serve("/", MockResponse::new(200, ""));
    let subscription =
        json!({"callback_url": receiver.url("/"), "events": ["incident"]}).to_string();
    let created: Value = serde_json::from_str(
        &station.ok(&["call", "wellness_webhook", &subscription, "--json"]).await,
    )
    .unwrap();
    let failure = json!({
        "hook_event_name": "PostToolUseFailure",
        "session_id": "one",
        "tool_name": "Bash",
        "tool_input": {"command": "make deploy"},
        "error": AUTH,
    });
    assert_eq!(station.run(&["hook", "claude-code"], &failure.to_string()).await.stderr, "");

    let data = station.home("data");
    let embedded = [ALLOW, ("DELX_DATA_DIR", data.to_str().unwrap()), ("DATABASE_URL", "")];
    let _server = Site::new().await.serve(&embedded).await;
    eventually("an alert arrives", async || !receiver.received().is_empty()).await;
    assert_eq!(verified(&receiver.received()[0], &created["secret"])["tool"], "report_host_event");
}

#[tokio::test(flavor = "multi_thread")]
async fn both_heartbeat_bundles_are_beats_and_their_absence_is_an_alert() {
    let (server, receiver) = (Server::start(&[ALLOW]).await, Receiver::start().await);
    receiver.serve("/", MockResponse::new(200, ""));
    let subscription = json!({"callback_url": receiver.url("/"), "events": ["agent_silent"]});
    let secret = server.post(ALL_WEBHOOKS, subscription).await.json["secret"].take();

    let ada = server.registered("ada").await;
    let params = json!({"interval_seconds": 5, "metrics": {"queue_depth": 500}});
    let bundle = ada.a2a("heartbeat/bundle", params).await["result"].take();
    assert_eq!((&bundle["status"], &bundle["health"]), (&json!("completed"), &json!("degraded")));
    let beat = ada
        .post("/api/v1/heartbeat-bundle", json!({"session_id": bundle["session_id"]}))
        .await
        .json;
    assert_eq!(
        json!([beat["status"], beat["score"], beat["severity"]]),
        json!(["degraded", 50, "low"])
    );
    assert!(text(&beat["session_expires_at"]) > text(&bundle["session_expires_at"]));

    eventually("an alert arrives", async || !receiver.received().is_empty()).await;
    let alert = verified(&receiver.received()[0], &secret);
    assert_eq!(json!([alert["event"], alert["agent_id"]]), json!(["agent_silent", "ada"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn only_a_fleets_own_key_manages_its_webhooks() {
    const OPS: &str = "/api/v1/fleet/ops/webhooks";
    let server = Server::start(&[ALLOW, ("DELX_ACCESS", "public")]).await;
    let (home, receiver) =
        (server.bearing(&server.site.fleet_key("home").await), Receiver::start().await);
    receiver.serve("/", MockResponse::new(200, ""));
    let subscription = json!({"callback_url": receiver.url("/")});
    let created = home.post(OPS, &subscription).await.json;
    assert_eq!(
        json!([created["item"]["threshold"], created["item"]["cooldown_min"]]),
        json!([35, 30])
    );
    let (one, test) = (format!("{OPS}/{}", text(&created["item"]["id"])), format!("{OPS}/test"));

    let other = server.bearing(&server.site.fleet_key("other").await);
    for (client, status) in
        [(&server.client, 401), (&home.registered("ada").await, 403), (&other, 404)]
    {
        assert_eq!(
            client.try_send(Method::DELETE, &one, String::new()).await.unwrap().status,
            status
        );
        assert_eq!(client.post(&test, "").await.status, status);
        assert!(!client.get(OPS).await.text.contains(&receiver.url("/")));
    }
    assert_eq!(server.post(OPS, &subscription).await.status, 401);

    assert_eq!(home.post(&test, "").await.json["delivered"], 1);
    let [request] = &receiver.received()[..] else { panic!() };
    assert_eq!(verified(request, &created["secret"])["event"], "test");
    assert_eq!(home.get("/api/v1/fleet/night/webhooks").await.json["count"], 0);
    assert_eq!(home.get(ALL_WEBHOOKS).await.json["items"][0]["last_delivery"]["event"], "test");

    // The outbound guard checks the address at each delivery, and not only when the webhook is
    // created.
    let strict = server.site.serve(&[]).await;
    let key = strict.bearing(&server.site.fleet_key("home").await);
    assert_eq!(key.post(&test, "").await.json["delivered"], 0);
    assert_eq!(key.post(OPS, &subscription).await.status, 400);
    assert_eq!(receiver.received().len(), 1);

    assert_eq!(home.try_send(Method::DELETE, &one, String::new()).await.unwrap().status, 200);
    assert_eq!(home.get(OPS).await.json["count"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_path_with_no_controller_is_the_whole_fleets() {
    const BARE: &str = "/api/v1/fleet/webhooks";
    let (server, receiver) = (Server::start(&[ALLOW]).await, Receiver::start().await);
    receiver.serve("/", MockResponse::new(200, ""));
    server.post(BARE, json!({"callback_url": receiver.url("/")})).await;
    for (path, count) in [(BARE, 1), (ALL_WEBHOOKS, 1), ("/api/v1/fleet/webhooks/webhooks", 0)] {
        assert_eq!(server.get(path).await.json["count"], count, "{path}");
    }
    assert_eq!(server.post(&format!("{BARE}/test"), "").await.json["delivered"], 1);
}
