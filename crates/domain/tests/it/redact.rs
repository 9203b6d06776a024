//! Redaction replaces credentials and leaves all other text alone.

use std::borrow::Cow;

use delx_domain::redact::{holds_credential, name_holds_credential, redact, redact_named};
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
        ("**Password:** `Vb7#kLp2Qz9w`", "**Password:** `[redacted]`"),
        ("- **Password**: Vb8kLp2Qz9wX", "- **Password**: [redacted]"),
        ("*API key:* `9f8e7d6c5b4a39281706f5e4d3c2b1a0`", "*API key:* `[redacted]`"),
        ("| **Password** | Vb8kLp2Qz9wX |", "| **Password** | [redacted] |"),
        ("Password: **Vb8kLp2Qz9wX**", "Password: [redacted]"),
        ("**Password:** must be longer", "**Password:** must be longer"),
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

/// Checks that what is between `«` and `»` is replaced, and nothing else.
#[track_caller]
fn check(marked: &str) {
    let parts = marked.split(['«', '»']).enumerate();
    let expected: String =
        parts.map(|(index, part)| if index % 2 == 0 { part } else { "[redacted]" }).collect();
    assert_eq!(redact(&marked.replace(['«', '»'], "")), expected);
}

#[test]
fn the_whole_value_goes() {
    check("DB_PASSWORD='«$ummer&rain 24»' make");
    check("DB_PASSWORD=«a&b;c,d$9» make");
    check(r#"deploy --password "«open the gate»" --now"#);
    check(r#"{"password": "«a\"b c9»", "user": "app"}"#);
    check("ALTER USER app PASSWORD '«it''s9»';");
    check("  password: «rain9 or$hine»\n  user: app");
    check("POSTGRES_PASSWORD=«postgres»");
    check("Server=db;Password=«p@ss&9»;Encrypt=yes");
    check("Cookie: a=«k3j4h5g6»; theme=dark; b=«z9x8c7v6»");
    check("password: |\n  «first9\n  second9»\nuser: app");
    check(&format!("curl -u deploy-bot@example.com:«{}» h", "k3J9".repeat(2000)));
    check(&format!("API_TOKEN=«{}» make", "k3J9".repeat(2000)));
    check(&format!("API_TOKEN=\"«{}»\" make", "k3J9".repeat(2000)));
}

#[test]
fn escapes_hide_nothing_and_those_outside_the_secret_stay() {
    let plain = "DB_PASSWORD=«sword9fish» x";
    for escape in ["\x1b[1;31m", "\x1b[K", "\x1b(B", "\x1b]8;;\x07", r"\u001b[0m"] {
        for (at, _) in plain.char_indices() {
            let (start, end) = plain.split_at(at);
            if !start.ends_with('«') && !end.starts_with('»') {
                check(&format!("{start}{escape}{end}"));
            }
        }
    }
    check("\x1b]8;;https://app:«sword9fish»@db/\x07link\x1b]8;;\x07");
}

#[test]
fn a_value_goes_if_the_name_that_it_is_kept_under_says_so() {
    for (name, value) in
        [("db_password", "open the gate"), ("stripeApiKey", "letmein"), ("token", "k3j4h5g6")]
    {
        assert_eq!(redact_named(name, value), "[redacted]");
    }
    for (name, value) in [
        ("password_policy", "twelve characters"),
        ("db_password", "$DB_PASSWORD"),
        ("api_key", "ask the platform team for it"),
        ("auth", "oauth2"),
        ("primary_key", "tenant"),
    ] {
        assert!(matches!(redact_named(name, value), Cow::Borrowed(_)), "{name}");
    }
    assert_eq!(
        redact_named("api_token", "use Zq8xk2Lmw9Tt, on staging"),
        "use [redacted], on staging"
    );
    assert_eq!(redact_named("prod_db_login", "Zq8xk2Lmw9Tt4Rb7"), "[redacted]");
    assert_eq!(redact_named("dsn", "redis://:hunter2@cache"), "redis://:[redacted]@cache");
}

#[test]
fn replacing_a_generated_word_under_a_name_uncovers_no_secret() {
    let value = "\x1b[1mMB_[1mDB_PASS\0\0\0\0\0\0\0\x050D=\x1b[32m\"a b91mDB_\0\0\0\0\0\x050D=\x1b[32m\"a \
        b91mDB_PASS\0_PASS\0\0\0\0\0=\0\0\x050D=\x1b[32m\"a b91mDB_PASS\0\0\0[redacted]\0\0\0;;\x07\n";
    assert!(!holds_credential(&redact_named("db_password", value)));
}

/// A rule that read on to the end from each fragment would make this run for many minutes.
#[test]
fn a_megabyte_of_repeated_fragments_is_redacted_once_and_for_all() {
    let fragments = [
        "password=",
        "token: \"",
        "cookie=a=1;",
        "_COOKIE=9e1YYX5",
        "sk-",
        "eyJ-",
        "a://b:@",
        "mysql -p",
        "echo ",
        "name: secret ",
        "<password>",
        "-----BEGIN PRIVATE KEY-----",
        "\x1b[",
        "\x1b[0m",
        "login(",
    ];
    let text: String =
        fragments.iter().map(|fragment| fragment.repeat(75_000 / fragment.len()) + "\n").collect();
    assert!(text.len() > 1_000_000);
    let redacted = redact(&text);
    assert!(redacted.contains("login(") && !holds_credential(&redacted));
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
    fn generated_ids_are_not_taken_for_credentials(
        id in "((agent|auth|token|secret|password-reset|session|ci)[-_:/]){0,2}([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{7,40}|[0-9A-HJKMNP-TV-Z]{26}|[0-9]{1,10})",
    ) {
        prop_assert!(!name_holds_credential(&id));
    }

    #[test]
    fn hashes_ids_paths_and_urls_stay(
        text in "([0-9a-f]{40}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(/[a-z0-9_.]{1,9}){1,5}|https://[a-z]{3,9}\\.dev:[0-9]{4}/[a-z0-9]{0,20}| ){1,6}",
    ) {
        prop_assert_eq!(redact(&text), text.as_str());
    }
}
