//! Variables as people really set them, and output that no one reads.

use std::process::Stdio;

use crate::workstation::Workstation;

fn station() -> Workstation {
    Workstation::new().with("DATABASE_URL", "").with("LLM_PROVIDER", "")
}

#[tokio::test]
async fn no_command_panics_on_a_closed_pipe() {
    let station = station().with("DELX_UNHEARD_OF", "1");
    for command in [
        "tools",
        "tools resume_session",
        "completions bash",
        "key create --fleet team",
        "key list",
        "call register_agent",
        "resume",
        "incidents",
        "connect codex --dry-run",
        "doctor",
        "export --fleet local",
        "verify",
        "rebuild",
    ] {
        let closed = || std::io::pipe().unwrap().1;
        let mut process = station.command(&Vec::from_iter(command.split(' ')));
        let status = process.stdin(Stdio::null()).stdout(closed()).stderr(closed()).status().await;
        // An export that was cut short must not look whole, nor a key that no one saw look delivered.
        let expected = i32::from(command.starts_with("export") || command.contains("create"));
        assert_eq!(status.unwrap().code(), Some(expected), "{command}");
    }
}

#[tokio::test]
async fn an_unknown_variable_is_answered_with_the_nearest() {
    for (name, meant) in [
        ("DELX_DATADIR", "DELX_DATA_DIR"),
        ("DELX_RATELIMIT", "DELX_RATE_LIMIT"),
        ("DELX_PORT", "PORT"),
        ("DELX_DATABASE_URL", "DATABASE_URL"),
        ("delx_agent_id", "DELX_AGENT_ID"),
        ("DELX_API_KEY", "DELX_KEY"),
        ("DELX_ACESS", "DELX_ACCESS"),
    ] {
        let ran = station().with(name, "x").run(&["tools"], "").await;
        assert!(ran.code == 0 && ran.stderr.ends_with(&format!("mean {meant}?\n")), "{ran:?}");
    }
    let kubernetes =
        station().with("DELX_SERVICE_HOST", "x").with("DELX_KEY", "x").with("DELX_URL", "");
    assert_eq!(kubernetes.run(&["tools"], "").await.stderr, "");
}

#[tokio::test]
async fn a_near_miss_of_the_access_mode_or_the_url_stops_the_command() {
    for (name, command, meant) in [
        ("DELX_ACESS", "serve", "DELX_ACCESS"),
        ("DELX_ACCESS_MODE", "serve", "DELX_ACCESS"),
        ("DELX_MODE", "serve", "DELX_ACCESS"),
        ("DELX_URI", "resume", "DELX_URL"),
        ("DELX_SERVER_URL", "mcp", "DELX_URL"),
    ] {
        let station = station().with(name, "private").with("PORT", "0");
        let ran = station.run(&[command], "").await;
        assert!(ran.code == 2 && ran.stderr.contains(meant), "{ran:?}");
        assert!(!station.home("data").exists());
    }
    let start = r#"{"hook_event_name": "SessionStart"}"#;
    let ran = station().with("DELX_ULR", "x").run(&["hook", "codex"], start).await;
    assert!(ran.code == 0 && ran.stdout.is_empty() && ran.stderr.contains("DELX_URL"), "{ran:?}");
}

#[tokio::test]
async fn a_tilde_is_the_home_folder_and_a_blank_folder_is_unset() {
    let station = station();
    station.with("DELX_DATA_DIR", "~/mine").resume().await;
    assert!(station.home("mine/delx.db").exists() && !station.file("~").exists());
    let doctor = station.with("DELX_DATA_DIR", "").ok(&["doctor"]).await;
    assert!(doctor.contains(station.home("").to_str().unwrap()), "{doctor}");
    assert!(!station.file("delx.db").exists());
}

#[tokio::test]
async fn with_a_url_a_command_on_the_store_makes_none_and_says_where_it_works() {
    let (local, create) = (station(), ["key", "create", "--fleet", "team"]);
    let remote = local.with("DELX_URL", "http://127.0.0.1:1");
    let ran = remote.run(&create, "").await;
    assert!(ran.code == 1 && ran.stdout.is_empty() && ran.stderr.contains("DELX_URL"), "{ran:?}");
    assert!(!local.home("data").exists());
    local.ok(&create).await;
    assert!(remote.run(&create, "").await.stderr.contains("not through DELX_URL"));
}

#[tokio::test]
async fn a_project_named_like_a_test_is_not_test_traffic() {
    for (folder, start) in [("qa-tools", "qa_tools-"), ("Smoke", "Smoke_"), ("qatar", "qatar-")] {
        let resumed = station().in_repository(folder).resume().await;
        assert!(resumed["agent_id"].as_str().unwrap().starts_with(start), "{resumed}");
    }
}
