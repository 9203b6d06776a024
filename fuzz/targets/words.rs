//! Any text can be a peer's reply, a search, or a fleet's pattern of secrets.
#![no_main]

use delx_domain::Outcome;
use delx_domain::redact::Patterns;
use delx_domain::search::Query;
use delx_planner::reply_text::{asks_to_resume, stated_result};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (asks_to_resume(text), stated_result(text), Query::parse(text));
    let doubted = stated_result(&format!("Not sure if it worked. {text}"));
    assert!(doubted.is_none_or(|it| it.outcome != Outcome::Success), "{text:?}");

    let (pattern, rest) = text.split_once('\n').unwrap_or((text, ""));
    if let Ok(patterns) = Patterns::new(&[pattern.to_owned()]) {
        assert!(patterns.is_match(rest) || patterns.redact(rest) == rest);
    }
});
