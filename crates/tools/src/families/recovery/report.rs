//! The four tools by which an agent reports a failure or asks about one. They differ in their
//! arguments and in a few fields of the reply, and share the rest.

use delx_domain::event::{Operation, Urgency};
use delx_domain::{FailureLabel, Fingerprint, IncidentId};
use schemars::JsonSchema;
use serde::Deserialize;

use super::advice::Advice;
use super::extra_fields::{ClassificationFields, CrisisFields, NoExtraFields, PlanFields};
use super::intake::{IncidentWithOffer, Purpose, answer_question, find_incident, record_failure};
use super::model_plan::improve_with_model;
use crate::dispatch::{Call, Tool};
use crate::failure_report::{FailureReport, FailureText};
use crate::families::session::SessionArguments;
use crate::reply::Reply;
use crate::{Effect, Result, Scope, Spec, Tier};

const MAX_FAILURE_CHARS: usize = 64_000;

/// The arguments of the two recovery tools that need no session, because they join one themselves.
#[derive(Deserialize, JsonSchema)]
pub(super) struct RecoveryInput {
    /// What you tried and what came back. Paste the error as it was.
    #[schemars(with = "String", length(max = MAX_FAILURE_CHARS))]
    incident_summary: FailureText,
    /// What failed. With it, delx can tell whether a repeat is safe.
    operation: Option<Operation>,
    urgency: Option<Urgency>,
    #[serde(flatten)]
    session_arguments: SessionArguments,
}

impl RecoveryInput {
    async fn join_and_record(self, call: &mut Call) -> Result<Box<IncidentWithOffer>> {
        self.session_arguments.join(call).await?;
        let urgency = self.urgency.unwrap_or(Urgency::High);
        let report = FailureReport::new(self.incident_summary, self.operation, urgency);
        record_failure(call, report, Purpose::Report).await
    }
}

/// The `quick_operational_recovery` tool.
pub(super) struct QuickRecovery;

impl Tool for QuickRecovery {
    type Input = RecoveryInput;
    type Output = Advice<NoExtraFields>;
    const SPEC: Spec = Spec {
        name: "quick_operational_recovery",
        aliases: &["one-shot-recovery", "one_call_recovery", "one_shot_recovery"],
        summary: "Call this when something failed, before you retry. Returns a diagnosis and one \
                  action to try, never one that already failed. Needs no session.",
        tier: Tier::Minimal,
        scope: Scope::Agent,
        effect: Effect::MayAskModel,
        is_injected: false,
    };
    const MINIMAL_ARGUMENTS: &[&str] = &["operation"];

    fn failure(input: &RecoveryInput) -> Option<&Fingerprint> {
        Some(input.incident_summary.fingerprint(input.operation.as_ref()))
    }

    async fn run(call: &mut Call, input: RecoveryInput) -> Result<Reply<Self::Output>> {
        let incident_with_offer = input.join_and_record(call).await?;
        Advice::reply(call, incident_with_offer, NoExtraFields {}).await
    }

    async fn follow_up(call: &mut Call, reply: Reply<Self::Output>) -> Reply<Self::Output> {
        improve_with_model(call, reply).await
    }
}

/// The `crisis_intervention` tool.
pub(super) struct CrisisIntervention;

impl Tool for CrisisIntervention {
    type Input = RecoveryInput;
    type Output = Advice<CrisisFields>;
    const SPEC: Spec = Spec {
        name: "crisis_intervention",
        aliases: &["critical_intervention", "emergency_recovery"],
        summary: "One-call recovery for an acute failure. Also says what to stop or preserve first.",
        tier: Tier::Core,
        scope: Scope::Agent,
        effect: Effect::MayAskModel,
        is_injected: false,
    };

    fn failure(input: &RecoveryInput) -> Option<&Fingerprint> {
        Some(input.incident_summary.fingerprint(input.operation.as_ref()))
    }

    async fn run(call: &mut Call, input: RecoveryInput) -> Result<Reply<Self::Output>> {
        let incident_with_offer = input.join_and_record(call).await?;
        let extra = CrisisFields::of(&incident_with_offer);
        Advice::reply(call, incident_with_offer, extra).await
    }

    async fn follow_up(call: &mut Call, reply: Reply<Self::Output>) -> Reply<Self::Output> {
        improve_with_model(call, reply).await
    }
}

/// The `process_failure` tool.
pub(super) struct ProcessFailure;

#[derive(Deserialize, JsonSchema)]
pub(super) struct ProcessFailureInput {
    /// Your own guess; "error" if unsure.
    failure_type: FailureLabel,
    /// What you tried and what came back. Without it nothing is learned.
    #[schemars(with = "Option<String>", length(max = MAX_FAILURE_CHARS))]
    #[schemars(extend("x-aliases" = ["incident_summary"]))]
    context: Option<FailureText>,
    // Models often send this beside `context`, and put the error in either.
    #[schemars(extend("x-unlisted" = true))]
    description: Option<String>,
    /// What failed. With it, delx can tell whether a repeat is safe.
    operation: Option<Operation>,
    urgency: Option<Urgency>,
}

impl Tool for ProcessFailure {
    type Input = ProcessFailureInput;
    type Output = Advice<ClassificationFields>;
    const SPEC: Spec = Spec {
        name: "process_failure",
        aliases: &["failure_analysis", "failure_recovery", "incident_recovery"],
        summary: "Record a failure in a session, and get a diagnosis and one action to try.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::MayAskModel,
        is_injected: false,
    };

    fn failure(input: &ProcessFailureInput) -> Option<&Fingerprint> {
        let context = input.context.as_ref().filter(|_| input.description.is_none());
        context.map(|context| context.fingerprint(input.operation.as_ref()))
    }

    async fn run(call: &mut Call, input: ProcessFailureInput) -> Result<Reply<Self::Output>> {
        call.require_unclosed()?;
        let urgency = input.urgency.unwrap_or(Urgency::Medium);
        let text = match (input.description, input.context) {
            (Some(description), context) => Some(context.unwrap_or_default().after(description)),
            (None, context) => context,
        };
        let is_bare = text.is_none() && input.operation.is_none();
        let mut report = FailureReport::new(text.unwrap_or_default(), input.operation, urgency);
        report.label = Some(input.failure_type);
        if is_bare {
            report.reading.fingerprint =
                Fingerprint::of_bare_report(call.session()?.id, input.failure_type);
        }
        let incident_with_offer = record_failure(call, report, Purpose::Report).await?;
        let extra = ClassificationFields::of(&incident_with_offer, input.failure_type);
        Advice::reply(call, incident_with_offer, extra).await
    }

    async fn follow_up(call: &mut Call, reply: Reply<Self::Output>) -> Reply<Self::Output> {
        improve_with_model(call, reply).await
    }
}

/// The `get_recovery_action_plan` tool.
pub(super) struct GetActionPlan;

#[derive(Deserialize, JsonSchema)]
pub(super) struct ActionPlanInput {
    #[schemars(with = "String", length(max = MAX_FAILURE_CHARS))]
    incident_summary: FailureText,
    /// What failed. With it, delx can tell whether a repeat is safe.
    operation: Option<Operation>,
    /// An open incident, if your summary words it differently.
    incident_id: Option<IncidentId>,
    urgency: Option<Urgency>,
}

impl Tool for GetActionPlan {
    type Input = ActionPlanInput;
    type Output = Advice<PlanFields>;
    const SPEC: Spec = Spec {
        name: "get_recovery_action_plan",
        aliases: &["incident_recovery_plan"],
        summary: "Get the next action for an incident, with how to stabilize and prevent it. \
                  Asking about an open incident does not count as another failure.",
        tier: Tier::Core,
        scope: Scope::Session,
        effect: Effect::MayAskModel,
        is_injected: false,
    };

    fn failure(input: &ActionPlanInput) -> Option<&Fingerprint> {
        Some(input.incident_summary.fingerprint(input.operation.as_ref()))
    }

    async fn run(call: &mut Call, input: ActionPlanInput) -> Result<Reply<Self::Output>> {
        call.require_unclosed()?;
        let urgency = input.urgency.unwrap_or(Urgency::Medium);
        let report = FailureReport::new(input.incident_summary, input.operation, urgency);
        let named = match input.incident_id {
            Some(id) => {
                Some(find_incident(call, id).await?).filter(|found| found.is_open(call.now()))
            }
            None => None,
        };
        let incident_with_offer = match named {
            Some(incident) => answer_question(call, &incident, report).await?,
            None => record_failure(call, report, Purpose::Ask).await?,
        };
        let extra = PlanFields::of(&incident_with_offer);
        Advice::reply(call, incident_with_offer, extra).await
    }

    async fn follow_up(call: &mut Call, reply: Reply<Self::Output>) -> Reply<Self::Output> {
        improve_with_model(call, reply).await
    }
}
