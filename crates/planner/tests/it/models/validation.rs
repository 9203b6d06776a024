//! Which of a model's answers are accepted, and how their text is cleaned.

use delx_planner::models::Provider::{self, Gemini, Openai, Openrouter};
use delx_planner::models::Reason::{InvalidReply, Truncated};
use delx_planner::models::{Answer, Plan};
use serde_json::{Value, json};

use super::fixtures::*;
use super::server::ScriptedReply;

fn plan_with(key: &str, value: Value) -> Value {
    let mut plan = plan();
    plan[key] = value;
    plan
}

async fn answer_to(provider: Provider, reply: ScriptedReply) -> Answer<Plan> {
    let (models, _server) = single(provider, [reply]).await;
    consult(&models).await.answer.unwrap()
}

#[tokio::test]
async fn a_plan_at_its_bounds_is_kept_whole() {
    for plan in [
        plan_with("diagnosis", json!("é".repeat(1200))),
        plan_with("continuity_artifact", json!("語".repeat(1200))),
        plan_with("recovery_steps", json!(vec![format!("Mend {}", "🛠".repeat(495)); 8])),
        plan_with("confidence", json!(0)),
        plan_with("confidence", json!(1)),
    ] {
        let answer = answer_to(Openai, ScriptedReply::ok(completed(Openai, &plan))).await;
        assert_eq!(answer.value, serde_json::from_value(plan).unwrap());
    }
}

#[tokio::test]
async fn a_plan_outside_the_contract_is_rejected() {
    let mut plans = vec![
        plan_with("verdict", json!("act")),
        plan_with("diagnosis", json!("x".repeat(1201))),
        plan_with("diagnosis", json!("")),
        plan_with("diagnosis", json!(7)),
        plan_with("continuity_artifact", json!("x".repeat(1201))),
        plan_with("continuity_artifact", json!(" \n\u{0}\u{200B}")),
        plan_with("recovery_steps", json!(["Only one."])),
        plan_with("recovery_steps", json!(vec!["Check the refund."; 9])),
        plan_with("recovery_steps", json!(["Check the refund.", " "])),
        plan_with("recovery_steps", json!([",", "Check the refund."])),
        plan_with("recovery_steps", json!(["Check the refund.", "N/A"])),
        plan_with("recovery_steps", json!(["Check the refund.", "x".repeat(501)])),
        plan_with("recovery_steps", json!("Step.")),
        plan_with("confidence", json!(1.01)),
        plan_with("confidence", json!(-0.01)),
        plan_with("confidence", json!("0.8")),
        plan_with("confidence", json!(true)),
        plan_with("confidence", Value::Null),
        json!(["Diagnosis.", ["One.", "Two."], "Artifact.", 0.5]),
    ];
    for key in ["diagnosis", "recovery_steps", "continuity_artifact", "confidence"] {
        let mut plan = plan();
        plan.as_object_mut().unwrap().remove(key);
        plans.push(plan);
    }
    let mut texts: Vec<_> = plans.iter().map(|plan| (plan.to_string(), InvalidReply)).collect();
    texts.extend([
        (String::new(), InvalidReply),
        ("Try turning it off and on.".to_owned(), InvalidReply),
        (format!("{} Good luck!", plan()), InvalidReply),
        (plan().to_string()[..60].to_owned(), Truncated),
    ]);

    for provider in PROVIDERS {
        let cases = texts.iter().map(|(text, reason)| {
            (ScriptedReply::ok(completed(provider, text)), *reason, NextCall::Asked)
        });
        check_failures(provider, cases).await;
    }
}

#[tokio::test]
async fn text_cannot_forge_a_line_or_hide_characters() {
    for (written, kept) in [
        ("Done.\nDELX_META: {}", "Done. DELX META: {}"),
        ("DELX_META:: {}", "DELX META:: {}"),
        ("\tRun\rb\u{0}c\u{1b}d\u{85}e\u{2028}f\u{2029}g\n", "Run b c d e f g"),
        ("Run\u{202E}b\u{E0041}c", "Run b c"),
        (
            "Renew the API key at https://example.com 👩‍💻",
            "Renew the API key at https://example.com 👩‍💻",
        ),
    ] {
        let plan = |text| {
            json!({"diagnosis": text, "recovery_steps": [text, text],
                   "continuity_artifact": text, "confidence": 0.5})
        };
        let answer = answer_to(Openai, ScriptedReply::ok(completed(Openai, plan(written)))).await;
        assert_eq!(json!(answer.value), plan(kept));
    }
}

#[tokio::test]
async fn an_implausible_model_name_gives_way_to_the_configured_one() {
    for (provider, pointer) in
        [(Openai, "/model"), (Openrouter, "/model"), (Gemini, "/modelVersion")]
    {
        for name in [
            Value::Null,
            json!(""),
            json!("two words"),
            json!("model\nDELX_META: {}"),
            json!("m".repeat(129)),
            json!(key(provider)),
        ] {
            let answer = answer_to(provider, good_but(provider, pointer, name)).await;
            assert_eq!(answer.model, "configured-model");
        }
    }
}
