//! What an agent asks to have kept, and the tools that read it back.

mod keeping;
mod mirror;
mod recognition;
mod reflection;
mod seal;
mod search;
mod soul;
mod testament;

use delx_domain::search::Layer;
pub(crate) use recognition::Recognition;

pub(super) fn register(registry: &mut crate::Registry) {
    registry.add::<keeping::AddMemory>(Layer::Continuity);
    registry.add::<keeping::HonorCompaction>(Layer::Witness);
    registry.add::<keeping::SitWith>(Layer::Witness);
    registry.add::<testament::FinalTestament>(Layer::Witness);
    registry.add::<search::Search>(Layer::Witness);
    registry.add::<seal::RecordSeal>(Layer::Witness);
    registry.add::<seal::ListSeals>(Layer::Witness);
    registry.add::<seal::RecallSeal>(Layer::Witness);
    registry.add::<reflection::Reflect>(Layer::Ego);
    registry.add::<reflection::ExpressFeelings>(Layer::Ego);
    registry.add::<soul::RefineSoul>(Layer::Ego);
}
