//! The three conditions that a heartbeat can report.

vocabulary! {
    // The `pulses` table stores a condition as its index in this list, so keep the order.
    /// What an agent's heartbeats say of it.
    pub enum Condition { Healthy, Degraded, Critical }
}
