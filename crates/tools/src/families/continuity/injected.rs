//! The briefs that a hook gives unasked: to a new session, to one that goes on after a compaction or
//! a resume, to a subagent, and to a run of an agent that is built on a framework.
//!
//! They state facts and give no orders, because a host may take an order in injected text for an attack.

use std::time::Duration;

use delx_domain::projection::{Incident, Session};
use delx_domain::text::quote;
use delx_domain::{Restart, Timestamp};
use delx_planner::watch::WorkingState;

use super::kept_items::KeptItems;
use super::learned::{Slips, check_commands, fixes_and_lessons};
use super::observed::{Detail, LatestWork, Work};
use super::open_incident::OpenIncident;
use super::stored_capsule::{StoredCapsule, latest_capsules};
use crate::Result;
use crate::dispatch::Call;
use crate::families::handoff::IncomingHandoff;
use crate::families::passage::{Brief, Passage, QUOTES_ARE_DATA};

const OPENING_CHARS: usize = 2_000;
/// Hosts turn a longer text into a file that the model may never open.
const CONTINUING_CHARS: usize = 6_000;
/// This many rules stand even before a capsule.
const LEADING_RULES: usize = 6;
/// How many of the incidents that the agent reported are shown.
const OPENING_INCIDENTS: usize = 2;
const CONTINUING_INCIDENTS: usize = 5;
/// An incident that was last reported before this is no longer part of the latest work.
const RECENT: Duration = Duration::from_hours(3 * 24);
const HOW_TO_GET_MORE: &str = "resume_session and search_witness_memory give it";

/// The brief for a session that has just begun.
pub(crate) async fn opening_brief(call: &mut Call) -> Result<String> {
    let (session, now) = (call.session()?.clone(), call.now());
    let (own, worktree) = (Some(session.context()), session.run.worktree.as_deref());
    let latest = LatestWork::read(call, worktree).await?;
    let stopped = match latest.find(own, |state| !state.is_live(now)) {
        Some((context, state)) => Some(Work::read(call, context, state, Detail::SHORT).await?),
        None if latest.newest().is_none() => {
            Work::of_last_summary(call, worktree, Detail::SHORT).await?
        }
        None => None,
    };
    let live = Vec::from_iter(latest.others(own).filter(|(_, state)| state.is_live(now)));
    let newest_live = match live.first() {
        Some((context, state)) => Some(Work::read(call, context, state, Detail::SHORT).await?),
        None => None,
    };
    let works = || stopped.iter().chain(&newest_live);

    let capsule = latest_capsules(call, own, worktree, |_| true).await?.0.into_iter().next();
    let kept = KeptItems::read(call, own, |_| true).await?;
    let worked_at = works().filter_map(|work| work.state.worked_at).max();
    let mut brief = start_with_stated(call, &kept, capsule.as_ref(), worked_at).await?;
    brief
        .stated
        .extend(kept.memory_passages().chain(kept.quote_passages()).chain(kept.other_passages()));
    brief.observed.extend(stopped.iter().flat_map(|work| work.passages_for_another(now)));
    brief.observed.extend(stopped.iter().flat_map(|work| latest.talk_since(work, own, now)));
    brief.observed.extend(newest_live.iter().map(|work| work.line(now, live.len() - 1)));

    let is_shown = |incident: &Incident| works().any(|work| work.shows(incident.id));
    let mut incidents = call.record.open_incidents().await?;
    incidents.retain(|it| it.was_reported && now.since(it.last_seen) < RECENT && !is_shown(it));
    incidents.truncate(OPENING_INCIDENTS);
    brief.rest = incident_passages(call, &incidents).await?;
    brief.rest.extend(latest.newest().and_then(check_commands));
    brief.rest.extend(fixes_and_lessons(call, Slips::LeftOut).await?);
    Ok(under_heading(ids(call, &session, "project"), &brief, OPENING_CHARS))
}

/// The brief for a session that goes on. It holds no work of any other session.
pub(crate) async fn continuing_brief(
    call: &mut Call,
    state: &WorkingState,
    restart: Option<Restart>,
) -> Result<String> {
    let brief = own_work(call, state, restart, Slips::LeftOut).await?;
    Ok(under_heading(ids(call, call.session()?, "project"), &brief, CONTINUING_CHARS))
}

/// The brief for a run of a framework's agent, if there is anything to say. Another context may be
/// another person's conversation, so its work is left out.
pub(crate) async fn framework_brief(
    call: &mut Call,
    state: &WorkingState,
) -> Result<Option<String>> {
    let mut brief = own_work(call, state, None, Slips::Shown).await?;
    brief.observed.retain(|_| state.has_acted());
    let heading = match call.has_tools() {
        true => ids(call, call.session()?, "agent"),
        false => "Delx keeps this agent's failures, fixes and rules between runs.".to_owned(),
    };
    let more = if call.has_tools() { HOW_TO_GET_MORE } else { "delx's console has it" };
    Ok((!brief.is_empty()).then(|| composed(&heading, &brief, OPENING_CHARS, more)))
}

async fn own_work(
    call: &mut Call,
    state: &WorkingState,
    restart: Option<Restart>,
    slips: Slips,
) -> Result<Brief> {
    let (session, now) = (call.session()?.clone(), call.now());
    let (own, worktree) = (session.context(), session.run.worktree.as_deref());
    let mut work = Work::read(call, own, state, Detail::FULL).await?;
    // After a compaction the model has just been given a newer one.
    work.summary.take_if(|_| restart != Some(Restart::Resume));

    let mut capsule =
        latest_capsules(call, Some(own), worktree, |_| true).await?.0.into_iter().next();
    let others = capsule.take_if(|it| ![own, ""].contains(&it.session.context()));
    // A capsule that was there at the start is what this session began from. Once a person has asked
    // for something else, only its rules still apply.
    let inherited =
        others.filter(|it| it.sealed_at < session.started_at && !it.session.is_open(now));
    let inherited_rules = inherited.as_ref().and_then(StoredCapsule::rule_passage);
    let capsule = capsule.or(inherited.filter(|_| !state.requests.was_asked));

    let kept = KeptItems::read(call, Some(own), |_| true).await?;
    let mut brief = start_with_stated(call, &kept, capsule.as_ref(), state.worked_at).await?;
    brief.stated.extend(inherited_rules.filter(|_| capsule.is_none()));
    brief.stated.extend(kept.note_passages().chain(kept.quote_passages()));
    let mut incidents = Vec::new();
    for incident in call.record.open_incidents().await? {
        if incident.was_reported
            && !work.shows(incident.id)
            && incidents.len() < CONTINUING_INCIDENTS
        {
            let seen_in = call.record.session(incident.session).await?;
            incidents
                .extend(seen_in.filter(|it| [own, ""].contains(&it.context())).map(|_| incident));
        }
    }
    brief.stated.extend(incident_passages(call, &incidents).await?);
    brief.stated.extend(kept.memory_passages().chain(kept.other_passages()));
    brief.observed = work.own_passages(now);
    brief.rest.extend(capsule.iter().flat_map(StoredCapsule::receipt_passages));
    brief.rest.extend(check_commands(state).filter(|_| state.checks.own().next().is_none()));
    brief.rest.extend(fixes_and_lessons(call, slips).await?);
    Ok(brief)
}

/// The rules, memories and fixes for a subagent, if there are any. Its task comes from its parent.
pub(crate) async fn subagent_brief(call: &mut Call) -> Result<Option<String>> {
    let session = call.session()?.clone();
    let (own, worktree) = (Some(session.context()), session.run.worktree.as_deref());
    let capsules = latest_capsules(call, own, worktree, |_| true).await?.0;
    let kept = KeptItems::read(call, own, |_| true).await?;
    let of_capsule = capsules.first().and_then(StoredCapsule::rule_passage);
    let stated = kept.rule_passages().chain(of_capsule).chain(kept.memory_passages()).collect();
    let mut observed = fixes_and_lessons(call, Slips::LeftOut).await?;
    observed
        .extend(LatestWork::read_newest(call, worktree).await?.as_ref().and_then(check_commands));
    let brief = Brief { stated, observed, ..Brief::default() };
    let heading = "Delx keeps this project's rules and fixes between runs.".to_owned();
    Ok((!brief.is_empty()).then(|| under_heading(heading, &brief, OPENING_CHARS)))
}

/// A brief that starts with the rules, the capsule and the handoffs. The observed work will stand
/// before the capsule if it was `worked_at` later.
async fn start_with_stated(
    call: &mut Call,
    kept: &KeptItems,
    capsule: Option<&StoredCapsule>,
    worked_at: Option<Timestamp>,
) -> Result<Brief> {
    let mut rules = kept.rule_passages();
    let mut stated = Vec::from_iter(rules.by_ref().take(LEADING_RULES));
    let is_outdated = capsule.is_some_and(|capsule| Some(capsule.sealed_at) < worked_at);
    let observed_after = is_outdated.then_some(stated.len());
    let own = call.session()?.context().to_owned();
    stated.extend(capsule.iter().flat_map(|capsule| capsule.passages_in(&own)));
    let (handoffs, more) = IncomingHandoff::for_resume(call).await?;
    stated.extend(handoffs.iter().flat_map(IncomingHandoff::passages));
    stated.extend(more.iter().map(|message| Passage::note("more handoffs", message)));
    stated.extend(rules);
    Ok(Brief { leading: stated.len(), stated, observed_after, ..Brief::default() })
}

async fn incident_passages(call: &mut Call, incidents: &[Incident]) -> Result<Vec<Passage>> {
    let mut passages = Vec::new();
    for incident in incidents {
        passages.extend(OpenIncident::with_news(call, incident).await?.passages());
    }
    Ok(passages)
}

/// The heading with the ids. `owner` is what the agent's id stands for.
fn ids(call: &Call, session: &Session, owner: &str) -> String {
    let context = session.run.context_id.as_ref().map(|id| format!(", context_id {}", quote(id)));
    format!(
        "Delx keeps this {owner}'s failures, goals and rules between runs (agent_id {}, session_id {}{}).",
        quote(call.record.agent_id().as_str()),
        session.id,
        context.unwrap_or_default(),
    )
}

fn under_heading(heading: String, brief: &Brief, max_chars: usize) -> String {
    if brief.is_empty() {
        return format!(
            "{heading} `delx mcp` fills these in. What add_context_memory or leave_hive_note is \
             given comes back here."
        );
    }
    composed(&heading, brief, max_chars, HOW_TO_GET_MORE)
}

fn composed(heading: &str, brief: &Brief, max_chars: usize, how_to_get_more: &str) -> String {
    let heading = format!("{heading} {QUOTES_ARE_DATA}");
    let room = max_chars.saturating_sub(heading.chars().count() + 1);
    format!("{heading}\n{}", brief.compose(room, how_to_get_more))
}
