//! What the server's Ed25519 key signs. `docs/record.md` gives the statements.

use ed25519_dalek::Signer;
pub use ed25519_dalek::{SigningKey, VerifyingKey};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::chain::{Head, StoredEvent};
use crate::{AgentId, Hash, Position, StreamId};

/// A short hash that names a public key.
pub fn key_id(key: &VerifyingKey) -> String {
    hex::encode(&Sha256::digest(key.as_bytes())[..8])
}

/// Parses a public key from 64 hexadecimal digits.
pub fn parse_public_key(text: &str) -> Option<VerifyingKey> {
    VerifyingKey::from_bytes(&hex::FromHex::from_hex(text.trim()).ok()?).ok()
}

/// A signature with the key that checks it, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Signature {
    pub key_id: String,
    pub public_key: String,
    pub signature: String,
}

impl Signature {
    pub fn of(statement: &str, key: &SigningKey) -> Self {
        let public = key.verifying_key();
        let signature = hex::encode(key.sign(statement.as_bytes()).to_bytes());
        Self { key_id: key_id(&public), public_key: hex::encode(public.as_bytes()), signature }
    }

    /// The key that signed `statement`, or `None` if this is not a valid signature of it.
    pub fn signer(&self, statement: &str) -> Option<VerifyingKey> {
        let key = parse_public_key(&self.public_key).filter(|key| key_id(key) == self.key_id)?;
        let signature =
            ed25519_dalek::Signature::from_slice(&hex::decode(&self.signature).ok()?).ok()?;
        key.verify_strict(statement.as_bytes(), &signature).ok().map(|()| key)
    }
}

vocabulary! {
    /// Why a head was signed. The purpose is signed too, so that a receipt cannot pass for the end
    /// of a shortened export.
    pub enum Purpose { Head, Receipt }
}

/// The server's word that a stream had this hash at this position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Receipt {
    pub stream_id: StreamId,
    pub agent_id: AgentId,
    pub position: Position,
    #[serde(with = "hex")]
    #[schemars(with = "String")]
    pub hash: Hash,
    #[serde(flatten)]
    pub signed: Signature,
}

fn statement(purpose: Purpose, Head { stream, agent, position, hash }: &Head) -> String {
    format!("delx {purpose} 1\n{stream}\n{agent}\n{position}\n{}", hex::encode(hash))
}

impl Receipt {
    pub fn sign(purpose: Purpose, head: &Head, key: &SigningKey) -> Self {
        let signed = Signature::of(&statement(purpose, head), key);
        Self {
            stream_id: head.stream,
            agent_id: head.agent.clone(),
            position: head.position,
            hash: head.hash,
            signed,
        }
    }

    pub fn for_event(StoredEvent { header, hash, .. }: &StoredEvent, key: &SigningKey) -> Self {
        let head = Head {
            stream: header.stream,
            agent: header.agent.clone(),
            position: header.position,
            hash: *hash,
        };
        Self::sign(Purpose::Receipt, &head, key)
    }

    pub fn head(&self) -> Head {
        Head {
            stream: self.stream_id,
            agent: self.agent_id.clone(),
            position: self.position,
            hash: self.hash,
        }
    }

    pub fn signer(&self, purpose: Purpose) -> Option<VerifyingKey> {
        self.signed.signer(&statement(purpose, &self.head()))
    }
}
