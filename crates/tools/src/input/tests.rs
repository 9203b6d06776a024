//! Tests of input cleaning, on a sample type with each kind of field.

use delx_domain::{AgentId, Capsule, FailureLabel, SessionId};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::clean::Cleaned;
use super::*;
use crate::{ErrorKind, Result, object, schema};

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
struct Sample {
    agent_id: Option<AgentId>,
    session_id: Option<SessionId>,
    label: Option<FailureLabel>,
    #[schemars(range(min = 1, max = 5))]
    rating: Option<u8>,
    flag: Option<bool>,
    #[schemars(extend("x-aliases" = ["comment"]))]
    notes: Option<String>,
    quotes: Option<Vec<String>>,
    capsule: Option<Capsule>,
}

fn clean(arguments: Value) -> Result<Cleaned> {
    static SHAPE: std::sync::LazyLock<Shape> =
        std::sync::LazyLock::new(|| Shape::of(schema::of_input::<Sample>().as_value()));
    SHAPE.clean(object(arguments))
}

fn cleaned(arguments: Value) -> Value {
    clean(arguments).unwrap().arguments.into()
}

#[test]
fn ordinary_variation_gives_the_clean_result() {
    for (typed, clean) in [
        (json!({"agentId": " Ada ", "flag": "TRUE"}), json!({"agent_id": "Ada", "flag": true})),
        (json!({"agent_id": 7, "rating": "3.0"}), json!({"agent_id": "7", "rating": 3})),
        (json!({"label": " Retry-Storm", "notes": null}), json!({"label": "loop"})),
        (json!({"comment": ["a", "b"], "rating": ""}), json!({"notes": "a\nb"})),
        (json!({"quotes": "[ci] run 12"}), json!({"quotes": ["[ci] run 12"]})),
        (json!({"quotes": "[\"a\", \"b\"]"}), json!({"quotes": ["a", "b"]})),
        (
            json!({"capsule": r#"{"version": 1, "next": ["a", "b"], "receipts": "r", "ttl_days": 3.0}"#}),
            json!({"capsule": {"version": "1", "next": "a\nb", "receipts": ["r"], "ttl_days": 3}}),
        ),
        (json!({"capsule": {"Do Not": "x"}}), json!({"capsule": {"version": "1", "do_not": "x"}})),
    ] {
        assert_eq!(cleaned(typed), clean);
    }
}

#[test]
fn every_fault_is_named_with_its_remedy() {
    let arguments = json!({"rating": 2.5, "label": "oops", "capsule": {"version": 2, "gaol": "x"}});
    let error = clean(arguments).err().unwrap();
    let paths: Vec<_> = error.argument_errors.iter().map(|error| error.path.as_str()).collect();
    assert_eq!(paths, ["label", "rating", "capsule.gaol", "capsule.version"]);
    assert_eq!(error.kind, ErrorKind::InvalidChoice);
    assert!(error.hint.contains("Send rating as a whole number from 1 to 5."), "{error}");
}

#[test]
fn limits_count_characters_and_are_named() {
    assert!(clean(json!({"notes": "語".repeat(16_000)})).is_ok());
    let error = clean(json!({"notes": "a".repeat(16_001)})).err().unwrap();
    assert_eq!(error.message, "notes has 16001 characters, over its limit of 16000.");
}

#[test]
fn a_credential_is_not_echoed_by_an_error_or_a_warning() {
    let secret = format!("ghp_{}", "a1".repeat(18));
    for argument in ["agent_id", "session_id", "label", "rating", "capsule"] {
        let error = clean(json!({argument: secret})).err().unwrap();
        assert!(!json!(error.to_json()).to_string().contains(&secret), "{error}");
    }
    let Cleaned { arguments, warnings } = clean(json!({"notes": secret, &secret: 1})).unwrap();
    assert_eq!(warnings.len(), 2);
    assert!(!json!([arguments, warnings]).to_string().contains(&secret));
}

fn any_json() -> impl Strategy<Value = Value> {
    let key =
        "agent_id|session_id|label|rating|flag|notes|quotes|capsule|goal|version|receipts|ttl_days";
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        (0..7).prop_map(Value::from),
        any::<String>().prop_map(Value::from),
        "NaN|inf|1e400|-0|v1|loop|\\[|\\{\\}".prop_map(Value::from),
    ];
    let value = leaf.prop_recursive(2, 8, 3, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::btree_map(key, inner, 0..3).prop_map(|members| json!(members)),
        ]
    });
    prop::collection::btree_map(key, value, 0..3).prop_map(|members| json!(members))
}

proptest! {
    #![proptest_config(Config {
        cases: 2_000, rng_seed: RngSeed::Fixed(8005), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn whatever_passes_decodes_and_is_already_clean(arguments in any_json()) {
        if let Ok(Cleaned { arguments, .. }) = clean(arguments) {
            let once = Value::from(arguments);
            prop_assert!(Sample::deserialize(&once).is_ok(), "{}", once);
            prop_assert_eq!(cleaned(once.clone()), once);
        }
    }

    #[test]
    fn spelling_never_changes_the_meaning(
        label in " ?[rR][aA]te[-_ ]?[lL]imi[tT]\t?", rating in 1..=5, as_text: bool, as_float: bool,
    ) {
        let session = SessionId::random();
        let number = if as_float { json!(f64::from(rating)) } else { json!(rating) };
        let typed = json!({
            "SessionID": format!(" `{}`", session.to_string().to_uppercase()),
            "label": label,
            "rating": if as_text { json!(format!(" {number} ")) } else { number },
        });
        prop_assert_eq!(cleaned(typed), json!({
            "session_id": session,
            "label": "rate_limit",
            "rating": rating,
        }));
    }

    #[test]
    fn free_text_is_kept_exactly(text in "[\\x00\n 語🙂a-c\"\\\\]{0,40}x") {
        prop_assert_eq!(cleaned(json!({"notes": text})), json!({"notes": text}));
    }
}
