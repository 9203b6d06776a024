//! The four ways to bring a failure. They differ in their arguments, and share everything after.

use delx_domain::event::{Operation, Urgency};
use delx_domain::{FailureLabel, Fingerprint, IncidentId};
use schemars::JsonSchema;
use serde::Deserialize;

use super::advice::Advice;
use super::consult::consult;
use super::extra_fields::{Classified, Crisis, Phased, Plain};
use super::intake::{IncidentWithOffer, Purpose, advise_on, find_incident, take_in};
use crate::dispatch::{Call, Tool};
use crate::failure_report::{FailureReport, FailureText};
use crate::families::session::Opening;
use crate::reply::Reply;
use crate::{Effect, Result, Scope, Spec, Tier};

const INCIDENT_CHARS: usize = 64_000;

#[derive(Deserialize, JsonSchema)]
pub(crate) struct OneCall {
    /// What you tried and what came back. Paste the error as it was.
    #[schemars(with = "String", length(max = INCIDENT_CHARS))]
    incident_summary: FailureText,
    /// What failed. With it, delx can tell whether a repeat is safe.
    operation: Option<Operation>,
    urgency: Option<Urgency>,
    #[serde(flatten)]
    opening: Opening,
}

impl OneCall {
    async fn take_in(self, call: &mut Call) -> Result<Box<IncidentWithOffer>> {
        self.opening.join(call).await?;
        let urgency = self.urgency.unwrap_or(Urgency::High);
        let account = FailureReport::new(self.incident_summary, self.operation, urgency);
        take_in(call, account, Purpose::Report).await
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
        scope: Scope::Agent,
        effect: Effect::Plans,
        is_injected: false,
    };

    fn failure(input: &OneCall) -> Option<&Fingerprint> {
        Some(input.incident_summary.fingerprint(input.operation.as_ref()))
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
        scope: Scope::Agent,
        effect: Effect::Plans,
        is_injected: false,
    };

    fn failure(input: &OneCall) -> Option<&Fingerprint> {
        Some(input.incident_summary.fingerprint(input.operation.as_ref()))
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
    context: Option<FailureText>,
    /// What failed. With it, delx can tell whether a repeat is safe.
    operation: Option<Operation>,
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
        scope: Scope::Session,
        effect: Effect::Plans,
        is_injected: false,
    };

    fn failure(input: &Labelled) -> Option<&Fingerprint> {
        input.context.as_ref().map(|context| context.fingerprint(input.operation.as_ref()))
    }

    async fn run(call: &mut Call, input: Labelled) -> Result<Reply<Self::Output>> {
        call.require_unclosed()?;
        let urgency = input.urgency.unwrap_or(Urgency::Medium);
        let is_bare = input.context.is_none() && input.operation.is_none();
        let mut account =
            FailureReport::new(input.context.unwrap_or_default(), input.operation, urgency);
        account.label = Some(input.failure_type);
        if is_bare {
            account.reading.fingerprint =
                Fingerprint::of_bare_report(call.session()?.id, input.failure_type);
        }
        let case = take_in(call, account, Purpose::Report).await?;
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
    incident_summary: FailureText,
    /// What failed. With it, delx can tell whether a repeat is safe.
    operation: Option<Operation>,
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
        scope: Scope::Session,
        effect: Effect::Plans,
        is_injected: false,
    };

    fn failure(input: &Question) -> Option<&Fingerprint> {
        Some(input.incident_summary.fingerprint(input.operation.as_ref()))
    }

    async fn run(call: &mut Call, input: Question) -> Result<Reply<Self::Output>> {
        call.require_unclosed()?;
        let urgency = input.urgency.unwrap_or(Urgency::Medium);
        let account = FailureReport::new(input.incident_summary, input.operation, urgency);
        let named = match input.incident_id {
            Some(id) => {
                Some(find_incident(call, id).await?).filter(|found| found.is_open(call.now()))
            }
            None => None,
        };
        let case = match named {
            Some(incident) => advise_on(call, &incident, account).await?,
            None => take_in(call, account, Purpose::Ask).await?,
        };
        let extra = Phased::of(&case);
        Advice::reply(call, case, extra).await
    }

    async fn follow_up(call: &mut Call, reply: Reply<Self::Output>) -> Reply<Self::Output> {
        consult(call, reply).await
    }
}
