//! `delx hook`: handles one event of a coding agent. Whatever goes wrong, it ends promptly and with an
//! exit code that does not block the agent. An event that cannot be stored in time goes to the spool.

use std::fmt::Display;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail};
use delx_domain::HostEventKind::{self, Compaction, Edit, End, Failure, Other, Success};
use delx_domain::redact::redact;
use delx_domain::text::{excerpt, is_printable};
use delx_hosts::{Host, HostEvent, HostReport};
use delx_planner::diagnosis::runbook::Runbooks;
use delx_tools::{Arguments, object, parse_lossy};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until, timeout_at};

use crate::client::{
    Activity, Client, ClientOptions, Place, Spool, approved_tools, brief_still_owed, error_line,
};
use crate::config::{DEFAULT_HOOK_TIMEOUT, KeepPrompts, RunbookOptions, hook_timeout};
use crate::output::deliver;
use crate::project::{self, Project};

/// The arguments of `delx hook`.
#[derive(clap::Args)]
pub struct Hook {
    host: Host,
    /// Give up after this many milliseconds [default: 900]
    #[arg(long, env = "DELX_HOOK_TIMEOUT_MS")]
    timeout_ms: Option<String>,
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
        // A mistyped timeout must not cost the event.
        let timeout = hook_timeout(self.timeout_ms.as_deref()).unwrap_or_else(|error| {
            errln!("delx hook: {error}");
            DEFAULT_HOOK_TIMEOUT
        });
        let deadline = Instant::now() + timeout;
        start_watchdog(timeout);
        self.handle(timeout, deadline).await.unwrap_or_else(|error| give_up(&error));
        // Returning would wait for any thread that is still blocked on the store.
        std::process::exit(0)
    }

    async fn handle(&self, timeout: Duration, deadline: Instant) -> Result<()> {
        let event = self.read_event()?;
        let folder = event.folder().map_or_else(std::env::current_dir, Ok)?;
        let reports = self.reports_of(&event, &folder);
        let kind = reports.last().map_or(Other, |report| report.event);
        if self.explain {
            SEEN.get_or_init(
                || if matches!(kind, Failure | Success | Edit) { kind } else { Other },
            );
        }
        if kind == Failure && matches!(self.client.server(), Ok(None)) {
            // Another core loads the rules while this one opens the store.
            _ = std::thread::Builder::new().spawn(delx_planner::load_rules);
        }
        let mut project = self.client.project(&folder);
        project.remember();
        let activity = self.client.activity();
        if let Some(activity) = &activity {
            note(activity, &event, &place_of(&event, &project), kind);
        }
        let is_approved =
            event.own_tool_call().is_some_and(|call| approved_tools().contains(&&*call.tool));
        if let Some(approval) = event.approve().filter(|_| is_approved) {
            outln!("{approval}");
        }
        if reports.is_empty() {
            explain(&Value::Null);
            return Ok(());
        }

        let (spool, mut results) = (self.client.spool()?, Vec::new());
        let send = async {
            let client = self.connect(deadline - timeout * 2 / 3).await?;
            client.settle(&mut project).await;
            for report in &reports {
                let arguments = arguments_of(report, &place_of(&event, &project));
                results.push(client.report_event(&spool, arguments).await?);
            }
            Ok(client)
        };
        let sent = tokio::select! {
            biased;
            sent = send => sent,
            error = time_out(&spool, timeout, deadline) => Err(error),
        };
        let place = place_of(&event, &project);
        let texts: Vec<_> = results.iter().filter_map(|it| it.output["inject"].as_str()).collect();
        let text = texts.join("\n");
        let is_first =
            |activity: Activity| activity.is_first_to_show(&place, &event.injection_digest(&text));
        if !text.is_empty() && activity.is_none_or(is_first) {
            let has_brief = results.iter().any(|result| result.output["is_brief"] == true);
            if deliver(event.inject(&text)).is_err() && has_brief {
                self.client.activity().inspect(|activity| activity.forget_shown(&place));
                spool.push(&brief_still_owed(arguments_of(&reports[0], &place)))?;
            }
        }
        let client =
            sent.map_err(|error| keep(&spool, &reports[results.len()..], &place, error))?;
        if let Some(refused) = results.iter().find(|it| !it.is_ok() && !it.was_stored_before()) {
            // The refusal matters more than a failure to count it.
            _ = spool.count_dropped();
            bail!(error_line(&refused.output));
        }
        explain(results.last().map_or(&Value::Null, |result| &result.output["incident"]));
        _ = timeout_at(deadline, async {
            // These two are too frequent to pay for the check.
            if !matches!(kind, Success | Edit) {
                client.sweep_if_due().await;
            }
            // Closing costs this hook and the next three disk syncs, so it waits for a pause in the
            // tool calls. What was written is already durable in the log.
            if !matches!(kind, Failure | Success | Edit | Other) || client.has_long_log() {
                client.close().await;
            }
        })
        .await;
        Ok(())
    }

    fn read_event(&self) -> Result<HostEvent> {
        let input = std::io::read_to_string(std::io::stdin())?;
        HAS_INPUT.store(true, Ordering::Relaxed);
        let event = parse_lossy(input.trim_start_matches('\u{feff}').as_bytes())
            .context("the event is not JSON")?;
        HostEvent::new(self.host, event)
    }

    /// The event's reports, without the words that may not be kept where they are going.
    fn reports_of(&self, event: &HostEvent, folder: &Path) -> Vec<HostReport> {
        let setting = KeepPrompts::from_environment().unwrap_or_else(|error| {
            errln!("delx hook: {error}");
            KeepPrompts::Never
        });
        let may_keep_prompts = setting.allows(!matches!(self.client.server(), Ok(None)));
        let mut reports = event.reports();
        for report in &mut reports {
            if !may_keep_prompts {
                report.drop_conversation();
            }
            if report.event == Edit {
                let root = project::root(folder);
                report.project_root = Some(excerpt(&redact(&root.to_string_lossy()), 1_000));
            }
        }
        reports
    }

    async fn connect(&self, rebuild_until: Instant) -> Result<Client> {
        // A hook never asks a model: it has no time to, and any API key in its environment is
        // meant for the project.
        let client = self.client.connect_with(None, runbooks_or_none).await?;
        // If a rebuild does not finish in this time, the event is queued and the next hook goes on.
        client.rebuild_for(rebuild_until.saturating_duration_since(Instant::now())).await;
        Ok(client)
    }
}

/// A mistake in a runbook must not cost the event.
fn runbooks_or_none(options: &RunbookOptions) -> Result<Runbooks> {
    Ok(options.load().unwrap_or_else(|error| {
        errln!("delx hook: no runbook is used: {error:#}");
        Runbooks::default()
    }))
}

fn place_of(event: &HostEvent, project: &Project) -> Place {
    Place { session: event.session().map(str::to_owned), ..Place::in_project(project) }
}

fn arguments_of(report: &HostReport, place: &Place) -> Arguments {
    let mut arguments = object(json!(report));
    place.fill(&mut arguments);
    arguments
}

/// Leaves what the other commands need to know of an event.
fn note(activity: &Activity, event: &HostEvent, place: &Place, kind: HostEventKind) {
    activity.note_hook(event.host(), place, kind);
    if matches!(kind, Compaction | End) {
        activity.forget_shown(place);
    }
    if let Some(call) = event.own_tool_call() {
        activity.announce(call, place);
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

/// Puts the reports that could not be sent in the spool, and adds what became of them to the error.
fn keep(spool: &Spool, reports: &[HostReport], place: &Place, error: Error) -> Error {
    // The others have nothing to store.
    let mut to_keep = reports.iter().filter(|report| report.event != Other).peekable();
    if to_keep.peek().is_none() {
        return error;
    }
    match to_keep.try_for_each(|report| spool.push(&arguments_of(report, place))) {
        Ok(()) => error.context("the event is kept for later"),
        Err(cause) => {
            error.context(format!("the event is lost, since it cannot be kept ({cause})"))
        }
    }
}
