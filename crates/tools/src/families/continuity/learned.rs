//! What a project has learned, as a brief tells it: how it is tested, its best fixes and its lessons.

use std::cmp::Reverse;

use delx_domain::projection::Precedents;
use delx_domain::text::{ago, excerpt, quote};
use delx_planner::watch::{WorkingState, runs_a_command};

use crate::Result;
use crate::dispatch::Call;
use crate::families::passage::Passage;
use crate::families::recovery::KnownFix;

/// The fixes that are shown are the best of this many latest.
const FIXES_READ: u8 = 40;
const FIXES_SHOWN: usize = 3;
const LESSONS_SHOWN: u8 = 2;
const HEADLINE_CHARS: usize = 90;
const TEXT_CHARS: usize = 200;

/// Whether a brief shows a call that was put right only once. In a project that says nothing, but
/// an agent with a fixed set of tools makes the same slip in every run.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slips {
    LeftOut,
    Shown,
}

pub(super) fn check_commands(state: &WorkingState) -> Option<Passage> {
    Passage::list("commands", "Seen to test and build this project", state.checks.of_project(), 240)
}

/// The agent's own lessons, and its fixes that have worked most often.
pub(super) async fn fixes_and_lessons(call: &mut Call, slips: Slips) -> Result<Vec<Passage>> {
    let mut passages = Vec::new();
    if call.record.has_lessons() {
        for stored in call.record.own_lessons(LESSONS_SHOWN).await? {
            let lead = format!("Your lesson, {}", ago(call.now().since(stored.created_at)));
            passages.push(Passage::new(
                "lesson",
                lead,
                &excerpt(&stored.lesson.wisdom_snippet, TEXT_CHARS),
            ));
        }
    }
    let best_of = |mut precedents: Precedents, now| {
        precedents.own.retain(|own| own.vote.is_general() && own.vote.describes_a_fix());
        KnownFix::own(&precedents, now).into_iter().next()
    };
    let mut fixes = Vec::new();
    for (failure, own) in call.record.lately_solved(FIXES_READ).await? {
        let Some(fix) = best_of(Precedents { own, ..Precedents::default() }, call.now()) else {
            continue;
        };
        let is_slip = failure.missing.is_none() && !runs_a_command(&fix.text);
        if !fix.watched || fix.net_successes > u32::from(is_slip && slips == Slips::LeftOut) {
            fixes.push((failure, fix.net_successes));
        }
    }
    fixes.sort_by_key(|(_, net_successes)| Reverse(*net_successes));
    let mut shown = Vec::new();
    for (failure, _) in fixes.into_iter().take(2 * FIXES_SHOWN) {
        // Another agent may have found that the fix does harm.
        let (_, precedents) = call.failure_history(&failure.fingerprint).await?;
        let Some(fix) = best_of(precedents, call.now()).filter(|it| !shown.contains(&it.text))
        else {
            continue;
        };
        let headline = quote(&excerpt(&failure.headline, HEADLINE_CHARS));
        let lead = format!("Fix for {headline} ({})", fix.source());
        passages.push(Passage::new("fix", lead, &excerpt(&fix.text, TEXT_CHARS)));
        shown.push(fix.text);
        if shown.len() == FIXES_SHOWN {
            break;
        }
    }
    Ok(passages)
}
