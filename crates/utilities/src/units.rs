//! Units for limits on size.

pub(crate) const KIB: usize = 1024;
pub(crate) const MIB: usize = 1024 * KIB;
