//! What each release stored, opened by this one. `scripts/make-fixture.py` wrote the fixtures, and
//! none may ever be changed.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use delx_domain::EventType;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::harness::{AUTH, Client, RECOVER, Site, text};

fn fixtures(site: &Site) -> Vec<PathBuf> {
    let releases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/releases"));
    let folder = site.0.pick("postgres", "sqlite");
    releases.unwrap().map(|release| release.unwrap().path().join(folder)).collect()
}

/// The lines that hold events. The others name their signer, which differs.
fn events(export: &str) -> Vec<Value> {
    let lines = export.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines.filter(|line| line.get("digest").is_some()).collect()
}

/// Only what never lapses, since a fixture grows old.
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

#[tokio::test]
async fn every_released_store_opens_whole() {
    for fixture in fixtures(&Site::new().await) {
        let (site, read) =
            (Site::new().await, |name| fs::read_to_string(fixture.join(name)).unwrap());
        if fixture.ends_with("postgres") {
            site.0.tamper(&read("dump.sql")).await.unwrap();
        } else {
            fs::copy(fixture.join("delx.db"), site.0.folder.path().join("delx.db")).unwrap();
        }
        assert_eq!(
            events(&site.run(&["export", "--fleet", "team"]).await),
            events(&read("export.jsonl"))
        );

        let server = site.serve(&[("DELX_ACCESS", "private")]).await;
        for credential in read("credentials.txt").lines() {
            assert_remembered(&server.bearing(credential)).await;
            site.run(&["rebuild"]).await;
        }
        assert!(site.run(&["verify"]).await.starts_with("verified: 2 chains"));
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
async fn the_fixtures_hold_every_type_of_event() {
    let exports =
        fixtures(&Site::new().await).into_iter().map(|fixture| fixture.join("export.jsonl"));
    let events = exports.flat_map(|export| events(&fs::read_to_string(export).unwrap()));
    let held: BTreeSet<EventType> =
        events.map(|event| text(&event["type"]).parse().unwrap()).collect();
    assert_eq!(Vec::from_iter(held), EventType::VARIANTS);
}
