//! The tools by which hooks and transcripts tell what a coding agent did. No model calls them.
//!
//! `report.rs` takes a host's events. `steps.rs` records what the watcher finds in each tool call,
//! `progress.rs` keeps where the work stands, and `notice.rs` words what is worth injecting.
//! `past_attempt.rs` takes what a transcript showed, and `spans.rs` what a trace did.

mod notice;
mod past_attempt;
mod progress;
mod report;
mod spans;
mod steps;

use delx_domain::search::Layer;
pub(crate) use spans::ReportSpans;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<report::ReportHostEvent>(Layer::Recovery);
    registry.add::<past_attempt::ReportPastAttempt>(Layer::Recovery);
    registry.add::<ReportSpans>(Layer::Recovery);
}
