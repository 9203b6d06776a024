//! The type of the hashes that link events and point at them.

/// A SHA-256 hash.
pub type Hash = [u8; 32];
