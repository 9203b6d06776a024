//! Gemini CLI. It has no failure event, and keeps its servers and hooks in one file.

use anyhow::Result;
use serde_json::{Value, json};

use crate::adapter::{Adapter, HOOK_TIMEOUT_SECONDS, SettingsFiles, command_hook};
use crate::settings::SettingsScope;

const SETTINGS: &str = ".gemini/settings.json";

pub(crate) struct Gemini;

impl Adapter for Gemini {
    fn settings_files(&self, scope: &SettingsScope) -> Result<SettingsFiles> {
        Ok(SettingsFiles::in_folder(scope.folder()?, SETTINGS, SETTINGS))
    }

    fn hook_events(&self) -> &'static [&'static str] {
        &["SessionStart", "PreCompress", "BeforeAgent", "AfterTool"]
    }

    /// Gemini's timeouts are in milliseconds.
    fn hook_entry(&self, command: &str) -> Value {
        json!({"hooks": [command_hook(command, HOOK_TIMEOUT_SECONDS * 1000)]})
    }

    /// Gemini writes the exit code below the output.
    fn status_lines<'a>(&self, output: &'a str) -> Vec<&'a str> {
        output.lines().rev().take(4).collect()
    }
}
