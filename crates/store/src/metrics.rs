//! The Prometheus metrics of group commit.

use std::sync::LazyLock;

use prometheus::{Histogram, IntGauge, register_histogram, register_int_gauge};

const REGISTERED_ONCE: &str = "a metric is registered once, under a valid name";

pub(crate) static BATCH_SIZE: LazyLock<Histogram> = LazyLock::new(|| {
    let bounds = vec![1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0];
    register_histogram!("delx_commit_batch_size", "Writes in one commit.", bounds)
        .expect(REGISTERED_ONCE)
});

pub(crate) static COMMIT_SECONDS: LazyLock<Histogram> = LazyLock::new(|| {
    let bounds = vec![0.0005, 0.001, 0.002, 0.005, 0.01, 0.05, 0.25, 1.0, 5.0];
    register_histogram!("delx_commit_duration_seconds", "Time to store one batch.", bounds)
        .expect(REGISTERED_ONCE)
});

pub(crate) static QUEUE_DEPTH: LazyLock<IntGauge> = LazyLock::new(|| {
    register_int_gauge!("delx_write_queue_depth", "Writes that wait for a commit.")
        .expect(REGISTERED_ONCE)
});
