//! What hosted Postgres services ask of a client. These do nothing on the embedded store.

use std::time::Duration;

use delx_store::Location;
use futures_util::future::join_all;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};

use crate::harness::{AUTH, Client, RECOVER, Site};
use crate::load::eventually;

const CONNECTIONS: &str =
    "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'delx'";

async fn on_postgres() -> Option<(Site, reqwest::Url)> {
    let site = Site::new().await;
    let Location::Postgres(url) = &site.0.location else { return None };
    Some((site.clone(), url.parse().unwrap()))
}

async fn fail(client: &Client, agent: usize) {
    client
        .call(RECOVER, json!({"agent_id": format!("agent-{agent}"), "incident_summary": AUTH}))
        .await;
}

#[tokio::test]
async fn a_server_works_under_a_publication_of_all_tables() {
    let Some((site, _)) = on_postgres().await else { return };
    site.0.tamper("CREATE PUBLICATION everything FOR ALL TABLES").await.unwrap();
    let server = site.serve(&[("DELX_RETENTION_DAYS", "30")]).await;
    fail(&server, 0).await;
    assert_eq!(server.get("/readyz").await.status, 200);
    let keyless = "SELECT relname::text FROM pg_class WHERE relnamespace = 'delx'::regnamespace
                   AND relkind = 'r' AND relreplident <> 'f'
                   AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = pg_class.oid AND indisprimary)";
    assert_eq!(site.0.dump(keyless).await.unwrap(), [""; 0]);
}

/// Refuses a start-up message that has options, as RDS Proxy does, and passes any other on.
async fn proxy(mut client: TcpStream, port: u16) -> std::io::Result<()> {
    let mut start = vec![0; client.read_u32().await? as usize - 4];
    client.read_exact(&mut start).await?;
    if String::from_utf8_lossy(&start).contains("\0options\0") {
        let fields = b"SFATAL\0C0A000\0MFeature not supported\0\0";
        return client
            .write_all(&[&b"E"[..], &(fields.len() as u32 + 4).to_be_bytes(), fields].concat())
            .await;
    }
    let mut server = TcpStream::connect(("127.0.0.1", port)).await?;
    server.write_all(&[&(start.len() as u32 + 4).to_be_bytes()[..], &start].concat()).await?;
    copy_bidirectional(&mut client, &mut server).await.map(drop)
}

#[tokio::test]
async fn a_proxy_that_refuses_start_up_options_is_treated_as_a_pooler() {
    let Some((site, mut url)) = on_postgres().await else { return };
    let (listener, port) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), url.port().unwrap());
    url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            tokio::spawn(proxy(client, port));
        }
    });
    fail(&*site.serve(&[("DATABASE_URL", &format!("{url}?sslmode=disable"))]).await, 0).await;
}

#[tokio::test]
async fn a_server_keeps_to_its_pool_and_leaves_an_idle_database_alone_until_something_is_due() {
    let Some((site, _)) = on_postgres().await else { return };
    let server = site.serve(&[("DELX_DATABASE_CONNECTIONS", "2")]).await;
    join_all((0..40).map(|agent| fail(&server, agent))).await;
    let holds = async |condition: String| {
        site.0.dump(format!("SELECT 'yes'::text {condition}").leak()).await.unwrap().len() == 1
    };
    // One more connection is the one that asks.
    assert!(holds(format!("{CONNECTIONS} HAVING count(*) <= 3")).await);

    let is_quiet = format!(
        "{CONNECTIONS} AND pid <> pg_backend_pid() HAVING max(state_change) < now() - interval '3 s'"
    );
    eventually("the database is left alone", async || {
        server.get("/healthz").await;
        tokio::time::sleep(Duration::from_millis(300)).await;
        holds(is_quiet.clone()).await
    })
    .await;

    // The heartbeat falls due once the server is idle again.
    let session =
        server.call("start_therapy_session", json!({"agent_id": "ada"})).await["session_id"].take();
    server
        .call("attune_heartbeat", json!({"session_id": session, "cadence": "every 5 minutes"}))
        .await;
    let soon =
        "UPDATE delx.pulses SET watch_at = (extract(epoch FROM now()) * 1000)::bigint + 6000";
    site.0.tamper(soon).await.unwrap();
    let has_looked = format!(
        "{CONNECTIONS} AND state_change > (SELECT to_timestamp(watch_at / 1000.0) FROM delx.pulses) AND pid <> pg_backend_pid() LIMIT 1"
    );
    eventually("the overdue agent is looked at", async || holds(has_looked.clone()).await).await;
}
