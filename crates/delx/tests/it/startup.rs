//! What a server prints when it starts, and what stops it from starting.

use crate::harness::{Server, Site};

async fn startup_error(site: &Site, variables: &[(&str, &str)]) -> String {
    let output = site.command(&["serve"]).envs(variables.iter().copied()).output().await.unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn it_says_where_its_data_is_and_who_may_call() {
    let mut server = Server::start(&[]).await;
    let folder = server.site.0.folder.path().display().to_string();
    let data = server.site.0.pick("Postgres", &folder);
    for expected in [data, "local", "/mcp", "/console", &folder] {
        let line = server.stdout.next_line().await.unwrap().unwrap();
        assert!(line.contains(expected), "{line}");
    }
    assert_eq!(server.get("/readyz").await.status, 200);

    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let key = std::fs::metadata(server.site.0.folder.path().join("signing-key.pem")).unwrap();
        assert_eq!(key.mode() & 0o777, 0o600);
    }
}

#[tokio::test]
async fn a_bad_setting_stops_it_with_the_cause() {
    let site = Site::new().await;
    for (name, value, cause) in [
        ("DELX_HOST", "0.0.0.0", "set DELX_ACCESS to private or public"),
        ("DELX_ACCESS", "open", "local, public, private"),
        ("DATABASE_URL", "mysql://app:hunter2@db/x", "must start with postgres://"),
        ("PUBLIC_BASE_URL", "delx.example", "https://host"),
    ] {
        let message = startup_error(&site, &[(name, value)]).await;
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
    }
}

#[tokio::test]
async fn a_newer_database_stops_it() {
    let site = Site::new().await;
    site.fleet_key("team").await;
    site.0
        .tamper(
            site.0.pick("UPDATE delx.schema_version SET version = 99", "PRAGMA user_version = 99"),
        )
        .await
        .unwrap();
    assert!(startup_error(&site, &[]).await.contains("upgrade delx"));
}
