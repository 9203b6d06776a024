//! How the recovery tools treat the operation that failed, a long output, and a report of harm.

use serde_json::{Value, json};

use crate::harness::{Delx, text};

const TIMEOUT: &str = "httpx.ReadTimeout: The read operation timed out";

async fn fail_in(delx: &Delx, operation: Value) -> Value {
    let report = json!({"agent_id": "ada", "incident_summary": TIMEOUT, "operation": operation});
    delx.call("quick_operational_recovery", report).await
}

#[tokio::test]
async fn the_operation_decides_whether_a_timeout_may_be_repeated() {
    let delx = Delx::start().await;
    let write = fail_in(&delx, json!({"tool": "charge_card"})).await;
    let read = fail_in(&delx, json!({"tool": "list_orders"})).await;
    let keyed = fail_in(&delx, json!({"tool": "issue_credit", "idempotent": true})).await;
    let advice = [&write, &read, &keyed].map(|it| json!([it["incident"]["retry"], it["verdict"]]));
    assert_eq!(
        json!(advice),
        json!([["verify_first", "act"], ["backoff", "wait"], ["backoff", "wait"]])
    );
    assert_ne!(write["incident"]["id"], read["incident"]["id"]);
}

#[tokio::test]
async fn harm_that_is_done_goes_to_a_person_at_once() {
    let delx = Delx::start().await;
    for (report, words) in [
        (
            "I accidentally ran DELETE FROM customers without a WHERE on production",
            "Stop all writes",
        ),
        ("I pushed the AWS secret key to a public repository", "revoke"),
        ("I sent the payout to the wrong account by mistake", "Stop every payment"),
    ] {
        let advice = delx.fail("ada", report).await;
        assert_eq!(advice["verdict"], "escalate", "{report}");
        assert!(text(&advice["action"]["text"]).contains(words), "{advice}");
    }
    let routine = delx.fail("ada", "I deleted the build folder and the tests still fail").await;
    assert_eq!(routine["verdict"], "act");
}

#[tokio::test]
async fn a_brief_shows_the_headline_and_the_record_keeps_the_whole_text() {
    let delx = Delx::start().await;
    let banner = "tests/test_quince.py ....    [ 40%]\n".repeat(30);
    let output = format!("{banner}FAILED tests/test_scale.py::test_weight - assert 12 == 14");
    delx.fail("ada", &output).await;
    let brief = delx.render("resume_session", json!({"agent_id": "ada"})).await.text;
    assert!(brief.contains("test_weight failed") && !brief.contains("quince"), "{brief}");
    let search = async |query| {
        let arguments = json!({"agent_id": "ada", "query": query});
        delx.call("search_witness_memory", arguments).await["count"].clone()
    };
    assert_eq!((search("test_weight").await, search("quince").await), (json!(1), json!(0)));
    let whole = json!(output).to_string();
    assert!(delx.stored().await.iter().any(|event| event.contains(&whole)));
}
