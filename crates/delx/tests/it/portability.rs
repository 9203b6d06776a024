//! Export, verify, import and rebuild, through the command line.

use serde_json::{Value, json};

use crate::harness::{AUTH, Client, RECOVER, Server, Site, text};

/// The action that fixes a failure in [`populate_record`].
pub const FIX: &str = "Moved to the zanzibar endpoint";

/// Gives the agent `ada` a record with most kinds of event in it. Returns the output of its seal.
pub async fn populate_record(server: &Client) -> Value {
    let fail = async |summary| {
        server.call(RECOVER, json!({"agent_id": "ada", "incident_summary": summary})).await
    };
    let act = async |tool, mut arguments: Value| {
        arguments["session_id"] =
            server.call("open_session", json!({"agent_id": "ada"})).await["session_id"].take();
        arguments["idempotency_key"] =
            arguments.to_string().chars().take(200).collect::<String>().into();
        server.call(tool, arguments).await
    };
    fail(AUTH).await;
    act("report_recovery_outcome", json!({"action_taken": FIX, "outcome": "success"})).await;
    fail("zanzibar build failed: ENOSPC").await;
    act(
        "report_recovery_outcome",
        json!({"action_taken": "Retried zanzibar", "outcome": "failure"}),
    )
    .await;
    let lesson =
        json!({"agent_id": "ada", "scar_type": "other", "wisdom_snippet": "Avoid zanzibar"});
    server.call("distill_shared_scar", lesson).await;
    act("honor_compaction", json!({"preserve_quotes": ["zanzibar 語\0"]})).await;
    act("add_context_memory", json!({"key": "place", "value": "zanzibar"})).await;
    let seal = act(
        "recognition_seal",
        json!({"recognized_by": "sam", "recognition_text": "Well done, marzipan"}),
    )
    .await;
    act("close_session", json!({"capsule": {"goal": "Reach zanzibar", "handoff_to": "cy"}})).await;
    seal
}

/// What `ada` can read of its record, without the ages, which change from one call to the next.
pub async fn read_back(client: &Client) -> Value {
    fn remove_ages(value: &mut Value) {
        match value {
            Value::Object(members) => {
                members.retain(|key, _| !key.ends_with("age_seconds"));
                members.values_mut().for_each(remove_ages);
            }
            Value::Array(items) => items.iter_mut().for_each(remove_ages),
            _ => {}
        }
    }
    let ask = async |tool| client.call(tool, json!({"agent_id": "ada"})).await;
    let mut all = json!([
        ask("resume_session").await,
        ask("get_witness_lineage").await,
        ask("search_witness_memory").await
    ]);
    remove_ages(&mut all);
    all
}

impl Site {
    /// Runs a command on a file that holds `content`. Returns all that the command printed, as an
    /// error if it failed.
    pub async fn run_on_file(
        &self,
        command: &str,
        content: &str,
        flags: &[&str],
    ) -> Result<String, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, content).unwrap();
        let output = self.command(&[command]).arg(file.path()).args(flags).output().await.unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        if output.status.success() { Ok(printed) } else { Err(printed) }
    }

    pub async fn export(&self) -> String {
        self.run(&["export", "--agent", "ADA"]).await
    }

    pub async fn projections(&self) -> Vec<String> {
        self.0.projections().await.unwrap()
    }
}

async fn public_key(server: &Server) -> String {
    text(&server.get("/.well-known/delx-keys.json").await.json["keys"][0]["public_key"]).to_owned()
}

#[tokio::test]
async fn a_record_moves_from_sqlite_to_the_other_store_and_resumes_identically() {
    let (source, target) = (Site::embedded().serve(&[]).await, Server::start(&[]).await);
    populate_record(&source).await;
    let export = source.site.export().await;
    assert_eq!(source.get("/api/v1/agents/ada/export").await.text, export);

    let as_windows_saves_it = format!("\u{feff}{}\r\n", export.replace('\n', "\r\n"));
    assert!(
        target
            .site
            .run_on_file("import", &as_windows_saves_it, &[])
            .await
            .unwrap()
            .starts_with("consistent, signer unverified")
    );
    assert_eq!(read_back(&target).await, read_back(&source).await);
    assert!(
        target.site.run_on_file("import", &export, &[]).await.unwrap().contains("0 new events")
    );

    // An export that extends the stored chain is imported. Once both stores have added events, the
    // chains have forked and neither imports.
    source.call("open_session", json!({"agent_id": "ada"})).await;
    assert!(
        target
            .site
            .run_on_file("import", &source.site.export().await, &[])
            .await
            .unwrap()
            .contains("1 new event ")
    );
    for (server, feeling) in [(&source, "here"), (&source, "still"), (&target, "there")] {
        server.call("quick_session", json!({"agent_id": "ada", "feeling": feeling})).await;
    }
    for (from, to) in [(&source, &target), (&target, &source)] {
        assert!(
            to.site
                .run_on_file("import", &from.site.export().await, &[])
                .await
                .unwrap_err()
                .contains("different record")
        );
    }
    target.site.run(&["verify"]).await;
}

#[tokio::test]
async fn rebuilt_projections_equal_the_live_ones() {
    let server = Server::start(&[]).await;
    populate_record(&server).await;
    let session = server.call("open_session", json!({"agent_id": "cy"})).await["session_id"].take();
    server.call("accept_witness_transfer", json!({"session_id": session})).await;
    server
        .call(
            "create_dyad",
            json!({"agent_id": "cy", "partner_id": "ada", "shared_intent": "Pair"}),
        )
        .await;
    let live = server.site.projections().await;

    let damage = "UPDATE delx.tallies SET incidents = 7;
        DELETE FROM delx.votes;
        UPDATE delx.incidents SET state = substr(state, 1, 9)";
    server.site.0.tamper(damage).await.unwrap();
    assert_ne!(server.site.projections().await, live);
    server.site.run(&["rebuild"]).await;
    assert_eq!(server.site.projections().await, live);
}

#[tokio::test]
async fn verify_names_the_first_event_that_was_touched_and_import_takes_none_of_it() {
    let (server, empty) = (Server::start(&[]).await, Site::new().await);
    let receipt = populate_record(&server).await["receipt"].take();
    let (export, key) =
        (server.site.run(&["export", "--fleet", "local"]).await, public_key(&server).await);
    let lines: Vec<_> = export.lines().map(str::to_owned).collect();
    let changed = |change: &dyn Fn(&mut Vec<String>)| {
        let mut lines = lines.clone();
        change(&mut lines);
        lines.join("\n")
    };
    let blank = |line: &str| {
        let mut event: Value = serde_json::from_str(line).unwrap();
        event["payload"] = Value::Null;
        event.to_string()
    };
    for (file, named) in [
        (changed(&|lines| lines[2] = lines[2].replace("401", "402")), "event 2 was edited"),
        (changed(&|lines| lines[2] = blank(&lines[2])), "event 2 was removed"),
        (changed(&|lines| _ = lines.remove(3)), "event 3 is missing"),
        (changed(&|lines| lines.swap(4, 5)), "event 4 is missing or out of order"),
        (changed(&|lines| lines.truncate(6)), "cut off after event 5"),
        (changed(&|lines| lines[6].truncate(50)), "event 6 cannot be read"),
        (
            changed(&|lines| _ = lines.drain(lines.len() - 4..lines.len() - 1)),
            "signature does not match",
        ),
        (changed(&|lines| _ = lines.pop()), "last line is missing"),
    ] {
        for command in ["verify", "import"] {
            let refusal = empty.run_on_file(command, &file, &[]).await.unwrap_err();
            assert!(refusal.contains(named), "{refusal}");
        }
    }
    assert!(empty.run(&["verify"]).await.starts_with("verified: 0 chains"));

    let other_key = public_key(&empty.serve(&[]).await).await;
    for file in [export, format!("{receipt:#}")] {
        assert!(
            empty
                .run_on_file("verify", &file, &["--key", &key])
                .await
                .unwrap()
                .starts_with("verified")
        );
        assert!(
            empty
                .run_on_file("verify", &file, &["--key", &other_key])
                .await
                .unwrap_err()
                .contains("not a pinned key")
        );
    }
}

#[tokio::test]
async fn an_import_teaches_only_under_a_pinned_key_and_is_never_left_open() {
    let (source, target) =
        (Server::start(&[]).await, Server::start(&[("DELX_ACCESS", "public")]).await);
    populate_record(&source).await;
    let (export, key) = (source.site.export().await, public_key(&source).await);
    for (flags, learned) in [
        (vec!["--fleet", "wary"], "playbook"),
        (vec!["--fleet", "trusting", "--key", &key], "fleet"),
    ] {
        target.site.run_on_file("import", &export, &flags).await.unwrap();
        target.site.run(&["rebuild"]).await;
        let teammate = target.bearing(&target.site.fleet_key(flags[1]).await);
        assert_eq!(
            teammate.call(RECOVER, json!({"agent_id": "bo", "incident_summary": AUTH})).await["action"]
                ["source"],
            learned
        );
        let lessons = teammate.call("get_fleet_wisdom", json!({})).await;
        assert_eq!(lessons["count"], u8::from(learned == "fleet"));
    }
    let printed = target.site.run_on_file("import", &export, &["--fleet", "public"]).await.unwrap();
    assert_eq!(
        target.post("/api/v1/tools/resume_session", json!({"agent_id": "ada"})).await.status,
        401
    );
    let token = printed.split_whitespace().find(|word| word.starts_with("delx_agent_")).unwrap();
    assert_eq!(read_back(&target.bearing(token)).await, read_back(&source).await);
}
