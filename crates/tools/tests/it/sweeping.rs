//! What has lapsed leaves its index, and what has not stays.

use std::time::Duration;

use serde_json::json;

use crate::harness::Delx;

#[tokio::test]
async fn lapsed_memories_and_lessons_leave_their_indexes() {
    let delx = Delx::start().await;
    for (key, hours) in [("brief", 1), ("lasting", 24 * 300)] {
        let memory = json!({"key": key, "value": "The staging host is b2", "ttl_hours": hours});
        delx.act("ada", "add_context_memory", memory).await;
    }
    let lesson = json!({
        "agent_id": "ada",
        "scar_type": "technical_breakthrough",
        "wisdom_snippet": "Refresh the token before each batch, since it lasts an hour.",
        "ttl_days": 2,
    });
    delx.call("distill_shared_scar", lesson).await;
    let rows = async || {
        let sql = "SELECT name FROM delx.bookmarks WHERE shelf = 'memory'
                   UNION ALL SELECT 'lesson' FROM delx.lessons";
        delx.store.sweep_if_due(delx.service.now()).await.unwrap();
        delx.scratch.dump(sql).await.unwrap()
    };
    assert_eq!(rows().await, ["brief", "lasting", "lesson"]);
    delx.skip(Duration::from_hours(3));
    assert_eq!(rows().await, ["lasting", "lesson"]);
    delx.skip(Duration::from_hours(72));
    assert_eq!(rows().await, ["lasting"]);
    assert!(delx.resume("ada").await["brief"].as_str().unwrap().contains("lasting"));
}
