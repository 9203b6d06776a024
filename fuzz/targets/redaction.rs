//! What has been redacted holds no credential, and no text hides a token that follows it.
#![no_main]

use std::borrow::Cow;

use delx_domain::redact::{PLACEHOLDER, holds_credential, redact, redact_named};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Cow::Owned(redacted) = redact(text) {
        assert_ne!(redacted, text);
        assert!(redacted.contains(PLACEHOLDER), "{redacted:?}");
        assert!(!holds_credential(&redacted), "{redacted:?} became {:?}", redact(&redacted));
    } else {
        assert!(!holds_credential(text));
    }
    let named = redact_named("db_password", text);
    assert!(!holds_credential(&named), "{named:?}");

    // Made here, so that the fuzzer cannot find it among the program's constants.
    let secret: String = ('a'..='z').rev().chain('0'..='9').collect();
    let followed = format!("{text} ghp_{secret}");
    assert!(text.contains(&secret) || !redact(&followed).contains(&secret));
});
