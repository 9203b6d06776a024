//! Decodes a JSON Web Token. Neither a result nor an error repeats the token or its signature.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD_INDIFFERENT;
use chrono::{DateTime, Utc};
use delx_domain::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::input::without_quotes;
use crate::{CheckFailure, Judgement, Outbound, Utility};

const TOKEN_BYTES: usize = 16_000;
/// As a count of seconds this is past the year 5000, so a larger time must be in milliseconds.
const IMPLAUSIBLE_SECONDS: f64 = 1e11;

type Object = Map<String, Value>;

/// The utility that decodes a JWT without verifying it.
pub struct JwtInspect;

// The arguments of `util_jwt_inspect`.
#[derive(Deserialize, JsonSchema)]
pub struct Input {
    /// The token, with or without "Bearer ". It is never stored or logged.
    #[schemars(extend("x-secret" = true, "x-aliases" = ["jwt"]))]
    token: String,
}

// The result of `util_jwt_inspect`.
#[derive(Serialize, JsonSchema)]
pub struct Output {
    /// Only that it could be decoded.
    valid: bool,
    /// Always false: anyone could have written this token.
    signature_verified: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    decoded: Option<Decoded>,
}

#[derive(Serialize, JsonSchema)]
struct Decoded {
    header: Object,
    payload: Object,
    /// The registered claims, with each time also in ISO form, such as `exp_iso`.
    claims: Object,
    has_signature: bool,
    expired: bool,
    /// Negative once it has expired.
    seconds_until_expiry: Option<i64>,
    not_yet_valid: bool,
    problems: Vec<String>,
}

fn segment(name: &str, encoded: &str) -> Result<Object, String> {
    let encoded = encoded.replace('+', "-").replace('/', "_");
    let bytes = URL_SAFE_NO_PAD_INDIFFERENT.decode(encoded);
    let bytes = bytes.map_err(|_| format!("Its {name} is not base64url; it may have been cut."))?;
    serde_json::from_slice(&bytes).map_err(|_| format!("Its {name} is not a JSON object."))
}

/// Reads a time claim, and adds to `problems` if it is not a number of seconds.
fn time(name: &str, claim: &Value, problems: &mut Vec<String>) -> Option<DateTime<Utc>> {
    if !claim.is_number() {
        problems.push(format!("The {name} claim is not a number, so verifiers will reject it."));
    }
    let seconds = claim.as_f64().or_else(|| claim.as_str()?.parse().ok())?;
    if seconds.abs() < IMPLAUSIBLE_SECONDS {
        return DateTime::from_timestamp(seconds as i64, 0);
    }
    problems
        .push(format!("The {name} claim is too large for seconds; it was read as milliseconds."));
    DateTime::from_timestamp_millis(seconds as i64)
}

fn decode(typed: &str, now: DateTime<Utc>) -> Result<Decoded, String> {
    let labels = ["authorization:", "bearer ", "jwt "];
    let bare = labels.iter().fold(without_quotes(typed), |text, label| {
        match text.split_at_checked(label.len()) {
            Some((start, rest)) if start.eq_ignore_ascii_case(label) => without_quotes(rest),
            _ => text,
        }
    });
    // A terminal wraps a long token across lines.
    let token: String = bare.split_whitespace().collect();
    let (header, payload, signature) = match token.split('.').collect::<Vec<_>>()[..] {
        [header, payload, signature] => (header, payload, signature),
        [_, _, _, _, _] => return Err("It is encrypted (JWE), so reading it needs the key.".into()),
        ref parts => {
            return Err(format!("A JWT has 3 parts between dots; this has {}.", parts.len()));
        }
    };
    let (header, payload) = (segment("header", header)?, segment("payload", payload)?);

    let mut problems = Vec::new();
    let algorithm = header.get("alg").and_then(Value::as_str).unwrap_or("none");
    if signature.is_empty() || algorithm.eq_ignore_ascii_case("none") {
        problems.push("It is unsigned, so verifiers should reject it.".into());
    }
    let registered = ["iss", "sub", "aud", "exp", "nbf", "iat", "jti"].into_iter();
    let mut claims: Object =
        registered.filter_map(|name| Some((name.into(), payload.get(name)?.clone()))).collect();
    let [expires, starts, issued] = ["exp", "nbf", "iat"].map(|name| {
        let at = time(name, payload.get(name)?, &mut problems)?;
        claims.insert(format!("{name}_iso"), Timestamp::from(at).to_string().into());
        Some(at)
    });
    if issued.is_some_and(|issued| (issued - now).num_seconds() > 60) {
        problems.push("It was issued in the future, so a clock is wrong.".into());
    }
    Ok(Decoded {
        header,
        payload,
        claims,
        has_signature: !signature.is_empty(),
        expired: expires.is_some_and(|expires| expires <= now),
        seconds_until_expiry: expires.map(|expires| (expires - now).num_seconds()),
        not_yet_valid: starts.is_some_and(|starts| now < starts),
        problems,
    })
}

impl Utility for JwtInspect {
    type Input = Input;
    type Output = Output;
    const NAME: &'static str = "util_jwt_inspect";
    const USES_NETWORK: bool = false;
    const SUMMARY: &'static str =
        "Decode a JWT and say whether it has expired. The signature is not verified.";

    async fn run(_: &Outbound, Input { token }: Input) -> Result<Output, CheckFailure> {
        if token.len() > TOKEN_BYTES {
            let problem = format!("is longer than {TOKEN_BYTES} bytes");
            return Err(CheckFailure::argument("token", &problem, "one JWT"));
        }
        let decoded = decode(&token, Utc::now());
        let error = decoded.as_ref().err().cloned();
        Ok(Output {
            valid: error.is_none(),
            signature_verified: false,
            error,
            decoded: decoded.ok(),
        })
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        let Some(token) = &self.decoded else {
            return format!(
                "This is no readable JWT. {}",
                self.error.as_deref().unwrap_or_default()
            );
        };
        let at = |key| token.claims.get(key).and_then(Value::as_str).unwrap_or_default();
        let state = match token.seconds_until_expiry {
            _ if token.expired => format!("expired at {}, so a new one is needed", at("exp_iso")),
            _ if token.not_yet_valid => format!("is not valid before {}", at("nbf_iso")),
            Some(_) => format!("is current until {}", at("exp_iso")),
            None => "names no expiry".into(),
        };
        let verdict = format!("The token {state}; its signature was not verified.");
        crate::display::with_first_problem(verdict, &token.problems)
    }
}
