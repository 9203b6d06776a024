//! The formats and the diagnosis rules, as `build.rs` compiled them from `data/`.
//!
//! Each is decoded on first use, so a process that diagnoses nothing never loads the rules.

use std::sync::LazyLock;

use serde::de::DeserializeOwned;

use crate::formats::Formats;
use crate::signals::rules::Rules;

static FORMATS_BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/formats.msgpack"));
static RULES_BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/rules.msgpack"));

pub(crate) static FORMATS: LazyLock<Formats> =
    LazyLock::new(|| Formats::new(decode(FORMATS_BYTES)));
pub(crate) static RULES: LazyLock<Rules> = LazyLock::new(|| decode(RULES_BYTES));

/// Decodes the diagnosis rules now, so that the first diagnosis need not.
pub fn load_rules() {
    LazyLock::force(&RULES);
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    rmp_serde::from_slice(bytes).expect("the build script encoded the same type")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{formats, signals};

    #[test]
    fn the_embedded_data_is_that_of_the_data_files() {
        let formats = formats::compile::compile(&formats::compile::FILES).unwrap();
        assert!(rmp_serde::to_vec(&formats).unwrap() == FORMATS_BYTES);
        let rules = Rules::parse(signals::compile::FILES, signals::compile::WORD_WEIGHTS).unwrap();
        assert!(rmp_serde::to_vec(&rules).unwrap() == RULES_BYTES);
    }
}
