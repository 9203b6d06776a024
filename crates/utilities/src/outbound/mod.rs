//! The one client for URLs that a caller chose.
//!
//! It contacts only public addresses and those the operator allowed, connects to the addresses it
//! checked, checks again on each redirect, and bounds time, redirects and size.

mod address;
mod capacity;
mod client;
mod decoding;
mod error;
mod guard;
mod handshake;
mod internal_names;
mod message;
pub(crate) mod tls;

pub(crate) use client::with_timeout;
pub use client::{Outbound, Settings};
pub use error::Error;
pub(crate) use guard::dns_failure;
pub(crate) use handshake::{Handshake, HandshakeError};
pub use message::{Request, Response};
pub use reqwest::{Method, StatusCode, header};
pub use url::Url;
