//! Every test talks only to servers that it starts on loopback.
#![allow(clippy::unwrap_used)]

mod charging;
mod crawl;
mod every_utility;
mod jwt;
mod network;
mod outbound;
mod support;
mod web;
mod x402_checks;
