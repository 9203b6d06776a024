//! The revisions of MCP that the server speaks.

/// The revisions in which a client starts with `initialize`, from the oldest to the newest.
pub(crate) const HANDSHAKE_REVISIONS: [&str; 3] = ["2025-03-26", "2025-06-18", "2025-11-25"];
/// The revision with no handshake, in which each request names its revision in `_meta`.
pub(crate) const CURRENT_REVISION: &str = "2026-07-28";
/// The key of `_meta` that names the revision.
pub(super) const REVISION_KEY: &str = "io.modelcontextprotocol/protocolVersion";
