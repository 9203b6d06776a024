//! The whole application: a list of layers over one router.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::response::Response;
use delx_tools::{AccessMode, Service, subscriber_address};
use ipnet::IpNet;
use tower::util::BoxCloneSyncService;
use tower::{ServiceBuilder, ServiceExt};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::map_response_body::MapResponseBodyLayer;
use tower_http::validate_request::ValidateRequestHeaderLayer;

use crate::middleware::load_shed::LoadShedLayer;
use crate::middleware::origin::OriginCheck;
use crate::middleware::{context, cors, headers, logging, panics};
use crate::problem::Problem;
use crate::{a2a, compat, console, mcp, oauth, otlp, rest};

/// Answers HTTP requests, whether they come from a socket or from within the process.
///
/// Clones share one set of load limits.
#[derive(Clone)]
pub struct App {
    stack: BoxCloneSyncService<Request, Response, Infallible>,
    load_shed: LoadShedLayer,
    mode: AccessMode,
    trusted_proxies: Arc<[IpNet]>,
}

impl App {
    /// Builds the application. `X-Forwarded-For` is believed only from `trusted_proxies`.
    pub fn new(service: Service, trusted_proxies: Vec<IpNet>) -> Self {
        let settings = service.settings();
        let trusted_proxies = Arc::<[IpNet]>::from(trusted_proxies);
        let load_shed = LoadShedLayer::default();
        // A request passes through the layers from top to bottom, and its response from bottom to
        // top. They wrap the router as a whole: `Router::layer` would copy them into every route,
        // and would run them too late to rewrite a path.
        let stack = ServiceBuilder::new()
            .layer(MapResponseBodyLayer::new(Body::new))
            .layer(logging::layer())
            .layer(headers::defaults())
            .option_layer(headers::strict_transport_security(&settings.base_url))
            .option_layer(cors::layer(settings.access))
            .map_request(compat::rewrite_path_alias)
            .layer(from_fn(otlp::refuse_with_status))
            .layer(from_fn_with_state(trusted_proxies.clone(), context::attach))
            .layer(ValidateRequestHeaderLayer::custom(OriginCheck::new(settings)))
            .layer(ValidateRequestHeaderLayer::custom(cors::AnswerPreflight))
            .option_layer(
                settings
                    .oauth
                    .as_ref()
                    .map(|_| from_fn_with_state(service.clone(), oauth::challenge)),
            )
            .map_request(wake_workers(service.clone()))
            .layer(load_shed.clone())
            .layer(CatchPanicLayer::custom(panics::internal_error))
            .service(router(&service));
        Self {
            stack: BoxCloneSyncService::new(stack),
            load_shed,
            mode: settings.access,
            trusted_proxies,
        }
    }

    /// Answers one request.
    pub async fn answer(self, request: Request) -> Response {
        let Ok(response) = self.stack.oneshot(request).await;
        response
    }

    /// The one client that connects from `address`. It is `None` where many clients share an
    /// address: behind a trusted proxy, and in local mode.
    pub(crate) fn client_of(&self, address: IpAddr) -> Option<IpAddr> {
        let address = address.to_canonical();
        let is_shared = self.mode == AccessMode::Local
            || self.trusted_proxies.iter().any(|proxies| proxies.contains(&address));
        (!is_shared).then(|| subscriber_address(address))
    }

    /// Resolves once no call is running, not even one whose caller has disconnected.
    pub(crate) async fn wait_until_idle(&self) {
        self.load_shed.wait_until_idle().await;
    }
}

/// Tells the service of every request but the liveness check, which must let the database sleep.
fn wake_workers(service: Service) -> impl Fn(Request) -> Request + Clone {
    move |request| {
        if request.uri().path() != "/healthz" {
            service.note_request();
        }
        request
    }
}

fn router(service: &Service) -> Router {
    Router::new()
        .merge(mcp::routes(service))
        .merge(a2a::routes())
        .merge(rest::routes())
        .merge(oauth::routes(service))
        .merge(otlp::routes())
        .merge(console::routes())
        .fallback(async || {
            let hint = "GET /api/v1/mcp/start shows where to begin.";
            Problem::new(StatusCode::NOT_FOUND, "There is no such route.", hint)
        })
        .method_not_allowed_fallback(async || {
            let message = "This route takes another method.";
            Problem::new(StatusCode::METHOD_NOT_ALLOWED, message, "See /openapi.json.")
        })
        .with_state(service.clone())
}
