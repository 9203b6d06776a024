//! Charging with x402, against a scripted facilitator.

use std::time::Duration;

use delx_utilities::Outbound;
use delx_utilities::testing::payments::{self, pay, read_header};
use delx_utilities::testing::{MockResponse, MockSite};
use delx_utilities::x402::{Credential, Facilitator, Payment, PaymentError, Terms};
use serde_json::{Value, json};

pub fn terms(url: &str) -> Terms {
    Terms {
        resource_url: url.into(),
        description: "A lookup".into(),
        offers: vec![payments::offer()],
    }
}

fn ours() -> Terms {
    terms("https://delx.test/dns")
}

fn payment(nonce: &str) -> Payment {
    ours().accept(&pay(&json!(payments::offer()), nonce)).unwrap()
}

/// A facilitator client with no allowed range, since the address guard does not apply to it.
fn client(site: &MockSite, seconds: u64) -> Facilitator {
    let (outbound, url) = (Outbound::new(Default::default()), site.url("/").parse().unwrap());
    Facilitator::new(outbound, url, Default::default(), Duration::from_secs(seconds))
}

#[tokio::test]
async fn either_version_is_verified_and_settled_against_our_own_offer() {
    let challenge = ours().challenge("pay");
    for (asked, name) in [
        (read_header(&challenge.header), "payment-response"),
        (challenge.body, "x-payment-response"),
    ] {
        let site = payments::facilitator().await;
        let facilitator = client(&site, 20);
        let mut accepted = asked["accepts"][0].clone();
        accepted["extra"]["added"] = true.into();
        let verified = facilitator.verify(ours().accept(&pay(&accepted, "0x1")).unwrap()).await;
        let receipt = facilitator.settle(verified.unwrap()).await.unwrap();
        assert_eq!(receipt.header_name, name);
        assert_eq!(read_header(&receipt.header_value)["transaction"], "0xfeed");
        let [verify, settle] = &site.received()[..] else { panic!("two calls were expected") };
        assert_eq!(
            (&*verify.path, &*settle.path, &verify.body),
            ("/verify", "/settle", &settle.body)
        );
        let sent: Value = serde_json::from_slice(&verify.body).unwrap();
        assert_eq!(sent["x402Version"], asked["x402Version"]);
        assert_eq!(sent["paymentRequirements"], asked["accepts"][0]);
    }
}

#[test]
fn an_altered_offer_or_a_malformed_header_is_refused() {
    for (key, value) in [("amount", json!("1")), ("payTo", json!("0x2")), ("extra", json!({}))] {
        let mut accepted = json!(payments::offer());
        accepted[key] = value;
        let error = ours().accept(&pay(&accepted, "0x1")).err().unwrap();
        assert!(matches!(error, PaymentError::NoMatchingOffer), "{error}");
    }
    for header in ["", "not base64!", "WzFd", "e30="] {
        assert!(
            matches!(ours().accept(header), Err(PaymentError::MalformedPayment(_))),
            "{header}"
        );
    }
}

#[tokio::test]
async fn one_payment_serves_one_request_at_a_time() {
    let site = payments::facilitator().await;
    let facilitator = client(&site, 20);
    let first = facilitator.verify(payment("0xab")).await.unwrap();
    assert!(matches!(facilitator.verify(payment("0xAB")).await, Err(PaymentError::PaymentInUse)));
    assert!(facilitator.verify(payment("0xac")).await.is_ok());
    drop(first);
    assert!(facilitator.verify(payment("0xab")).await.is_ok());
}

#[tokio::test]
async fn only_a_clear_yes_verifies() {
    let site = payments::facilitator().await;
    let verify = async |answer, seconds| {
        client(site.serve("/verify", answer), seconds).verify(payment("0x1")).await.err().unwrap()
    };
    let no =
        MockResponse::json(400, &json!({"isValid": false, "invalidReason": "insufficient_funds"}));
    assert!(matches!(verify(no, 20).await, PaymentError::PaymentRefused(_)));
    for (answer, seconds) in [
        (MockResponse::json(500, &json!({"isValid": true})), 20),
        (MockResponse::json(200, &json!({"isValid": "true"})), 20),
        (MockResponse::html("<html>").endless(), 20),
        (MockResponse::silent(), 1),
    ] {
        let error = verify(answer, seconds).await;
        assert!(matches!(error, PaymentError::FacilitatorUnavailable { .. }), "{error}");
    }
}

#[tokio::test]
async fn a_pending_settlement_is_repeated_once() {
    let failed = |reason, hash| {
        MockResponse::json(
            200,
            &json!({"success": false, "errorReason": reason, "transaction": hash}),
        )
    };
    let pending = || failed("settlement_pending", "0xfeed");
    for (answers, calls, settles) in [
        (vec![pending(), MockResponse::json(200, &json!({"success": true}))], 2, true),
        (vec![pending()], 2, false),
        (vec![pending(), MockResponse::new(503, "")], 2, false),
        (vec![failed("settlement_pending", "")], 1, false),
        (vec![failed("insufficient_funds", "0xfeed")], 1, false),
    ] {
        let site = payments::facilitator().await;
        let facilitator = client(site.serve_in_turn("/settle", answers), 20);
        let receipt =
            match facilitator.settle(facilitator.verify(payment("0x1")).await.unwrap()).await {
                Ok(receipt) if settles => receipt,
                Err(PaymentError::SettlementFailed { receipt, .. }) if !settles => receipt,
                other => panic!("{other:?}"),
            };
        assert_eq!(read_header(&receipt.header_value)["success"], settles);
        assert_eq!(site.received().len(), 1 + calls);
    }
}

#[tokio::test]
async fn coinbase_is_shown_a_short_token_that_is_signed_for_each_path() {
    use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};

    let (site, key) = (payments::facilitator().await, ed25519_dalek::SigningKey::from([5; 32]));
    assert!(Credential::coinbase("key-1", &BASE64_STANDARD.encode([5; 64])).is_none());
    let credential = Credential::coinbase("key-1", &BASE64_STANDARD.encode(key.to_keypair_bytes()));
    let (outbound, url) = (Outbound::new(Default::default()), site.url("/").parse().unwrap());
    let facilitator = Facilitator::new(outbound, url, credential, Duration::from_secs(20));
    facilitator.settle(facilitator.verify(payment("0x1")).await.unwrap()).await.unwrap();

    assert_eq!(site.received().len(), 2);
    for request in site.received() {
        let token =
            request.headers["authorization"].to_str().unwrap().trim_start_matches("Bearer ");
        let decode = |part| BASE64_URL_SAFE_NO_PAD.decode(part).unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        key.verify(signed.as_bytes(), &decode(signature)[..].try_into().unwrap()).unwrap();
        let claims: serde_json::Value =
            serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap();
        assert_eq!(claims["uris"], json!([site.url(&request.path).replace("http://", "POST ")]));
        assert_eq!(claims["exp"].as_i64().unwrap() - claims["nbf"].as_i64().unwrap(), 120);
    }
}
