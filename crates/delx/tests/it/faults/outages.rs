//! Postgres goes away under load. Callers are told to retry, and the server recovers unaided.

use super::cluster::{Cluster, site_at};
use super::relay::Relay;
use crate::load::Load;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs root and Postgres"]
async fn postgres_crashes_and_later_freezes() {
    let postgres = Cluster::new();
    let server = site_at(postgres.port).serve(&[]).await;
    let load = Load::start(&[&server]).await;

    postgres.crash();
    tokio::join!(load.wait_until_all_refused(), server.assert_alive_and_not_ready());
    assert!(!server.passes_health_check().await);
    postgres.start();
    server.wait_until_ready().await;
    load.wait_for_writes().await;

    postgres.signal("-STOP");
    tokio::join!(load.wait_until_all_refused(), server.assert_alive_and_not_ready());
    postgres.signal("-CONT");
    server.wait_until_ready().await;
    load.finish(&server.site).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs root and Postgres"]
async fn a_synchronous_standby_takes_over() {
    let primary = Cluster::new();
    let standby = primary.synchronous_standby().await;
    let address = Relay::to(primary.port).await;
    let server = site_at(address.port).serve(&[]).await;
    let load = Load::start(&[&server]).await;

    // Connections that reach a read-only server must not stay there once the address has moved.
    address.move_to(standby.port);
    primary.sql(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'delx'",
    );
    load.wait_until_all_refused().await;
    server.assert_alive_and_not_ready().await;
    address.move_to(primary.port);
    load.wait_for_writes().await;

    // Without its standby, the primary still answers reads but finishes no commit.
    standby.crash();
    tokio::join!(load.wait_until_all_refused(), server.assert_alive_and_not_ready());
    standby.start();
    load.wait_for_writes().await;

    primary.crash();
    address.move_to(standby.port);
    load.wait_until_all_refused().await;
    server.assert_alive_and_not_ready().await;
    standby.control(&["promote"]);
    server.wait_until_ready().await;
    load.finish(&server.site).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs root, Postgres and PgBouncer"]
async fn pgbouncer_in_transaction_mode_is_killed_and_comes_back() {
    let postgres = Cluster::new();
    // The first pooler refuses the settings that delx sends on connecting, and the second ignores
    // them.
    let poolers = [postgres.pooler(""), postgres.pooler("ignore_startup_parameters = options")];
    let (mut strict, mut lenient) = tokio::join!(poolers[0].start(), poolers[1].start());
    let sites = poolers.each_ref().map(|pooler| site_at(pooler.port));
    let (first, second) = tokio::join!(sites[0].serve(&[]), sites[1].serve(&[]));
    let load = Load::start(&[&first, &second]).await;
    assert!(!(first.log() + &second.log()).contains("prepared statement"));

    strict.kill().await.unwrap();
    lenient.kill().await.unwrap();
    tokio::join!(load.wait_until_all_refused(), first.assert_alive_and_not_ready());
    let _restarted = tokio::join!(poolers[0].start(), poolers[1].start());
    tokio::join!(first.wait_until_ready(), second.wait_until_ready());
    sites[0].run(&["rebuild"]).await;
    load.finish(&sites[0]).await;
}
