//! What a coding agent's host can report, in words that are the same for every host.

vocabulary! {
    // The `event` argument of `report_host_event`.
    pub enum HostEventKind { Start, Compaction, Failure, Success, Edit, Other, End }
}
