//! Opens what each release stored. `scripts/make-fixture.py` wrote the fixtures, and none may ever
//! be changed. They pin events, exports and behaviour, but no projection.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use delx_domain::alert::Subscription;
use delx_domain::health::{HeartbeatState, Sample};
use delx_domain::trace::SpanFailure;
use delx_domain::{Event, EventType, Timestamp, TraceId};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::harness::{AUTH, Client, RECOVER, Site, text};

fn fixtures(site: &Site) -> Vec<PathBuf> {
    let releases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/releases"));
    let folder = site.0.pick("postgres", "sqlite");
    releases.unwrap().map(|release| release.unwrap().path().join(folder)).collect()
}

fn is_of_first_release(fixture: &Path) -> bool {
    fixture.parent().unwrap().ends_with("0.1.0")
}

async fn restored(fixture: &Path) -> Site {
    let site = Site::new().await;
    if fixture.ends_with("postgres") {
        site.0.tamper(&fs::read_to_string(fixture.join("dump.sql")).unwrap()).await.unwrap();
    } else {
        fs::copy(fixture.join("delx.db"), site.0.folder.path().join("delx.db")).unwrap();
    }
    site
}

/// The lines of an export that hold events. The other lines name the signer, which differs between
/// exports.
fn events(export: &str) -> Vec<Value> {
    let lines = export.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines.filter(|line| line.get("digest").is_some()).collect()
}

/// Asserts that the fixture's record can be read. It checks nothing that expires, because a fixture
/// grows old.
async fn assert_remembered(client: &Client) {
    let ask = async |tool, mut arguments: Value| {
        arguments["agent_id"] = "ada".into();
        client.call(tool, arguments).await
    };
    let resumed = ask("resume_session", json!({})).await;
    assert_eq!(
        (&resumed["agent_id"], &resumed["capsule"]["next"]),
        (&json!("Ada"), &json!("Batch 7"))
    );
    let seal =
        ask("recall_recognition_seal", json!({"session_id": resumed["resumed_session_id"]})).await;
    assert_eq!(seal["seal"]["recognition_text"], "Steady 語🙂\0 work");
    assert_eq!(ask("search_witness_memory", json!({"query": "marzipan"})).await["count"], 1);
    let lessons = ask("get_fleet_wisdom", json!({"include_expired": true})).await;
    assert_eq!(lessons["fleet_wisdom"][0]["wisdom_snippet"], "Renew early");
    let advice = ask(RECOVER, json!({"incident_summary": AUTH})).await;
    assert!(text(&advice["action"]["text"]).contains("Renewed it in the vault"), "{advice}");
}

/// Whether `now` has every key and value of `then`. A later release may add keys.
fn contains_all(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(key, value)| contains_all(&now[key], value)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len()
                && now.iter().zip(then).all(|(now, then)| contains_all(now, then))
        }
        _ => now == then,
    }
}

async fn assert_read_whole<T: Serialize + DeserializeOwned>(site: &Site, sql: &'static str) {
    let rows = site.0.dump(sql).await.unwrap();
    assert!(!rows.is_empty(), "{sql}");
    for stored in rows {
        let read = json!(serde_json::from_str::<T>(&stored).unwrap());
        assert!(contains_all(&read, &stored.parse().unwrap()), "{stored} became {read}");
    }
}

/// Asserts that the rows outside the record can be read: a stored reply, a task and a webhook. The
/// caller must first move their timestamps forward, since they expire.
async fn assert_work_is_still_open(cy: &Client, export: &str) {
    let limited = "HTTP 429, retry after 30 s";
    let first = cy.call(RECOVER, json!({"incident_summary": limited, "idempotency_key": "once"}));
    let first = first.await["incident"].take();
    assert!(export.contains(text(&first["id"])) && first["occurrences"] == 1, "{first}");

    let message = json!({"messageId": "m1", "role": "ROLE_USER", "parts": [{"text": "Another"}]});
    let task = cy.a2a("SendMessage", json!({"message": message})).await["result"]["task"].take();
    assert_eq!(task["history"][0]["parts"][0]["text"], "Hello from A2A");
    assert_eq!(task["artifacts"][0]["parts"][0]["data"]["agent_id"], "cy");

    let listed = cy.call("wellness_webhook", json!({"list": true})).await;
    assert_eq!(listed["items"][0]["last_delivery"]["status"], 405, "{listed}");
}

/// Asserts that what the second release added outside the record can be read.
async fn assert_settings_are_kept(site: &Site, cy: &Client) {
    let keys = site.run(&["key", "list"]).await;
    let viewer = keys.lines().find(|line| line.contains("Wall")).unwrap();
    assert!(viewer.contains("viewer") && viewer.contains("2099"), "{keys}");
    let pinned = site.run(&["explain", "--fleet", "team", "The volume is read-only"]).await;
    assert!(pinned.contains("Page the storage team"), "{pinned}");
    let reply = cy.call(RECOVER, json!({"incident_summary": "No invoice for CUST-4471"})).await;
    assert_eq!(reply["incident"]["headline"], "No invoice for [redacted]");

    let task = cy.a2a("ListTasks", json!({})).await["result"]["tasks"][0]["id"].take();
    let pushes = cy.a2a("ListTaskPushNotificationConfigs", json!({"taskId": task})).await;
    assert!(text(&pushes["result"]["configs"][0]["url"]).ends_with("/healthz"), "{pushes}");
}

#[tokio::test]
async fn every_released_store_opens_whole() {
    for fixture in fixtures(&Site::new().await) {
        let site = restored(&fixture).await;
        let read = |name| fs::read_to_string(fixture.join(name)).unwrap();
        let (export, new_key) = (read("export.jsonl"), site.0.folder.path().join("new.pem"));
        let again = ["export", "--fleet", "team", "--signing-key-file", new_key.to_str().unwrap()];
        assert_eq!(events(&site.run(&again).await), events(&export));

        assert_read_whole::<Sample>(&site, "SELECT state FROM delx.samples").await;
        assert_read_whole::<HeartbeatState>(&site, "SELECT state FROM delx.pulses").await;
        assert_read_whole::<Subscription>(&site, "SELECT state FROM delx.webhooks").await;

        if !is_of_first_release(&fixture) {
            assert_read_whole::<(TraceId, SpanFailure)>(
                &site,
                "SELECT state FROM delx.failed_spans",
            )
            .await;
        }

        let now = Timestamp::now().millis();
        let renew = format!(
            "UPDATE delx.idempotency SET expires_at = {now} * 2; UPDATE delx.outbox SET due_at = NULL;
             UPDATE delx.tasks SET updated_at = {now}"
        );
        site.0.tamper(&renew).await.unwrap();
        let server = site.serve(&[("DELX_ACCESS", "private")]).await;
        let clients = Vec::from_iter(read("credentials.txt").lines().map(|it| server.bearing(it)));
        let [operator, ada, cy] = &clients[..] else { panic!("a key and two tokens") };
        assert_remembered(operator).await;
        assert_remembered(ada).await;
        assert_work_is_still_open(cy, &export).await;
        let mut chains = 3;
        if !is_of_first_release(&fixture) {
            assert_settings_are_kept(&site, cy).await;
            chains = 5;
        }
        assert!(site.run(&["verify"]).await.starts_with(&format!("verified: {chains} chains")));
    }
}

#[tokio::test]
async fn no_projection_of_a_released_store_is_read() {
    for fixture in fixtures(&Site::new().await) {
        let site = restored(&fixture).await;
        let bytes = site.0.pick(r"'\xc1'", "x'c1'");
        let garble = format!(
            "UPDATE delx.streams SET session = {bytes}; UPDATE delx.sessions SET state = {bytes};
             UPDATE delx.incidents SET state = {bytes}; UPDATE delx.votes SET state = '?';
             UPDATE delx.lessons SET state = '?'; UPDATE delx.bookmarks SET position = 1"
        );
        site.0.tamper(&garble).await.unwrap();
        if !is_of_first_release(&fixture) {
            // This is how a later release finds the store, once it has changed a projection.
            site.0.tamper("UPDATE delx.projections SET version = version - 1").await.unwrap();
        }
        let server = site.serve(&[("DELX_ACCESS", "private")]).await;
        server.wait_for_rebuild().await;
        let credentials = fs::read_to_string(fixture.join("credentials.txt")).unwrap();
        assert_remembered(&server.bearing(credentials.lines().next().unwrap())).await;
    }
}

/// Release 0.1.0 does not check the store's version while it runs, so its SQL statements must fail
/// on an upgraded store.
#[tokio::test]
async fn the_first_release_can_use_no_head_and_no_tally_of_an_upgraded_store() {
    let fixtures = fixtures(&Site::new().await);
    let first = fixtures.iter().find(|fixture| is_of_first_release(fixture));
    let site = restored(first.unwrap()).await;
    let statements = [
        "SELECT state FROM delx.streams",
        "UPDATE delx.streams SET state = state",
        "DELETE FROM delx.tally_log WHERE changes = ''",
    ];
    for sql in statements {
        site.0.tamper(sql).await.unwrap();
    }
    site.run(&["rebuild"]).await;
    for sql in statements {
        assert!(site.0.tamper(sql).await.is_err(), "{sql}");
    }
}

#[tokio::test]
async fn every_released_export_imports() {
    for fixture in fixtures(&Site::new().await) {
        let site = Site::new().await;
        site.run(&["import", fixture.join("export.jsonl").to_str().unwrap()]).await;
        assert_remembered(&*site.serve(&[]).await).await;
    }
}

#[tokio::test]
async fn every_type_of_event_is_in_a_fixture_and_is_read_with_no_key_lost() {
    let exports =
        fixtures(&Site::new().await).into_iter().map(|fixture| fixture.join("export.jsonl"));
    let mut held = BTreeSet::new();
    for event in exports.flat_map(|export| events(&fs::read_to_string(export).unwrap())) {
        let event_type: EventType = text(&event["type"]).parse().unwrap();
        let Some(stored) = event["payload"].as_str() else { continue };
        let read = Event::parse(event_type, stored).unwrap().payload().unwrap();
        assert!(
            contains_all(&read.parse().unwrap(), &stored.parse().unwrap()),
            "{stored} became {read}"
        );
        held.insert(event_type);
    }
    assert_eq!(Vec::from_iter(held), EventType::VARIANTS);
}
