//! Sending a hook's events to the tools in order, with those that had to wait first.

use anyhow::{Result, bail};
use delx_tools::{Arguments, object};
use serde_json::json;

use super::{Client, Spool, ToolResult, error_line};

const TOOL: &str = "report_host_event";

impl Client {
    /// Reports one event, after any that are in the spool. It fails if the event should be tried again
    /// later, and returns a failed result if it was refused for good.
    pub async fn report_event(&self, spool: &Spool, arguments: Arguments) -> Result<ToolResult> {
        self.drain(spool).await?;
        self.send_event(spool, arguments).await
    }

    /// Stores the spool's events, oldest first. It may be dropped at any point, since each event has an
    /// idempotency key and leaves the spool only after it is stored.
    pub async fn drain(&self, spool: &Spool) -> Result<()> {
        if spool.events()?.is_empty() {
            return Ok(());
        }
        let _lock = spool.lock().await?;
        spool.trim()?;
        for event in spool.events()? {
            // A power cut can leave a file empty, and a full spool can have dropped it meanwhile.
            let Ok(arguments) = event.read() else {
                spool.drop_event(&event)?;
                continue;
            };
            let result = self.send_event(spool, arguments.clone()).await?;
            if result.output["is_brief"] == true {
                self.send_event(spool, brief_still_owed(arguments)).await?;
            }
            if result.is_ok() || result.was_stored_before() {
                event.remove()?;
            } else {
                spool.drop_event(&event)?;
            }
        }
        Ok(())
    }

    async fn send_event(&self, spool: &Spool, arguments: Arguments) -> Result<ToolResult> {
        let result = self.call(TOOL, arguments).await?;
        if result.output["error"]["retryable"] == true {
            bail!(error_line(&result.output));
        }
        spool.end_backoff();
        Ok(result)
    }
}

impl ToolResult {
    /// Whether the call was refused because an earlier one with its idempotency key was stored.
    pub fn was_stored_before(&self) -> bool {
        self.output["error"]["param"] == "idempotency_key" && self.output["status"] == "conflict"
    }
}

/// The event that asks for a session's brief to come again, since no model saw the last one.
pub fn brief_still_owed(mut event: Arguments) -> Arguments {
    event.retain(|name, _| {
        matches!(name.as_str(), "agent_id" | "context_id" | "worktree" | "source")
    });
    event.extend(object(json!({"event": "other", "owes_brief": true, "can_inject": false})));
    event
}
