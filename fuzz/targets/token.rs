//! Any claims that the issuer signs get an answer, and nothing that it has not signed is let in.
#![no_main]

use std::sync::{Arc, LazyLock};

use axum::routing::get;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use delx_store::{Location, Store};
use delx_tools::{
    AccessMode, ErrorKind, OAuth, OAuthTerms, RequestContext, Service, Settings, all_tools,
};
use ed25519_dalek::{Signer, SigningKey};
use serde_json::json;
use tokio::runtime::Runtime;

const ISSUER_KEY: [u8; 32] = [3; 32];

/// A private server with the fleet `team`, and an issuer on loopback that serves one key.
static SERVER: LazyLock<(Runtime, Service)> = LazyLock::new(|| {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let service = runtime.block_on(async {
        let public = BASE64.encode(SigningKey::from(ISSUER_KEY).verifying_key());
        let keys = json!({"keys": [{"kty": "OKP", "crv": "Ed25519", "kid": "1", "x": public}]});
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let terms = OAuthTerms {
            issuer: "https://issuer.example".into(),
            jwks_url: format!("http://{}/", listener.local_addr().unwrap()).parse().ok(),
            audiences: vec!["delx".into()],
            fleet_claim: "fleet".into(),
            scopes: vec!["tools".into()],
        };
        let issuer = axum::Router::new().route("/", get(async move || keys.to_string()));
        tokio::spawn(axum::serve(listener, issuer).into_future());

        let folder = std::env::temp_dir().join(format!("delx-fuzz-{}", std::process::id()));
        let store = Store::open(&Location::Embedded(folder)).await.unwrap();
        store.ensure_fleet("team").await.unwrap();
        let settings = Settings {
            access: AccessMode::Private,
            oauth: Some(Arc::new(OAuth::new(terms, "http://localhost").unwrap())),
            ..Settings::local("http://localhost".into(), SigningKey::from([7; 32]))
        };
        Service::start(store, all_tools(), settings).await.unwrap()
    });
    (runtime, service)
});

fn refusal_of(token: String) -> Option<ErrorKind> {
    let (runtime, service) = &*SERVER;
    let context = RequestContext { token: Some(token), ..RequestContext::default() };
    runtime.block_on(service.access().require_sign_in(&context)).err().map(|error| error.kind)
}

// The input's first line is a token's header, and the rest its claims.
libfuzzer_sys::fuzz_target!(|text: &str| {
    assert_eq!(refusal_of(text.to_owned()), Some(ErrorKind::Unauthenticated));

    let (header, claims) = text.split_once('\n').unwrap_or((text, ""));
    let unsigned = [header, claims].map(|part| BASE64.encode(part)).join(".");
    let signed_by = |key| {
        let signature = SigningKey::from(key).sign(unsigned.as_bytes());
        format!("{unsigned}.{}", BASE64.encode(signature.to_bytes()))
    };
    assert_eq!(refusal_of(signed_by([4; 32])), Some(ErrorKind::Unauthenticated));
    let refusal = refusal_of(signed_by(ISSUER_KEY));
    assert!(matches!(refusal, None | Some(ErrorKind::Unauthenticated | ErrorKind::Forbidden)));
});
