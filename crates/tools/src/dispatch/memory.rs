//! The limits on the memory that concurrent calls use for what they read and return.
//!
//! The transport limits memory by the size of requests, but a small request can ask for megabytes.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

/// How many calls may read stored text in bulk at once. Each may hold a few megabytes meanwhile.
const MAX_BULK_READS: usize = 4;
/// The bytes of results that all running batches may hold together.
const BATCH_POOL_BYTES: usize = 4 << 20;

/// What is free for further calls of one service.
pub(crate) struct MemoryLimits {
    bulk_reads: Arc<Semaphore>,
    /// A permit is one byte.
    batch_results: Semaphore,
}

/// One call's turn at reading in bulk, which ends when this is dropped.
pub(crate) struct BulkReadPermit {
    _permit: Option<OwnedSemaphorePermit>,
}

impl Default for MemoryLimits {
    fn default() -> Self {
        Self {
            bulk_reads: Semaphore::new(MAX_BULK_READS).into(),
            batch_results: Semaphore::new(BATCH_POOL_BYTES),
        }
    }
}

impl MemoryLimits {
    /// Waits for a turn at reading in bulk. Its holder must wait for nothing but the database, or
    /// slow calls could hold up every read.
    pub async fn wait_for_bulk_read(&self) -> BulkReadPermit {
        BulkReadPermit { _permit: self.bulk_reads.clone().acquire_owned().await.ok() }
    }

    /// Reserves room for a result that a batch keeps while it runs further calls.
    pub(super) fn reserve_for_batch(&self, bytes: usize) -> Option<SemaphorePermit<'_>> {
        self.batch_results.try_acquire_many(bytes.try_into().ok()?).ok()
    }
}
