//! Any runbook file is refused at one of its lines, or can be applied to a failure.
#![no_main]

use delx_planner::diagnosis::diagnose;
use delx_planner::diagnosis::runbook::Runbooks;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut runbooks = Runbooks::default();
    match runbooks.add_file("a.toml", text) {
        Err(error) => assert!((1..=text.split('\n').count()).contains(&error.line), "{error}"),
        Ok(()) => {
            let _ = runbooks.apply(diagnose(text, None), text, "");
            for action in runbooks.iter().flat_map(|runbook| runbook.actions()) {
                assert!(runbooks.action(&action.id).is_some() && !action.text.trim().is_empty());
            }
        }
    }
});
