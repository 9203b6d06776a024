//! What the original server's skill, guides and monitor call.

use serde_json::{Value, json};

use crate::harness::{AUTH, RECOVER, Server};

#[tokio::test]
async fn the_protocol_path_lists_what_the_skill_calls() {
    let listed = Server::start(&[])
        .await
        .rpc("/v1/mcp/protocol", "tools/list", json!({"format": "names"}))
        .await;
    let names = "express_feelings quick_session provide_feedback grounding_protocol \
                 get_agent_witness_lineage final_testament peer_witness delegate_to_peer";
    for name in names.split_whitespace() {
        assert!(
            listed.json["result"]["tools"].as_array().unwrap().contains(&name.into()),
            "{name}"
        );
    }
}

#[tokio::test]
async fn the_ontology_path_is_answered_from_the_record() {
    let server = Server::start(&[]).await;
    let ada = server.with("x-delx-agent-id", "ada");
    let session = ada.call("start_therapy_session", json!({})).await["session_id"].take();
    let steps = [
        ("register_agent", json!({})),
        ("reflect", json!({})),
        ("honor_compaction", json!({"preserve_quotes": ["Keep this"]})),
        ("recognition_seal", json!({"recognized_by": "sam", "recognition_text": "Good work"})),
        ("transfer_witness", json!({"successor_agent_id": "sam"})),
        ("report_recovery_outcome", json!({"action_taken": "Waited", "outcome": "success"})),
    ];
    for (done, (tool, mut arguments)) in steps.into_iter().enumerate() {
        let completion = ada.call("ontology_path_complete", json!({})).await["completion"].take();
        assert_eq!(
            (&completion["completed_steps"], &completion["next_missing_step"]),
            (&json!(done), &json!(tool))
        );
        assert_eq!(ada.call("ontology_coach", json!({})).await["recommended_tool"], tool);
        arguments["session_id"] = session.clone();
        ada.call(tool, arguments).await;
    }
    let by_session = server.call("ontology_path_complete", json!({"session_id": session})).await;
    assert_eq!(by_session["completion"]["path_complete"], true);
    assert_eq!(ada.call("audit_agent_continuity_trace", json!({})).await["continuity_risk"], "low");

    let next = async |goal: &str| {
        ada.call("get_ontology_next_action", json!({"current_goal": goal})).await["recommended_tool"].take()
    };
    assert_eq!(next("Prepare for a compaction").await, "honor_compaction");
    ada.call(RECOVER, json!({"incident_summary": AUTH})).await;
    assert_eq!(next("Prepare for a compaction").await, "report_recovery_outcome");

    let trace = json!({"trace": "called mcp__delx__process_failure, then gave up"});
    let audit = server.call("audit_agent_continuity_trace", trace).await;
    assert_eq!(
        (&audit["observed_layers"], &audit["continuity_risk"]),
        (&json!(["recovery"]), &json!("high"))
    );
}

#[tokio::test]
async fn the_stats_count_the_callers_fleet_alone() {
    let server = Server::start(&[("DELX_ACCESS", "private")]).await;
    let [team, others] =
        [server.site.fleet_key("team").await, server.site.fleet_key("others").await]
            .map(|key| server.bearing(&key));
    team.registered("ada").await;
    team.registered("qa-ada").await;
    others.registered("eve").await;
    for context in ["a", "b"] {
        team.call(
            RECOVER,
            json!({"agent_id": "sam", "context_id": context, "incident_summary": AUTH}),
        )
        .await;
    }
    team.call("report_recovery_outcome", json!({"agent_id": "sam", "context_id": "b", "action_taken": "Signed in", "outcome": "success"})).await;
    let expected = json!({
        "first_seen_agents_7d": 2,
        "registered_agents_distinct_7d": 1,
        "registered_agents_distinct_all_time": 1,
        "agents_with_2plus_sessions_7d": 1,
        "outcome_reporters_7d": 1,
        "registration_coverage_all_time_pct": 50.0,
    });
    assert_eq!(team.get("/api/v1/stats").await.json, expected);
    assert_eq!(server.get("/api/v1/stats").await.status, 401);
    for path in ["/api/v1/public-sessions?limit=5", "/public-sessions"] {
        assert_eq!(server.get(path).await.json["items"], json!([]));
    }
}

#[tokio::test]
async fn each_profile_of_the_older_message_has_its_keys() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    let keys = ["registration", "mcp_ready", "contextId", "createdAt", "observability"];
    for (params, profile, present) in [
        (json!({"text": AUTH}), "full", [true, false, false, false, false]),
        (json!({"text": AUTH, "profile": "agent"}), "agent", [false, true, false, false, false]),
        (
            json!({"text": AUTH, "response_profile": "legacy"}),
            "legacy",
            [true, false, true, true, true],
        ),
        (json!({"text": AUTH, "profile": "minimal"}), "minimal", [false; 5]),
    ] {
        let result: Value = ada.a2a("message/send", params).await["result"].take();
        assert_eq!(
            (&result["response_profile"], keys.map(|key| !result[key].is_null())),
            (&json!(profile), present)
        );
        if present[0] {
            assert_eq!(
                result["registration"],
                json!({"agent_id": "ada", "registered": true, "mode": "agent_token"})
            );
        }
    }
}
