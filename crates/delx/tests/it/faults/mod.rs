//! Faults around a running server: outages, a full disk and overload.
//!
//! These tests need root, Postgres's programs, PgBouncer and procps. Run them with:
//!
//!     scripts/with-postgres.sh cargo test -- --ignored faults::

mod cluster;
mod disk;
mod outages;
mod overload;
mod relay;
mod tls;

use std::process::Command;

use crate::harness::Server;
use crate::load::{assert_retryable, eventually};

/// Runs a command that must succeed, and returns its standard output.
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

impl Server {
    async fn passes_health_check(&self) -> bool {
        let port = self.url.rsplit(':').next().unwrap();
        self.site.command(&["health", "--port", port]).output().await.unwrap().status.success()
    }

    async fn assert_alive_and_not_ready(&self) {
        assert_retryable(&self.get("/readyz").await);
        assert_eq!(self.get("/healthz").await.status, 200);
    }

    async fn wait_until_ready(&self) {
        eventually("it is ready", async || self.passes_health_check().await).await;
    }
}
