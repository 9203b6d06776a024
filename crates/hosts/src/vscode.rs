//! GitHub Copilot in VS Code.

use anyhow::Result;
use serde_json::{Value, json};

use crate::adapter::{
    Adapter, HOOK_TIMEOUT_SECONDS, HookOutput, SettingsFiles, command_hook, hook_specific_output,
    is_failure_event,
};
use crate::settings::{SettingsScope, user_folders, with_mcp_server};

pub(crate) struct Vscode;

impl Adapter for Vscode {
    fn settings_files(&self, scope: &SettingsScope) -> Result<SettingsFiles> {
        Ok(match scope {
            SettingsScope::Project(root) => SettingsFiles::in_folder(
                root.clone(),
                ".vscode/mcp.json",
                ".github/hooks/delx.json",
            ),
            SettingsScope::User => SettingsFiles {
                mcp_servers: user_folders()?.config_dir().join("Code/User/mcp.json"),
                hooks: scope.folder()?.join(".copilot/hooks/delx.json"),
            },
        })
    }

    fn with_mcp_server(&self, settings: &str, program: Option<&str>) -> Result<String> {
        with_mcp_server(settings, "servers", program)
    }

    fn hook_events(&self) -> &'static [&'static str] {
        &["SessionStart", "PreCompact", "PostToolUse", "PostToolUseFailure"]
    }

    fn hook_entry(&self, command: &str) -> Value {
        command_hook(command, HOOK_TIMEOUT_SECONDS)
    }

    fn hooks_need_a_version(&self) -> bool {
        true
    }

    fn inject(&self, event: &str, text: &str) -> HookOutput {
        // After a failure, Copilot shows the model a hook's output only if the hook exits with 2.
        if is_failure_event(event) {
            return HookOutput { stdout: text.into(), stderr: Some(text.into()), exit_code: 2 };
        }
        // VS Code can run either of two agent loops, and each reads one of these places.
        let specific = hook_specific_output(event, text);
        HookOutput::json(json!({"additionalContext": text, "hookSpecificOutput": specific}))
    }
}
