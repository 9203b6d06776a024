//! `delx learn`: reads this project's past transcripts, and stores what got past each failure.

mod replay;
mod summary;

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueEnum;
use delx_domain::Timestamp;
use delx_hosts::{Host, Transcript};
use delx_tools::object;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use self::replay::{FoundAttempt, Replay};
use self::summary::Summary;
use crate::client::{Client, ClientOptions, error_line};
use crate::project::main_root;

/// The arguments of `delx learn`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  delx learn --dry-run     show what would be learned
  delx learn
  delx learn codex

It reads only tool calls, and no prompt or message. A second run stores only what is new.")]
pub struct Learn {
    /// [default: each that keeps transcripts]
    host: Option<Host>,
    /// Say what would be learned, and store nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    client: ClientOptions,
}

impl Learn {
    pub async fn run(self) -> Result<()> {
        let root = main_root(&std::env::current_dir()?);
        let transcripts = self.transcripts_of(&root);
        if transcripts.is_empty() {
            let whose = self.host.map(|host| format!("{host} ")).unwrap_or_default();
            outln!("No transcript of a {whose}session in {} was found.", root.display());
            return Ok(());
        }
        let mut project = self.client.current_project()?;
        let client = if self.dry_run { None } else { Some(self.client.connect(None).await?) };
        if let Some(client) = &client {
            self.client.catch_up(client).await?;
            client.settle(&mut project).await;
        }
        let progress = ProgressBar::new(transcripts.len() as u64)
            .with_style(ProgressStyle::with_template("{wide_bar} {pos} of {len} transcripts")?);
        let (mut summary, mut new_attempts) = (Summary::default(), 0);
        for transcript in progress.wrap_iter(transcripts.iter()) {
            let mut replay = Replay::new(transcript, &mut summary);
            let unreadable = transcript.read(|call| replay.add(call));
            let attempts = replay.into_attempts();
            match unreadable {
                Ok(lines) => summary.count_transcript(transcript, lines),
                Err(error) => progress.suspend(|| {
                    errln!("delx: cannot read all of {}: {error:#}", transcript.path.display())
                }),
            }
            let Some(client) = &client else { continue };
            for found in attempts {
                let is_new = store(client, project.agent.as_deref(), transcript, found).await?;
                new_attempts += u64::from(is_new);
            }
        }
        progress.finish_and_clear();
        summary.print(client.is_some().then_some(new_attempts));
        if let Some(client) = client {
            client.close().await;
        }
        Ok(())
    }

    /// The transcripts of the sessions that worked in the project at `root`, oldest first.
    fn transcripts_of(&self, root: &Path) -> Vec<Transcript> {
        let mut transcripts = Vec::new();
        for host in self.host.as_ref().map_or(Host::value_variants(), std::slice::from_ref) {
            match Transcript::all_of(*host) {
                Ok(found) => transcripts.extend(found),
                Err(error) => errln!("delx: cannot list the transcripts of {host}: {error:#}"),
            }
        }
        let mut is_ours = HashMap::new();
        transcripts.retain(|Transcript { folder, .. }| {
            // A relative path would be taken for one in this project.
            let is_in_project = || folder.is_absolute() && main_root(folder) == root;
            *is_ours.entry(folder.clone()).or_insert_with(is_in_project)
        });
        transcripts.sort_by_key(|transcript| transcript.started_at);
        transcripts
    }
}

/// Stores one attempt, and returns whether it was new.
async fn store(
    client: &Client,
    agent: Option<&str>,
    transcript: &Transcript,
    FoundAttempt { operation, text, attempt, outcome, at }: FoundAttempt,
) -> Result<bool> {
    let arguments = json!({
        "agent_id": agent,
        "context_id": transcript.session,
        "at": at.or(transcript.started_at).unwrap_or_else(Timestamp::now),
        "operation": operation,
        "text": text,
        "action_id": attempt.action_id,
        "action": attempt.wording.text,
        "kind": attempt.kind,
        "outcome": outcome,
    });
    let result = client.call("report_past_attempt", object(arguments)).await?;
    if !result.is_ok() {
        bail!(
            "{} What was stored stays, and another run goes on from there.",
            error_line(&result.output)
        );
    }
    Ok(result.output["is_new"] == true)
}
