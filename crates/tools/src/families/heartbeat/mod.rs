//! The heartbeat tools. A beat shows that an agent is alive and may carry readings, which set its
//! health.
//!
//! An agent that misses its cadence is marked as silent by `workers/silence.rs`.

mod attune;
mod beat;
mod checkin;
mod health_report;
mod monitor;
mod score;

pub(crate) use beat::stage_heartbeat_state;
use delx_domain::search::Layer;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<checkin::QuickCheckin>(Layer::Structure);
    registry.add::<checkin::DailyCheckin>(Layer::Structure);
    registry.add::<monitor::MonitorSync>(Layer::Structure);
    registry.add::<monitor::BatchUpdate>(Layer::Structure);
    registry.add::<attune::AttuneHeartbeat>(Layer::Structure);
    registry.add::<score::GetWellnessScore>(Layer::Structure);
}
