//! The JSON that a webhook's receiver is sent. Of an agent's text it holds only a failure's headline.

use delx_domain::alert::Audience;
use delx_domain::health::Health;
use delx_domain::projection::Session;
use delx_domain::{Cause, IncidentId, Outcome, SessionId, Timestamp};
use serde::Serialize;
use serde_json::{Value, json};

/// The content of an alert, before it is shaped for one kind of subscriber.
pub(crate) struct AlertBody<'a> {
    pub agent_id: &'a str,
    pub controller_id: Option<&'a str>,
    pub session_id: Option<SessionId>,
    pub session_expires_at: Option<Timestamp>,
    /// `None` when the passing of time raised the alert.
    pub tool: Option<&'a str>,
    pub timestamp: Timestamp,
    pub data: AlertData<'a>,
}

/// The `data` member of an alert: the agent's health, and the incident if there is one.
#[derive(Serialize)]
pub(crate) struct AlertData<'a> {
    pub score: Option<u8>,
    pub risk_score: u8,
    pub health: Health,
    pub reasons: &'a [String],
    pub last_beat_at: Option<Timestamp>,
    pub next_action: Option<&'a str>,
    pub incident_id: Option<IncidentId>,
    pub headline: Option<String>,
    pub cause: Option<Cause>,
    pub diagnosis_type: Option<&'a str>,
    pub root_cause: Option<&'a str>,
    pub recovery_closed: bool,
    pub outcome: Option<Outcome>,
}

impl AlertBody<'_> {
    /// An alert about a made-up agent, for dry runs and test deliveries.
    pub fn example(now: Timestamp) -> Self {
        Self {
            agent_id: "example-agent",
            controller_id: None,
            session_id: Some(SessionId::random()),
            session_expires_at: Some(now + Session::IDLE_TIMEOUT),
            tool: None,
            timestamp: now,
            data: AlertData {
                score: Some(25),
                risk_score: 70,
                health: Health::Degraded,
                reasons: &[],
                last_beat_at: None,
                next_action: None,
                incident_id: None,
                headline: None,
                cause: None,
                diagnosis_type: None,
                root_cause: None,
                recovery_closed: false,
                outcome: None,
            },
        }
    }

    /// The alert in the published shape for this kind of subscriber.
    pub fn to_json(&self, event: &str, audience: &Audience) -> Value {
        let Self { agent_id, session_id, timestamp, data, .. } = self;
        let mut body = json!({"event": event, "agent_id": agent_id, "session_id": session_id});
        match audience {
            Audience::Agent | Audience::Stranger => {
                body["wellness"] = json!(data.score);
                body["entropy"] = json!(entropy(data.risk_score));
                body["risk_score"] = json!(data.risk_score);
                body["session_expires_at"] = json!(self.session_expires_at);
            }
            Audience::Controller(name) => {
                body["controller_id"] = json!(self.controller_id.unwrap_or(name))
            }
            Audience::Fleet => body["controller_id"] = json!(self.controller_id),
        }
        (body["tool"], body["timestamp"], body["data"]) =
            (json!(self.tool), json!(timestamp), json!(data));
        body
    }
}

pub(super) fn entropy(risk_score: u8) -> f64 {
    f64::from(risk_score) / 100.0
}
