//! Gemini's requests, answers and errors.

use delx_planner::models::Provider::Gemini;
use delx_planner::models::ProviderSettings;
use delx_planner::models::Reason::*;
use serde_json::{Value, json};

use super::fixtures::NextCall::{Asked, Skipped};
use super::fixtures::*;
use super::server::{ScriptedReply, Server};

pub fn completed(text: &str) -> Value {
    json!({
        "candidates": [{"finishReason": "STOP", "content": {"role": "model", "parts": [
            {"text": "notes", "thought": true},
            {"text": text, "thoughtSignature": "eA=="},
        ]}}],
        "usageMetadata": {"promptTokenCount": 9, "candidatesTokenCount": 20, "totalTokenCount": 79},
        "modelVersion": "served/model-1", "responseId": "r1",
    })
}

#[tokio::test]
async fn the_request_has_its_key_in_a_header() {
    let (models, server) = single(Gemini, [good(Gemini)]).await;
    consult(&models).await;
    let request = server.only_request();
    assert_eq!(request.uri, "/v1/models/configured-model:generateContent");
    assert_eq!(request.headers["x-goog-api-key"], "secret-of-gemini");
    assert!(!request.headers.contains_key("authorization"));
    let body = json!({
        "systemInstruction": {"parts": [{"text": "SYSTEM"}]},
        "contents": [{"role": "user", "parts": [{"text": "USER"}]}],
        "generationConfig": {"responseMimeType": "application/json",
                             "responseJsonSchema": "SCHEMA", "maxOutputTokens": 16000},
    });
    check_request(&request, "/systemInstruction/parts/0/text", body);
}

#[tokio::test]
async fn a_model_may_be_named_as_google_lists_it() {
    let server = Server::start([good(Gemini)]).await;
    let entry = ProviderSettings {
        model: "models/flash".into(),
        ..provider_settings(Gemini, &server.base_url)
    };
    consult(&models([entry])).await;
    assert_eq!(server.only_request().uri, "/v1/models/flash:generateContent");
}

#[tokio::test]
async fn the_parts_that_are_not_thoughts_are_the_answer() {
    let text = plan().to_string();
    let (head, tail) = text.split_at(20);
    let parts =
        json!([{"text": head, "thought": false}, {"thoughtSignature": "eA=="}, {"text": tail}]);
    let replies = [good(Gemini), good_but(Gemini, "/candidates/0/content/parts", parts)];
    check_answers(Gemini, "generate_content", replies).await;
}

#[tokio::test]
async fn a_200_without_an_answer_falls_through() {
    let blocked = |reason| ScriptedReply::ok(json!({"promptFeedback": {"blockReason": reason}}));
    let finishing = |reason| good_but(Gemini, "/candidates/0/finishReason", json!(reason));
    let candidate = |candidate| good_but(Gemini, "/candidates/0", candidate);
    let cases = [
        (blocked("SAFETY"), Refused),
        (blocked("BLOCKLIST"), Refused),
        (blocked("PROHIBITED_CONTENT"), Refused),
        (blocked("OTHER"), Refused),
        (finishing("MAX_TOKENS"), Truncated),
        (finishing("SAFETY"), Refused),
        (finishing("RECITATION"), Refused),
        (finishing("LANGUAGE"), Refused),
        (finishing("BLOCKLIST"), Refused),
        (finishing("PROHIBITED_CONTENT"), Refused),
        (finishing("SPII"), Refused),
        (finishing("MALFORMED_RESPONSE"), InvalidReply),
        (finishing("OTHER"), InvalidReply),
        (finishing("SOMETHING_NEW"), InvalidReply),
        (candidate(json!({})), InvalidReply),
        (candidate(json!({"finishReason": "STOP"})), InvalidReply),
        (candidate(json!({"finishReason": "MAX_TOKENS", "content": {"role": "model"}})), Truncated),
        (good_but(Gemini, "/candidates", json!([])), InvalidReply),
    ];
    check_failures(Gemini, cases.map(|(reply, reason)| (reply, reason, Asked))).await;
}

#[tokio::test]
async fn errors_are_told_apart() {
    let error = |code: u16, details: Value| {
        ScriptedReply::reply(
            code,
            json!({"error": {"code": code, "message": "No", "details": details}}),
        )
    };
    let plain =
        |code: u16| ScriptedReply::reply(code, json!({"error": {"code": code, "message": "No"}}));
    let quota = |id: &str, delay: &str| {
        let details = json!([
            {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [{"quotaId": id}]},
            {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": delay},
        ]);
        error(429, details)
    };
    let cases = [
        (plain(400), BadRequest, Asked),
        (error(400, json!([{"reason": "API_KEY_INVALID"}])), Authentication, Skipped),
        (plain(402), QuotaExhausted, Skipped),
        (plain(403), Authentication, Skipped),
        (plain(404), NotFound, Asked),
        (plain(408), Timeout, Asked),
        (plain(429), RateLimited, Asked),
        (quota("RequestsPerMinute", "145s"), RateLimited, Skipped),
        (quota("RequestsPerMinute", "145.25s"), RateLimited, Skipped),
        (quota("RequestsPerMinute", "36000s"), RateLimited, Skipped),
        (quota("RequestsPerMinute", "soon"), RateLimited, Asked),
        (quota("GenerateRequestsPerDayPerProjectPerModel-FreeTier", "0s"), QuotaExhausted, Skipped),
        (plain(500), Unavailable, Asked),
        (plain(502), Unavailable, Asked),
        (plain(503), Unavailable, Asked),
        (plain(504), Timeout, Asked),
        (plain(529), Unavailable, Asked),
    ];
    check_failures(Gemini, cases).await;
}
