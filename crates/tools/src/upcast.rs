//! Updates an event that an earlier release stored, as it is read, to the current projection
//! version.

use delx_domain::Event;
use delx_domain::projection::VERSION;
use delx_planner::reader::read;

/// The [`delx_store::Upcast`] that every store is opened with.
///
/// A failure's text is parsed again, so that its fixes are found under the current fingerprint. Its
/// diagnosis and its offer stay, since they are what the agent was told.
pub fn upcast(event: &mut Event) {
    if let Event::FailureReported(failure) = event
        && failure.extract.version != VERSION
    {
        let reading = read(failure.any_operation(), &failure.text);
        failure.extract = reading.extract(&failure.text);
        if !failure.fingerprint.is_of_empty_report() {
            failure.fingerprint = reading.fingerprint;
        }
    }
}
