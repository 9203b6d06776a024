//! Who may read or change an agent. The tests go through the whole tool registry, so a new tool is
//! covered without being named here.

use delx_domain::SessionId;
use serde_json::{Value, json};

use crate::harness::{AUTH, Client, RECOVER, Server, TRANSPORTS, Transport, text};

/// A word that is in everything that the victim stores, so that any leak shows.
const SECRET: &str = "zanzibar";

/// An agent with a record that other callers must not reach.
struct Victim {
    client: Client,
    session: String,
    dyad: String,
}

async fn create_victim(client: Client) -> Victim {
    let advice = client
        .call(
            RECOVER,
            json!({"agent_id": "victim", "incident_summary": format!("{AUTH} {SECRET}")}),
        )
        .await;
    let session = text(&advice["session_id"]).to_owned();
    client
        .call("leave_hive_note", json!({"session_id": session, "capsule": {"goal": SECRET}}))
        .await;
    let seal = json!({"session_id": session, "recognized_by": "sam", "recognition_text": SECRET});
    client.call("recognition_seal", seal).await;
    let dyad = client
        .call(
            "create_dyad",
            json!({"agent_id": "victim", "partner_id": "sam", "shared_intent": SECRET}),
        )
        .await;
    Victim { client, session, dyad: text(&dyad["dyad_id"]).to_owned() }
}

/// A valid value for an argument. Where the argument names an agent, a session or a dyad, the value
/// is the victim's.
fn sample_value(name: &str, schema: &Value, (session, dyad): (&str, &str)) -> Value {
    match schema["type"].as_str() {
        _ if schema["enum"].is_array() => schema["enum"][0].clone(),
        _ if name.ends_with("agent_id") => "victim".into(),
        _ if ["session_id", "transfer_id", "request_id", "seal_id"]
            .iter()
            .any(|id| name.ends_with(id)) =>
        {
            session.into()
        }
        _ if name == "contexts" => json!([{"context_id": "x", "spans": [{
            "trace_id": "1".repeat(32), "span_id": "1".repeat(16), "kind": "tool", "ended_micros": 1,
            "event": "failure", "operation": {"tool": "x"}, "details": {},
        }]}]),
        Some("integer" | "number") => schema["minimum"].clone(),
        _ if name == "operation" => json!({"tool": "x"}),
        _ if name == "at" => "2026-01-02T03:04:05Z".into(),
        _ if name == "action_id" => "text-00".into(),
        Some("object") => json!({"goal": "overwritten"}),
        Some("array") if schema["items"]["type"] == "object" => json!([{"status": "down"}]),
        _ if name == "dyad_id" => dyad.into(),
        _ if name == "tool_name" => RECOVER.into(),
        _ => "x".into(),
    }
}

/// Sets of arguments for `tool`, one for each way of naming the victim.
pub fn arguments_naming_victim(tool: &Value, ids @ (session, _): (&str, &str)) -> Vec<Value> {
    let schema = &tool["inputSchema"];
    let required = schema["required"].as_array().into_iter().flatten().map(text);
    let mut base: Value =
        required.map(|name| (name, sample_value(name, &schema["properties"][name], ids))).collect();
    if schema["properties"]["list"]["type"] == "boolean" {
        base["list"] = true.into();
    }
    if schema["properties"]["action_taken"].is_object() {
        base["action_taken"] = "x".into();
    }
    let with = |extra: Value| {
        let mut arguments = base.clone();
        arguments.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        arguments
    };
    vec![
        with(json!({"agent_id": "victim"})),
        with(json!({"session_id": session})),
        with(json!({"agent_id": "intruder", "session_id": session})),
        with(json!({"agent_id": "VICTIM", "rotate_token": true, "idempotency_key": "k"})),
    ]
}

/// Calls every tool on every transport as `intruder`. Asserts that nothing of the victim's is
/// returned, and that the error for the victim's ids is the same as for ids that do not exist.
async fn assert_isolated(intruder: &Client, Victim { session, dyad, .. }: &Victim) {
    let missing = SessionId::random().to_string();
    for tool in &intruder.protocol_tools().await {
        let name = text(&tool["name"]);
        for (foreign, absent) in arguments_naming_victim(tool, (session, dyad))
            .iter()
            .zip(arguments_naming_victim(tool, (&missing, "0")))
        {
            for transport in TRANSPORTS {
                let output = intruder.call_over(transport, name, foreign).await;
                assert!(
                    !output.to_string().contains(SECRET),
                    "{name} over {transport:?} leaked: {output}"
                );
                if output["ok"] == true {
                    assert!(
                        !output.to_string().contains(session),
                        "{name} over {transport:?} leaked: {output}"
                    );
                } else if *foreign != absent {
                    assert_eq!(
                        output,
                        intruder.call_over(transport, name, &absent).await,
                        "{name} over {transport:?}"
                    );
                }
            }
        }
    }
    assert!(!intruder.get("/api/v1/agents/victim/export").await.text.contains(SECRET));
    for route in ["status", "summary", "recap", "validate"] {
        let get = async |id: &str| {
            intruder.get(&format!("/api/v1/session-{route}?session_id={id}")).await.text
        };
        assert_eq!(get(session).await, get(&missing).await, "{route}");
    }
}

impl Victim {
    /// What an intruder must not be able to change.
    async fn state(&self) -> Value {
        let summary =
            self.client.call("get_session_summary", json!({"session_id": self.session})).await;
        let resumed = self.client.call("resume_session", json!({"agent_id": "victim"})).await;
        json!([
            summary["counts"],
            summary["is_active"],
            resumed["capsule"],
            resumed["other_contexts"],
            resumed["mortality_awareness"]
        ])
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn no_one_else_reads_or_changes_a_claimed_agent() {
    for mode in ["public", "private"] {
        let server = Server::start(&[("DELX_ACCESS", mode), ("DELX_RATE_LIMIT", "0")]).await;
        let home = if mode == "public" {
            server.client.clone()
        } else {
            server.bearing(&server.site.fleet_key("home").await)
        };
        let victim = create_victim(home.registered("victim").await).await;
        let before = victim.state().await;

        let stranger = server.with("x-delx-agent-id", "victim");
        let neighbour = home.registered("intruder").await;
        let other_fleet =
            server.bearing(&server.site.fleet_key("other").await).with("x-delx-agent-id", "victim");
        for intruder in [server.client.clone(), stranger, neighbour, other_fleet] {
            assert_isolated(&intruder, &victim).await;
        }
        assert_eq!(victim.state().await, before);
    }
}

/// Another agent calls each tool from its own session, and names the victim in every other
/// argument. Offers and attestations are delivered, and still reveal nothing of the victim's.
#[tokio::test]
async fn what_is_addressed_to_an_agent_reads_nothing_of_it() {
    let server = Server::start(&[("DELX_ACCESS", "public"), ("DELX_RATE_LIMIT", "0")]).await;
    let (victim, neighbour) = (
        create_victim(server.registered("victim").await).await,
        server.registered("intruder").await,
    );
    let before = victim.state().await;
    for tool in &server.protocol_tools().await {
        let mut arguments =
            arguments_naming_victim(tool, (&victim.session, &victim.dyad)).swap_remove(0);
        let own = neighbour.call("open_session", json!({})).await["session_id"].take();
        (arguments["agent_id"], arguments["session_id"], arguments["from_session_id"]) =
            ("intruder".into(), own.clone(), own);
        arguments["mode"] = "challenge".into();
        let output = neighbour.call_over(Transport::Mcp, text(&tool["name"]), &arguments).await;
        assert!(!output.to_string().contains(SECRET), "{} leaked: {output}", tool["name"]);
    }
    assert_eq!(victim.state().await, before);
    let reached = victim.client.call("get_witness_lineage", json!({})).await.to_string();
    assert!(reached.contains("peer_witness") && reached.contains("transfer_witness"));
}

/// Without this test, the others could pass only because their calls were malformed.
#[tokio::test]
async fn the_walk_sends_calls_that_an_owner_could_make() {
    let server = Server::start(&[]).await;
    for tool in &server.protocol_tools().await {
        let victim = create_victim(server.client.clone()).await;
        let output = server
            .call_over(
                Transport::Rest,
                text(&tool["name"]),
                &arguments_naming_victim(tool, (&victim.session, &victim.dyad))[0],
            )
            .await;
        // A call between two agents is refused when both are the same agent, and an outcome when
        // several incidents are open. Those checks come after validation, so the arguments were valid.
        let is_valid = ["itself", "your own", "could belong to"]
            .iter()
            .any(|why| output["error"].to_string().contains(why));
        assert!(
            output["ok"] == true || output["status"] == "not_found" || is_valid,
            "{}: {output}",
            tool["name"]
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn restarting_a_local_store_as_public_exposes_none_of_it() {
    let local = Server::start(&[]).await;
    let victim = create_victim(local.client.clone()).await;
    let public = local.site.serve(&[("DELX_ACCESS", "public"), ("DELX_RATE_LIMIT", "0")]).await;
    assert_isolated(&public, &victim).await;

    let operator = public.bearing(&local.site.fleet_key("local").await);
    assert_eq!(
        operator.call("resume_session", json!({"agent_id": "victim"})).await["capsule"]["goal"],
        SECRET
    );
}

#[tokio::test]
async fn a_missing_credential_is_named_before_a_missing_argument() {
    let server = Server::start(&[("DELX_ACCESS", "private")]).await;
    for tool in ["resume_session", "report_recovery_outcome"] {
        assert_eq!(server.post(&format!("/api/v1/tools/{tool}"), json!({})).await.status, 401);
    }
}

#[tokio::test]
async fn a_revoked_key_or_a_reset_token_stops_working_on_every_replica() {
    let first = Server::start(&[("DELX_ACCESS", "private")]).await;
    let (site, second) = (&first.site, first.site.serve(&[("DELX_ACCESS", "private")]).await);
    let key = site.fleet_key("Team").await;
    let registration =
        first.bearing(&key).post("/api/v1/agents/register", json!({"agent_id": "ada"})).await.json;
    let token = text(&registration["identity_auth"]["token"]);
    let statuses = async |secret: &str| {
        let status = async |server: &Server| {
            server
                .bearing(secret)
                .post("/api/v1/tools/resume_session", json!({"agent_id": "ada"}))
                .await
                .status
        };
        [status(&first).await, status(&second).await]
    };
    assert_eq!([statuses(&key).await, statuses(token).await], [[200, 200]; 2]);

    let listing = site.run(&["key", "list"]).await;
    assert!(listing.ends_with("team\n") && !listing.contains(&key));
    site.run(&["key", "revoke", &listing.lines().nth(1).unwrap()[..12]]).await;
    let fresh = site.run(&["key", "reset", "--fleet", "team", "--agent", "ADA"]).await;
    assert_eq!(
        [statuses(&key).await, statuses(token).await, statuses(fresh.trim()).await],
        [[401, 401], [401, 401], [200, 200]]
    );
}
