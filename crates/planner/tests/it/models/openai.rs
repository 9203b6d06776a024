//! OpenAI's requests, answers and errors.

use delx_planner::models::Provider::Openai;
use delx_planner::models::Reason::*;
use serde_json::{Value, json};

use super::fixtures::NextCall::{Asked, Skipped};
use super::fixtures::*;
use super::server::ScriptedReply;

pub fn completed(text: &str) -> Value {
    json!({
        "id": "resp_1", "object": "response", "status": "completed", "model": "served/model-1",
        "error": null, "incomplete_details": null,
        "output": [
            {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "x"},
            {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed",
             "phase": "final_answer",
             "content": [{"type": "output_text", "text": text, "annotations": []}]},
        ],
        "usage": {"input_tokens": 9, "output_tokens": 70, "total_tokens": 79},
    })
}

fn message(text: impl ToString) -> Value {
    json!({"type": "message", "content": [{"type": "output_text", "text": text.to_string()}]})
}

#[tokio::test]
async fn the_request_is_strict_and_not_stored() {
    let (models, server) = single(Openai, [good(Openai)]).await;
    consult(&models).await;
    let request = server.only_request();
    assert_eq!(request.uri, "/v1/responses");
    assert_eq!(request.headers["authorization"], "Bearer secret-of-openai");
    let body = json!({
        "model": "configured-model", "instructions": "SYSTEM", "input": "USER", "store": false,
        "reasoning": {"effort": "medium"}, "max_output_tokens": 25000,
        "text": {"format": {"type": "json_schema", "name": "delx_recovery_path", "strict": true,
                            "schema": "SCHEMA"}},
    });
    check_request(&request, "/instructions", body);
}

#[tokio::test]
async fn the_final_message_is_the_answer() {
    let mut commentary = message("Let me think.");
    commentary["phase"] = json!("commentary");
    let replies = [
        good(Openai),
        good_but(Openai, "/output/1/phase", Value::Null),
        good_but(Openai, "/output/1", message(plan())),
        good_but(Openai, "/output/0", commentary),
        good_but(Openai, "/output/0", json!({"type": "something_new", "content": 7})),
    ];
    check_answers(Openai, "responses", replies).await;
}

#[tokio::test]
async fn a_200_without_an_answer_falls_through() {
    let incomplete = |reason| {
        let details = json!({"reason": reason});
        ScriptedReply::ok(json!({"status": "incomplete", "incomplete_details": details,
                        "output": [message(plan())]}))
    };
    let failed = |code| {
        ScriptedReply::ok(json!({"status": "failed", "error": {"code": code, "message": "No"}}))
    };
    let refusal = json!({"type": "refusal", "refusal": "I cannot help."});
    let cases = [
        (incomplete("max_output_tokens"), Truncated),
        (incomplete("content_filter"), Refused),
        (incomplete("something_new"), Truncated),
        (failed("server_error"), Unavailable),
        (failed("rate_limit_exceeded"), RateLimited),
        (failed("invalid_prompt"), Refused),
        (failed("something_new"), Unavailable),
        (good_but(Openai, "/status", json!("failed")), Unavailable),
        (good_but(Openai, "/status", json!("in_progress")), InvalidReply),
        (good_but(Openai, "/output/1/content/0", refusal), Refused),
        (good_but(Openai, "/output/1/phase", json!("commentary")), InvalidReply),
        (good_but(Openai, "/output", json!([])), InvalidReply),
        (
            ScriptedReply::ok(json!({"status": "completed", "output_text": plan().to_string()})),
            InvalidReply,
        ),
    ];
    check_failures(Openai, cases.map(|(reply, reason)| (reply, reason, Asked))).await;
}

#[tokio::test]
async fn errors_are_told_apart() {
    let error = |status, kind: &str, code: Value| {
        let error = json!({"message": "No", "type": kind, "param": null, "code": code});
        ScriptedReply::reply(status, json!({"error": error}))
    };
    let too_many = |code: &str| error(429, "requests", json!(code));
    let cases = [
        (error(400, "invalid_request_error", Value::Null), BadRequest, Asked),
        (error(400, "invalid_request_error", json!("invalid_prompt")), Refused, Asked),
        (error(401, "invalid_request_error", json!("invalid_api_key")), Authentication, Skipped),
        (error(401, "authentication_error", json!(401)), Authentication, Skipped),
        (error(403, "permission_error", Value::Null), Authentication, Skipped),
        (error(404, "invalid_request_error", json!("model_not_found")), NotFound, Asked),
        (error(408, "timeout", Value::Null), Timeout, Asked),
        (error(409, "conflict", Value::Null), Unavailable, Asked),
        (too_many("rate_limit_exceeded"), RateLimited, Asked),
        (too_many("slow_down"), RateLimited, Asked),
        (error(429, "insufficient_quota", Value::Null), QuotaExhausted, Skipped),
        (too_many("insufficient_quota"), QuotaExhausted, Skipped),
        (too_many("credit_balance_exhausted"), QuotaExhausted, Skipped),
        (too_many("organization_spend_limit_exceeded"), QuotaExhausted, Skipped),
        (too_many("project_spend_limit_exceeded"), QuotaExhausted, Skipped),
        (too_many("organization_usage_limit_exceeded"), QuotaExhausted, Skipped),
        (error(500, "server_error", Value::Null), Unavailable, Asked),
        (error(503, "server_error", json!("server_is_overloaded")), Unavailable, Asked),
        (too_many("slow_down").header("x-should-retry", "true"), RateLimited, Asked),
        (too_many("slow_down").header("x-should-retry", "false"), RateLimited, Asked),
    ];
    check_failures(Openai, cases).await;
}
