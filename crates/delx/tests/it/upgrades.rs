//! The server and the commands on a store whose projections are of an earlier version.

use std::time::Duration;

use delx_domain::signing::SigningKey;
use delx_store::testing::Scratch;
use delx_store::{Location, Store};
use delx_tools::{RequestContext, Service, Settings, object};
use serde_json::json;

use crate::harness::{AUTH, RECOVER, Server, Site};
use crate::workstation::Workstation;

impl Server {
    pub async fn wait_for_rebuild(&self) {
        loop {
            let ready = self.get("/readyz").await;
            assert_eq!(ready.status, 200, "{}", ready.text);
            if ready.json["rebuilding"] == false {
                return;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }
}

/// A store in the middle of its rebuild, with a failure of agent `bo` in the queue.
async fn with_queued_failure() -> Site {
    let site = Site::new().await;
    site.serve(&[]).await.call(RECOVER, json!({"agent_id": "ada", "incident_summary": AUTH})).await;
    site.0.outdate().await.unwrap();
    let store = Store::open(&site.0.location).await.unwrap();
    let settings = Settings::local(String::new(), SigningKey::from([7; 32]));
    let service =
        Service::start(store.clone(), delx_tools::protocol_tools(), settings).await.unwrap();
    let event = json!({
        "agent_id": "bo", "event": "failure", "operation": {"tool": "Bash"}, "text": "marzipan",
    });
    let reply = service.call(&RequestContext::default(), "report_host_event", object(event)).await;
    assert_eq!(reply.error, None);
    store.close().await;
    site
}

#[tokio::test]
async fn a_server_rebuilds_in_the_background_and_then_runs_the_queue() {
    let site = with_queued_failure().await;
    assert!(site.run(&["verify"]).await.starts_with("verified: 1 chain"));
    let server = site.serve(&[]).await;
    server.wait_for_rebuild().await;
    while !server.log().contains("rebuilt the projections") {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    assert!(server.log().contains("rebuilding the projections"));
    assert!(site.run(&["verify"]).await.starts_with("verified: 2 chains"));
}

#[tokio::test]
async fn export_and_erase_reach_queued_events() {
    let export = ["export", "--agent", "bo"];
    assert!(with_queued_failure().await.run(&export).await.contains("marzipan"));

    let site = with_queued_failure().await;
    site.run(&["erase", "--agent", "bo"]).await;
    assert!(!site.run(&export).await.contains("marzipan"));
    for file in site.0.folder.path().read_dir().unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("marzipan"));
    }
}

#[tokio::test]
async fn a_hook_rebuilds_a_small_store_and_gives_its_usual_answer() {
    let station = Workstation::new();
    let start = json!({"hook_event_name": "SessionStart", "session_id": "one"}).to_string();
    let hook = async || station.run(&["hook", "claude-code"], &start).await.stdout;
    hook().await;
    station.ok(&["call", "leave_hive_note", r#"capsule={"goal": "Ship the marzipan"}"#]).await;

    let location = Location::Embedded(station.home("data"));
    let scratch = Scratch { location, folder: tempfile::tempdir().unwrap() };
    scratch.outdate().await.unwrap();
    assert!(hook().await.contains("Ship the marzipan"));

    scratch.outdate().await.unwrap();
    assert_eq!(station.resume().await["capsule"]["goal"], "Ship the marzipan");
}
