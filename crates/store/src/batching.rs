//! Taking a batch from a channel, for group commit and for batched reads.

use tokio::sync::mpsc::Receiver;

/// A batch of this size is worth a round trip, and the database can start on it while other calls
/// are still running.
const MIN_BATCH: usize = 8;

/// Waits for the next batch, of at most `limit` items. `None` means that the channel has closed.
pub(crate) async fn next_batch<T>(channel: &mut Receiver<T>, limit: usize) -> Option<Vec<T>> {
    let mut batch = Vec::new();
    if channel.recv_many(&mut batch, limit).await == 0 {
        return None;
    }
    fill_batch(channel, &mut batch, limit).await;
    Some(batch)
}

/// Lets the calls that are ready to run add to a small batch. There is no timer, so this adds no
/// delay when no other call is ready.
async fn fill_batch<T>(channel: &mut Receiver<T>, batch: &mut Vec<T>, limit: usize) {
    if batch.len() < MIN_BATCH {
        // The yield is in a task of its own. In this task it would end as soon as an item arrived.
        let mut others_have_run = tokio::spawn(tokio::task::yield_now());
        while batch.len() < MIN_BATCH {
            tokio::select! {
                biased;
                Some(next) = channel.recv() => batch.push(next),
                _ = &mut others_have_run => break,
            }
        }
    }
    let room = limit - batch.len();
    batch.extend(std::iter::from_fn(|| channel.try_recv().ok()).take(room));
}
