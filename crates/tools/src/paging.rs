//! Iterates over a list of agents that the store returns a page at a time.

use delx_domain::StreamKey;
use delx_store::StoreError;
use futures_util::{Stream, TryFutureExt, stream};

type Page = Result<Vec<StreamKey>, StoreError>;

/// Streams the pages in order. Each page is read from after the last key of the page before, and
/// the stream ends at the first empty page.
pub(crate) fn key_pages<Read: Future<Output = Page>>(
    mut read_after: impl FnMut(Option<StreamKey>) -> Read,
) -> impl Stream<Item = Page> {
    stream::try_unfold(None, move |after| {
        read_after(after).map_ok(|page| page.last().cloned().map(|last| (page, Some(last))))
    })
}
