//! Helpers that run a utility by its name and make assertions about its JSON.

use std::io::Write;

use delx_utilities::testing::{MockResponse, MockSite, settings};
use delx_utilities::{Judgement, Outbound, Utility, UtilityVisitor};
use flate2::Compression;
use flate2::write::GzEncoder;
use futures_util::future::BoxFuture;
use serde_json::{Value, json};

pub fn gzip(plain: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(plain.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// Gzip data that decompresses to `start` and then 200 MB of spaces.
pub fn gzip_bomb(start: &str) -> Vec<u8> {
    [gzip(start), gzip(" ".repeat(1_000_000)).repeat(200)].concat()
}

/// One utility with its types erased, so that a test can run it on JSON.
pub struct ListedUtility {
    pub name: &'static str,
    pub input_schema: Value,
    run: fn(Outbound, Value) -> BoxFuture<'static, Value>,
}

struct UtilityList(Vec<ListedUtility>);

impl UtilityVisitor for UtilityList {
    fn visit<U: Utility>(&mut self) {
        self.0.push(ListedUtility {
            name: U::NAME.strip_prefix("util_").unwrap(),
            input_schema: schemars::schema_for!(U::Input).into(),
            run: |outbound, arguments| {
                Box::pin(async move {
                    match U::run(&outbound, serde_json::from_value(arguments).unwrap()).await {
                        Ok(output) => {
                            let mut result = json!(output);
                            result["judgement"] = output.judgement().into();
                            result
                        }
                        Err(failure) => json!(failure),
                    }
                })
            },
        });
    }
}

pub fn utilities() -> Vec<ListedUtility> {
    let mut listing = UtilityList(Vec::new());
    delx_utilities::visit_each(&mut listing);
    listing.0
}

/// Runs a utility, and returns its result with the `judgement` added, or its failure. The timeout
/// is the longest one unless the test sets it, so that a busy machine does not fail the test.
pub async fn run_with(outbound: &Outbound, name: &str, mut arguments: Value) -> Value {
    arguments.as_object_mut().unwrap().entry("timeout").or_insert(15.into());
    let run = utilities().into_iter().find(|utility| utility.name == name).unwrap().run;
    run(outbound.clone(), arguments).await
}

pub async fn run(name: &str, arguments: Value) -> Value {
    run_with(&Outbound::new(settings()), name, arguments).await
}

/// Runs a utility on the root of a site that serves `answer` at `path`.
pub async fn run_on(name: &str, path: &str, answer: MockResponse) -> Value {
    let site = MockSite::start().await;
    run(name, json!({"url": site.serve(path, answer).url("/")})).await
}

/// Asserts that `result` has each value of `expected`, whose keys are JSON pointers without the
/// first slash.
#[track_caller]
pub fn assert_has(result: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(result.pointer(&format!("/{key}")), Some(value), "{key} of {result:#}");
    }
}

#[track_caller]
pub fn assert_says(text: &Value, part: &str) {
    assert!(text.as_str().is_some_and(|text| text.contains(part)), "{text} lacks {part:?}");
}
