//! The limits on the memory and the parser threads that all running checks use together.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::units::MIB;

/// The memory and the parser threads that all checks share. Webhook deliveries do not count against
/// it.
pub(crate) struct Capacity {
    pub body_bytes: Semaphore,
    pub parsers: Arc<Semaphore>,
}

impl Default for Capacity {
    fn default() -> Self {
        Self { body_bytes: Semaphore::new(16 * MIB), parsers: Arc::new(Semaphore::new(2)) }
    }
}
