//! The files that delx writes: who can read them, and what happens when they are changed under it.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::Path;

use serde_json::json;

use crate::harness::Site;
use crate::workstation::Workstation;

fn modes(folder: &Path) -> Vec<(String, u32)> {
    let files = folder.read_dir().unwrap().map(Result::unwrap).filter(|file| file.path().is_file());
    let mode = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), file.metadata().unwrap().mode() & 0o777)
    };
    files.map(mode).collect()
}

fn assert_private(folder: &Path, files: usize) {
    let modes = modes(folder);
    assert!(modes.len() == files && modes.iter().all(|(_, mode)| *mode == 0o600), "{modes:?}");
}

#[tokio::test]
async fn the_store_its_log_and_its_backups_are_private_in_an_open_folder() {
    let site = Site::embedded();
    let folder = site.0.folder.path();
    fs::set_permissions(folder, PermissionsExt::from_mode(0o755)).unwrap();
    let server = site.serve(&[]).await;
    server.call("open_session", json!({"agent_id": "ada"})).await;
    assert_private(folder, 5);
    site.run(&["backup", folder.join("copy").to_str().unwrap()]).await;
    assert_private(&folder.join("copy"), 2);

    for name in ["delx.db", "delx.db-wal", "delx.db-shm"] {
        fs::set_permissions(folder.join(name), PermissionsExt::from_mode(0o644)).unwrap();
    }
    site.run(&["resume"]).await;
    assert_private(folder, 5);
}

#[tokio::test]
async fn a_server_whose_files_are_deleted_or_replaced_acknowledges_nothing() {
    for (name, is_replaced) in [("delx.db", false), ("delx.db", true), ("delx.db-wal", false)] {
        let site = Site::embedded();
        let (server, folder) = (site.serve(&[]).await, site.0.folder.path());
        server.call("open_session", json!({"agent_id": "ada"})).await;
        site.run(&["backup", folder.join("copy").to_str().unwrap()]).await;
        if is_replaced {
            fs::rename(folder.join("copy").join(name), folder.join(name)).unwrap();
        } else {
            fs::remove_file(folder.join(name)).unwrap();
        }
        let reply = server.post("/api/v1/agents/register", &json!({"agent_id": "bo"})).await;
        assert_eq!(reply.status, 503, "{name}: {}", reply.text);
        assert_eq!(server.get("/readyz").await.status, 503, "{name}");
        assert!(server.log().contains("was deleted or replaced"), "{name}");
    }
}

#[tokio::test]
async fn connect_keeps_the_owner_and_mode_of_each_file() {
    let station = Workstation::new();
    let file = station.file(".mcp.json");
    fs::write(&file, "{}").unwrap();
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    // Only root can give a file away. For anyone else the owner is trivially kept.
    _ = chown(&file, Some(4321), Some(4322));
    let identity = || file.metadata().map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
    let before = identity();
    station.ok(&["connect", "claude-code"]).await;
    assert!(fs::read_to_string(&file).unwrap().contains("delx"));
    assert_eq!(identity(), before);
}

#[tokio::test]
async fn connect_changes_no_file_if_it_cannot_write_the_last() {
    let station = Workstation::new();
    fs::write(station.file(".mcp.json"), "{}").unwrap();
    std::os::unix::fs::symlink("nowhere", station.file(".claude")).unwrap();
    let ran = station.run(&["connect", "claude-code"], "").await;
    assert!(ran.code == 1 && ran.stderr.contains("no file was changed"), "{ran:?}");
    assert_eq!(fs::read_to_string(station.file(".mcp.json")).unwrap(), "{}");
    assert_eq!(modes(&station.file("")).len(), 1);
}
