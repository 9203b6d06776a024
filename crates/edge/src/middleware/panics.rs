//! The response to a request whose handler panicked.

use std::any::Any;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::problem::Problem;

/// A 500 that tells the caller nothing of the cause. The panic hook has already printed that.
pub(crate) fn internal_error(_panic: Box<dyn Any + Send>) -> Response {
    let hint = "Its operator can find the cause in the log.";
    Problem::new(StatusCode::INTERNAL_SERVER_ERROR, "The server failed.", hint).into_response()
}

#[cfg(test)]
mod tests {
    use axum::Router;
    use axum::body::{Body, to_bytes};
    use axum::extract::Request;
    use tower::{Layer, ServiceExt};
    use tower_http::catch_panic::CatchPanicLayer;

    use super::*;

    #[tokio::test]
    async fn a_panic_becomes_a_json_error_that_hides_its_cause() {
        let router = Router::new().fallback(async || -> StatusCode { panic!("zanzibar") });
        let service = CatchPanicLayer::custom(internal_error).layer(router);
        let Ok(response) = service.oneshot(Request::new(Body::empty())).await;
        assert_eq!(response.status(), 500);
        let body = to_bytes(Body::new(response.into_body()), usize::MAX).await.unwrap();
        let body = str::from_utf8(&body).unwrap();
        assert!(body.contains(r#""code":"DELX-500""#) && !body.contains("zanzibar"), "{body}");
    }
}
