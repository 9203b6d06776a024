//! Cursor.

use anyhow::Result;
use serde_json::{Value, json};

use crate::adapter::{Adapter, HOOK_TIMEOUT_SECONDS, HookOutput, SettingsFiles};
use crate::settings::SettingsScope;

pub(crate) struct Cursor;

impl Adapter for Cursor {
    fn settings_files(&self, scope: &SettingsScope) -> Result<SettingsFiles> {
        Ok(SettingsFiles::in_folder(scope.folder()?, ".cursor/mcp.json", ".cursor/hooks.json"))
    }

    fn hook_events(&self) -> &'static [&'static str] {
        &["sessionStart", "preCompact", "postToolUse", "postToolUseFailure"]
    }

    fn hook_entry(&self, command: &str) -> Value {
        json!({"command": command, "timeout": HOOK_TIMEOUT_SECONDS})
    }

    fn hooks_need_a_version(&self) -> bool {
        true
    }

    fn can_inject_after_failure(&self) -> bool {
        false
    }

    fn inject(&self, _event: &str, text: &str) -> HookOutput {
        HookOutput::json(json!({"additional_context": text}))
    }
}
