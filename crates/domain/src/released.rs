//! Tests that pin the stored names and values which a release's fixtures do not show in full.
//!
//! Events and operational rows hold them, so none of them may change. Names that only projections
//! hold are not pinned, since projections are rebuilt.

use serde_json::{Value, json};
use strum::VariantArray;

use crate::alert::AlertKind;
use crate::event::*;
use crate::heartbeat::Condition;
use crate::lesson::ScarType;
use crate::{
    ActionId, ActionSource, Cause, FailureLabel, FailureType, KeyRole, Outcome, Retry, Verdict,
};

#[test]
fn every_stored_word_keeps_its_name() {
    macro_rules! released {
        ($($vocabulary:ty: $words:literal,)*) => {$(
            let now = Vec::from_iter(<$vocabulary>::VARIANTS.iter().map(|word| json!(word)));
            for word in $words.split_whitespace() {
                assert!(now.contains(&json!(word)), "{word} is gone");
            }
        )*};
    }
    released! {
        ActionSource: "playbook own_history fleet model operator runbook",
        AlertKind: "low_score high_entropy session_expiry score_drop incident recovery_completed
            escalation agent_silent agent_critical agent_recovered",
        AnswerKind: "instruction fixed dismissed",
        AttemptKind: "commands edits",
        Authenticated: "agent_token fleet_key nothing",
        Cause: "timeout rate_limited authentication permission policy_refusal invalid_request
            quota_exhausted cost_runaway context_overflow context_lost out_of_memory repetition
            write_conflict lock_contention fabricated_reference false_completion deprecated network
            upstream_unavailable not_found disk_full malformed_output dependency configuration
            code_defect unknown",
        ClosedBy: "agent idleness",
        Condition: "healthy degraded critical",
        EndingScope: "turn_ephemeral compaction session_reset agent_orphaned workspace_loss
            model_migration",
        FailureLabel: "timeout error rejection loop memory economic conflict hallucination
            deprecation rate_limit quality_regression routing_misalignment discovery_inconsistency
            reasoning_quality communication_mode human_preference_misread product_ambiguity
            identity_role_tension",
        FailureType: "timeout rejection economic memory loop conflict hallucination deprecation
            error",
        FixStatus: "learned pinned banned",
        HandoffKind: "transfer handoff delegation capsule",
        KeyRole: "viewer agent operator",
        LoopKind: "same_call same_error outlives_edits undone_edits cycle same_result",
        Outcome: "success partial failure",
        PartnerType: "human agent collective nonhuman",
        Retry: "backoff verify_first never_unchanged",
        RevokeScope: "future_only supersede_prior emergency_revoke",
        Risk: "low medium high unknown",
        Role: "recognizer witness successor recipient witnessed partner",
        ScarType: "technical_breakthrough emotional_stabilization_pattern
            conflict_resolution_shortcut recovery_antipattern operator_boundary_lesson other",
        HostObservation: "cleared edited persisted",
        SuccessionPolicy: "closed_without_successor successor_allowed successor_required",
        TokenChange: "unchanged issued rotated reset_by_operator",
        Urgency: "low medium high critical",
        Verdict: "act wait escalate",
        WitnessMode: "presence mirror challenge",
    }
}

/// The `pulses` table stores a condition as a number.
#[test]
fn a_condition_keeps_its_number() {
    let conditions = [Condition::Healthy, Condition::Degraded, Condition::Critical];
    assert_eq!(conditions.map(|condition| condition as i64), [0, 1, 2]);
}

#[test]
fn the_id_of_a_worded_action_stays_the_same() {
    assert_eq!(ActionId::of_wording("Renewed it, in the VAULT: 語!").as_str(), "text-a7b0148d360e");
}

/// The fixtures are made without a model, so none of them holds a model's plan.
#[test]
fn a_models_plan_keeps_its_keys() {
    let stored: Value = json!({"provider": "openai", "model": "any", "plan": {
        "diagnosis": "Expired", "recovery_steps": ["Renew"], "continuity_artifact": "Batch 7",
        "confidence": 0.5,
    }});
    assert_eq!(json!(serde_json::from_value::<ModelPlan>(stored.clone()).unwrap()), stored);
}

#[test]
fn a_past_attempt_keeps_its_keys() {
    let stored: Value = json!({
        "context_id": "one", "at": "2026-01-02T03:04:05.000Z", "text": "No module named yaml",
        "operation": {"tool": "Bash", "command": "pytest"}, "fingerprint": "v2-00",
        "extract": {"version": 3, "headline": "No module named yaml", "missing": "yaml"},
        "cause": "dependency", "outcome": "success",
        "attempt": {
            "action_id": "text-00", "kind": "commands",
            "wording": {"text": "ran `uv sync`", "needs_approval": false},
        },
    });
    assert_eq!(json!(serde_json::from_value::<PastAttempt>(stored.clone()).unwrap()), stored);
}

#[test]
fn memories_and_compactions_keep_their_newer_keys() {
    for (event_type, stored) in [
        (EventType::MemoryForgotten, json!({"key": "db"})),
        (
            EventType::MemoryKept,
            json!({"key": "db", "value": "Port 6543", "expires_at": "2026-01-02T03:04:05.000Z", "until_forgotten": true}),
        ),
        (
            EventType::HonorCompaction,
            json!({"preserve_quotes": ["Keep the API"], "compaction_reason": null, "mode": null, "note": null,
                "summary": null, "owes_brief": false, "from_host": true}),
        ),
    ] {
        let stored = stored.to_string();
        assert_eq!(Event::parse(event_type, &stored).unwrap().payload().unwrap(), stored);
    }
}

#[test]
fn an_operators_events_keep_their_keys() {
    let (id, at) = ("01a2ca97-a838-7bc5-b5e3-1f331cf3b9a5", "2026-01-02T03:04:05.000Z");
    let by = json!({"name": "Night shift", "key_id": "0a1b2c3d4e5f"});
    let failure = json!({
        "agent": "ada", "text": "No module named yaml", "operation": {"tool": "Bash", "command": "pytest"},
        "fingerprint": "v2-00", "extract": {"version": 5, "headline": "No module named yaml"},
        "cause": "dependency",
    });
    let correction = json!({
        "action_id": "text-00", "status": "pinned", "failure": failure,
        "wording": {"text": "Run uv sync", "needs_approval": false}, "is_answer": true, "by": by,
    });
    for (event_type, stored) in [
        (EventType::LoopNoticed, json!({"kind": "cycle"})),
        (EventType::ControllerNamed, json!({"controller_id": "payments"})),
        (
            EventType::IncidentAnswered,
            json!({"incident_id": id, "kind": "fixed", "text": "Renewed", "by": by}),
        ),
        (EventType::AnswerDelivered, json!({"incident_id": id})),
        (EventType::OfferMissed, json!({"incident_id": id})),
        (EventType::FixCorrected, correction),
        (EventType::FleetChanged, json!({"kind": "erased", "payloads": 3, "copies": 1, "by": by})),
        (EventType::FleetChanged, json!({"kind": "pattern_added", "by": by})),
        (EventType::FleetChanged, json!({"kind": "pattern_removed", "by": by})),
        (
            EventType::StandingKept,
            json!({"incident_id": id, "resolved_at": at, "dismissed_at": at, "withdrawn_answer_was_delivered": true}),
        ),
        (
            EventType::Erased,
            json!({"first": 1, "last": 3, "include_seals": false, "positions": [1, 3], "by": by}),
        ),
    ] {
        let stored = stored.to_string();
        assert_eq!(Event::parse(event_type, &stored).unwrap().payload().unwrap(), stored);
    }
}
