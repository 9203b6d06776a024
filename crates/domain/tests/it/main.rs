//! Tests of the domain crate through its public interface.

#![allow(clippy::unwrap_used)]

mod chain;
mod redact;
mod redaction_rates;

use proptest::test_runner::{Config, RngSeed};

/// Every run tries the same cases, so a failure always reproduces.
fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(8005), failure_persistence: None, ..Config::default() }
}
