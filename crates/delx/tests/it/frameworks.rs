//! The route that the client packages use. `scripts/frameworks-*.sh` run the packages themselves.

use serde_json::{Value, json};

use crate::harness::{Client, Server, text};

const BAD_STAGE: &str = "ValueError: invalid stage: must be one of closed_won, closed_lost";

/// One conversation of the agent `sales`.
struct Run<'a>(&'a Client, &'a str);

impl Run<'_> {
    async fn step(&self, mut step: Value) -> Value {
        (step["agent_id"], step["context_id"]) = ("sales".into(), self.1.into());
        let reply = self.0.post("/api/v1/steps", step).await;
        assert_eq!(reply.status, 200, "{}", reply.text);
        reply.json
    }

    async fn brief(&self) -> Value {
        self.step(json!({"event": "start"})).await["inject"].take()
    }

    async fn update(&self, stage: &str, error: Option<&str>) -> Value {
        let arguments = json!({"deal": "deal-of-ada-lovelace", "stage": stage});
        self.step(json!({"event": "tool_call", "tool": "update_deal", "arguments": arguments, "error": error, "result": "lovelace's price"})).await
    }
}

#[tokio::test]
async fn a_changed_call_is_learned_although_another_conversation_closed_the_incident() {
    let server = Server::start(&[]).await;
    let (first, other, later) = (Run(&server, "1"), Run(&server, "2"), Run(&server, "3"));
    assert_eq!(first.brief().await, Value::Null);
    assert_eq!(first.update("won", Some(BAD_STAGE)).await["inject"], Value::Null);
    other.update("closed_lost", None).await;
    first.update("closed_won", None).await;

    let (brief, notice) = (later.brief().await, later.update("won", Some(BAD_STAGE)).await);
    for told in [text(&brief), text(&notice["inject"])] {
        assert!(told.contains("called `update_deal` with another `stage`"), "{told}");
        assert!(!told.contains("resume_session") && !told.contains("project"), "{told}");
    }
    let export = server.site.run(&["export", "--agent", "sales"]).await;
    assert!(export.contains("closed_won, closed_lost") && !export.contains("lovelace"), "{export}");
}

#[tokio::test]
async fn a_brief_holds_no_other_conversations_work() {
    let server = Server::start(&[]).await;
    Run(&server, "ada").update("won", Some("LookupError: no deal for Ada Lovelace")).await;
    Run(&server, "ada").step(json!({"event": "end"})).await;
    assert_eq!(Run(&server, "sam").brief().await, Value::Null);
    assert!(text(&Run(&server, "ada").brief().await).contains("Ada Lovelace"));
}

#[tokio::test]
async fn a_write_that_timed_out_is_in_doubt_at_once_unless_it_is_idempotent() {
    let server = Server::start(&[]).await;
    for (nth, error) in
        ["TimeoutError", "AbortError: This operation was aborted"].into_iter().enumerate()
    {
        for idempotent in [None, Some(true)] {
            let context = format!("{nth} {idempotent:?}");
            let call = json!({"event": "tool_call", "tool": "charge_card", "error": error, "idempotent": idempotent});
            let reply = Run(&server, &context).step(call).await;
            let is_warned =
                reply["inject"].as_str().is_some_and(|it| it.contains("may have taken effect"));
            assert_eq!(is_warned, idempotent.is_none(), "{reply}");
        }
    }
}

#[tokio::test]
async fn a_loop_is_told_across_the_runs_of_one_conversation() {
    let server = Server::start(&[]).await;
    let (run, mut notices) = (Run(&server, "chat"), Vec::new());
    for _ in 0..2 {
        run.brief().await;
        notices.push(run.update("won", Some(BAD_STAGE)).await["inject"].is_string());
        run.step(json!({"event": "end"})).await;
    }
    assert_eq!(notices, [false, true]);
}

#[tokio::test]
async fn a_tool_named_like_an_editor_is_no_edit_and_a_bad_step_names_its_fault() {
    let server = Server::start(&[]).await;
    let long_id = "a conversation\n".repeat(40);
    let run = Run(&server, &long_id);
    let order = |size, result| json!({"event": "tool_call", "tool": "create_order", "arguments": {"item": 7, "size": size}, "result": result});
    let failed =
        run.step(order("huge", json!({"status": "error", "error_message": "invalid size"}))).await;
    assert_eq!(failed["incident"]["headline"], "invalid size (create_order)");
    run.step(order("large", json!({"status": "success"}))).await;
    assert!(text(&Run(&server, "next").brief().await).contains("with another `size`"));

    let refused =
        server.post("/api/v1/steps", json!({"agent_id": "sales", "event": "tool_call"})).await;
    assert!(refused.status == 400 && text(&refused.json["error"]["message"]).contains("tool"));
}

#[tokio::test]
async fn other_work_is_not_taken_for_a_fix_nor_for_the_end_of_a_doubt() {
    let server = Server::start(&[]).await;
    let (ada, sam) = (Run(&server, "ada"), Run(&server, "sam"));
    for (run, tool, customer, error) in [
        (&ada, "charge_card", "a", Some("CardError: Your card was declined")),
        (&ada, "charge_card", "b", None),
        (&ada, "get_deal", "a", Some("401 Unauthorized")),
        (&ada, "send_email", "a", None),
        (&ada, "get_deal", "a", None),
        (&ada, "get_quote", "a", Some("401 Unauthorized: token expired")),
        (&ada, "refresh_token", "a", None),
        (&ada, "get_quote", "a", None),
        (&ada, "refund", "a", Some("TimeoutError: timed out")),
        (&sam, "refund", "b", None),
    ] {
        let arguments = json!({"customer": customer, "amount": 5});
        run.step(
            json!({"event": "tool_call", "tool": tool, "arguments": arguments, "error": error}),
        )
        .await;
    }
    let fixes = server.site.run(&["fixes"]).await;
    assert!(fixes.contains("refresh_token"), "{fixes}");
    assert!(!fixes.contains("send_email") && !fixes.contains("another `customer`"), "{fixes}");
    let resumed = server.call("resume_session", json!({"agent_id": "sales"})).await;
    assert!(text(&resumed["open_incidents"][0]["headline"]).contains("timed out"), "{resumed}");
}

#[tokio::test]
async fn a_call_that_posts_is_a_write_whatever_its_tool_is_called() {
    let server = Server::start(&[]).await;
    let arguments = json!({"method": "POST", "url": "https://shop.test/pay"});
    let call = json!({"event": "tool_call", "tool": "fetch", "arguments": arguments, "error": "TimeoutError"});
    assert!(text(&Run(&server, "1").step(call).await["inject"]).contains("may have taken effect"));
}

#[tokio::test]
async fn only_a_tool_that_is_marked_idempotent_is_told_to_repeat_after_a_timeout() {
    let server = Server::start(&[]).await;
    for (tool, idempotent) in [("list_item_for_sale", None), ("list_items", Some(true))] {
        let call = json!({"event": "tool_call", "tool": tool, "error": "TimeoutError", "idempotent": idempotent});
        Run(&server, tool).step(call.clone()).await;
        let notice = Run(&server, tool).step(call).await["inject"].take();
        assert_eq!(text(&notice).contains("repeat"), idempotent.is_some(), "{notice}");
    }
}
