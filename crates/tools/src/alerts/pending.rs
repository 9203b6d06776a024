//! Turning what has just happened to an agent into alerts in the outbox.

use std::collections::BTreeSet;

use delx_domain::alert::{AlertKind, AlertRules, Audience};
use delx_domain::event::HostObservation;
use delx_domain::health::{Health, HeartbeatState, risk_score};
use delx_domain::heartbeat::Condition;
use delx_domain::projection::Session;
use delx_domain::{Event, IncidentId, Outcome, SessionId, Timestamp, Verdict};
use delx_store::{Record, Webhook};
use futures_util::future::{try_join, try_join_all};

use super::body::{AlertBody, AlertData, entropy};
use crate::Result;
use crate::compat::classification;

/// The alerts that one write may raise, collected while its events are staged.
#[derive(Default)]
pub(crate) struct PendingAlerts {
    kinds: BTreeSet<AlertKind>,
    incident: Option<IncidentId>,
    outcome: Option<Outcome>,
    /// The staged heartbeat state, which is newer than the store's.
    heartbeat: Option<HeartbeatState>,
    /// When the condition began, for an alert that is sent only once for each time that it holds.
    since: Option<Timestamp>,
}

/// The call that raised an alert. It is empty when the passing of time raised it.
#[derive(Default)]
pub(crate) struct AlertContext {
    pub session: Option<SessionId>,
    pub tool: Option<&'static str>,
    pub next_action: Option<&'static str>,
}

impl PendingAlerts {
    pub fn of_silence(heartbeat: HeartbeatState) -> Self {
        Self {
            kinds: [AlertKind::AgentSilent].into(),
            heartbeat: Some(heartbeat),
            ..Self::default()
        }
    }

    pub fn of_expiry(since: Timestamp) -> Self {
        Self { kinds: [AlertKind::SessionExpiry].into(), since: Some(since), ..Self::default() }
    }

    pub fn add_event(&mut self, event: &Event) {
        let (kinds, offer): (&[_], _) = match event {
            Event::FailureReported(failure) => {
                (&[AlertKind::Incident, AlertKind::ScoreDrop], Some(&failure.offer))
            }
            Event::PlanOffered(plan) => (&[], Some(&plan.offer)),
            Event::OutcomeReported(report) => {
                self.outcome = Some(report.outcome);
                match report.outcome {
                    _ if report.closes => (&[AlertKind::RecoveryCompleted], None),
                    Outcome::Failure => (&[AlertKind::ScoreDrop], None),
                    Outcome::Success | Outcome::Partial => (&[], None),
                }
            }
            Event::IncidentWatched(watched) if watched.sighting == HostObservation::Cleared => {
                (&[AlertKind::RecoveryCompleted], None)
            }
            _ => return,
        };
        self.incident = event.incident_id();
        self.kinds.extend(kinds);
        let escalates = offer.is_some_and(|offer| offer.verdict == Verdict::Escalate);
        self.kinds.extend(escalates.then_some(AlertKind::Escalation));
    }

    /// Adds the alerts for a heartbeat. `before` is the agent's health until this beat.
    pub fn add_beat(&mut self, before: Health, heartbeat: &HeartbeatState) {
        self.kinds.extend(match (before, heartbeat.condition) {
            (_, Condition::Critical) => Some(AlertKind::AgentCritical),
            (Health::Critical | Health::Silent, _) => Some(AlertKind::AgentRecovered),
            _ => None,
        });
        self.heartbeat = Some(heartbeat.clone());
    }

    fn is_due(&self, kind: AlertKind, rules: &AlertRules, data: &AlertData) -> bool {
        let is_low = data.score.is_some_and(|score| score < rules.threshold);
        match kind {
            AlertKind::LowScore => is_low,
            AlertKind::HighEntropy => entropy(data.risk_score) >= rules.entropy_threshold,
            AlertKind::ScoreDrop => is_low && self.kinds.contains(&kind),
            _ => self.kinds.contains(&kind),
        }
    }

    /// Stages an alert for each subscriber that wants one and is past its cooldown.
    pub async fn stage(mut self, record: &mut Record, alert_context: AlertContext) -> Result<()> {
        let now = record.now();
        let session = alert_context.session.and_then(|id| record.loaded_session(id));
        let in_session = session.and_then(|session| session.run.controller_id.as_deref());
        let controller = in_session.or(record.agent().controller_id.as_deref());
        let staged = self.heartbeat.take();
        let heartbeat =
            async { if staged.is_some() { Ok(staged) } else { record.heartbeat_state().await } };
        let (mut webhooks, heartbeat) =
            try_join(record.covering_webhooks(controller), heartbeat).await?;

        let is_anonymous = |webhook: &Webhook| webhook.subscription.audience == Audience::Stranger;
        let is_claimed = webhooks.iter().any(is_anonymous) && record.is_claimed().await?;
        webhooks.retain(|webhook| !(webhook.is_paused() || is_claimed && is_anonymous(webhook)));

        let body = AlertBody {
            agent_id: record.agent_id().as_str(),
            controller_id: controller,
            session_id: alert_context.session,
            session_expires_at: session.map(Session::expires_at),
            tool: alert_context.tool,
            timestamp: now,
            data: self.data(record, session, heartbeat.as_ref(), alert_context.next_action),
        };
        let mut wanted = Vec::new();
        for Webhook { subscription, .. } in &webhooks {
            let kinds = subscription.rules.events.iter().copied();
            let due = kinds.filter(|kind| self.is_due(*kind, &subscription.rules, &body.data));
            wanted.extend(due.map(|kind| (subscription, kind)));
        }
        let lookups =
            wanted.iter().map(|(subscription, kind)| record.last_alert(subscription.id, *kind));
        let earlier = try_join_all(lookups).await?;

        let mut alerts = Vec::new();
        for ((subscription, kind), last) in wanted.into_iter().zip(earlier) {
            let cooldown_start = now - subscription.rules.cooldown();
            if last.is_none_or(|last| {
                last.at <= cooldown_start && self.since.is_none_or(|since| last.at < since)
            }) {
                let body = body.to_json(kind.into(), &subscription.audience).to_string();
                alerts.push((subscription.id, kind, last, body));
            }
        }
        for (webhook, kind, last, body) in alerts {
            record.stage_alert(webhook, kind, last, body);
        }
        Ok(())
    }

    fn data<'a>(
        &self,
        record: &Record,
        session: Option<&Session>,
        heartbeat: Option<&'a HeartbeatState>,
        next_action: Option<&'a str>,
    ) -> AlertData<'a> {
        let incident = self.incident.and_then(|id| record.loaded_incident(id));
        let diagnosis = incident.map(|incident| &incident.diagnosis);
        let (diagnosis_type, root_cause) = diagnosis.map(classification).unzip();
        AlertData {
            score: session.map(Session::score),
            risk_score: risk_score(record.agent(), heartbeat, record.now()),
            health: Health::of(record.agent(), heartbeat, record.now()),
            reasons: heartbeat.map_or(&[], |heartbeat| &heartbeat.rhythm.reasons),
            last_beat_at: heartbeat.map(|heartbeat| heartbeat.beat_at),
            next_action,
            incident_id: self.incident,
            headline: incident.map(|incident| incident.headline.clone()),
            cause: diagnosis.map(|diagnosis| diagnosis.cause),
            diagnosis_type,
            root_cause,
            recovery_closed: self.kinds.contains(&AlertKind::RecoveryCompleted),
            outcome: self.outcome,
        }
    }
}
