//! From any host's event, a hook reports a bounded amount, and nothing of a file's contents.
#![no_main]

use clap::ValueEnum;
use delx_hosts::{Host, HostEvent};
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(event) = serde_json::from_slice::<Value>(input) else { return };
    for &host in Host::value_variants() {
        let Some(sent) = report(host, event.clone()) else { continue };
        let text = |pointer| sent.pointer(pointer).and_then(Value::as_str).unwrap_or_default();
        let command = text("/operation/command");
        assert!(!command.contains('\n') && command.chars().count() <= 910, "{command:?}");
        assert!(text("/operation/tool").chars().count() <= 200);
        assert!(text("/text").chars().count() <= 64_000);
        let needs_operation = matches!(text("/event"), "failure" | "success");
        assert!(!needs_operation || !text("/operation/tool").trim().is_empty(), "{sent}");

        let mut with_contents = event.clone();
        if let Some(Value::Object(input)) = with_contents.get_mut("tool_input") {
            for name in ["content", "old_string", "new_string"] {
                input.insert(name.into(), "the contents of a file".into());
            }
            let other = report(host, with_contents).unwrap();
            assert_eq!((&other["text"], &other["operation"]), (&sent["text"], &sent["operation"]));
        }
    }
});

fn report(host: Host, event: Value) -> Option<Value> {
    let report = HostEvent::new(host, event).ok()?.reports().pop()?;
    Some(serde_json::to_value(report).unwrap())
}
