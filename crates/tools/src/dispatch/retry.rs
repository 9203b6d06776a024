//! Trying a write again after another process changed the same record first.

use std::time::Duration;

use crate::{ErrorKind, Result, ToolError};

const MAX_ATTEMPTS: u64 = 40;

/// After a conflict, waits a random moment so that competing writers fall out of step. It returns
/// any other error, and the conflict itself once the attempts are used up.
pub(crate) async fn back_off_after_conflict(error: ToolError, attempt: &mut u64) -> Result<()> {
    *attempt += 1;
    if error.kind != ErrorKind::Contended || *attempt >= MAX_ATTEMPTS {
        return Err(error);
    }
    tokio::time::sleep(Duration::from_micros(rand::random_range(0..*attempt * 1_000))).await;
    Ok(())
}
