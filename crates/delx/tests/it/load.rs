//! Callers that keep writing through a fault, and the check that each write was stored once.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use delx_domain::{Event, Timestamp};
use delx_store::Store;
use reqwest::Method;
use serde_json::json;
use tokio::task::JoinSet;

use crate::harness::{Client, RECOVER, Response, Server, Site};

const WRITERS: usize = 24;
/// There are fewer agents than writers, so that several writers contend for each agent.
const AGENTS: usize = 5;
const PAUSE: Duration = Duration::from_millis(50);

/// Polls until `has_happened` is true. The timeout only keeps a failing test from hanging.
pub async fn eventually(what: &str, mut has_happened: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !has_happened().await {
            tokio::time::sleep(PAUSE).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(90), wait).await.expect(what);
}

pub fn assert_retryable(response: &Response) {
    assert_eq!(response.status, 503, "{}", response.text);
    assert!(response.headers.contains_key("retry-after"));
    assert_eq!(response.json["error"]["retryable"], true, "{}", response.text);
}

/// Writers that keep reporting failures, each to every server in turn.
pub struct Load {
    shared: Arc<Shared>,
    writers: JoinSet<()>,
}

/// What the writers and the test both use.
#[derive(Default)]
struct Shared {
    servers: Mutex<Vec<Client>>,
    acknowledged: Mutex<Vec<String>>,
    /// How many 503s each writer has had.
    refusals: [AtomicUsize; WRITERS],
    is_ending: AtomicBool,
}

impl Load {
    /// Starts the writers, and returns once their writes are being acknowledged.
    pub async fn start(servers: &[&Server]) -> Self {
        let mut load = Self { shared: Arc::default(), writers: JoinSet::new() };
        servers.iter().for_each(|server| load.add(server));
        for writer in 0..WRITERS {
            load.writers.spawn(write(load.shared.clone(), writer));
        }
        load.wait_for_writes().await;
        load
    }

    pub fn add(&self, server: &Server) {
        self.shared.servers.lock().unwrap().push(server.client.clone());
    }

    /// Waits for a hundred more writes to be acknowledged.
    pub async fn wait_for_writes(&self) {
        let count = || self.shared.acknowledged.lock().unwrap().len();
        let goal = count() + 100;
        eventually("writes are stored", async || count() >= goal).await;
    }

    /// Waits until every writer has had a 503, which shows that none is left hanging.
    pub async fn wait_until_all_refused(&self) {
        let counts = &self.shared.refusals;
        counts.iter().for_each(|count| count.store(0, Relaxed));
        let all = async || counts.iter().all(|count| count.load(Relaxed) > 0);
        eventually("every caller is refused", all).await;
    }

    /// Stops the writers. Asserts that the store holds exactly the acknowledged writes, and that
    /// its chains verify.
    pub async fn finish(self, site: &Site) {
        self.wait_for_writes().await;
        self.shared.is_ending.store(true, Relaxed);
        self.writers.join_all().await;
        let mut acknowledged = self.shared.acknowledged.lock().unwrap().clone();
        acknowledged.sort();
        assert_eq!(stored_failures(site).await, acknowledged);
        assert!(site.run(&["verify"]).await.starts_with(&format!("verified: {AGENTS} chains")));
    }
}

/// Runs one writer. A write that failed may or may not have been stored, so it is repeated with the
/// same idempotency key until it is acknowledged.
async fn write(shared: Arc<Shared>, writer: usize) {
    let (path, mut round) = (format!("/api/v1/tools/{RECOVER}"), 0);
    for attempt in writer..writer + 10_000 {
        let text = format!("writer {writer} failed in round {round}");
        let report = json!({
            "agent_id": format!("agent-{}", writer % AGENTS),
            "incident_summary": text,
            "idempotency_key": text,
        });
        let servers = shared.servers.lock().unwrap().clone();
        let server = &servers[attempt % servers.len()];
        match server.try_send(Method::POST, &path, report.to_string()).await {
            Ok(response) if response.status == 200 => {
                shared.acknowledged.lock().unwrap().push(text);
                if shared.is_ending.load(Relaxed) {
                    return;
                }
                round += 1;
                continue;
            }
            Ok(response) => {
                assert_retryable(&response);
                shared.refusals[writer].fetch_add(1, Relaxed);
            }
            Err(_) => {}
        }
        tokio::time::sleep(PAUSE).await;
    }
    panic!("the load was never ended")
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
            for stored in &page {
                if let Some(Event::FailureReported(failure)) = stored.event().unwrap() {
                    texts.push(failure.text);
                }
            }
        }
    }
    texts.sort();
    texts
}
