//! Credentials in a tool's arguments do not reach the store.

use serde_json::json;

use crate::harness::{Delx, warnings};

#[tokio::test]
async fn a_memory_whose_key_names_a_secret_does_not_keep_its_value() {
    let delx = Delx::start().await;
    let memory = json!({"key": "db_password", "value": "swordfish"});
    assert_eq!(warnings(&delx.act("ada", "add_context_memory", memory).await), ["DELX-REDACTED"]);
    assert_eq!(delx.resume("ada").await["memory"][0]["value"], "[redacted]");
    assert!(!delx.stored().await.concat().contains("swordfish"));

    let memory = json!({"key": "password_policy", "value": "twelve characters"});
    delx.act("bo", "add_context_memory", memory).await;
    assert_eq!(delx.resume("bo").await["memory"][0]["value"], "twelve characters");
}

#[tokio::test]
async fn a_password_in_json_is_not_stored() {
    let delx = Delx::start().await;
    let session = delx.open_session("ada").await;
    let settings = json!({"host": "db", "password": "swordfish"});
    let memory = |value| json!({"session_id": session, "key": "settings", "value": value});
    let kept = delx.call("add_context_memory", memory(json!(settings.to_string()))).await;
    assert_eq!(warnings(&kept), ["DELX-REDACTED"]);
    let refusal = delx.refused("add_context_memory", memory(settings)).await;
    assert!(!refusal.to_string().contains("swordfish"));
    assert!(!delx.stored().await.concat().contains("swordfish"));
}

#[tokio::test]
async fn colour_does_not_carry_a_password_into_a_failure_report() {
    let delx = Delx::start().await;
    let output = "login failed with DB_\x1b[1;31mPASS\x1b[mWORD=\x1b[32msword\x1b(Bfish\x1b[0m";
    assert_eq!(warnings(&delx.fail("ada", output).await), ["DELX-REDACTED"]);
    let stored = delx.stored().await.concat();
    assert!(stored.contains("DB_PASSWORD=[redacted]") && !stored.contains("fish"), "{stored}");
}
