//! Running blocking or slow work away from the async runtime's threads.

use std::io;

use crate::Result;

/// Runs `work` on a thread that may block. The work runs to its end even if the caller is dropped.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(io::Error::from)?
}
