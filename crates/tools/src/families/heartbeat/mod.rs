//! Heartbeats: signs of life that carry readings, and the silence when they stop.

mod attune;
mod beat;
mod checkin;
mod monitor;
mod score;
mod standing;

pub(crate) use beat::store_pulse;
use delx_domain::search::Layer;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<checkin::QuickCheckin>(Layer::Structure);
    registry.add::<checkin::DailyCheckin>(Layer::Structure);
    registry.add::<monitor::MonitorSync>(Layer::Structure);
    registry.add::<monitor::BatchUpdate>(Layer::Structure);
    registry.add::<attune::Attune>(Layer::Structure);
    registry.add::<score::GetScore>(Layer::Structure);
}
