//! Redaction replaces credentials and leaves all other text alone.

use delx_domain::redact::{holds_credential, redact};
use proptest::prelude::*;

#[test]
fn the_secret_goes_and_its_surroundings_stay() {
    for (text, expected) in [
        ("postgres://app:p@ss#1@db:5432/x", "postgres://app:[redacted]@db:5432/x"),
        ("postgres://u:p/ss9@db/x", "postgres://u:[redacted]@db/x"),
        ("postgres://u:p/ss@9@db/x", "postgres://u:[redacted]@db/x"),
        (&"AKIAAAAABBBBCCCCDDDD".repeat(20), "[redacted]"),
        ("curl -s -u admin:swordfish https://h", "curl -s -u admin:[redacted] https://h"),
        ("mysql -uroot -pswordfish app", "mysql -uroot -p[redacted] app"),
        ("mysqldump -p'sw0rd' -h db", "mysqldump -p'[redacted]' -h db"),
        ("docker login -u me -p swordfish", "docker login -u me -p [redacted]"),
        ("sshpass -p swordfish ssh -p 22 h", "sshpass -p [redacted] ssh -p 22 h"),
        ("redis-cli -p 6379 -a swordfish ping", "redis-cli -p 6379 -a [redacted] ping"),
        ("DB_PASSWORD: swordfish", "DB_PASSWORD: [redacted]"),
        (&format!("AWS_SECRET_ACCESS_KEY=/{}", "a".repeat(39)), "AWS_SECRET_ACCESS_KEY=[redacted]"),
        ("redis://:hunter2@cache", "redis://:[redacted]@cache"),
        ("-H 'Authorization: Basic dXNlcjpwYXNz' -v", "-H 'Authorization: Basic [redacted]' -v"),
        (r#"{"authorization":"Bearer abc123"}"#, r#"{"authorization":"Bearer [redacted]"}"#),
        ("x-api-key: 9f8e7d6c5b4a3f2e", "x-api-key: [redacted]"),
        ("PGPASSWORD=swordfish psql", "PGPASSWORD=[redacted] psql"),
        (r#"{"password": "swordfish"}"#, r#"{"password": "[redacted]"}"#),
        ("GET /v1?key=a1b2c3d4e5&page=2", "GET /v1?key=[redacted]&page=2"),
        (
            "a -----BEGIN EC PRIVATE KEY-----\nAb+/\n-----END EC PRIVATE KEY----- b",
            "a [redacted] b",
        ),
        (
            "-----BEGIN PRIVATE KEY-----\nAAAABBBBCCCCDDDDEEEE then it broke",
            "[redacted] then it broke",
        ),
    ] {
        assert_eq!(redact(text), expected);
    }
}

#[test]
fn a_secret_that_another_replacement_uncovers_goes_too() {
    let redacted = redact("curl -u a/x?key=s:/p9999999)s@db?:2717/x?key=1b2d3c4$5");
    assert!(!holds_credential(&redacted), "{redacted}");
}

#[test]
fn talk_about_credentials_is_left_alone() {
    for text in [
        "API key expired, so kill the stuck process and rotate the token",
        "unauthorized: token: expired",
        "Authorization: Bearer header missing",
        "password authentication failed for user app",
        "password: incorrect",
        "mysql -u root -p app, then mysql -p$PASSWORD",
        "docker run --name mysql -p3306:3306 and sshpass -e ssh -p 22 h",
        "DB_PASSWORD: unbound variable, in docker run -u 1000:1000",
        "GET http://localhost:4873/@scope/name and http://[::1]:80/@x",
        "max_tokens=200000 but the token: 131072 limit applies",
        "OPENAI_API_KEY=$OPENAI_API_KEY and token=/run/secrets/token1",
        "api_key = settings.service_account_credentials",
        "sk-learn-nightly-training-pipeline failed",
        "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
        "request 550e8400-e29b-41d4-a716-446655440000",
        "https://example.com:8443?to=ops@example.com and git@example.com:team/repo.git",
    ] {
        assert!(!holds_credential(text), "{text} became {}", redact(text));
    }
}

fn token() -> impl Strategy<Value = String> {
    prop_oneof![
        "sk-(proj-|ant-api03-)?[A-Za-z0-9]{32,48}",
        "gh[pousr]_[A-Za-z0-9]{36}",
        "AKIA[A-Z0-9]{16}",
        "AIza[A-Za-z0-9_-]{35}",
        "xoxb-[0-9]{12}-[A-Za-z0-9]{24}",
        "sk_live_[A-Za-z0-9]{24}",
        "delx_(key|agent)_[0-9a-f]{48}",
        "whsec_[A-Za-z0-9+/]{43}=",
        "eyJ[A-Za-z0-9]{20}\\.eyJ[A-Za-z0-9]{30}\\.[A-Za-z0-9]{43}",
    ]
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_token_is_replaced_wherever_it_stands(
        before in "[a-z 語é]{0,20}", gap in r#"[ ="'(\n]|\\n"#, token in token(), after in "[ ,)\"][a-z 語]{0,20}",
    ) {
        let text = format!("{before}{gap}{token}{after}");
        prop_assert_eq!(redact(&text), format!("{before}{gap}[redacted]{after}"));
    }

    #[test]
    fn redacting_twice_changes_nothing(
        pieces in prop::collection::vec(
            prop_oneof![token(), any::<String>(), "password=|token: |Bearer |://u:|@|[a-z0-9]{12}| "], 0..8,
        ),
    ) {
        let text = pieces.join(" ");
        prop_assert!(!holds_credential(&redact(&text)));
    }

    #[test]
    fn hashes_ids_paths_and_urls_stay(
        text in "([0-9a-f]{40}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(/[a-z0-9_.]{1,9}){1,5}|https://[a-z]{3,9}\\.dev:[0-9]{4}/[a-z0-9]{0,20}| ){1,6}",
    ) {
        prop_assert_eq!(redact(&text), text.as_str());
    }
}
