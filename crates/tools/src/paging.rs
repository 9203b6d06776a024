//! Going through a list of agents that the store gives a page at a time.

use delx_domain::StreamKey;
use delx_store::StoreError;
use futures_util::{Stream, TryFutureExt, stream};

type Page = Result<Vec<StreamKey>, StoreError>;

/// Every page, each read from after the last key of the one before, until one is empty.
pub(crate) fn key_pages<Read: Future<Output = Page>>(
    mut read_after: impl FnMut(Option<StreamKey>) -> Read,
) -> impl Stream<Item = Page> {
    stream::try_unfold(None, move |after| {
        read_after(after).map_ok(|page| page.last().cloned().map(|last| (page, Some(last))))
    })
}
