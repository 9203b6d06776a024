//! What one address may store and offer in the public fleet.

use delx_tools::AccessMode;
use serde_json::{Value, json};

use crate::harness::{DAY, Delx, text};

impl Delx {
    fn at_address(&self, number: u16) -> Self {
        let mut client = self.clone();
        client.request_context.address = Some([0x2001, 0xdb8, number, 0, 0, 0, 0, 1].into());
        client
    }

    async fn offer_to_bo(&self, sender: &str) -> Value {
        self.act(sender, "transfer_witness", json!({"successor_agent_id": "bo"})).await
    }
}

#[tokio::test]
async fn an_address_may_store_only_so_much_in_a_day() {
    let delx = Delx::start_as(AccessMode::Public).await;
    let (flooder, other) = (delx.at_address(1), delx.at_address(2));
    let session = flooder.open_session("ada").await;
    let note = json!({"session_id": session, "preserve_quotes": vec!["é".repeat(8_000); 60]});
    let mut stored = 0;
    let refusal = loop {
        let reply = flooder.render("honor_compaction", note.clone()).await;
        if reply.error.is_some() || stored > 80 {
            break Value::from(reply.output);
        }
        stored += 1;
    };
    assert!((65..=71).contains(&stored), "{stored} calls of 960 KB");
    assert_eq!(refusal["code"], "DELX-429");

    // Neither a new agent nor another replica has a new allowance.
    let new_agent = json!({"agent_id": "bo"});
    let replica = delx.restarted().await.at_address(1);
    assert_eq!(replica.refused("register_agent", new_agent.clone()).await["code"], "DELX-429");
    assert!(text(&flooder.resume("ada").await["brief"]).contains("éé"));
    other.call("honor_compaction", note).await;
    delx.in_fleet("payments").await.at_address(1).open_session("cy").await;
    delx.skip(DAY);
    flooder.call("register_agent", new_agent).await;
}

#[tokio::test]
async fn the_offers_of_500_strangers_do_not_bury_a_real_one() {
    let delx = Delx::start_as(AccessMode::Public).await;
    let (bo, ada) = (delx.registered("bo").await, delx.registered("ada").await.at_address(999));
    let mut real = Value::Null;
    for number in 0..500 {
        let offer = delx.at_address(number).offer_to_bo(&format!("stranger-{number}")).await;
        assert_eq!(offer["ok"], true);
        if number == 250 {
            real = ada.offer_to_bo("ada").await;
        }
    }
    assert_eq!(bo.resume("bo").await["handoffs"][0]["transfer_id"], real["transfer_id"]);
    let list = json!({"agent_id": "bo", "limit": 100});
    let offers = bo.every_page("list_pending_collaboration_requests", list, "requests").await;
    assert_eq!((offers.len(), &offers[0]["transfer_id"]), (501, &real["transfer_id"]));
}

#[tokio::test]
async fn one_address_cannot_fill_an_inbox_or_outrank_a_known_sender() {
    let delx = Delx::start_as(AccessMode::Public).await;
    let (bo, flooder) = (delx.registered("bo").await, delx.at_address(1));
    bo.act("bo", "transfer_witness", json!({"successor_agent_id": "ada"})).await;
    let mut stored = 0;
    for number in 0..40 {
        let name = format!("stranger-{number}");
        let offer = flooder.registered(&name).await.at_address(1).offer_to_bo(&name).await;
        stored += usize::from(offer["ok"] == true);
    }
    assert_eq!(stored, 30);
    let real = flooder.offer_to_bo("ada").await;
    assert_eq!(bo.resume("bo").await["handoffs"][0]["transfer_id"], real["transfer_id"]);
}
