//! One event of a coding agent. Whatever goes wrong, the host is left unharmed.

use std::fmt::Display;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use delx_domain::redact::redact;
use delx_domain::text::{excerpt, is_printable};

use crate::client::{ClientOptions, address, complaint};
use crate::hosts::{Host, HostEvent};
use crate::project;

#[derive(clap::Args)]
pub struct Hook {
    host: Host,
    /// Give up after this many milliseconds
    #[arg(long, env = "DELX_HOOK_TIMEOUT_MS", default_value_t = 900)]
    timeout_ms: u64,
    #[command(flatten)]
    client: ClientOptions,
}

/// One line on standard error, and the exit code that no host acts on.
pub fn give_up(cause: &dyn Display) -> ! {
    let cause = format!("{cause:#}");
    eprintln!("delx hook: {}", excerpt(&redact(&cause), 300).replace(|c| !is_printable(c), " "));
    std::process::exit(0)
}

impl Hook {
    pub async fn run(self) -> ExitCode {
        std::panic::set_hook(Box::new(|panic| give_up(panic)));
        // A thread of its own, since a read of standard input or a locked store may block this one.
        let timeout = Duration::from_millis(self.timeout_ms);
        std::thread::spawn(move || {
            std::thread::sleep(timeout);
            give_up(&format_args!("gave up after {timeout:?}; `delx doctor` may say why"))
        });
        self.handle().await.unwrap_or_else(|error| give_up(&error))
    }

    async fn handle(&self) -> Result<ExitCode> {
        let started = Instant::now();
        let input = std::io::read_to_string(std::io::stdin())?;
        let event = serde_json::from_str(input.trim_start_matches('\u{feff}'))
            .context("the event is not JSON")?;
        let event = HostEvent::new(self.host, event)?;
        let Some(mut report) = event.report()? else { return Ok(ExitCode::SUCCESS) };
        let folder = event.folder().map_or_else(std::env::current_dir, Ok)?;
        address(&mut report, project::agent_id(&folder).as_ref());

        // A hook never asks a model: it has no time to, and the keys are the project's.
        let client = self.client.connect(None).await?;
        // If that does not finish a rebuild, the event is queued and the next hook goes on with it.
        client
            .rebuild_for(
                Duration::from_millis(self.timeout_ms / 3).saturating_sub(started.elapsed()),
            )
            .await;
        let (output, _) = client.call("report_host_event", report).await?;
        ensure!(output["ok"] == true, complaint(&output));
        let code = output["inject"].as_str().map_or(ExitCode::SUCCESS, |text| event.inject(text));
        client.close().await;
        Ok(code)
    }
}
