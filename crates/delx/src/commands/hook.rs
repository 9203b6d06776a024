//! One event of a coding agent. Whatever goes wrong, the host is left unharmed.

use std::fmt::Display;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use delx_domain::redact::redact;
use delx_domain::text::{excerpt, is_printable};
use delx_tools::parse_lossy;
use serde_json::{Value, json};

use crate::client::{ClientOptions, address, complaint};
use crate::hosts::{Host, HostEvent};
use crate::project;

#[derive(clap::Args)]
pub struct Hook {
    host: Host,
    /// Give up after this many milliseconds
    #[arg(long, env = "DELX_HOOK_TIMEOUT_MS", default_value_t = 900)]
    timeout_ms: u64,
    /// Also write what was seen, and the incident, as one line of JSON on standard error
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    client: ClientOptions,
}

/// With `--explain`, what the event was taken for. It is set as soon as that is known, so that a
/// hook which gives up can still say it.
static SEEN: OnceLock<&str> = OnceLock::new();

fn explain(incident: &Value) {
    if let Some(seen) = SEEN.get() {
        eprintln!("{}", json!({"seen": seen, "incident": incident}));
    }
}

/// One line on standard error, and the exit code that no host acts on.
pub fn give_up(cause: &dyn Display) -> ! {
    let cause = format!("{cause:#}");
    eprintln!("delx hook: {}", excerpt(&redact(&cause), 300).replace(|c| !is_printable(c), " "));
    explain(&Value::Null);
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
        let event = parse_lossy(input.trim_start_matches('\u{feff}').as_bytes())
            .context("the event is not JSON")?;
        let event = HostEvent::new(self.host, event)?;
        let report = event.report()?;
        if self.explain {
            let is_reported = |kind: &&str| report.as_ref().is_some_and(|it| it["event"] == *kind);
            SEEN.get_or_init(|| {
                ["failure", "success", "edit"].into_iter().find(is_reported).unwrap_or("other")
            });
        }
        let Some(mut report) = report else {
            explain(&Value::Null);
            return Ok(ExitCode::SUCCESS);
        };
        let folder = event.folder().map_or_else(std::env::current_dir, Ok)?;
        address(&mut report, project::agent_id(&folder).as_ref());

        // A hook never asks a model: it has no time to, and the keys are the project's.
        let client = self.client.connect(None).await?;
        // If that does not finish a rebuild, the event is queued and the next hook goes on with it.
        let budget = Duration::from_millis(self.timeout_ms / 3).saturating_sub(started.elapsed());
        client.rebuild_for(budget).await;
        let (output, _) = client.call("report_host_event", report).await?;
        ensure!(output["ok"] == true, complaint(&output));
        let code = output["inject"].as_str().map_or(ExitCode::SUCCESS, |text| event.inject(text));
        client.close().await;
        explain(&output["incident"]);
        Ok(code)
    }
}
