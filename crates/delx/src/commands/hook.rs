//! `delx hook`: handles one event of a coding agent. Whatever goes wrong, it ends promptly and with an
//! exit code that does not block the agent. An event that cannot be stored in time goes to the spool.

use std::fmt::Display;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail};
use delx_domain::HostEventKind::{self, Edit, Failure, Other, Success};
use delx_domain::redact::redact;
use delx_domain::text::{excerpt, is_printable};
use delx_hosts::{HookOutput, Host, HostEvent};
use delx_tools::{Arguments, object, parse_lossy};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until, timeout_at};

use crate::client::{Client, ClientOptions, Spool, ToolResult, default_to_agent, error_line};
use crate::project;

/// The arguments of `delx hook`.
#[derive(clap::Args)]
pub struct Hook {
    host: Host,
    /// Give up after this many milliseconds
    #[arg(long, env = "DELX_HOOK_TIMEOUT_MS", default_value_t = 900)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=86_400_000))]
    timeout_ms: u64,
    /// Also write what was seen, and the incident, as one line of JSON on standard error
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    client: ClientOptions,
}

/// The least extra time that a hook gets to put its event in the spool.
const MIN_GRACE: Duration = Duration::from_secs(2);

/// Whether the host has finished writing the event.
static HAS_INPUT: AtomicBool = AtomicBool::new(false);

/// With `--explain`, the kind of the event. It is set as soon as that is known, so that a
/// hook which gives up can still say it.
static SEEN: OnceLock<HostEventKind> = OnceLock::new();

/// Writes the line that `--explain` asks for.
fn explain(incident: &Value) {
    if let Some(seen) = SEEN.get() {
        errln!("{}", json!({"seen": seen, "incident": incident}));
    }
}

/// Writes the cause on standard error, and exits with the code that no host acts on.
pub fn give_up(cause: &dyn Display) -> ! {
    let cause = format!("{cause:#}");
    errln!("delx hook: {}", excerpt(&redact(&cause), 300).replace(|c| !is_printable(c), " "));
    explain(&Value::Null);
    std::process::exit(0)
}

impl Hook {
    pub async fn run(self) -> ! {
        std::panic::set_hook(Box::new(|panic| give_up(panic)));
        let timeout = Duration::from_millis(self.timeout_ms);
        let deadline = Instant::now() + timeout;
        start_watchdog(timeout);
        let code = self.handle(timeout, deadline).await.unwrap_or_else(|error| give_up(&error));
        // Returning would wait for any thread that is still blocked on the store.
        std::process::exit(code.into())
    }

    async fn handle(&self, timeout: Duration, deadline: Instant) -> Result<u8> {
        let event = self.read_event()?;
        let report = event.report()?;
        if self.explain {
            SEEN.get_or_init(|| match report.as_ref().map(|report| report.event) {
                Some(kind @ (Failure | Success | Edit)) => kind,
                _ => Other,
            });
        }
        let Some(report) = report else {
            explain(&Value::Null);
            return Ok(0);
        };
        let kind = report.event;
        let mut arguments = object(serde_json::to_value(report)?);
        let folder = event.folder().map_or_else(std::env::current_dir, Ok)?;
        default_to_agent(&mut arguments, project::agent_id(&folder).as_deref());

        let spool = self.client.spool()?;
        let sent = tokio::select! {
            biased;
            sent = self.send(&spool, arguments.clone(), deadline - timeout * 2 / 3) => sent,
            error = time_out(&spool, timeout, deadline) => Err(error),
        };
        let (client, result) = sent.map_err(|error| keep(&spool, &arguments, kind, error))?;
        if !result.is_ok() {
            // The refusal matters more than a failure to count it.
            _ = spool.count_dropped();
            bail!(error_line(&result.output));
        }
        let injection = result.output["inject"].as_str().map(|text| event.inject(text));
        let code = injection.map_or(0, print);
        explain(&result.output["incident"]);
        _ = timeout_at(deadline, async {
            // A success seldom writes, and is too frequent to pay for the check.
            if kind != Success {
                client.sweep_if_due().await;
            }
            client.close().await;
        })
        .await;
        Ok(code)
    }

    fn read_event(&self) -> Result<HostEvent> {
        let input = std::io::read_to_string(std::io::stdin())?;
        HAS_INPUT.store(true, Ordering::Relaxed);
        let event = parse_lossy(input.trim_start_matches('\u{feff}').as_bytes())
            .context("the event is not JSON")?;
        HostEvent::new(self.host, event)
    }

    async fn send(
        &self,
        spool: &Spool,
        arguments: Arguments,
        rebuild_until: Instant,
    ) -> Result<(Client, ToolResult)> {
        // A hook never asks a model: it has no time to, and any API key in its environment is
        // meant for the project.
        let client = self.client.connect(None).await?;
        // If a rebuild does not finish in this time, the event is queued and the next hook goes on.
        client.rebuild_for(rebuild_until.saturating_duration_since(Instant::now())).await;
        let result = client.report_event(spool, arguments).await?;
        Ok((client, result))
    }
}

/// Ends the process if the host never finishes its input, or if anything else blocks the main thread.
/// Once the event has been read, a busy machine gets longer to put it in the spool.
fn start_watchdog(timeout: Duration) {
    std::thread::spawn(move || {
        std::thread::sleep(timeout);
        if HAS_INPUT.load(Ordering::Relaxed) {
            std::thread::sleep(timeout.saturating_mul(3).max(MIN_GRACE));
        }
        give_up(&gave_up(timeout))
    });
}

/// Waits until the hook should stop trying. That is early if the last hook timed out and nothing has
/// answered since, so that a silent server does not slow every tool call.
async fn time_out(spool: &Spool, timeout: Duration, deadline: Instant) -> Error {
    sleep_until(deadline.min(Instant::now() + timeout / 6)).await;
    if spool.is_backing_off() {
        return anyhow!("there has been no answer lately; `delx doctor` may say why");
    }
    sleep_until(deadline).await;
    // If the spool cannot be written to, keeping the event will report that.
    _ = spool.start_backoff();
    gave_up(timeout)
}

fn gave_up(timeout: Duration) -> Error {
    anyhow!("gave up after {timeout:?}; `delx doctor` may say why")
}

/// Puts an event that could not be sent in the spool, and adds what became of it to the error.
fn keep(spool: &Spool, arguments: &Arguments, kind: HostEventKind, error: Error) -> Error {
    // Such an event has nothing to store.
    if kind == Other {
        return error;
    }
    match spool.push(arguments) {
        Ok(()) => error.context("the event is kept for later"),
        Err(cause) => {
            error.context(format!("the event is lost, since it cannot be kept ({cause})"))
        }
    }
}

fn print(HookOutput { stdout, stderr, exit_code }: HookOutput) -> u8 {
    outln!("{stdout}");
    if let Some(stderr) = stderr {
        errln!("{stderr}");
    }
    exit_code
}
