//! The embedded store on a disk that fills up.

use std::fs::File;
use std::io::{ErrorKind, repeat};
use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::run;
use crate::harness::{AUTH, RECOVER, Site};
use crate::load::{Load, assert_retryable};

/// A small file system that is mounted on a folder until this is dropped.
struct SmallDisk<'a>(&'a Path);

impl<'a> SmallDisk<'a> {
    fn mount(folder: &'a Path) -> Self {
        run(Command::new("mount").args(["-t", "tmpfs", "-o", "size=64m", "tmpfs"]).arg(folder));
        Self(folder)
    }

    /// Fills the disk. Dropping the returned file frees the space.
    fn fill(&self) -> File {
        let mut filler = tempfile::tempfile_in(self.0).unwrap();
        let error = std::io::copy(&mut repeat(1), &mut filler).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::StorageFull);
        filler
    }
}

impl Drop for SmallDisk<'_> {
    fn drop(&mut self) {
        _ = Command::new("umount").arg("--lazy").arg(self.0).status();
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs root"]
async fn the_embedded_store_outlasts_a_full_disk() {
    let site = Site::embedded();
    let disk = SmallDisk::mount(site.0.folder.path());
    let server = site.serve(&[]).await;
    let load = Load::start(&[&server]).await;

    let filler = disk.fill();
    load.wait_until_all_refused().await;
    let report = json!({"agent_id": "agent-0", "incident_summary": AUTH.repeat(900)});
    let refusal = server.post(&format!("/api/v1/tools/{RECOVER}"), report).await;
    assert_retryable(&refusal);
    assert!(refusal.text.contains("disk is full"), "{}", refusal.text);
    server.call("get_witness_lineage", json!({"agent_id": "agent-0"})).await;
    assert_eq!(server.get("/api/v1/fleet/overview").await.status, 200);

    drop(filler);
    load.finish(&site).await;
}
