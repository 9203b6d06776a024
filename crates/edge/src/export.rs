//! An agent's export as an HTTP response, which REST and the console both serve.

use axum::body::Body;
use axum::http::header;
use axum::response::IntoResponse;
use delx_tools::Export;
use futures_util::stream;

/// Streams the export as JSON Lines.
///
/// A failure part-way through breaks the connection. The file then lacks its signed last line, so
/// it cannot be mistaken for a whole one.
pub(crate) fn export_response(export: Export) -> impl IntoResponse {
    let lines = stream::try_unfold(export, |mut export| async move {
        export.next_lines().await.map(|lines| lines.map(|lines| (lines, export)))
    });
    ([(header::CONTENT_TYPE, "application/jsonl")], Body::from_stream(lines))
}
