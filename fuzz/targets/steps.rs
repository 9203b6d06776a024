//! Any run of a framework's steps, one on each line, is watched with no failure of the server, and
//! gets notices of a bounded size.
#![no_main]

mod server;

use axum::http::Request;
use serde_json::Value;

use crate::server::SERVER;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for step in input.split(|byte| *byte == b'\n').take(12) {
        let request = Request::post("/api/v1/steps").header("content-type", "application/json");
        let (status, reply) = SERVER.answer(request, step);
        let reply: Value = serde_json::from_slice(&reply).unwrap();
        assert_eq!(reply["ok"], status.is_success(), "{reply}");
        assert!(reply["inject"].as_str().unwrap_or_default().chars().count() <= 10_000);
    }
});
