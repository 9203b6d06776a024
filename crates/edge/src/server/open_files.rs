//! How many files and sockets the process may have open.

/// Raises the process's limit on open files towards `wanted`, and returns the limit, up to that.
#[cfg(unix)]
pub(super) fn raise_limit(wanted: usize) -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    // `None` stands for no limit.
    let up_to_wanted = |files: Option<u64>| files.unwrap_or(u64::MAX).min(wanted as u64);
    let (current, allowed) = (up_to_wanted(limit.current), up_to_wanted(limit.maximum));
    let is_raised = current < allowed
        && setrlimit(Resource::Nofile, Rlimit { current: Some(allowed), ..limit }).is_ok();
    (if is_raised { allowed } else { current }) as usize
}

#[cfg(not(unix))]
pub(super) fn raise_limit(wanted: usize) -> usize {
    wanted
}
