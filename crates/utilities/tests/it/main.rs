//! Every test talks only to servers that it starts on loopback.
#![allow(clippy::unwrap_used)]

mod outbound;
mod support;
