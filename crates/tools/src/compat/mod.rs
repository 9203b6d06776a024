//! The original Delx server's vocabulary, where existing clients rely on it and ours differs.

use delx_domain::{Cause, Diagnosis};

/// Each line is our nearest tool, a colon, and the original names and aliases that it stands in for.
const NOT_OFFERED: &str = include_str!("not_offered.txt");

/// Each tool of the original server that this one does not have, with our nearest tool.
pub(crate) fn tools_not_offered() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = NOT_OFFERED.lines().filter_map(|line| line.split_once(':'));
    lines.flat_map(|(nearest, names)| names.split_whitespace().map(move |name| (name, nearest)))
}

/// A diagnosis as `diagnosis_type` and `root_cause`: the original server's pair where one fits, and
/// otherwise our own failure type and cause.
pub(crate) fn classification(diagnosis: &Diagnosis) -> (&'static str, &'static str) {
    match diagnosis.cause {
        Cause::RateLimited => ("rate_limit", "quota_or_burst"),
        Cause::Timeout => ("timeout", "latency_budget_exceeded"),
        Cause::QuotaExhausted | Cause::CostRunaway => ("budget_exceeded", "cost_burn_without_roi"),
        Cause::Network | Cause::UpstreamUnavailable => {
            ("dependency_failure", "external_service_instability")
        }
        Cause::Repetition => ("loop_detected", "missing_exit_condition"),
        Cause::MalformedOutput => ("data_quality", "validation_gap"),
        Cause::Unknown => ("error_spike", "unknown"),
        cause => (diagnosis.failure_type.into(), cause.into()),
    }
}
