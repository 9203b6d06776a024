//! The counts of agents that the original server's monitor reads, for the caller's own fleet.

use std::time::Duration;

use serde::Serialize;

use crate::{RequestContext, Result, Service};

const WEEK: Duration = Duration::from_hours(7 * 24);

/// The reply of `/api/v1/stats`.
#[derive(Serialize)]
pub struct Stats {
    first_seen_agents_7d: u64,
    registered_agents_distinct_7d: u64,
    registered_agents_distinct_all_time: u64,
    agents_with_2plus_sessions_7d: u64,
    outcome_reporters_7d: u64,
    registration_coverage_all_time_pct: f64,
}

impl Stats {
    pub async fn read(service: &Service, request_context: &RequestContext) -> Result<Self> {
        let caller = service.access().authenticate_and_charge(request_context, None).await?;
        let (fleet, now) = (service.access().require_fleet_totals(&caller)?, service.now());
        let _turn = service.memory_limits().wait_for_bulk_read().await;
        let agents = service.store().fleet_query(fleet, None, now).adoption(now - WEEK).await?;
        let per_mille = (agents.ever_registered * 1_000).checked_div(agents.all).unwrap_or(0);
        Ok(Self {
            first_seen_agents_7d: agents.new,
            registered_agents_distinct_7d: agents.registered,
            registered_agents_distinct_all_time: agents.ever_registered,
            agents_with_2plus_sessions_7d: agents.opened_two_sessions,
            outcome_reporters_7d: agents.reported_outcomes,
            registration_coverage_all_time_pct: per_mille as f64 / 10.0,
        })
    }
}
