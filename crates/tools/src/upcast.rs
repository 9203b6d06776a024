//! How events that an earlier release stored are read by today's rules.

use delx_domain::Event;
use delx_domain::projection::VERSION;
use delx_planner::reader::read;

/// The [`delx_store::Upcast`] that every store is opened with.
///
/// A failure is read again, so that what was learned of it is found under today's fingerprint. Its
/// diagnosis and its offer stay, since they are what the agent was told.
pub fn upcast(event: &mut Event) {
    if let Event::FailureReported(failure) = event
        && failure.extract.version != VERSION
    {
        let reading = read(failure.any_operation(), &failure.text);
        failure.extract = reading.extract(&failure.text);
        if !failure.fingerprint.is_bare() {
            failure.fingerprint = reading.fingerprint;
        }
    }
}
