//! `delx health`: asks the server on this machine whether it is ready.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::client::error_line;

/// How long to wait for an answer, which is longer than the server waits for its database.
const TIMEOUT: Duration = Duration::from_secs(8);

/// The arguments of `delx health`.
#[derive(clap::Args)]
pub struct Health {
    /// The server's port on 127.0.0.1
    #[arg(long, env = "PORT", default_value_t = 8005)]
    port: u16,
}

impl Health {
    pub async fn run(self) -> Result<()> {
        let url = format!("http://127.0.0.1:{}/readyz", self.port).parse()?;
        let http = delx_planner::http::client(&url).no_proxy().timeout(TIMEOUT).build()?;
        let response = http.get(url).send().await.context("no server answered")?;
        let status = response.status();
        let reply: Value = response.json().await.unwrap_or_default();
        ensure!(reply["status"] == "ready", "not ready ({status}). {}", error_line(&reply));
        outln!("ready");
        Ok(())
    }
}
