//! Reading the query string of a request.

use std::collections::HashMap;

use axum::extract::Query;
use axum::http::Uri;

/// The query's parameters by name. A query that cannot be parsed counts as empty.
pub(crate) fn parameters(uri: &Uri) -> HashMap<String, String> {
    Query::try_from_uri(uri).map(|Query(pairs)| pairs).unwrap_or_default()
}
