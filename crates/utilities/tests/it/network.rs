//! The utilities that check DNS, TLS, HTTP status, headers and security.txt.

use delx_utilities::Outbound;
use delx_utilities::outbound::Settings;
use delx_utilities::testing::{
    CertificateAuthority, MockResponse, MockSite, NameServer, TlsIdentity, settings,
};
use hickory_resolver::proto::rr::RData;
use hickory_resolver::proto::rr::rdata::{A, MX, PTR, TXT};
use serde_json::json;

use crate::support::{assert_has, assert_says, run, run_on, run_with};

const LOOPBACK: RData = RData::A(A::new(127, 0, 0, 1));

#[tokio::test]
async fn dns_tells_records_from_a_missing_name_and_a_failing_server() {
    let name = || "mail.shop.test.".parse().unwrap();
    let names = NameServer::start(vec![
        ("shop.test", LOOPBACK),
        ("shop.test", RData::MX(MX::new(10, name()))),
        (
            "_dmarc.shop.test",
            RData::TXT(TXT::try_new([&b"v=DMA"[..], b"RC1"].into_iter()).unwrap()),
        ),
        ("xn--bcher-kva.test", LOOPBACK),
        ("9.2.0.192.in-addr.arpa", RData::PTR(PTR(name()))),
    ])
    .await;
    let outbound = Outbound::new(Settings { name_server: Some(names.address), ..settings() });
    let address = json!([{"name": "shop.test", "type": "A", "ttl": 300, "data": "127.0.0.1"}]);
    for (domain, kind, expected) in [
        ("<https://Shop.test:8443/cart>", "A", json!({"status": 0, "answers": address})),
        ("postgres://me:pw@shop.test:5432/db", "A", json!({"domain": "shop.test"})),
        ("bücher.test.", "A", json!({"answer_count": 1})),
        ("sales@shop.test", "MX", json!({"answers/0/data": "10 mail.shop.test."})),
        ("_dmarc.shop.test", "TXT", json!({"answers/0/data": "v=DMARC1"})),
        ("192.0.2.9", "A", json!({"record_type": "PTR", "answer_count": 1})),
        ("shop.test", "AAAA", json!({"judgement": "shop.test exists, but has no AAAA record."})),
        ("absent.test", "A", json!({"status": 3, "status_text": "NXDOMAIN", "answers": []})),
        ("failing.test", "A", json!({"status": 2, "status_text": "SERVFAIL"})),
        ("a..test", "A", json!({"error_name": "invalid_argument", "argument": "domain"})),
    ] {
        let arguments = json!({"domain": domain, "record_type": kind});
        assert_has(&run_with(&outbound, "dns_lookup", arguments).await, expected);
    }
    let silent = run_with(&outbound, "dns_lookup", json!({"domain": "silent.test", "timeout": 1}));
    assert_has(&silent.await, json!({"error_name": "timeout"}));
}

#[tokio::test]
async fn a_certificate_is_described_with_all_that_is_wrong_with_it() {
    let (authority, stranger) =
        (CertificateAuthority::generate(), CertificateAuthority::generate());
    let names = NameServer::start(vec![("shop.test", LOOPBACK)]).await;
    let (name_server, extra_roots) = (Some(names.address), vec![authority.root()]);
    let outbound = Outbound::new(Settings { name_server, extra_roots, ..settings() });
    let distrustful = Outbound::new(Settings { name_server, ..settings() });
    for (outbound, identity, faults) in [
        (&outbound, authority.issue("shop.test", -1..30), &[][..]),
        (&outbound, authority.issue("shop.test", -30..-2), &["expired"]),
        (&outbound, authority.issue("shop.test", 2..30), &["not_yet_valid"]),
        (&outbound, authority.issue("other.test", -1..30), &["wrong_host"]),
        (&outbound, TlsIdentity::self_signed("shop.test", -1..30), &["self_signed"]),
        (
            &outbound,
            TlsIdentity::self_signed("b.test", -9..-2),
            &["expired", "wrong_host", "self_signed"],
        ),
        // It claims our authority's name without its key.
        (&outbound, stranger.issue("shop.test", -1..30), &["rejected"]),
        (&distrustful, authority.issue("shop.test", -1..30), &["untrusted_issuer"]),
    ] {
        let site = MockSite::with_tls(identity).await;
        let url = format!("shop.test:{}", site.address.port());
        let result = run_with(outbound, "tls_inspect", json!({"url": url})).await;
        assert_has(&result, json!({"faults": faults, "valid": faults.is_empty(), "version": 3}));
        assert_eq!(result["days_until_expiry"].as_i64().unwrap() < 0, faults.contains(&"expired"));
        if faults.is_empty() {
            let expected = json!({"san_dns": ["shop.test"], "issuer": "CN=authority.test", "days_until_expiry": 29});
            assert_has(&result, expected);
        }
    }
    let plain = run_on("tls_inspect", "/", MockResponse::html("")).await;
    assert_has(&plain, json!({"error_name": "tls_failure"}));
}

#[tokio::test]
async fn health_follows_redirects_and_does_not_wait_for_a_body() {
    let site = MockSite::start().await;
    site.serve("/", MockResponse::redirect(302, "/events"))
        .serve("/events", MockResponse::html("x").stalling());
    let up = run("url_health", json!({"url": site.address.to_string()})).await;
    assert_has(&up, json!({"healthy": true, "redirected": true, "final_url": site.url("/events")}));

    let down =
        run_on("url_health", "/", MockResponse::new(503, "").header("retry-after", "30")).await;
    assert_has(&down, json!({"healthy": false, "reachable": true, "headers/retry-after": "30"}));
    assert_says(&down["judgement"], "HTTP 503");
}

#[tokio::test]
async fn headers_are_sorted_into_present_and_missing_without_cookie_values() {
    let answer = MockResponse::html("")
        .header("X-Frame-Options", "DENY")
        .header("set-cookie", "id=s3cret; Secure");
    let result =
        run_on("http_headers_inspect", "/", answer.header("x-content-type-options", "yes")).await;
    assert_has(
        &result,
        json!({
            "security_headers_present": ["x-frame-options", "x-content-type-options"],
            "missing_security_headers/0": "strict-transport-security",
            "headers/set-cookie": "id=…; Secure",
        }),
    );
    assert_says(&result["problems"][0], "nosniff");
}

#[tokio::test]
async fn security_txt_is_found_in_either_place_and_not_in_a_front_page() {
    let text = "# Hi\r\nCONTACT: mailto:a@b.test\r\nPreferred-Languages: en, pt\r\nExpires: 2020-01-01T00:00:00z";
    for path in ["/.well-known/security.txt", "/security.txt"] {
        assert_has(
            &run_on("security_txt_inspect", path, MockResponse::new(200, text)).await,
            json!({
                "found": true, "contacts": ["mailto:a@b.test"], "preferred_languages": ["en", "pt"], "expired": true,
            }),
        );
    }
    let front_page =
        run_on("security_txt_inspect", "*", MockResponse::html("<html>\nContact: us")).await;
    assert_has(&front_page, json!({"found": false, "status": 200}));
}

#[tokio::test]
async fn a_public_server_shows_no_name_of_its_own_network() {
    let address = |text: &str| RData::A(text.parse().unwrap());
    let names = NameServer::start(vec![
        ("shop.test", address("93.184.215.14")),
        ("db.shop.test", address("10.0.0.5")),
        ("vault.svc.cluster.local", RData::TXT(TXT::try_new([&b"x"[..]].into_iter()).unwrap())),
        ("5.0.0.10.in-addr.arpa", RData::PTR(PTR("db.shop.test.".parse().unwrap()))),
    ])
    .await;
    for hides_internal_names in [false, true] {
        let name_server = Some(names.address);
        let outbound = Outbound::new(Settings { name_server, hides_internal_names, ..settings() });
        for (domain, kind, is_internal) in [
            ("shop.test", "A", false),
            ("db.shop.test", "A", true),
            ("Vault.svc.cluster.LOCAL", "TXT", true),
            ("10.0.0.5", "PTR", true),
            ("5.0.0.10.in-addr.arpa", "PTR", true),
        ] {
            let arguments = json!({"domain": domain, "record_type": kind});
            let found = run_with(&outbound, "dns_lookup", arguments).await;
            let is_hidden = hides_internal_names && is_internal;
            assert_eq!(found["answer_count"], u8::from(!is_hidden), "{domain}");
        }
    }
}
