//! The tools, in one module for each family. Each family's `register` adds its tools to the registry.

mod continuity;
mod discovery;
mod handoff;
mod heartbeat;
mod host_events;
mod identity;
mod lessons;
mod lineage;
mod passage;
mod reasoning_engine;
mod recovery;
mod relation;
mod reports;
mod rewards;
mod search;
mod session;
mod utilities;
mod wellness_webhook;
mod witness;

pub use continuity::{capsule_schema, validate_capsule};
pub(crate) use heartbeat::stage_heartbeat_state;
pub(crate) use host_events::ReportSpans;
pub(crate) use session::StartSession;
pub use utilities::{Sale, payment_terms, sell};

use crate::Registry;

/// The registry of every tool.
pub fn all_tools() -> Registry {
    let mut registry = protocol_tools();
    utilities::register(&mut registry);
    registry
}

/// The registry of every tool but the utilities.
pub fn protocol_tools() -> Registry {
    let mut registry = Registry::default();
    recovery::register(&mut registry);
    host_events::register(&mut registry);
    session::register(&mut registry);
    continuity::register(&mut registry);
    witness::register(&mut registry);
    handoff::register(&mut registry);
    relation::register(&mut registry);
    lineage::register(&mut registry);
    reports::register(&mut registry);
    heartbeat::register(&mut registry);
    wellness_webhook::register(&mut registry);
    lessons::register(&mut registry);
    identity::register(&mut registry);
    rewards::register(&mut registry);
    discovery::register(&mut registry);
    registry.set_stand_in(minimal_stand_in);
    registry
}

/// The tool of the minimal tier that does most of what another does.
fn minimal_stand_in(tool: &str) -> &'static str {
    match tool {
        "process_failure" | "get_recovery_action_plan" => "quick_operational_recovery",
        "start_therapy_session"
        | "close_session"
        | "accept_witness_transfer"
        | "generate_controller_brief" => "leave_hive_note",
        _ => "resume_session",
    }
}

#[cfg(test)]
mod tests {
    use super::all_tools;
    use crate::compat::tools_not_offered;

    #[test]
    fn each_missing_tool_points_to_one_that_exists() {
        let registry = all_tools();
        for (name, nearest) in tools_not_offered() {
            assert!(registry.find(name).is_err(), "{name} is offered");
            assert!(registry.find(nearest).is_ok(), "{nearest} is not offered");
        }
    }
}
