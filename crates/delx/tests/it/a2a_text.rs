//! A peer that only ever sends text.

use serde_json::{Value, json};

use crate::harness::{AUTH, Client, Server, message, task_output, text};

async fn say(peer: &Client, words: &str) -> Value {
    task_output(&peer.a2a("SendMessage", message(json!({"text": words}))).await).clone()
}

#[tokio::test]
async fn plain_text_finishes_the_loop_and_teaches_the_fix() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    let first = say(&ada, AUTH).await;
    let second = say(&ada, "That failed too").await;
    assert_eq!(second["refuted"][0]["action_id"], first["action"]["id"]);
    assert!(text(&say(&ada, "What was I working on?").await["brief"]).contains("/v1/invoices"));
    let closed = say(&ada, "It worked, thanks").await;
    assert_eq!(
        (&closed["recovery_closed"], &closed["action_id"]),
        (&json!(true), &second["action"]["id"])
    );
    assert_eq!(say(&ada, AUTH).await["action"]["id"], second["action"]["id"]);

    say(&ada, "I re-linked the ledger account in the portal and it worked").await;
    assert!(server.site.run(&["fixes"]).await.contains("re-linked the ledger account"));
}

#[tokio::test]
async fn an_outcome_is_about_the_last_advice_and_closes_nothing_else() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    assert!(say(&ada, "It worked").await["outcome"].is_null());
    let (earlier, later) =
        (say(&ada, AUTH).await, say(&ada, "docker pull failed with HTTP 503").await);
    assert_eq!(say(&ada, "It worked").await["incident_id"], later["incident"]["id"]);
    say(&ada, "Yes, that fixed it").await;
    assert_eq!(
        say(&ada, "Where was I?").await["open_incidents"][0]["id"],
        earlier["incident"]["id"]
    );
}

#[tokio::test]
async fn a_word_on_other_work_closes_only_that_works_incident() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    let npm = say(&ada, "npm install failed: ERESOLVE unable to resolve dependency tree").await;
    say(&ada, "docker push failed with HTTP 502").await;
    assert!(say(&ada, "The login works now").await["outcome"].is_null());
    assert_eq!(say(&ada, "npm install works now").await["incident_id"], npm["incident"]["id"]);
}

#[tokio::test]
async fn following_the_advice_counts_for_it_and_an_unclear_answer_is_asked_for_again() {
    let server = Server::start(&[]).await;
    let ada = server.registered("ada").await;
    let first = say(&ada, "ENOSPC: no space left on device").await;
    let second = say(&ada, "I tried that and it still fails").await;
    assert_eq!(second["action_id"], first["action"]["id"]);
    let third = say(&ada, "Still getting ENOSPC: no space left on device").await;
    assert_eq!(third["action_id"], second["action"]["id"]);

    let unclear = message(json!({"text": "The retry ended in an error of sorts, hard to say"}));
    let task = ada.a2a("SendMessage", unclear).await.to_string();
    assert!(task.contains("does not say how the last action went"), "{task}");
    assert_eq!(say(&ada, "It worked").await["incident_id"], first["incident"]["id"]);
    assert_eq!(say(&ada, "Where was I?").await["open_incidents"], json!([]));
    assert!(say(&ada, "The deploy doesn't work").await["incident"].is_object());
}
