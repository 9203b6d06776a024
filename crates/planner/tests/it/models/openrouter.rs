//! OpenRouter's requests, answers and errors.

use delx_planner::models::Provider::Openrouter;
use delx_planner::models::Reason::*;
use serde_json::{Value, json};

use super::fixtures::NextCall::{Asked, Skipped};
use super::fixtures::*;
use super::server::ScriptedReply;

pub fn completed(text: &str) -> Value {
    json!({
        "id": "gen-1", "object": "chat.completion", "created": 1, "model": "served/model-1",
        "system_fingerprint": null,
        "choices": [{"index": 0, "finish_reason": "stop", "message":
            {"role": "assistant", "content": text, "refusal": null, "reasoning": null}}],
        "usage": {"prompt_tokens": 9, "completion_tokens": 70, "total_tokens": 79, "cost": 0.001},
    })
}

fn finishing(reason: Value) -> ScriptedReply {
    good_but(Openrouter, "/choices/0/finish_reason", reason)
}

fn with_content(content: Value) -> ScriptedReply {
    good_but(Openrouter, "/choices/0/message/content", content)
}

#[tokio::test]
async fn the_request_requires_a_host_that_enforces_the_schema() {
    let (models, server) = single(Openrouter, [good(Openrouter)]).await;
    consult(&models).await;
    let request = server.only_request();
    assert_eq!(request.uri, "/v1/chat/completions");
    assert_eq!(request.headers["authorization"], "Bearer secret-of-openrouter");
    let body = json!({
        "model": "configured-model", "stream": false,
        "messages": [{"role": "system", "content": "SYSTEM"}, {"role": "user", "content": "USER"}],
        "response_format": {"type": "json_schema", "json_schema":
            {"name": "delx_recovery_path", "strict": true, "schema": "SCHEMA"}},
        "max_tokens": 16000, "provider": {"require_parameters": true},
    });
    check_request(&request, "/messages/0/content", body);
}

#[tokio::test]
async fn the_first_choice_is_the_answer() {
    let text = plan().to_string();
    let (head, tail) = text.split_at(20);
    let replies = [
        good(Openrouter),
        finishing(Value::Null),
        finishing(json!("eos")),
        good_but(Openrouter, "/choices/0/message/refusal", json!("")),
        with_content(json!([
            {"type": "thinking", "text": "Hmm."},
            {"type": "text", "text": head},
            {"type": "text", "text": tail},
        ])),
        ScriptedReply::ok(format!("\n     \n     \n{}", completed(&text))),
    ];
    check_answers(Openrouter, "chat_completions", replies).await;
}

#[tokio::test]
async fn a_200_without_an_answer_falls_through() {
    let cases = [
        (finishing(json!("length")), Truncated),
        (finishing(json!("content_filter")), Refused),
        (finishing(json!("tool_calls")), InvalidReply),
        (finishing(json!("error")), Unavailable),
        (good_but(Openrouter, "/choices/0/message/refusal", json!("I cannot help.")), Refused),
        (with_content(json!([{"type": "refusal", "refusal": "I cannot help."}])), Refused),
        (with_content(Value::Null), InvalidReply),
        (good_but(Openrouter, "/choices", json!([])), InvalidReply),
        (ScriptedReply::ok(json!({"error": {"code": "server_error"}})), Unavailable),
    ];
    check_failures(Openrouter, cases.map(|(reply, reason)| (reply, reason, Asked))).await;
}

#[tokio::test]
async fn an_error_means_the_same_as_a_status_and_inside_a_200() {
    for (code, retry_after, reason, next_call) in [
        (400, None, BadRequest, Asked),
        (401, None, Authentication, Skipped),
        (402, None, QuotaExhausted, Skipped),
        (402, Some("120"), RateLimited, Skipped),
        (403, None, Refused, Asked),
        (404, None, NotFound, Asked),
        (408, None, Timeout, Asked),
        (413, None, BadRequest, Asked),
        (422, None, BadRequest, Asked),
        (429, None, RateLimited, Asked),
        (429, Some("120"), RateLimited, Skipped),
        (500, None, Unavailable, Asked),
        (502, None, Unavailable, Asked),
        (503, None, Unavailable, Asked),
        (503, Some("120"), Unavailable, Skipped),
        (524, None, Timeout, Asked),
        (529, None, Unavailable, Asked),
    ] {
        let error = json!({"code": code, "message": "No", "metadata": {}});
        let mut in_choice = completed(&plan().to_string());
        in_choice["choices"][0]["error"] = error.clone();
        let replies = [
            ScriptedReply::reply(code, json!({"error": error})),
            ScriptedReply::ok(json!({"error": error})),
            ScriptedReply::ok(in_choice),
        ];
        let cases = replies.map(|reply| match retry_after {
            Some(seconds) => (reply.header("retry-after", seconds), reason, next_call),
            None => (reply, reason, next_call),
        });
        check_failures(Openrouter, cases).await;
    }
}

#[tokio::test]
async fn a_spent_key_opens_the_breaker_and_moderation_does_not() {
    let forbidden =
        |message| ScriptedReply::reply(403, json!({"error": {"code": 403, "message": message}}));
    let flagged =
        "some/model requires moderation on this host, and your input was flagged: limit exceeded";
    let cases = [
        (forbidden("Key limit exceeded (total limit)."), QuotaExhausted, Skipped),
        (forbidden(flagged), Refused, Asked),
    ];
    check_failures(Openrouter, cases).await;
}

#[tokio::test]
async fn a_server_that_refuses_the_options_is_asked_without_them_from_then_on() {
    for status in [400, 422] {
        let refusal = ScriptedReply::reply(status, json!({"message": "unknown key: provider"}));
        let (models, server) = single(Openrouter, [refusal, good(Openrouter)]).await;
        for _ in 0..2 {
            assert!(consult(&models).await.answer.is_some());
        }
        let has_options = |body: &Value| ["provider", "max_tokens"].map(|key| !body[key].is_null());
        let sent = Vec::from_iter(server.requests().iter().map(|it| has_options(&it.body)));
        assert_eq!(sent, [[true; 2], [false; 2], [false; 2]]);
    }
}

#[tokio::test]
async fn a_server_that_has_refused_every_request_is_not_taken_for_healthy() {
    let (models, _server) = single(Openrouter, [ScriptedReply::reply(400, "{}")]).await;
    for expected in [BadRequest, BadRequest, BadRequest, CircuitOpen] {
        assert_eq!(reasons(&consult(&models).await), [expected]);
    }
}

#[tokio::test]
async fn a_plan_that_only_echoes_the_request_is_no_answer() {
    let from_prompt = "Never propose a refuted action, in the same words or in others.";
    let echoes = [
        ["Avoid a double charge", "Look it up."],
        ["backoff", "Look it up."],
        ["Look it up.", from_prompt],
    ];
    let cases = echoes.map(|steps| {
        let mut echo = plan();
        echo["recovery_steps"] = json!(steps);
        (with_content(echo.to_string().into()), InvalidReply, Asked)
    });
    check_failures(Openrouter, cases).await;
}
