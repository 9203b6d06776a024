//! The utility that decodes a JSON Web Token.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use crate::support::{assert_has, assert_says, run};

const SIGNATURE: &str = "c2lnbmF0dXJl";

fn token(algorithm: &str, payload: Value) -> String {
    let [header, payload] =
        [json!({"alg": algorithm}), payload].map(|part| URL_SAFE_NO_PAD.encode(part.to_string()));
    format!("{header}.{payload}.{SIGNATURE}")
}

async fn inspect(token: &str) -> Value {
    let result = run("jwt_inspect", json!({"token": token})).await;
    assert!(!result.to_string().contains(SIGNATURE));
    result
}

#[tokio::test]
async fn an_expired_token_is_read_however_it_was_pasted() {
    let token = token("HS256", json!({"sub": "語", "exp": 1_700_000_000}));
    let wrapped = format!("{}\n  {}", &token[..30], &token[30..]);
    for typed in
        [format!("Bearer {token}"), format!("\"Authorization: bearer <{token}>\""), wrapped]
    {
        let result = inspect(&typed).await;
        assert_has(
            &result,
            json!({
                "valid": true, "expired": true, "signature_verified": false, "claims/sub": "語",
                "claims/exp_iso": "2023-11-14T22:13:20.000Z",
            }),
        );
        assert_says(&result["judgement"], "not verified");
    }
}

#[tokio::test]
async fn what_a_verifier_would_object_to_is_named() {
    for (token, judgement) in [
        (token("RS256", json!({"exp": 9_000_000_000_u64})), "is current"),
        (token("RS256", json!({"nbf": 9_000_000_000_u64})), "not valid before"),
        (token("RS256", json!({"exp": 1_700_000_000_000_u64})), "milliseconds"),
        (token("RS256", json!({"exp": "soon"})), "not a number"),
        (token("none", json!({})), "unsigned"),
        (token("RS256", json!([1])), "payload is not a JSON object"),
        (format!("a.{SIGNATURE}"), "this has 2"),
        (format!("a.b.c.d.{SIGNATURE}"), "encrypted"),
        (format!("!.b.{SIGNATURE}"), "header is not base64url"),
    ] {
        assert_says(&inspect(&token).await["judgement"], judgement);
    }
    assert_has(&inspect(&SIGNATURE.repeat(2000)).await, json!({"argument": "token"}));
}
