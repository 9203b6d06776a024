//! Where the work of a context stands, as a brief tells what its hooks saw.

use delx_domain::projection::{EventIndex, Incident};
use delx_domain::text::{ago, both_ends, counted, excerpt, quote};
use delx_domain::{Event, IncidentId, Timestamp};
use delx_planner::watch::{Concern, Phase, UnfixedFailure, WorkingState};
use schemars::JsonSchema;
use serde::Serialize;

use super::open_incident::OpenIncident;
use crate::Result;
use crate::dispatch::Call;
use crate::families::passage::{Passage, join_within};

/// How many of a worktree's latest contexts are looked at.
const CONTEXTS_READ: u8 = 24;
/// How much is quoted of a session that only talked.
const TALK_CHARS: usize = 160;

/// How much of a context's work a brief tells.
#[derive(Clone, Copy)]
pub(super) struct Detail {
    /// The characters of one request or list. Lesser parts get half.
    chars: usize,
    failures: usize,
    /// Whether it tells of a failure that was met once and left behind.
    is_own: bool,
}

impl Detail {
    /// For the session whose work it is.
    pub const FULL: Self = Self { chars: 800, failures: 3, is_own: true };
    /// For another session.
    pub const SHORT: Self = Self { chars: 260, failures: 1, is_own: false };
}

/// The work of one context.
pub(super) struct Work {
    pub context: String,
    pub state: WorkingState,
    /// The latest first.
    failures: Vec<(UnfixedFailure, Incident)>,
    /// What the host kept at the context's last compaction, and when.
    pub summary: Option<(String, Timestamp)>,
    detail: Detail,
}

// What hooks saw of one context. No agent stated it.
#[derive(Serialize, JsonSchema)]
pub(super) struct ObservedWork {
    context_id: String,
    host: Option<String>,
    age_seconds: u64,
    /// What a person asked for, oldest first.
    requests: Vec<String>,
    todos: Vec<String>,
    edited_files: Vec<String>,
    commits: Vec<String>,
    /// What was seen to test and build the project.
    commands: Vec<String>,
    unfixed_incidents: Vec<IncidentId>,
    last_message: Option<String>,
}

/// The states of a worktree's latest contexts, newest first.
pub(crate) struct LatestWork(Vec<(String, WorkingState)>);

impl LatestWork {
    pub async fn read(call: &Call, worktree: Option<&str>) -> Result<Self> {
        Ok(Self(call.record.latest_working_states(worktree, CONTEXTS_READ).await?))
    }

    /// Reads only the state that changed last.
    pub async fn read_newest(call: &Call, worktree: Option<&str>) -> Result<Option<WorkingState>> {
        Ok(call.record.latest_working_states(worktree, 1).await?.pop().map(|(_, state)| state))
    }

    pub(super) fn newest(&self) -> Option<&WorkingState> {
        self.0.first().map(|(_, state)| state)
    }

    /// The contexts other than `own` in which anything was asked or done.
    pub fn others(&self, own: Option<&str>) -> impl Iterator<Item = &(String, WorkingState)> {
        self.0.iter().filter(move |(context, state)| {
            Some(context.as_str()) != own
                && (state.has_acted() || state.worked_at.is_some() || !state.requests.is_empty())
        })
    }

    /// The latest work of another context that is `wanted`. A session that only talked does not hide
    /// one that did more.
    pub(super) fn find(
        &self,
        own: Option<&str>,
        is_wanted: impl Fn(&WorkingState) -> bool,
    ) -> Option<&(String, WorkingState)> {
        let wanted = || self.others(own).filter(|(_, state)| is_wanted(state));
        wanted().find(|(_, state)| state.has_acted()).or(wanted().next())
    }

    /// The passages for the latest session after `work` that only talked, as one that plans does.
    pub(super) fn talk_since(
        &self,
        work: &Work,
        own: Option<&str>,
        now: Timestamp,
    ) -> Vec<Passage> {
        let mut later =
            self.others(own).take_while(|(_, it)| it.changed_at > work.state.changed_at);
        let talk = later.find_map(|(_, state)| {
            let request = state.requests.own.last()?;
            (!state.is_live(now) && !state.has_acted()).then_some((state, request))
        });
        let Some((state, request)) = talk else { return Vec::new() };
        let said = |kind, lead: &str, text| Passage::new(kind, lead, &both_ends(text, TALK_CHARS));
        let age = ago(state.idle_for(now));
        let asked =
            said("request", &format!("A session that changed nothing was asked, {age}"), request);
        let answer = state.last_message.as_ref().map(|text| said("message", "  It answered", text));
        [asked].into_iter().chain(answer).collect()
    }
}

/// Whether what closed the incident was a success in a worktree other than that of `context`. That
/// says nothing of this one's files.
async fn passed_in_another_worktree(
    call: &mut Call,
    incident: &Incident,
    context: &str,
) -> Result<bool> {
    if incident.resolved_at.is_none() {
        return Ok(false);
    }
    let last = call.record.event_at(incident.last_position).await?;
    let Some(id) = last.and_then(|it| it.header.session) else { return Ok(false) };
    let (there, here) = (call.record.session(id).await?, call.record.session_in(context).await?);
    Ok(there.zip(here).is_some_and(|(there, here)| there.run.worktree != here.run.worktree))
}

impl Work {
    pub async fn read(
        call: &mut Call,
        context: &str,
        state: &WorkingState,
        detail: Detail,
    ) -> Result<Self> {
        let mut wanted = Vec::from_iter(state.failures.iter());
        wanted.retain(|failure| detail.is_own || failure.is_where_work_stopped());
        wanted.sort_by_key(|failure| failure.concern == Concern::Slip);
        let mut failures = Vec::new();
        for failure in wanted {
            if failures.len() == detail.failures {
                break;
            }
            let Some(incident) = call.record.incident(failure.incident).await? else { continue };
            if incident.is_open(call.now())
                || detail.is_own && passed_in_another_worktree(call, &incident, context).await?
            {
                failures.push((failure.clone(), incident));
            }
        }
        let summary = match call.event_named(EventIndex::Summary, context).await? {
            Some((stored, Event::HonorCompaction(compaction))) => {
                compaction.summary.map(|summary| (summary, stored.header.at))
            }
            _ => None,
        };
        Ok(Self { context: context.to_owned(), state: state.clone(), failures, summary, detail })
    }

    /// The work of the context that compacted last, for a record that has no working state.
    pub async fn of_last_summary(
        call: &mut Call,
        worktree: Option<&str>,
        detail: Detail,
    ) -> Result<Option<Self>> {
        let latest = call.record.latest_events(EventIndex::Summary, 1).await?.pop();
        let Some((id, at)) = latest.and_then(|it| Some((it.header.session?, it.header.at))) else {
            return Ok(None);
        };
        let session = call.record.session(id).await?;
        let Some(session) = session.filter(|it| it.run.worktree.as_deref() == worktree) else {
            return Ok(None);
        };
        let mut state = WorkingState::default();
        state.after_compaction(true, at);
        (state.host, state.phase) = (session.run.source.clone(), Phase::Ended);
        Self::read(call, session.context(), &state, detail).await.map(Some)
    }

    pub fn shows(&self, incident: IncidentId) -> bool {
        self.failures.iter().any(|(failure, _)| failure.incident == incident)
    }

    fn whose(&self) -> String {
        let host =
            self.state.host.as_deref().map(|host| format!(" ({})", quote(&excerpt(host, 40))));
        format!("another session{}", host.unwrap_or_default())
    }

    /// The passages for the session whose work it is.
    pub fn own_passages(&self, now: Timestamp) -> Vec<Passage> {
        let mut passages = self.details(now);
        passages.extend(Passage::list(
            "commands",
            "Its latest checks",
            self.state.checks.own(),
            self.detail.chars,
        ));
        if !passages.is_empty() {
            passages
                .insert(0, Passage::note("heading", "This session so far, as delx observed it:"));
        }
        passages
    }

    /// The passages for any other session.
    pub fn passages_for_another(&self, now: Timestamp) -> Vec<Passage> {
        let how = match self.state.phase {
            _ if self.state.is_live(now) => "was at work",
            Phase::Working => "broke off",
            Phase::Stopped => "ended its turn",
            Phase::Ended => "stopped",
        };
        let (whose, age) = (self.whose(), ago(self.state.idle_for(now)));
        let heading = format!("Latest work, observed in {whose} that {how} {age}:");
        let details = self.details(now);
        let heading = (!details.is_empty()).then(|| Passage::note("heading", heading));
        heading.into_iter().chain(details).collect()
    }

    fn details(&self, now: Timestamp) -> Vec<Passage> {
        let (state, chars) = (&self.state, self.detail.chars);
        let said =
            |kind, lead: &str, text: &str, chars| Passage::new(kind, lead, &both_ends(text, chars));
        let inherited = state.requests.inherited.iter();
        let mut passages = Vec::from_iter(inherited.map(|text| {
            said("request", "Told to go on with an earlier session's request", text, chars)
        }));
        let mut requests = state.requests.own.iter();
        passages.extend(requests.next().map(|text| said("request", "Request", text, chars)));
        let later = requests.as_slice();
        let skipped = if self.detail.is_own { 0 } else { later.len().saturating_sub(1) };
        passages.extend(later[skipped..].iter().map(|text| said("request", "Then", text, chars)));

        let mut failures = self
            .failures
            .iter()
            .map(|(failure, incident)| self.failure_passages(failure, incident, now));
        passages.extend(Passage::list("to-dos", "To do", state.todos(), chars));
        passages.extend(Passage::list(
            "files",
            "Edited",
            state.edited_files.iter().map(String::as_str),
            chars,
        ));
        passages.extend(failures.next().into_iter().flatten());
        passages.extend(Passage::list(
            "commits",
            "Committed",
            state.commits.iter().map(String::as_str),
            chars / 2,
        ));
        passages.extend(
            state
                .last_message
                .iter()
                .map(|text| said("message", "The agent's last message", text, chars)),
        );
        passages.extend(self.summary_start(2 * chars).map(|(text, at)| {
            Passage::new("summary", format!("The host's summary, {}", ago(now.since(at))), &text)
        }));
        passages.extend(failures.flatten());
        passages
    }

    /// The start of the summary, without the model's reasoning before it.
    fn summary_start(&self, chars: usize) -> Option<(String, Timestamp)> {
        let (text, at) = self.summary.as_ref()?;
        let text = text.split_once("<summary>").map_or(text.as_str(), |(_, rest)| rest);
        Some((excerpt(text.trim().trim_end_matches("</summary>"), chars), *at))
    }

    fn failure_passages(
        &self,
        failure: &UnfixedFailure,
        incident: &Incident,
        now: Timestamp,
    ) -> Vec<Passage> {
        let chars = self.detail.chars / 2;
        let lead = format!(
            "Open failure of {}, seen {}",
            quote(&excerpt(&failure.operation, chars)),
            counted(failure.times, "time"),
        );
        let files = |lead, files: &[String]| {
            Passage::list("edits", lead, files.iter().map(String::as_str), chars)
        };
        let mut tried = OpenIncident::of(incident, now).attempt_passages();
        tried.drain(..tried.len().saturating_sub(2 * self.detail.failures));
        [Passage::new("open failure", lead, &incident.headline)]
            .into_iter()
            .chain(tried)
            .chain(files("  It outlived edits of", &failure.edited_in_vain))
            .chain(files("  Not run again since edits of", &failure.edited_since))
            .collect()
    }

    /// All of it in one line, for work that is live in another session. `more` are live too.
    pub fn line(&self, now: Timestamp, more: usize) -> Passage {
        const CHARS: usize = 110;
        let (state, short) = (&self.state, |text: &String| both_ends(text, CHARS));
        let request = state.requests.own.last().or(state.requests.inherited.last());
        let parts = [
            ("request", request.map(short)),
            ("to do", join_within(state.todos(), CHARS)),
            ("edited", join_within(state.edited_files.iter().map(String::as_str), CHARS)),
            ("committed", state.commits.first().map(short)),
            ("failing", self.failures.first().map(|(_, incident)| incident.headline.clone())),
            ("its host's summary", self.summary_start(CHARS).map(|(text, _)| text)),
        ];
        let parts = Vec::from_iter(
            parts.into_iter().filter_map(|(name, it)| Some(format!("{name} {}", quote(&it?)))),
        );
        let more =
            (more > 0).then(|| format!(" So is work in {}.", counted(more as u64, "more session")));
        let line = format!(
            "Work is live in {}, observed {}{}{}.{}",
            self.whose(),
            ago(self.state.idle_for(now)),
            if parts.is_empty() { "" } else { ": " },
            parts.join("; "),
            more.unwrap_or_default(),
        );
        Passage::note("live work", line)
    }

    pub fn to_output(&self, now: Timestamp) -> ObservedWork {
        let state = &self.state;
        ObservedWork {
            context_id: self.context.clone(),
            host: state.host.clone(),
            age_seconds: self.state.idle_for(now).as_secs(),
            requests: [&state.requests.inherited[..], &state.requests.own].concat(),
            todos: state.todos().map(str::to_owned).collect(),
            edited_files: state.edited_files.clone(),
            commits: state.commits.clone(),
            commands: state.checks.of_project().map(str::to_owned).collect(),
            unfixed_incidents: self.failures.iter().map(|(failure, _)| failure.incident).collect(),
            last_message: state.last_message.clone(),
        }
    }
}
