//! A server in the fuzzer's own process. It listens nowhere and runs no background task.

use std::sync::LazyLock;

use axum::body::{Body, to_bytes};
use axum::http::{StatusCode, request};
use delx_domain::signing::SigningKey;
use delx_edge::App;
use delx_store::{Location, Store};
use delx_tools::{Service, Settings, all_tools, object};
use serde_json::json;
use tokio::runtime::Runtime;

pub struct Server {
    runtime: Runtime,
    app: App,
    token: String,
}

pub static SERVER: LazyLock<Server> = LazyLock::new(|| {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let (service, registration) = runtime.block_on(async {
        let folder = std::env::temp_dir().join(format!("delx-fuzz-{}", std::process::id()));
        let store = Store::open(&Location::Embedded(folder)).await.unwrap();
        let settings = Settings::local("http://localhost".into(), SigningKey::from([7; 32]));
        let service = Service::start(store, all_tools(), settings).await.unwrap();
        let agent = object(json!({"agent_id": "ada"}));
        let registration = service.call(&Default::default(), "register_agent", agent).await;
        (service, registration.output)
    });
    let token = registration["identity_auth"]["token"].as_str().unwrap().to_owned();
    Server { runtime, app: App::new(service, Vec::new()), token }
});

impl Server {
    /// Answers a request, which must not make the server fail. Most come from a registered agent.
    pub fn answer(&self, mut request: request::Builder, body: &[u8]) -> (StatusCode, Vec<u8>) {
        if !body.len().is_multiple_of(7) {
            request = request.header("authorization", format!("Bearer {}", self.token));
        }
        let (status, reply) = self.runtime.block_on(async {
            let request = request.body(Body::from(body.to_vec())).unwrap();
            let response = self.app.clone().answer(request).await;
            (response.status(), to_bytes(response.into_body(), usize::MAX).await.unwrap())
        });
        assert!(!status.is_server_error(), "{status}: {}", String::from_utf8_lossy(&reply));
        (status, reply.into())
    }
}
