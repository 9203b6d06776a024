//! The name that recurrences of one failure share.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{FailureLabel, SessionId};

/// Equal for recurrences of one failure.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(transparent)]
pub struct Fingerprint(String);

impl Fingerprint {
    /// `version` names the rule that made `digest`, so that two rules never share a name.
    pub fn new(version: u8, digest: [u8; 8]) -> Self {
        Self(format!("v{version}-{}", hex::encode(digest)))
    }

    /// With no text, nothing joins two reports but their label and the session they came in.
    pub fn of_bare_report(session: SessionId, label: FailureLabel) -> Self {
        Self(format!("bare-{}", hex::encode(&Sha256::digest(format!("{session} {label}"))[..8])))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::str::FromStr for Fingerprint {
    type Err = std::convert::Infallible;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self(text.trim().to_lowercase()))
    }
}
