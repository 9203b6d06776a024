//! Simulated agents calling the real tools, on a clock that can be put in the past.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use anyhow::{Result, ensure};
use delx_domain::Timestamp;
use delx_tools::{Clock, Service, Visitor, object};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::cast::{Cure, TEAMS, Team, Trouble, team_of};
use super::present;

const HISTORY: Duration = Duration::from_hours(14 * 24);
const BETWEEN_LIVE_INCIDENTS: Duration = Duration::from_secs(45);

/// How far behind the real time the server is, in milliseconds.
#[derive(Clone, Default)]
pub struct StageClock(Arc<AtomicI64>);

impl StageClock {
    pub fn reader(&self) -> Clock {
        let clock = self.clone();
        Arc::new(move || Timestamp::now() - clock.behind())
    }

    fn behind(&self) -> Duration {
        Duration::from_millis(self.0.load(Ordering::Relaxed).unsigned_abs())
    }

    fn set_behind(&self, time: Duration) {
        self.0.store(time.as_millis().try_into().unwrap_or(0), Ordering::Relaxed);
    }
}

pub struct Stage {
    service: Service,
    clock: StageClock,
    /// Seeded, so that every demo tells the same story.
    chance: StdRng,
    /// Those that [`Self::act`] has opened.
    sessions: HashMap<&'static str, Value>,
}

impl Stage {
    pub fn new(service: Service, clock: StageClock) -> Self {
        Self { service, clock, chance: StdRng::seed_from_u64(8006), sessions: HashMap::new() }
    }

    pub fn minutes_ago(&self, minutes: u64) {
        self.clock.set_behind(Duration::from_mins(minutes));
    }

    /// Lets up to twice this many seconds go by, though never past the present.
    fn pass(&mut self, seconds: u64) {
        let time = Duration::from_secs(self.chance.random_range(seconds / 4..=seconds * 2));
        self.clock.set_behind(self.clock.behind().saturating_sub(time));
    }

    pub async fn call(&self, tool: &str, arguments: Value) -> Result<Value> {
        let reply = self.service.call(&Visitor::default(), tool, object(arguments)).await;
        ensure!(reply.error.is_none(), "the simulation's call of {tool} failed: {}", reply.text);
        Ok(reply.output.into())
    }

    /// Calls a tool that opens a session.
    pub async fn open(&self, agent: &str, tool: &str, mut arguments: Value) -> Result<Value> {
        arguments["agent_id"] = agent.into();
        arguments["controller_id"] = team_of(agent).map(|team| team.controller).into();
        self.call(tool, arguments).await
    }

    /// Calls a tool in the agent's open session.
    pub async fn act(
        &mut self,
        agent: &'static str,
        tool: &str,
        mut arguments: Value,
    ) -> Result<Value> {
        if !self.sessions.contains_key(agent) {
            let mut opened = self.open(agent, "start_therapy_session", json!({})).await?;
            self.sessions.insert(agent, opened["session_id"].take());
        }
        arguments["session_id"] = json!(self.sessions.get(agent));
        self.call(tool, arguments).await
    }

    pub async fn notice_silence(&self) -> Result<()> {
        Ok(self.service.notice_silence().await?)
    }

    pub async fn fail(&self, agent: &str, report: &str) -> Result<Value> {
        self.open(agent, "quick_operational_recovery", json!({"incident_summary": report})).await
    }

    /// Reports on the action that `advice` offers, or on the agent's `own`. Gives the next advice.
    pub async fn attempt(
        &mut self,
        advice: &Value,
        own: Option<&str>,
        works: bool,
    ) -> Result<Value> {
        self.pass(150);
        let offered = &advice["action"];
        let report = json!({
            "session_id": advice["session_id"],
            "action_id": own.map_or(&offered["id"], |_| &Value::Null),
            "action_taken": own.or(offered["text"].as_str()),
            "outcome": if works { "success" } else { "failure" },
        });
        self.call("report_recovery_outcome", report).await
    }

    /// An agent follows its advice until it works, or works out the cure for itself.
    async fn episode(&mut self, agent: &str, trouble: &Trouble) -> Result<Value> {
        let mut advice = self.fail(agent, trouble.report).await?;
        if self.chance.random_bool(0.25) {
            self.pass(20);
            advice = self.fail(agent, trouble.report).await?;
        }
        let mut failures = 0;
        loop {
            let (id, text) = (&advice["action"]["id"], advice["action"]["text"].as_str());
            let (own, works) = match trouble.cure {
                Cure::Step(cure) => (None, id == cure || advice["verdict"] == "escalate"),
                Cure::Found(cure) if failures >= 2 => (Some(cure), true),
                // Even the true fix now and then fails at first.
                Cure::Found(cure) if text.is_some_and(|text| text.contains(cure)) => {
                    (Some(cure), self.chance.random_bool(0.85))
                }
                Cure::Found(_) => (None, false),
            };
            advice = self.attempt(&advice, own, works).await?;
            if works {
                return Ok(advice);
            }
            failures += 1;
        }
    }

    /// A team, and one of its troubles. The first of each list are the likeliest.
    fn pick(&mut self) -> (&'static Team, &'static Trouble) {
        let team = &TEAMS[self.chance.random_range(0..TEAMS.len())];
        let mut roll = || self.chance.random_range(0..team.troubles.len());
        (team, &team.troubles[roll().min(roll())])
    }

    fn one_of(&mut self, team: &Team) -> &'static str {
        team.agents[self.chance.random_range(0..team.agents.len())]
    }

    pub async fn play_the_past(&mut self) -> Result<()> {
        self.clock.set_behind(HISTORY);
        while self.clock.behind() > present::BEGINS + Duration::from_hours(2) {
            let (team, trouble) = self.pick();
            // Now and then one outage hits a whole team.
            let struck = match self.chance.random_bool(0.08) {
                true => team.agents.to_vec(),
                false => vec![self.one_of(team)],
            };
            for agent in struck {
                let last = self.episode(agent, trouble).await?;
                let capsule = json!({"goal": team.goal, "next": "Go on from the last checkpoint"});
                let ending = json!({"session_id": last["session_id"], "capsule": capsule});
                if self.chance.random_bool(0.3) {
                    self.call("close_session", ending).await?;
                }
            }
            self.pass(2 * 60 * 60);
        }
        Ok(())
    }

    /// Keeps the fleet alive, so that the console has something to refresh. Returns only on failure.
    pub async fn play_on(&mut self) -> Result<()> {
        loop {
            tokio::time::sleep(BETWEEN_LIVE_INCIDENTS).await;
            let (team, trouble) = self.pick();
            let agent = self.one_of(team);
            present::beat(self).await?;
            if !present::LEADS.contains(&agent) {
                self.episode(agent, trouble).await?;
            }
        }
    }
}
