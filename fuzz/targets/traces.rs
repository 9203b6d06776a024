//! Any body sent to the OTLP route is stored or refused, with no failure of the server.
#![no_main]

mod server;

use axum::http::Request;
use serde_json::Value;

use crate::server::SERVER;

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let is_json = body.starts_with(b"{");
    let media_type = if is_json { "application/json" } else { "application/x-protobuf" };
    let request = Request::post("/v1/traces").header("content-type", media_type);
    let (status, reply) = SERVER.answer(request, body);
    if is_json {
        let reply: Value = serde_json::from_slice(&reply).unwrap();
        assert_ne!(reply["message"].is_string(), status.is_success(), "{reply}");
    }
});
