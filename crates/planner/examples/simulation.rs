//! A simulation, not a measurement of real agents: how many attempts recovery takes under three
//! policies, when each failure has one hidden fix. `docs/recovery.md` states the assumptions.
//!
//!     cargo run --release -p delx-planner --example simulation

use delx_domain::chain::Head;
use delx_domain::event::{Extract, Failure, Metrics, OutcomeReport, Plan, Run, Urgency};
use delx_domain::projection::{DatedVote, Precedents, Projections};
use delx_domain::{
    Event, Fingerprint, IncidentId, Outcome, SessionId, StreamId, Timestamp, Verdict,
};
use delx_planner::decision::{Situation, attribute, decide};
use delx_planner::diagnosis::{Assessment, diagnose};
use delx_planner::playbook::{Step, steps};
use delx_planner::reader::read;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

const SEED: u64 = 8005;
const AGENTS: usize = 20;
const FAULTS: usize = 100;
const EPISODES: usize = 2_000;
/// After this many, a person steps in.
const ATTEMPTS: u32 = 3;
const OFF_PLAYBOOK: f64 = 0.2;
/// How often even the true fix fails.
const BAD_LUCK: f64 = 0.1;
const UNWRITTEN_FIX: &str = "Applied the remedy that the engineer on call knew";

struct Fault {
    text: String,
    assessment: Assessment,
    fingerprint: Fingerprint,
    playbook: Vec<Step>,
    /// The words of the one action that works.
    fix: String,
}

struct Agent {
    head: Head,
    session: SessionId,
    view: Projections,
}

impl Agent {
    fn new() -> Self {
        let head = Head::empty(StreamId::random(), "agent".parse().expect("a valid id"));
        let mut agent = Self { head, session: SessionId::random(), view: Projections::default() };
        agent.record(&Event::SessionOpened(Run::default()));
        agent
    }

    fn record(&mut self, event: &Event) {
        let link = self.head.append(
            event.event_type(),
            Some(self.session),
            Timestamp::now(),
            String::new(),
        );
        self.view.apply(&link.header, Some(event));
    }

    fn report(
        &mut self,
        id: IncidentId,
        precedents: &Precedents,
        action_taken: &str,
        outcome: Outcome,
    ) {
        let (action_id, wording) =
            attribute(&self.view.incidents[&id], precedents, None, action_taken)
                .expect("no id is named");
        self.record(&Event::OutcomeReported(OutcomeReport {
            is_vague: false,
            incident_id: Some(id),
            action_id,
            action_taken: action_taken.to_owned(),
            outcome,
            closes: outcome == Outcome::Success,
            wording,
            notes: None,
            metrics: Metrics::default(),
        }));
    }
}

fn faults(random: &mut StdRng) -> Vec<Fault> {
    let lines = include_str!("../eval/tuning.jsonl").lines().take(FAULTS);
    let fault = |line| {
        let incident: serde_json::Value = serde_json::from_str(line).expect("JSON Lines");
        let text = incident["summary"].as_str().expect("a summary").to_owned();
        let assessment = diagnose(&text, None);
        let playbook = steps(&assessment);
        // Playbooks put the likelier fixes first: each step is half as likely as the one before.
        let index = (0..playbook.len()).find(|_| random.random_bool(0.5)).unwrap_or(0);
        let written = playbook[index].text(&assessment);
        let fix = if random.random_bool(OFF_PLAYBOOK) { UNWRITTEN_FIX } else { &written };
        Fault {
            fingerprint: read(None, &text).fingerprint,
            fix: fix.to_owned(),
            text,
            assessment,
            playbook,
        }
    };
    lines.map(fault).collect()
}

fn works(fault: &Fault, action: &str, random: &mut StdRng) -> bool {
    action.contains(&fault.fix) && !random.random_bool(BAD_LUCK)
}

/// Each policy gives the attempt that recovered, or `None` when a person had to.
fn blind_retry(fault: &Fault, random: &mut StdRng) -> Option<u32> {
    let retry = fault.playbook.iter().find(|step| step.waits)?;
    (1..=ATTEMPTS).find(|_| works(fault, &retry.text(&fault.assessment), random))
}

fn fixed_order(fault: &Fault, random: &mut StdRng) -> Option<u32> {
    (1..=ATTEMPTS)
        .zip(&fault.playbook)
        .find(|(_, step)| works(fault, &step.text(&fault.assessment), random))
        .map(|(attempt, _)| attempt)
}

fn learning(fault: &Fault, fleet: &mut [Agent], who: usize, random: &mut StdRng) -> Option<u32> {
    let mut precedents = Precedents::default();
    for (index, agent) in fleet.iter().enumerate() {
        for (_, DatedVote { vote, .. }) in
            agent.view.votes.iter().filter(|((failure, _), _)| *failure == fault.fingerprint)
        {
            if index == who {
                precedents.own.push(vote.clone())
            } else {
                precedents.fleet.push((vote.clone(), 1))
            }
        }
    }
    let (agent, incident_id) = (&mut fleet[who], IncidentId::random());
    for attempt in 1.. {
        let (assessment, incident) = (&fault.assessment, agent.view.incidents.get(&incident_id));
        let offer = decide(&Situation {
            assessment,
            incident,
            precedents: &precedents,
            occurred: attempt == 1,
            now: Timestamp::now(),
        });
        if offer.verdict == Verdict::Escalate {
            break;
        }
        let action = offer.action.text.clone();
        agent.record(&match attempt {
            1 => Event::FailureReported(Failure {
                incident_id,
                fingerprint: fault.fingerprint.clone(),
                text: fault.text.clone(),
                extract: Extract::default(),
                label: None,
                urgency: Urgency::Medium,
                diagnosis: assessment.diagnosis.clone(),
                regression: false,
                novel: false,
                operation: None,
                stated_operation: None,
                subagent: None,
                offer,
            }),
            _ => Event::PlanOffered(Plan { incident_id, offer, text: None, model: None }),
        });
        let worked = works(fault, &action, random);
        agent.report(
            incident_id,
            &precedents,
            &action,
            if worked { Outcome::Success } else { Outcome::Failure },
        );
        if worked {
            return Some(attempt);
        }
    }
    agent.report(incident_id, &precedents, &fault.fix, Outcome::Success);
    None
}

fn main() {
    println!("Simulation: {AGENTS} agents, {FAULTS} failures, {EPISODES} episodes, seed {SEED}.");
    println!(
        "{:22}{:>14}{:>16}{:>18}",
        "policy", "mean attempts", "first attempt", "without a person"
    );
    for policy in ["blind retry", "fixed playbook order", "learning"] {
        let (mut world, mut luck) = (StdRng::seed_from_u64(SEED), StdRng::seed_from_u64(SEED + 1));
        let faults = faults(&mut world);
        let mut fleet: Vec<_> = (0..AGENTS).map(|_| Agent::new()).collect();
        let episode = |_| {
            let (fault, who) =
                (&faults[world.random_range(0..FAULTS)], world.random_range(0..AGENTS));
            match policy {
                "blind retry" => blind_retry(fault, &mut luck),
                "fixed playbook order" => fixed_order(fault, &mut luck),
                _ => learning(fault, &mut fleet, who, &mut luck),
            }
        };
        let results: Vec<_> = (0..EPISODES).map(episode).collect();
        let mean = |of: fn(Option<u32>) -> u32| {
            f64::from(results.iter().copied().map(of).sum::<u32>()) / EPISODES as f64
        };
        println!(
            "{policy:22}{:>14.2}{:>15.0}%{:>17.0}%",
            mean(|result| result.unwrap_or(ATTEMPTS + 1)),
            100.0 * mean(|result| (result == Some(1)).into()),
            100.0 * mean(|result| result.is_some().into()),
        );
    }
}
