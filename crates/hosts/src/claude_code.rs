//! Claude Code.

use anyhow::Result;

use crate::adapter::{Adapter, SettingsFiles};
use crate::settings::{SettingsScope, folder_in_variable};

pub(crate) struct ClaudeCode;

impl Adapter for ClaudeCode {
    fn settings_files(&self, scope: &SettingsScope) -> Result<SettingsFiles> {
        Ok(match (scope, folder_in_variable("CLAUDE_CONFIG_DIR")) {
            (SettingsScope::Project(root), _) => {
                SettingsFiles::in_folder(root.clone(), ".mcp.json", ".claude/settings.local.json")
            }
            (SettingsScope::User, Some(folder)) => {
                SettingsFiles::in_folder(folder, ".claude.json", "settings.json")
            }
            (SettingsScope::User, None) => {
                SettingsFiles::in_folder(scope.folder()?, ".claude.json", ".claude/settings.json")
            }
        })
    }

    fn hook_events(&self) -> &'static [&'static str] {
        &["SessionStart", "PreCompact", "PostCompact", "PostToolUse", "PostToolUseFailure"]
    }

    fn restarts_after_compaction(&self) -> bool {
        true
    }
}
