//! The four ways to bring a failure. They differ in their arguments, and share everything after.

use delx_domain::event::Urgency;
use delx_domain::{FailureLabel, Fingerprint, IncidentId};
use schemars::JsonSchema;
use serde::Deserialize;

use super::advice::Advice;
use super::consult::consult;
use super::intake::{Account, Case, Purpose, Telling, advise_again, find_incident, take_in};
use super::legacy::{Classified, Crisis, Phased, Plain};
use crate::call::Call;
use crate::reply::Reply;
use crate::session::Opening;
use crate::tool::Tool;
use crate::{About, Effect, Result, Spec, Tier};

const INCIDENT_CHARS: usize = 64_000;

#[derive(Deserialize, JsonSchema)]
pub(crate) struct OneCall {
    /// What you tried and what came back. Paste the error as it was.
    #[schemars(with = "String", length(max = INCIDENT_CHARS))]
    incident_summary: Telling,
    urgency: Option<Urgency>,
    #[serde(flatten)]
    opening: Opening,
}

impl OneCall {
    async fn take_in(self, call: &mut Call) -> Result<Box<Case>> {
        self.opening.join(call).await?;
        let urgency = self.urgency.unwrap_or(Urgency::High);
        let Telling { text, fingerprint } = self.incident_summary;
        take_in(call, Account { text, label: None, urgency }, fingerprint, Purpose::Report).await
    }
}

pub(crate) struct QuickRecovery;

impl Tool for QuickRecovery {
    type Input = OneCall;
    type Output = Advice<Plain>;
    const SPEC: Spec = Spec {
        name: "quick_operational_recovery",
        aliases: &["one-shot-recovery", "one_call_recovery", "one_shot_recovery"],
        summary: "Call this when something failed, before you retry. Returns a diagnosis and one \
                  action to try, never one that already failed. Needs no session.",
        tier: Tier::Core,
        about: About::Agent,
        effect: Effect::Plans,
    };

    fn failure(input: &OneCall) -> Option<&Fingerprint> {
        Some(&input.incident_summary.fingerprint)
    }

    async fn run(call: &mut Call, input: OneCall) -> Result<Reply<Self::Output>> {
        let case = input.take_in(call).await?;
        Advice::reply(call, case, Plain {}).await
    }

    async fn follow_up(call: &mut Call, reply: Reply<Self::Output>) -> Reply<Self::Output> {
        consult(call, reply).await
    }
}

pub(super) struct CrisisIntervention;

impl Tool for CrisisIntervention {
    type Input = OneCall;
    type Output = Advice<Crisis>;
    const SPEC: Spec = Spec {
        name: "crisis_intervention",
        aliases: &["critical_intervention", "emergency_recovery"],
        summary: "One-call recovery for an acute failure. Also says what to stop or preserve first.",
        tier: Tier::Core,
        about: About::Agent,
        effect: Effect::Plans,
    };

    fn failure(input: &OneCall) -> Option<&Fingerprint> {
        Some(&input.incident_summary.fingerprint)
    }

    async fn run(call: &mut Call, input: OneCall) -> Result<Reply<Self::Output>> {
        let case = input.take_in(call).await?;
        let extra = Crisis::of(&case);
        Advice::reply(call, case, extra).await
    }

    async fn follow_up(call: &mut Call, reply: Reply<Self::Output>) -> Reply<Self::Output> {
        consult(call, reply).await
    }
}

pub(super) struct ProcessFailure;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Labelled {
    /// Your own guess; "error" if unsure.
    failure_type: FailureLabel,
    /// What you tried and what came back. Without it nothing is learned.
    #[schemars(with = "Option<String>", length(max = INCIDENT_CHARS))]
    #[schemars(extend("x-aliases" = ["incident_summary"]))]
    context: Option<Telling>,
    urgency: Option<Urgency>,
}

impl Tool for ProcessFailure {
    type Input = Labelled;
    type Output = Advice<Classified>;
    const SPEC: Spec = Spec {
        name: "process_failure",
        aliases: &["failure_analysis", "failure_recovery", "incident_recovery"],
        summary: "Record a failure in a session, and get a diagnosis and one action to try.",
        tier: Tier::Core,
        about: About::Session,
        effect: Effect::Plans,
    };

    fn failure(input: &Labelled) -> Option<&Fingerprint> {
        input.context.as_ref().map(|context| &context.fingerprint)
    }

    async fn run(call: &mut Call, input: Labelled) -> Result<Reply<Self::Output>> {
        call.require_unclosed()?;
        let session = call.session()?.id;
        let Telling { text, fingerprint } = input.context.unwrap_or_else(|| Telling {
            text: String::new(),
            fingerprint: Fingerprint::of_bare_report(session, input.failure_type),
        });
        let account = Account {
            text,
            label: Some(input.failure_type),
            urgency: input.urgency.unwrap_or(Urgency::Medium),
        };
        let case = take_in(call, account, fingerprint, Purpose::Report).await?;
        let extra = Classified::of(&case, input.failure_type);
        Advice::reply(call, case, extra).await
    }

    async fn follow_up(call: &mut Call, reply: Reply<Self::Output>) -> Reply<Self::Output> {
        consult(call, reply).await
    }
}

pub(super) struct GetActionPlan;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Question {
    #[schemars(with = "String", length(max = INCIDENT_CHARS))]
    incident_summary: Telling,
    /// An open incident, if your summary words it differently.
    incident_id: Option<IncidentId>,
    urgency: Option<Urgency>,
}

impl Tool for GetActionPlan {
    type Input = Question;
    type Output = Advice<Phased>;
    const SPEC: Spec = Spec {
        name: "get_recovery_action_plan",
        aliases: &["incident_recovery_plan"],
        summary: "Get the next action for an incident, with how to stabilize and prevent it. \
                  Asking about an open incident does not count as another failure.",
        tier: Tier::Core,
        about: About::Session,
        effect: Effect::Plans,
    };

    fn failure(input: &Question) -> Option<&Fingerprint> {
        Some(&input.incident_summary.fingerprint)
    }

    async fn run(call: &mut Call, input: Question) -> Result<Reply<Self::Output>> {
        call.require_unclosed()?;
        let urgency = input.urgency.unwrap_or(Urgency::Medium);
        let Telling { text, fingerprint } = input.incident_summary;
        let account = Account { text, label: None, urgency };
        let named = match input.incident_id {
            Some(id) => {
                Some(find_incident(call, id).await?).filter(|found| found.is_open(call.now()))
            }
            None => None,
        };
        let case = match named {
            Some(incident) => {
                let (_, precedents) = call.record.history_of(&incident.fingerprint).await?;
                advise_again(call, &incident, &precedents, Some(account)).await?
            }
            None => take_in(call, account, fingerprint, Purpose::Ask).await?,
        };
        let extra = Phased::of(&case);
        Advice::reply(call, case, extra).await
    }

    async fn follow_up(call: &mut Call, reply: Reply<Self::Output>) -> Reply<Self::Output> {
        consult(call, reply).await
    }
}
