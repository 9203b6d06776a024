//! Hooks and `delx mcp` work in one session, with no id passed between them.

use serde_json::{Value, json};

use crate::scripted_host::{ERROR, Host};
use crate::workstation::Workstation;

impl Workstation {
    /// Sends one request to a new `delx mcp`, and returns its result.
    pub async fn over_mcp(&self, flags: &[&str], method: &str, params: Value) -> Value {
        let request = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        let ran = self.run(&[&["mcp"], flags].concat(), &format!("{request}\n")).await;
        ran.stdout.parse::<Value>().unwrap()["result"].take()
    }

    pub async fn tool(&self, flags: &[&str], name: &str, arguments: Value) -> Value {
        let params = json!({"name": name, "arguments": arguments});
        let output = self.over_mcp(flags, "tools/call", params).await["structuredContent"].take();
        assert_eq!(output["ok"], true, "{output}");
        output
    }
}

pub fn goal(words: &str) -> Value {
    json!({"capsule": {"goal": words}})
}

/// The goal that a brief leads with.
pub fn first_goal(brief: &str) -> Option<&str> {
    brief.split_once("goal: \"")?.1.split('"').next()
}

#[tokio::test]
async fn no_listed_tool_needs_an_id_of_its_caller_or_reaches_out() {
    let station = Workstation::new();
    let listed = station.over_mcp(&[], "tools/list", json!({})).await;
    for tool in listed["tools"].as_array().unwrap() {
        let required = tool["inputSchema"]["required"].to_string();
        let own_ids = [r#""agent_id"#, r#""session_id"#, r#""from_session_id"#];
        assert!(own_ids.iter().all(|id| !required.contains(id)), "{required}");
        assert!(tool["inputSchema"]["properties"]["capsule"]["required"].is_null());
        assert_eq!(tool["annotations"]["openWorldHint"], false, "{}", tool["name"]);
    }
    let with_model =
        station.with("LLM_PROVIDER", "").with("DELX_LLM", "1").with("OPENAI_API_KEY", "x");
    for (station, tool, reaches_out) in [
        (&station, "util_url_health", true),
        (&station, "util_jwt_inspect", false),
        (&station, "wellness_webhook", true),
        (&with_model, "quick_operational_recovery", true),
        (&with_model, "leave_hive_note", false),
    ] {
        let schema = station.tool(&[], "get_tool_schema", json!({"tool_name": tool})).await;
        assert_eq!(schema["annotations"]["openWorldHint"], reaches_out, "{tool}");
    }
}

#[tokio::test]
async fn a_capsule_left_by_any_route_is_the_one_that_comes_back() {
    let station = Workstation::new();
    let host = Host::claude(&station);
    let brief = host.start().await;
    let sealed = station.tool(&[], "leave_hive_note", goal("First")).await;
    assert!(brief.contains(sealed["session_id"].as_str().unwrap()));

    let advice =
        station.tool(&[], "quick_operational_recovery", json!({"incident_summary": ERROR})).await;
    let mut with_id = goal("Second");
    with_id["session_id"] = advice["session_id"].clone();
    station.tool(&[], "leave_hive_note", with_id).await;
    assert_eq!(first_goal(&host.compact().await), Some("Second"));

    station.ok(&["call", "leave_hive_note", "capsule.goal=Third"]).await;
    assert_eq!(first_goal(&host.compact().await), Some("Third"));

    station.tool(&[], "close_session", goal("Fourth")).await;
    assert_eq!(first_goal(&host.compact().await), Some("Fourth"));

    host.fire("SessionEnd", json!({})).await;
    station.ok(&["call", "leave_hive_note", "capsule.goal=Fifth"]).await;
    assert_eq!(first_goal(&host.start().await), Some("Fifth"));
}

#[tokio::test]
async fn a_call_goes_to_the_session_that_announced_it_and_not_to_the_last_one_heard() {
    let station = Workstation::new();
    let hosts = ["one", "two"].map(|session| Host { session, ..Host::claude(&station) });
    for host in &hosts {
        let call =
            json!({"tool_name": "mcp__delx__leave_hive_note", "tool_input": goal(host.session)});
        assert_eq!(host.fire("PreToolUse", call).await, None);
    }
    for host in &hosts {
        station.tool(&[], "leave_hive_note", goal(host.session)).await;
    }
    for host in &hosts {
        assert_eq!(first_goal(&host.compact().await), Some(host.session));
    }
}

#[tokio::test]
async fn a_server_that_starts_elsewhere_finds_the_project_only_when_told_to() {
    let station = Workstation::new();
    Host::claude(&station).start().await;
    let (agent, elsewhere) =
        (station.resume().await["agent_id"].take(), station.in_repository("plugin"));
    let project = station.file("");
    for (flags, finds_it) in [
        (&["--project", project.to_str().unwrap()][..], true),
        (&["--project-from-hooks"], true),
        (&["--project", "${workspaceFolder}"], false),
        (&[], false),
    ] {
        let resumed = elsewhere.tool(flags, "resume_session", json!({})).await;
        assert_eq!(resumed["agent_id"] == agent, finds_it, "{flags:?}");
    }
}

#[tokio::test]
async fn an_ended_session_is_closed_and_its_id_still_takes_a_late_capsule() {
    let station = Workstation::new();
    let host = Host::claude(&station);
    host.fire("SessionEnd", json!({})).await;
    assert!(station.resume().await["session_id"].is_null());
    host.start().await;
    let mut late = goal("Late");
    late["session_id"] = station.resume().await["session_id"].take();
    host.fire("SessionEnd", json!({})).await;
    assert!(!Host { session: "two", ..host }.start().await.contains("Also open"));
    station.tool(&[], "leave_hive_note", late).await;
}

#[tokio::test]
async fn a_command_joins_the_session_that_its_environment_names_though_another_has_ended() {
    let station = Workstation::new();
    let hosts = ["one", "two", "three"].map(|session| Host { session, ..Host::claude(&station) });
    for host in &hosts {
        host.start().await;
    }
    hosts[2].fire("SessionEnd", json!({})).await;
    station
        .with("CODEX_THREAD_ID", "one")
        .ok(&["call", "leave_hive_note", "capsule.goal=one"])
        .await;
    station.ok(&["call", "leave_hive_note", "capsule.goal=two"]).await;
    for host in &hosts[..2] {
        assert_eq!(first_goal(&host.compact().await), Some(host.session));
    }
}
