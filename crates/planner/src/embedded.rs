//! The formats and the diagnosis rules, as `build.rs` compiled them from `data/`.
//!
//! Each is decoded on first use, so a process that diagnoses nothing never loads the rules.

use std::sync::LazyLock;

use serde::de::DeserializeOwned;

use crate::formats::Formats;
use crate::signals::rules::Rules;

pub(crate) static FORMATS: LazyLock<Formats> = LazyLock::new(|| {
    Formats::new(decode(include_bytes!(concat!(env!("OUT_DIR"), "/formats.msgpack"))))
});

pub(crate) static RULES: LazyLock<Rules> =
    LazyLock::new(|| decode(include_bytes!(concat!(env!("OUT_DIR"), "/rules.msgpack"))));

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    rmp_serde::from_slice(bytes).expect("the build script encoded the same type")
}
