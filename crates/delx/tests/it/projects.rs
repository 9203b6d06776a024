//! A project keeps its record in a worktree, in a submodule and after a move.

use std::fs::{create_dir_all, rename, write};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::host_sessions::{first_goal, goal};
use crate::scripted_host::{ERROR, Host};
use crate::workstation::Workstation;

impl Workstation {
    /// Lays out a linked worktree as `git worktree add` does.
    fn in_worktree(&self, name: &str) -> Self {
        let (git_folder, worktree) = (self.file(".git/worktrees").join(name), format!("../{name}"));
        create_dir_all(&git_folder).unwrap();
        write(git_folder.join("commondir"), "../..\n").unwrap();
        let station = self.in_subfolder(&worktree);
        write(station.file(".git"), format!("gitdir: {}\r\n", git_folder.display())).unwrap();
        station
    }

    /// Lays out a submodule at `path`, whose repository is at `git_folder` in the main worktree.
    fn in_submodule(&self, path: &str, git_folder: &str) -> Self {
        let (station, git_folder) =
            (self.in_subfolder(path), self.home("work/shop").join(git_folder));
        create_dir_all(&git_folder).unwrap();
        write(station.file(".git"), format!("gitdir: {}\n", git_folder.display())).unwrap();
        station
    }

    async fn agent(&self) -> Value {
        self.resume().await["agent_id"].take()
    }

    /// The id that release 0.1.0 gave this folder.
    fn id_by_path(&self) -> String {
        let path = self.file("").canonicalize().unwrap();
        let place = hex::encode(&Sha256::digest(path.to_str().unwrap())[..4]);
        format!("{}-{place}", path.file_name().unwrap().display())
    }
}

#[tokio::test]
async fn worktrees_and_submodules_have_the_projects_id_and_a_clone_its_own() {
    let station = Workstation::new();
    let worktree = station.in_worktree("fix");
    for (inside, is_same) in [
        (station.clone(), true),
        (worktree.in_subfolder("src"), true),
        (station.in_submodule("vendor/lib", ".git/modules/lib"), true),
        (worktree.in_submodule("vendor/lib", ".git/worktrees/fix/modules/lib"), true),
        (station.in_repository("work/shop/nested"), false),
        (station.in_repository("other/shop"), false),
    ] {
        assert_eq!(inside.agent().await == station.id_by_path(), is_same, "{:?}", inside.file(""));
    }
}

#[tokio::test]
async fn a_moved_folder_keeps_its_id_and_a_new_one_in_its_place_gets_another() {
    let station = Workstation::new();
    Host::claude(&station).start().await;
    let agent = station.id_by_path();
    rename(station.file(""), station.home("store")).unwrap();
    // Until the moved folder is used, the new one looks like a fresh clone of a deleted one.
    assert_eq!(station.in_repository("work/shop").agent().await, agent);
    assert_eq!(station.in_repository("store").agent().await, agent);
    let second = station.agent().await;
    assert_ne!(second, agent);

    let beside = station.in_repository("work/tool");
    let agent = beside.agent().await;
    rename(beside.file(""), station.home("work/tool.old")).unwrap();
    assert_ne!(station.in_repository("work/tool").agent().await, agent);
}

#[tokio::test]
async fn a_worktree_keeps_its_record_while_its_link_is_broken() {
    let station = Workstation::new();
    let worktree = station.in_worktree("fix");
    worktree.ok(&["call", "leave_hive_note", "capsule.goal=Fix"]).await;
    rename(station.file(""), station.home("work/store")).unwrap();
    let cut_off = station.in_subfolder(station.home("work/fix").to_str().unwrap());
    assert_eq!(first_goal(&cut_off.ok(&["resume"]).await), Some("Fix"));
}

#[tokio::test]
async fn a_worktree_that_already_has_a_record_keeps_it() {
    let station = Workstation::new();
    let worktree = station.in_worktree("fix");
    let as_before = station.with("DELX_AGENT_ID", &worktree.id_by_path());
    as_before.ok(&["call", "leave_hive_note", "capsule.goal=Earlier"]).await;
    for session in ["one", "two"] {
        let brief = Host { session, ..Host::claude(&worktree) }.start().await;
        assert_eq!(first_goal(&brief), Some("Earlier"));
    }
}

#[tokio::test]
async fn worktrees_share_fixes_and_memory_and_keep_their_own_goals() {
    let main = Workstation::new();
    let worktree = main.in_worktree("fix");
    let in_worktree = |session| Host { session, ..Host::claude(&worktree) };
    Host::claude(&main).run("pytest", Some(ERROR)).await;
    let fixed = json!({"action_taken": "Ran make deps", "outcome": "success"});
    main.tool(&[], "report_recovery_outcome", fixed).await;
    main.tool(&[], "add_context_memory", json!({"key": "rule", "value": "Never push"})).await;
    main.tool(&[], "leave_hive_note", goal("Main")).await;

    let brief = in_worktree("two").start().await;
    assert!(brief.contains("Never push") && !brief.contains("Main"), "{brief}");
    assert!(in_worktree("two").run("pytest", Some(ERROR)).await.unwrap().contains("Ran make deps"));
    for number in 0..12 {
        let mut capsule = goal("Fix");
        capsule["context_id"] = format!("run {number}").into();
        worktree.tool(&[], "leave_hive_note", capsule).await;
    }
    assert_eq!(first_goal(&in_worktree("three").start().await), Some("Fix"));
    assert_eq!(
        first_goal(&Host { session: "four", ..Host::claude(&main) }.start().await),
        Some("Main")
    );
    assert_eq!(first_goal(&worktree.ok(&["resume"]).await), Some("Fix"));
}
