//! Which cause to expect of each kind of output, before any of its words are scored.
//!
//! The signals were written for an agent's prose. A tool's output is full of the same words in
//! other senses, so there a cause needs stronger evidence to displace the usual one.

use delx_domain::Cause::{self, *};

use crate::reader::OutputKind;
use crate::signals::rules::Strength;

/// Causes outside the code that can make a program fail. Their messages are short and unambiguous.
#[rustfmt::skip]
const ENVIRONMENT_CAUSES: [Cause; 12] = [
    Timeout, RateLimited, Authentication, Permission, OutOfMemory, LockContention, Network,
    UpstreamUnavailable, DiskFull, Dependency, Configuration, ContextOverflow,
];
/// Causes that concern an agent's own conduct, which only the agent can report.
pub(super) const AGENT_CAUSES: [Cause; 5] =
    [CostRunaway, ContextLost, Repetition, FabricatedReference, FalseCompletion];

impl OutputKind {
    /// The cause when the words show no other.
    pub(super) fn usual_cause(self) -> Option<Cause> {
        match self {
            Self::TestRunner | Self::Checker | Self::Crash => Some(CodeDefect),
            Self::Tool => Some(InvalidRequest),
            Self::Prose | Self::Program => None,
        }
    }

    /// What the signals of `cause` must weigh before it is considered. `has_status` says whether the
    /// text holds an HTTP status, which shows that a service, and not the code, has answered.
    pub(super) fn min_evidence(self, cause: Cause, has_status: bool) -> f64 {
        let needed = match self {
            Self::Prose => return f64::MIN,
            _ if self.usual_cause() == Some(cause) => return f64::MIN,
            Self::Checker => return f64::MAX,
            _ if AGENT_CAUSES.contains(&cause) => Strength::Decisive,
            Self::Program => return f64::MIN,
            _ if has_status || ENVIRONMENT_CAUSES.contains(&cause) => Strength::Strong,
            Self::Tool if matches!(cause, NotFound | WriteConflict | CodeDefect) => {
                Strength::Strong
            }
            _ => Strength::Decisive,
        };
        needed.weight()
    }

    /// The confidence in a cause that the format states, and in one that is only usual. A failing
    /// test or a crash can always come of a broken environment, and a compiler's error seldom does.
    pub(super) fn confidence(self, is_stated: bool) -> f64 {
        match (self, is_stated) {
            (Self::Checker, _) | (Self::Program | Self::Tool, true) => 0.9,
            (_, true) => 0.85,
            (Self::TestRunner, false) => 0.8,
            (_, false) => 0.6,
        }
    }
}
