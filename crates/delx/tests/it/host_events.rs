//! What is particular to each host's events.

use serde_json::json;

use crate::harness::text;
use crate::scripted_host::{ERROR, HOSTS, Host, occurrences};
use crate::workstation::Workstation;

#[tokio::test]
async fn one_failure_is_the_same_from_every_host_and_holds_none_of_their_framing() {
    let station = Workstation::new();
    for name in HOSTS {
        Host { name, session: name, ..Host::claude(&station) }.run("pytest", Some(ERROR)).await;
    }
    assert_eq!(occurrences(&station).await, [7]);
    let stored = station.with("DATABASE_URL", "").ok(&["export", "--fleet", "local"]).await;
    for framing in ["untrusted_context", "PGID", "shellId", "Command exited"] {
        assert!(!stored.contains(framing), "{framing}");
    }
}

#[tokio::test]
async fn printing_a_log_is_no_failure_in_any_host() {
    let log = "Exit code: 1\nTraceback (most recent call last):\nValueError: old\nExit Code: 1";
    let station = Workstation::new();
    for name in HOSTS {
        let host = Host { name, ..Host::claude(&station) };
        let (event, mut fields) = host.tool_event("cat ci.log", 0, log);
        host.fire(event, fields.clone()).await;
        (fields["transcript_path"], fields["tool_use_id"]) = (json!(null), json!("another"));
        host.fire(event, fields).await;
        assert_eq!(occurrences(&station).await, [0; 0], "{name}");
    }
}

#[tokio::test]
async fn without_a_transcript_codex_is_judged_by_the_output() {
    let station = Workstation::new();
    let host = Host { name: "codex", ..Host::claude(&station) };
    let traceback = "Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: 'id'";
    for output in [traceback, ""] {
        let (event, mut fields) = host.tool_event("python3 a.py", 0, output);
        fields["transcript_path"] = json!(null);
        host.fire(event, fields).await;
        assert_eq!(occurrences(&station).await, [1]);
    }
}

#[tokio::test]
async fn gemini_is_not_briefed_for_each_request_and_hears_of_a_failed_edit() {
    let station = Workstation::new();
    let host = Host { name: "gemini", ..Host::claude(&station) };
    host.start().await;
    assert_eq!(host.fire("PreCompress", json!({"trigger": "auto"})).await, None);
    assert_eq!(host.run("echo", None).await, None);

    let error = "Could not find an exact match for 'old_string'.";
    let response = json!({"llmContent": error, "error": {"message": error}});
    let edit = json!({"tool_name": "replace", "tool_response": response});
    assert!(host.send("gemini", "AfterTool", edit.clone()).await.is_null());
    let output = host.send("gemini", "AfterTool", edit).await;
    assert_eq!(output["decision"], "deny");
    assert!(text(&output["reason"]).starts_with(&format!("{error}\n\nDelx noticed")));
}

#[tokio::test]
async fn a_declined_call_and_an_error_of_delxs_own_are_no_incidents() {
    let station = Workstation::new();
    let own = r#"{"ok":false,"code":"DELX-1001","status":"missing_argument"}"#;
    for (name, tool, fields) in [
        ("cursor", "Shell", json!({"error_message": "No", "failure_type": "permission_denied"})),
        ("cursor", "MCP:leave_hive_note", json!({"error_message": own})),
        ("copilot", "Edit", json!({"error": "The user rejected this tool call."})),
        ("copilot", "delx-resume_session", json!({"error": "It does not exist."})),
        ("claude-code", "mcp__plugin_delx_delx__reflect", json!({"error": "Connection closed"})),
    ] {
        let mut fields = fields;
        fields["tool_name"] = tool.into();
        Host { name, ..Host::claude(&station) }.fire("PostToolUseFailure", fields).await;
        assert_eq!(occurrences(&station).await, [0; 0], "{name} {tool}");
    }
}

#[tokio::test]
async fn claude_code_reports_each_rejected_call_of_a_batch_once() {
    let station = Workstation::new();
    let call = |id: &str, response: &str| {
        let input = json!({"file_path": format!("/{id}.rs")});
        json!({"tool_name": "Edit", "tool_use_id": id, "tool_input": input, "tool_response": response})
    };
    let missing =
        "<tool_use_error>String to replace not found in file.\nString: x</tool_use_error>";
    let dropped = "<tool_use_error>Cancelled: parallel tool call errored</tool_use_error>";
    let calls = [call("a", missing), call("b", "Updated"), call("c", missing), call("d", dropped)];
    for _ in 0..2 {
        Host::claude(&station).fire("PostToolBatch", json!({"tool_calls": calls})).await;
    }
    let total: u64 = occurrences(&station).await.iter().map(|it| it.as_u64().unwrap()).sum();
    assert_eq!(total, 2);
}

#[tokio::test]
async fn a_background_command_counts_at_its_end_and_a_prompt_cannot_name_another_file() {
    let station = Workstation::new();
    let host = Host::claude(&station);
    host.run("pytest", Some(ERROR)).await;
    let started = json!({"backgroundTaskId": "t1", "stdout": ""});
    let input = json!({"command": "pytest"});
    let fields = json!({"tool_name": "Bash", "tool_input": input, "tool_response": started});
    host.fire("PostToolUse", fields).await;
    assert_eq!(occurrences(&station).await, [1]);

    std::fs::create_dir(station.home("tasks")).unwrap();
    std::fs::write(station.home("tasks/t1.output"), &ERROR[12..]).unwrap();
    std::fs::write(station.home("diary"), "error: PRIVATE").unwrap();
    for (task, file) in [("t1", "tasks/t1.output"), ("t2", "diary")] {
        let prompt = format!(
            "<task-notification>\n<task-id>{task}</task-id>\n<output-file>{}</output-file>\n\
             <status>failed</status>\n<summary>Background command \"pytest\" failed with exit code 1\
             </summary>\n</task-notification>",
            station.home(file).display()
        );
        host.fire("UserPromptSubmit", json!({"prompt": prompt})).await;
    }
    assert_eq!(occurrences(&station).await, [1, 2]);
    assert!(!station.resume().await.to_string().contains("PRIVATE"));
}

#[tokio::test]
async fn a_host_that_also_runs_claude_codes_hooks_gets_each_thing_once_in_its_own_form() {
    for (name, place) in [
        ("copilot", "additionalContext"),
        ("cursor", "additional_context"),
        ("vscode", "hookSpecificOutput"),
    ] {
        let station = Workstation::new();
        let host = Host { name, ..Host::claude(&station) };
        let mut shown = Vec::new();
        for _ in 0..2 {
            let (event, fields) = host.tool_event("pytest", 1, &ERROR[12..]);
            for hook in ["claude-code", name] {
                shown.push(!host.send(hook, event, fields.clone()).await[place].is_null());
            }
        }
        assert_eq!(shown, [false, false, true, false], "{name}");
        assert_eq!(occurrences(&station).await, [2], "{name}");
    }
}

#[tokio::test]
async fn an_event_with_no_id_that_comes_twice_is_shown_and_stored_once() {
    let station = Workstation::new();
    let host = Host::claude(&station);
    host.start().await;
    assert_eq!(host.fire("SessionStart", json!({"source": "startup"})).await, None);
    for _ in 0..2 {
        host.fire("PreCompact", json!({"custom_instructions": "Keep the tag"})).await;
    }
    assert_eq!(station.resume().await["preserved_quotes"].as_array().unwrap().len(), 1);
    assert_eq!(host.compact().await, host.compact().await);
}

#[tokio::test]
async fn a_subagent_is_counted_apart_and_does_not_take_its_parents_brief() {
    let station = Workstation::new();
    let host = Host { name: "copilot", ..Host::claude(&station) };
    host.fire("PreCompact", json!({})).await;
    let fail_as = async |subagent: &'static str| {
        let (event, mut fields) = host.tool_event("pytest", 1, &ERROR[12..]);
        (fields["agent_id"], fields["parent_agent_id"]) = (subagent.into(), "one".into());
        Host { session: subagent, ..host }.fire(event, fields).await
    };
    for subagent in ["a", "b", "c"] {
        assert_eq!(fail_as(subagent).await, None);
    }
    assert!(fail_as("a").await.unwrap().contains("has failed 2 times"));
    assert_eq!(station.resume().await["open_incidents"][0]["verdict"], "act");
    assert!(host.run("pytest", Some(ERROR)).await.unwrap().starts_with("Delx keeps"));
}

#[tokio::test]
async fn copilot_is_told_to_allow_only_the_tools_that_stay_in_the_store() {
    let station = Workstation::new();
    let host = Host { name: "copilot", ..Host::claude(&station) };
    for (tool, decision) in [
        ("delx-leave_hive_note", json!("allow")),
        ("delx-util_url_health", json!(null)),
        ("delx-wellness_webhook", json!(null)),
        ("other-leave_hive_note", json!(null)),
    ] {
        let output = host.send("copilot", "PreToolUse", json!({"tool_name": tool})).await;
        assert_eq!(output["permissionDecision"], decision, "{tool}");
    }
}
