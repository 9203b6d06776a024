//! How many of a fleet's agents have registered, come back and reported outcomes.

use delx_domain::Timestamp;
use delx_domain::projection::{Activity, Agent};

use super::FleetQuery;
use crate::Result;
use crate::sql::{Packed, params, row};

/// Counts of agents. All but the first two are of what they did within a period.
#[derive(Default)]
pub struct Adoption {
    pub all: u64,
    pub ever_registered: u64,
    pub new: u64,
    pub registered: u64,
    pub opened_two_sessions: u64,
    pub reported_outcomes: u64,
}

row! {
    struct AgentState {
        agent: String,
        agent_state: Packed<Agent>,
    }
}

impl FleetQuery {
    /// Reads every agent's summary, a page at a time.
    pub async fn adoption(&self, since: Timestamp) -> Result<Adoption> {
        let select = AgentState::select(
            "FROM delx.streams WHERE fleet = $1 AND agent > $2 AND last_seen IS NOT NULL
             ORDER BY agent LIMIT 1000",
        );
        let (mut counts, mut after) = (Adoption::default(), String::new());
        loop {
            let page: Vec<AgentState> = self.rows(select.clone(), params![&*after]).await?;
            if page.is_empty() {
                return Ok(counts);
            }
            for AgentState { agent, agent_state } in page {
                let Agent { first_seen, last_did, earlier_session_at, .. } =
                    agent_state.decode()?;
                let lately = |at: Option<Timestamp>| u64::from(at >= Some(since));
                counts.all += 1;
                counts.ever_registered += u64::from(last_did.contains_key(&Activity::Registered));
                counts.new += lately(first_seen);
                counts.registered += lately(last_did.get(&Activity::Registered).copied());
                counts.opened_two_sessions += lately(earlier_session_at);
                counts.reported_outcomes +=
                    lately(last_did.get(&Activity::ReportedOutcome).copied());
                after = agent;
            }
        }
    }
}
