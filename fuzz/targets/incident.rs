//! Any text gets a bounded diagnosis and a playbook.
#![no_main]

use delx_domain::text::is_printable;
use delx_domain::{FailureLabel, Retry};
use delx_planner::diagnosis::diagnose;
use delx_planner::playbook;
use strum::VariantArray;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // About half of all lengths pick no label.
    let label = FailureLabel::VARIANTS.get(text.len() % 37).copied();
    let assessment = diagnose(text, label);
    let diagnosis = &assessment.diagnosis;
    assert!((0.0..=1.0).contains(&diagnosis.confidence), "{diagnosis:?}");
    assert!(assessment.explanation.chars().count() <= 160, "{}", assessment.explanation);
    assert!(assessment.retry_after_seconds.is_none() || diagnosis.retry == Retry::Backoff);

    // These reach an agent as our own words, so the text must not be able to start a line in them.
    let steps = playbook::steps(&assessment);
    assert!(!steps.is_empty(), "{diagnosis:?}");
    let advice = [playbook::prevention(&assessment), playbook::stabilize(&assessment)];
    for words in diagnosis.signals.iter().chain(&advice).chain([&assessment.explanation]) {
        assert!(words.chars().all(is_printable), "{words:?}");
    }
});
