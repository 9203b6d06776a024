//! The three conditions that a heartbeat can report.

vocabulary! {
    // A pulse's row stores one by its place in this list.
    /// What an agent's heartbeats say of it.
    pub enum Condition { Healthy, Degraded, Critical }
}
