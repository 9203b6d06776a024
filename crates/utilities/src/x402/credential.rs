//! What a facilitator is shown, to prove who is asking.

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use delx_domain::Timestamp;
use ed25519_dalek::{Signer, SigningKey};
use serde_json::json;
use url::{Position, Url};

/// How long Coinbase lets a token last, in seconds.
const TOKEN_LIFE: i64 = 120;

/// A facilitator's credential. It is not `Debug`, since it is a secret.
pub enum Credential {
    /// The same bearer token for every request.
    Token(String),
    /// A key of the Coinbase Developer Platform, which signs a token for each request.
    Coinbase { key_id: String, key: Box<SigningKey> },
}

impl Credential {
    /// Reads an Ed25519 key as Coinbase gives it: its two halves, in base64.
    pub fn coinbase(key_id: &str, secret: &str) -> Option<Self> {
        let pair = BASE64_STANDARD.decode(secret.trim()).ok()?.try_into().ok()?;
        let key = SigningKey::from_keypair_bytes(&pair).ok()?.into();
        Some(Self::Coinbase { key_id: key_id.trim().to_owned(), key })
    }

    /// The bearer token for a POST to `url`.
    pub(super) fn token_for(&self, url: &Url) -> String {
        let (key_id, key) = match self {
            Self::Token(token) => return token.clone(),
            Self::Coinbase { key_id, key } => (key_id, key),
        };
        let (now, nonce) =
            (Timestamp::now().millis() / 1_000, format!("{:016x}", rand::random::<u64>()));
        let header = json!({"alg": "EdDSA", "typ": "JWT", "kid": key_id, "nonce": nonce});
        let claims = json!({
            "iss": "cdp",
            "sub": key_id,
            "aud": ["cdp_service"],
            "nbf": now,
            "exp": now + TOKEN_LIFE,
            "uris": [format!("POST {}", &url[Position::BeforeHost..Position::AfterPath])],
        });
        let signed =
            [header, claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        format!(
            "{signed}.{}",
            BASE64_URL_SAFE_NO_PAD.encode(key.sign(signed.as_bytes()).to_bytes())
        )
    }
}
