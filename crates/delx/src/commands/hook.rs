//! `delx hook`: handles one event of a coding agent. Whatever goes wrong, it ends promptly and with an
//! exit code that does not block the agent.

use std::fmt::Display;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use delx_domain::HostEventKind::{self, Edit, Failure, Other, Success};
use delx_domain::redact::redact;
use delx_domain::text::{excerpt, is_printable};
use delx_hosts::{HookOutput, Host, HostEvent};
use delx_tools::{object, parse_lossy};
use serde_json::{Value, json};

use crate::client::{ClientOptions, default_to_agent, error_line};
use crate::project;

/// The arguments of `delx hook`.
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

/// With `--explain`, the kind of the event. It is set as soon as that is known, so that a
/// hook which gives up can still say it.
static SEEN: OnceLock<HostEventKind> = OnceLock::new();

/// Writes the line that `--explain` asks for.
fn explain(incident: &Value) {
    if let Some(seen) = SEEN.get() {
        eprintln!("{}", json!({"seen": seen, "incident": incident}));
    }
}

/// Writes the cause on standard error, and exits with the code that no host acts on.
pub fn give_up(cause: &dyn Display) -> ! {
    let cause = format!("{cause:#}");
    eprintln!("delx hook: {}", excerpt(&redact(&cause), 300).replace(|c| !is_printable(c), " "));
    explain(&Value::Null);
    std::process::exit(0)
}

impl Hook {
    pub async fn run(self) -> ExitCode {
        std::panic::set_hook(Box::new(|panic| give_up(panic)));
        // The timeout has its own thread, since standard input or a locked store may block this one.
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
            SEEN.get_or_init(|| match report.as_ref().map(|report| report.event) {
                Some(kind @ (Failure | Success | Edit)) => kind,
                _ => Other,
            });
        }
        let Some(report) = report else {
            explain(&Value::Null);
            return Ok(ExitCode::SUCCESS);
        };
        let mut arguments = object(serde_json::to_value(report)?);
        let folder = event.folder().map_or_else(std::env::current_dir, Ok)?;
        default_to_agent(&mut arguments, project::agent_id(&folder).as_deref());

        // A hook never asks a model: it has no time to, and the keys are the project's.
        let client = self.client.connect(None).await?;
        // If a rebuild does not finish in this time, the event is queued and the next hook goes on with it.
        let budget = Duration::from_millis(self.timeout_ms / 3).saturating_sub(started.elapsed());
        client.rebuild_for(budget).await;
        let result = client.call("report_host_event", arguments).await?;
        ensure!(result.is_ok(), error_line(&result.output));
        let injection = result.output["inject"].as_str().map(|text| event.inject(text));
        let code = injection.map_or(ExitCode::SUCCESS, print);
        client.close().await;
        explain(&result.output["incident"]);
        Ok(code)
    }
}

fn print(HookOutput { stdout, stderr, exit_code }: HookOutput) -> ExitCode {
    println!("{stdout}");
    if let Some(stderr) = stderr {
        eprintln!("{stderr}");
    }
    exit_code.into()
}
