use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use delx_domain::{Event, Timestamp};
use delx_store::Store;
use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::harness::{Client, RECOVER, Server, Site};

const WRITERS: usize = 32;

/// Writes until the server is gone. Returns what was acknowledged, and the write that was not.
async fn write_until_killed(
    client: Client,
    writer: usize,
    progress: Arc<AtomicUsize>,
) -> (Vec<String>, String) {
    let mut acknowledged = Vec::new();
    for round in 0..10_000 {
        let text = format!("writer {writer} failed in round {round}");
        match client
            .try_send(
                Method::POST,
                &format!("/api/v1/tools/{RECOVER}"),
                report(writer, &text).to_string(),
            )
            .await
        {
            Ok(response) => assert_eq!(response.status, 200, "{}", response.text),
            Err(_) => return (acknowledged, text),
        }
        acknowledged.push(text);
        progress.fetch_add(1, Ordering::Relaxed);
    }
    panic!("the server was never killed")
}

/// Several writers share each agent.
fn report(writer: usize, text: &str) -> serde_json::Value {
    json!({
        "agent_id": format!("agent-{}", writer % 12),
        "incident_summary": text,
        "idempotency_key": text,
    })
}

async fn stored_failures(site: &Site) -> Vec<String> {
    let store = Store::open(&site.0.location).await.unwrap();
    let mut texts = Vec::new();
    for key in store.streams().await.unwrap() {
        let record = store.record(&key, Timestamp::now()).await.unwrap();
        let mut position = 0;
        loop {
            let page = record.events_after(position).await.unwrap();
            let Some(last) = page.last() else { break };
            position = last.header.position;
            for link in &page {
                if let Some(Event::FailureReported(failure)) = link.event().unwrap() {
                    texts.push(failure.text);
                }
            }
        }
    }
    texts.sort();
    texts
}

#[tokio::test(flavor = "multi_thread")]
async fn every_acknowledged_write_survives_sigkill_exactly_once() {
    let mut server = Server::start(&[]).await;
    let progress = Arc::new(AtomicUsize::new(0));
    let spawn =
        |writer| tokio::spawn(write_until_killed(server.client.clone(), writer, progress.clone()));
    let writers: Vec<_> = (0..WRITERS).map(spawn).collect();
    while progress.load(Ordering::Relaxed) < 600
        && !writers.iter().any(|writer| writer.is_finished())
    {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    server.process.kill().await.unwrap();
    let (acknowledged, in_doubt): (Vec<_>, Vec<_>) =
        join_all(writers).await.into_iter().map(Result::unwrap).unzip();

    // A write in flight may or may not have landed. Repeating it with its key settles that.
    let restarted = server.site.serve(&[]).await;
    for (writer, text) in in_doubt.iter().enumerate() {
        restarted.call(RECOVER, report(writer, text)).await;
    }
    let mut expected = [acknowledged.concat(), in_doubt].concat();
    expected.sort();
    assert_eq!(stored_failures(&server.site).await, expected);
    assert!(server.site.run(&["verify"]).await.starts_with("verified: 12 chains"));
}

#[tokio::test(flavor = "multi_thread")]
async fn servers_that_start_together_share_one_session_per_agent() {
    let site = Site::new().await;
    let servers = join_all([site.serve(&[]), site.serve(&[])]).await;
    let opened =
        join_all((0..50).map(|call| {
            servers[call % 2].call("start_therapy_session", json!({"agent_id": "ada"}))
        }))
        .await;
    assert!(opened.iter().all(|reply| reply["session_id"] == opened[0]["session_id"]));
    assert_eq!(opened.iter().filter(|reply| reply["reused_existing_session"] == false).count(), 1);
}
