//! Push notifications, from the config to the signed request.

use base64::prelude::{BASE64_STANDARD, Engine};
use delx_utilities::testing::{MockResponse, MockSite};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use standardwebhooks::Webhook;

use crate::harness::{AUTH, Server, message, task_output, text};
use crate::load::eventually;

const ALLOW: (&str, &str) = ("DELX_OUTBOUND_ALLOW", "127.0.0.1");

async fn receiver() -> MockSite {
    let receiver = MockSite::start().await;
    receiver.serve("/", MockResponse::new(200, ""));
    receiver
}

async fn nth_body(receiver: &MockSite, nth: usize) -> Value {
    eventually("a notification arrives", async || receiver.received().len() > nth).await;
    serde_json::from_slice(&receiver.received()[nth].body).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn an_operators_answer_is_pushed_by_any_replica_to_a_peer_that_does_not_ask() {
    let (mut server, receiver) = (Server::start(&[ALLOW]).await, receiver().await);
    let ada = server.registered("ada").await;
    let say = async |words: &str| ada.a2a("SendMessage", message(json!({"text": words}))).await;
    let incident = task_output(&say(AUTH).await)["incident"]["id"].clone();
    for _ in 0..10 {
        if task_output(&say("That failed too").await)["verdict"] == "escalate" {
            break;
        }
    }
    let mut params = message(json!({"text": AUTH}));
    params["metadata"] = json!({"wait_for_answer": true});
    let authentication = json!({"scheme": "Bearer", "credentials": "for-the-receiver"});
    let config =
        json!({"url": receiver.url("/"), "token": "t0k3n", "authentication": authentication});
    params["configuration"] = json!({"taskPushNotificationConfig": config});
    ada.a2a("SendMessage", params.clone()).await;
    assert_eq!(
        nth_body(&receiver, 0).await["task"]["status"]["state"],
        "TASK_STATE_INPUT_REQUIRED"
    );
    ada.a2a("SendMessage", params).await;

    let replica = server.site.serve(&[ALLOW]).await;
    replica.site.run(&["answer", text(&incident), "Use the standby account"]).await;
    let task = nth_body(&receiver, 1).await["task"].take();
    server.process.kill().await.unwrap();
    assert_eq!(task["status"]["state"], "TASK_STATE_COMPLETED");
    assert!(task["artifacts"].to_string().contains("Use the standby account"));

    let library =
        Webhook::new(&format!("whsec_{}", BASE64_STANDARD.encode(Sha256::digest("t0k3n"))))
            .unwrap();
    let received = receiver.received();
    assert_ne!(received[0].headers["webhook-id"], received[1].headers["webhook-id"]);
    for request in received {
        library.verify(&request.body, &request.headers).unwrap();
        assert_eq!(request.headers["x-a2a-notification-token"], "t0k3n");
        assert_eq!(request.headers["authorization"], "Bearer for-the-receiver");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_config_is_set_read_and_deleted_by_its_owner_and_its_receiver_is_tried_again() {
    let (server, receiver) = (Server::start(&[ALLOW]).await, receiver().await);
    let (ada, sam) = (server.registered("ada").await, server.registered("sam").await);
    let task = ada.a2a("message/send", message(json!({"text": AUTH}))).await["result"]["id"].take();
    receiver.serve("/", MockResponse::new(503, ""));
    let config =
        json!({"taskId": task, "pushNotificationConfig": {"id": "c", "url": receiver.url("/")}});
    assert_eq!(
        sam.a2a("tasks/pushNotificationConfig/set", config.clone()).await["error"]["code"],
        -32001
    );
    assert_eq!(ada.a2a("tasks/pushNotificationConfig/set", config.clone()).await["result"], config);
    let refused = nth_body(&receiver, 0).await;
    receiver.serve("/", MockResponse::new(200, ""));
    assert_eq!((&refused["kind"], &refused), (&json!("task"), &nth_body(&receiver, 1).await));

    let ids = json!({"id": task, "pushNotificationConfigId": "c"});
    assert_eq!(
        ada.a2a("tasks/pushNotificationConfig/list", ids.clone()).await["result"],
        json!([config])
    );
    assert_eq!(
        sam.a2a("tasks/pushNotificationConfig/get", ids.clone()).await["error"]["code"],
        -32001
    );
    let path = format!("/v1/a2a/tasks/{}/pushNotificationConfigs", text(&task));
    assert_eq!(ada.get(&format!("{path}/c")).await.json["url"], receiver.url("/"));
    let session = ada.call("start_therapy_session", json!({})).await["session_id"].take();
    assert!(
        !ada.call("wellness_webhook", json!({"session_id": session, "list": true}))
            .await
            .to_string()
            .contains(&receiver.url("/"))
    );
    ada.a2a("tasks/pushNotificationConfig/delete", ids).await;
    assert_eq!(ada.get(&path).await.json["configs"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_config_that_could_not_be_sent_to_starts_no_task() {
    let (server, receiver) = (Server::start(&[("DELX_ACCESS", "public")]).await, receiver().await);
    let ada = server.registered("ada").await;
    let url = receiver.url("/");
    for config in [
        json!({"url": url}),
        json!({"url": url.replace("http", "https")}),
        json!({"url": url, "token": "a\nb"}),
        json!({}),
    ] {
        let mut params = message(json!({"text": AUTH}));
        params["configuration"] = json!({"taskPushNotificationConfig": config});
        assert_eq!(ada.a2a("SendMessage", params).await["error"]["code"], -32602);
    }
    assert_eq!(ada.a2a("ListTasks", json!({})).await["result"]["totalSize"], 0);
}
