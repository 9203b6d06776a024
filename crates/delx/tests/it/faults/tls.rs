//! TLS to Postgres: what a URL asks for is what the connection gets.

use super::cluster::{Cluster, site_at};
use crate::load::eventually;

#[tokio::test]
#[ignore = "needs root, Postgres and openssl"]
async fn a_url_that_asks_for_tls_gets_it_verified_or_does_not_connect() {
    let postgres = Cluster::new();
    let site = site_at(postgres.port);
    let connects = async |host: &str, query: &str| {
        let url = format!("postgres://postgres@{host}:{}/postgres?{query}", postgres.port);
        let mut command = site.command(&["key", "create", "--fleet", "team"]);
        command.env("DATABASE_URL", url).output().await.unwrap().status.success()
    };
    assert!(connects("127.0.0.1", "connect_timeout=5").await);
    for query in ["ssl=true", "sslmod=require", "sslmode=require", "channel_binding=require"] {
        assert!(!connects("127.0.0.1", query).await, "{query} ran in plain text");
    }

    let (own, foreign) = (postgres.certificate("server"), postgres.certificate("foreign"));
    postgres.sql("ALTER SYSTEM SET ssl = on");
    postgres.control(&["reload"]);
    eventually("TLS is on", async || postgres.sql("SHOW ssl") == "on").await;
    for (host, query, expected) in [
        ("127.0.0.1", "ssl=true".to_owned(), true),
        ("127.0.0.1", format!("sslmode=require&sslrootcert={own}"), true),
        ("127.0.0.1", format!("sslmode=require&sslrootcert={foreign}"), false),
        ("127.0.0.1", format!("sslmode=verify-full&sslrootcert={own}"), false),
        ("localhost", format!("sslmode=verify-full&sslrootcert={own}"), true),
        ("localhost", "sslrootcert=system".to_owned(), false),
    ] {
        assert_eq!(connects(host, &query).await, expected, "{host} {query}");
    }
}
