//! Making and verifying a backup, and what the commands do with a missing, damaged or newer store.

use std::fs;

use serde_json::json;

use crate::harness::{Server, Site};
use crate::load::Load;

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_of_a_store_in_use_serves_as_a_data_folder() {
    let server = Server::start(&[]).await;
    let (site, elsewhere) = (&server.site, tempfile::tempdir().unwrap());
    let folder = elsewhere.path().join("backups/monday").display().to_string();
    if site.0.pick("postgres", "sqlite") == "postgres" {
        return assert!(site.run_failing(&["backup", &folder]).await.contains("pg_dump"));
    }

    let _load = Load::start(&[&server]).await;
    site.run(&["backup", &folder]).await;
    assert!(site.run_failing(&["backup", &folder]).await.contains("exists already"));
    assert!(site.run(&["verify", "--data-dir", &folder]).await.starts_with("verified: 5 chains"));
    let restored = site.serve(&[("DELX_DATA_DIR", &folder)]).await;
    let keys = "/.well-known/delx-keys.json";
    assert_eq!(restored.get(keys).await.json, server.get(keys).await.json);
}

#[tokio::test]
async fn verify_changes_no_backup_and_passes_no_damaged_one() {
    let site = Site::embedded();
    site.serve(&[]).await.call("open_session", json!({"agent_id": "ada"})).await;
    site.fleet_key("team").await;
    let folder = site.0.folder.path().join("copy");
    let (file, verify) =
        (folder.join("delx.db"), ["verify", "--data-dir", folder.to_str().unwrap()]);
    site.run(&["backup", verify[2]]).await;
    let intact = fs::read(&file).unwrap();
    site.run(&verify).await;
    assert!(fs::read(&file).unwrap() == intact && folder.read_dir().unwrap().count() == 2);
    assert!(site.run_failing(&["verify", verify[2]]).await.contains("--data-dir"));

    let copy = rusqlite::Connection::open(&file).unwrap();
    let sql = "SELECT pgoffset, pgsize FROM dbstat WHERE name = 'sqlite_autoindex_fleet_keys_2'";
    let page = copy.query_row(sql, [], |row| <(u32, u32)>::try_from(row)).unwrap();
    copy.pragma_update(None, "user_version", 1).unwrap();
    let older = fs::read(&file).unwrap();
    assert!(site.run_failing(&verify).await.contains("use the release that wrote it"));
    site.run_failing(&["key", "list", "--data-dir", verify[2]]).await;
    assert!(fs::read(&file).unwrap() == older);

    // The last bytes of an index's page are those of its first entry.
    let mut damaged = intact;
    damaged[(page.0 + page.1 - 8) as usize] ^= 1;
    for (bytes, cause) in [(damaged, "is damaged"), (Vec::new(), "there is no store")] {
        fs::write(&file, bytes).unwrap();
        let stderr = site.run_failing(&verify).await;
        assert!(stderr.contains(cause), "{stderr}");
    }
}

#[tokio::test]
async fn a_command_on_a_store_that_is_not_there_makes_none() {
    let site = Site::new().await;
    for command in ["verify", "rebuild", "key list", "export --fleet local", "erase --agent ada"] {
        let stderr = site.run_failing(&Vec::from_iter(command.split(' '))).await;
        assert!(stderr.contains("there is no store"), "{command}: {stderr}");
    }
    site.run_failing(&["import", "nothing.jsonl"]).await;
    assert_eq!(site.0.folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn a_lost_signing_key_is_not_replaced_in_silence() {
    let server = Server::start(&[]).await;
    let (site, file) = (&server.site, server.site.0.folder.path().join("signing-key.pem"));
    let keys = server.get("/.well-known/delx-keys.json").await.json;
    let pinned = keys["keys"][0]["public_key"].as_str().unwrap();
    assert!(site.run_failing(&["verify", "--key", pinned]).await.contains("needs a file"));

    fs::remove_file(&file).unwrap();
    assert!(
        site.run_failing(&["export", "--fleet", "local"]).await.contains("signing key is not at")
    );
    assert!(!file.exists() && !server.log().contains("signing key"));
    assert!(site.serve(&[]).await.log().contains("signing key is not at"));

    let alone = Site::embedded();
    let seal = ["call", "recognition_seal", "recognized_by=bo", "recognition_text=Well done"];
    alone.run(&seal).await;
    fs::remove_file(alone.0.folder.path().join("signing-key.pem")).unwrap();
    let backup = alone.0.folder.path().join("copy").display().to_string();
    assert!(alone.run_failing(&["backup", &backup]).await.contains("the signing key"));
    let stderr = alone.command(&seal).output().await.unwrap().stderr;
    assert!(String::from_utf8_lossy(&stderr).contains("signing key is not at"));
}

#[tokio::test]
async fn a_server_is_not_ready_once_a_later_release_has_migrated_its_store() {
    let server = Server::start(&[]).await;
    assert_eq!(server.get("/readyz").await.status, 200);
    let store = &server.site.0;
    let upgrade =
        store.pick("UPDATE delx.schema_version SET version = 99", "PRAGMA user_version = 99");
    store.tamper(upgrade).await.unwrap();
    assert_eq!(server.get("/readyz").await.status, 503);
}
