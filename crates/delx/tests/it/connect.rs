//! `delx connect` and `delx doctor`, on each host's settings files.

use std::fs::{create_dir_all, read_to_string, write};

use crate::workstation::Workstation;

const THEIR_HOOKS: &str = "\u{feff}{\r\n\
    \t// mine\r\n\
    \t\"version\": 1,\r\n\
    \t\"hooks\": {\r\n\
    \t\t\"SessionStart\": [\r\n\
    \t\t\t{ \"hooks\": [{ \"command\": \"date\" }] }, /* too */\r\n\
    \t\t],\r\n\
    \t},\r\n\
    }\r\n";
const THEIR_TOML: &str =
    "# mine\nmodel = \"x\"\n\n[mcp_servers.other]\ncommand = \"other\" # too\n";

const FILES: [(&str, [&str; 2]); 5] = [
    ("claude-code", [".mcp.json", ".claude/settings.local.json"]),
    ("codex", [".codex/config.toml", ".codex/hooks.json"]),
    ("cursor", [".cursor/mcp.json", ".cursor/hooks.json"]),
    ("gemini", [".gemini/settings.json"; 2]),
    ("vscode", [".vscode/mcp.json", ".github/hooks/delx.json"]),
];

fn put(station: &Workstation, name: &str, text: &str) {
    create_dir_all(station.file(name).parent().unwrap()).unwrap();
    write(station.file(name), text).unwrap();
}

#[tokio::test]
async fn connecting_keeps_what_was_there_and_removing_restores_it() {
    for (host, files) in FILES {
        let station = Workstation::new().with("DELX_KEY", "delx_key_secret");
        let read = || files.map(|name| read_to_string(station.file(name)).unwrap());
        for name in files {
            put(&station, name, if name.ends_with("toml") { THEIR_TOML } else { THEIR_HOOKS });
        }
        let original = read();
        assert!(station.ok(&["connect", host, "--dry-run"]).await.contains("would change"));
        assert_eq!(read(), original, "{host}");

        station.in_subfolder("src").ok(&["connect", host]).await;
        let connected = read();
        assert!(
            connected[0].contains("\"mcp\"") && connected[1].contains(&format!(" hook {host}")),
            "{connected:?}"
        );
        assert!(connected.iter().all(|text| text.contains(" mine")
            && text.contains(" too")
            && !text.contains("secret")));
        assert!(station.ok(&["connect", host]).await.starts_with("unchanged"));
        assert_eq!(read(), connected, "{host}");
        assert!(station.ok(&["doctor"]).await.contains("connected for this project"));

        station.ok(&["connect", host, "--remove"]).await;
        assert_eq!(read(), original, "{host}");
    }
}

#[tokio::test]
async fn files_that_it_made_are_plain_json_and_go_when_it_is_removed() {
    for (host, files) in FILES {
        let station = Workstation::new();
        station.ok(&["connect", host]).await;
        serde_json::from_str::<serde_json::Value>(&read_to_string(station.file(files[1])).unwrap())
            .unwrap();
        station.ok(&["connect", host, "--remove"]).await;
        assert!(files.iter().all(|name| !station.file(name).exists()), "{host}");
    }
    let station = Workstation::new();
    station.ok(&["connect", "claude-code", "--user"]).await;
    assert!(station.home(".claude/settings.json").exists() && !station.file(".mcp.json").exists());
}

#[tokio::test]
async fn a_binary_of_another_name_finds_its_own_hooks() {
    let station = Workstation::new();
    // A link, since a file that was just written may be too busy to run.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let renamed = folder.path().join("medic");
    std::fs::hard_link(env!("CARGO_BIN_EXE_delx"), &renamed).unwrap();
    for flags in [&[][..], &[], &["--remove"]] {
        let mut command = tokio::process::Command::new(&renamed);
        command.args(["connect", "claude-code"]).args(flags).current_dir(station.file(""));
        assert!(
            command
                .env_clear()
                .env("HOME", station.home(""))
                .output()
                .await
                .unwrap()
                .status
                .success()
        );
    }
    assert!(!station.file(".claude/settings.local.json").exists());
}

#[tokio::test]
async fn removing_does_not_leave_a_byte_order_mark_alone_in_a_file() {
    let station = Workstation::new();
    put(&station, ".mcp.json", "\u{feff}{}");
    station.ok(&["connect", "claude-code"]).await;
    station.ok(&["connect", "claude-code", "--remove"]).await;
    assert!(!station.file(".mcp.json").exists());
}

#[tokio::test]
async fn a_file_that_it_cannot_parse_stops_everything() {
    for broken in ["{\"hooks\": ", "[]", "{\"hooks\": []}", "{hooks: {}}"] {
        let station = Workstation::new();
        put(&station, ".claude/settings.local.json", broken);
        let ran = station.run(&["connect", "claude-code"], "").await;
        assert!(
            ran.code == 1 && ran.stderr.contains("settings.local.json was left alone"),
            "{ran:?}"
        );
        assert_eq!(read_to_string(station.file(".claude/settings.local.json")).unwrap(), broken);
        assert!(!station.file(".mcp.json").exists());
    }
}

#[tokio::test]
async fn doctor_says_how_to_mend_a_stale_hook() {
    let station = Workstation::new();
    put(
        &station,
        ".cursor/hooks.json",
        r#"{"hooks": {"sessionStart": [{"command": "/old/delx hook cursor"}]}}"#,
    );
    let ran = station.run(&["doctor"], "").await;
    assert!(ran.code == 1 && ran.stdout.contains("run `delx connect cursor`"), "{ran:?}");
    station.ok(&["connect", "cursor"]).await;
    station.ok(&["doctor"]).await;
    assert!(!read_to_string(station.file(".cursor/hooks.json")).unwrap().contains("/old/"));
}

#[tokio::test]
async fn what_a_user_wrote_for_delx_is_left_as_it_is() {
    let station = Workstation::new();
    let own_hook = "./setup.sh && delx hook cursor";
    put(
        &station,
        ".cursor/hooks.json",
        &format!(r#"{{"hooks": {{"sessionStart": [{{"command": "{own_hook}"}}]}}}}"#),
    );
    put(
        &station,
        ".cursor/mcp.json",
        r#"{"mcpServers": {"delx": {"command": "delx", "args": ["mcp", "--data-dir", "/x"]}}}"#,
    );
    station.ok(&["connect", "cursor"]).await;
    assert!(read_to_string(station.file(".cursor/mcp.json")).unwrap().contains("--data-dir"));
    assert_eq!(
        read_to_string(station.file(".cursor/hooks.json")).unwrap().matches(" hook cursor").count(),
        4
    );

    let remote = r#"{"mcpServers": {"delx": {"url": "https://delx.example/v1/mcp"}}}"#;
    put(&station, ".cursor/mcp.json", remote);
    station.ok(&["connect", "cursor", "--remove"]).await;
    assert_eq!(read_to_string(station.file(".cursor/mcp.json")).unwrap(), remote);
    assert!(read_to_string(station.file(".cursor/hooks.json")).unwrap().contains(own_hook));
}
