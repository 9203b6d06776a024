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
    const PREFIX: &str = "v2-";
    const BARE_PREFIX: &str = "bare-";

    pub fn new(digest: [u8; 8]) -> Self {
        Self(format!("{}{}", Self::PREFIX, hex::encode(digest)))
    }

    /// Whether this is the fingerprint of a report that had no text.
    pub fn is_of_empty_report(&self) -> bool {
        self.0.starts_with(Self::BARE_PREFIX)
    }

    /// The fingerprint of a report with no text. Two such reports count as the same failure only if
    /// they have the same label and session.
    pub fn of_bare_report(session: SessionId, label: FailureLabel) -> Self {
        let digest = Sha256::digest(format!("{session} {label}"));
        Self(format!("{}{}", Self::BARE_PREFIX, hex::encode(&digest[..8])))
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
