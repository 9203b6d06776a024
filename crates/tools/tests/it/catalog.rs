//! The catalog of tools, and the reference page that is generated from it.

use std::fmt::Write;

use delx_tools::{Effect, Entry, Listing, Tier, all_tools};
use serde_json::{Value, json};

#[tokio::test]
async fn the_core_tier_fits_its_budget() {
    let delx = crate::harness::Delx::start().await;
    let listed = |entry: &Entry| {
        let mut listed =
            entry.definition(&delx.service, Listing { tier: Tier::Core, knows_agent: false });
        // No host shows this to its model.
        listed.as_object_mut().unwrap().remove("outputSchema");
        listed
    };
    let core: Vec<_> = delx.service.registry().list(Tier::Core).map(listed).collect();
    let bytes = json!(core).to_string().len();
    assert!(bytes <= 22_000, "{} tools in {bytes} bytes", core.len());
}

#[test]
fn every_input_schema_is_valid() {
    for entry in all_tools().list(Tier::All) {
        assert!(jsonschema::meta::is_valid(&json!(**entry.input_schema())), "{}", entry.spec.name);
    }
}

#[tokio::test]
async fn a_failure_fits_every_output_schema() {
    let delx = crate::harness::Delx::start().await;
    for entry in delx.service.registry().list(Tier::All) {
        assert_eq!(delx.refused(entry.spec.name, json!({"response_mode": "?"})).await["ok"], false);
    }
}

fn kind(schema: &Value) -> String {
    let bounds = (&schema["minimum"], &schema["maximum"]);
    match (schema["enum"].as_array(), schema["type"].as_str()) {
        (Some(words), _) => words
            .iter()
            .map(|word| format!("`{}`", word.as_str().unwrap()))
            .collect::<Vec<_>>()
            .join(", "),
        (_, Some("string")) if schema["format"] == "uuid" => "UUID".into(),
        (_, Some("string")) => {
            format!("text, up to {}", schema["maxLength"].as_u64().unwrap_or(16_000))
        }
        (_, Some(number)) if bounds.1.is_number() => {
            format!("{number}, {} to {}", bounds.0, bounds.1)
        }
        (_, other) => other.unwrap().into(),
    }
}

fn reference() -> String {
    let mut page = "# Tools\n\nGenerated from the registry: `UPDATE_DOCS=1 cargo test reference` rewrites it. \
        [protocols.md](protocols.md) has the arguments that every tool takes, and `/openapi.json` the results. \
        An argument in **bold** is required.\n"
        .to_owned();
    for entry in all_tools().list(Tier::All) {
        let spec = entry.spec;
        let effect = if spec.effect == Effect::Reads { "Read-only" } else { "Writes" };
        write!(page, "\n## {}\n\n{}\n\n{effect}; tier `{}`.", spec.name, spec.summary, spec.tier)
            .unwrap();
        if !spec.aliases.is_empty() {
            write!(page, " Aliases: `{}`.", spec.aliases.join("`, `")).unwrap();
        }
        let mut arguments =
            entry.arguments().filter(|(name, _)| *name != "idempotency_key").peekable();
        page.push_str(if arguments.peek().is_some() {
            "\n\n| Argument | Value | Notes |\n|---|---|---|\n"
        } else {
            "\n"
        });
        for (name, schema) in arguments {
            let bold = if entry.required().contains(&name.as_str()) { "**" } else { "" };
            let notes = schema["description"].as_str().unwrap_or_default().replace('\n', " ");
            writeln!(page, "| {bold}`{name}`{bold} | {} | {notes} |", kind(schema)).unwrap();
        }
    }
    page
}

#[test]
fn the_tool_reference_matches_the_registry() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/tools.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, reference()).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == reference(),
        "run UPDATE_DOCS=1 cargo test reference"
    );
}
