//! Asking a model to improve on the rules' plan, once the failure is safely stored.

use delx_domain::event::{ModelPlan, Plan, StructuredRecovery};
use delx_domain::redact::redact;
use delx_domain::{ActionSource, Event};
use delx_planner::decision::adopt;
use delx_planner::models::PlanRequest;

use super::advice::{Advice, Engine, Flavour};
use super::intake::Case;
use super::legacy;
use crate::call::Call;
use crate::reply::{Reply, Warning};

/// Never fails: without a usable answer, the rules' plan stands.
pub(super) async fn consult<Extra: Flavour>(
    call: &mut Call,
    mut reply: Reply<Advice<Extra>>,
) -> Reply<Advice<Extra>> {
    let service = call.service.clone();
    let Some(models) = service.models_for(call.tool) else { return reply };
    let advice = &mut reply.body;
    let consultation = models.plan(&request(&advice.case)).await;
    advice.reasoning_engine.fallbacks.clone_from(&consultation.fallbacks);

    let event = consultation.answer.map(|answer| {
        let mut plan = redacted(answer.value);
        let incident = &advice.case.incident;
        let (incident_id, offer) = (incident.id, adopt(&incident.offer, &mut plan));
        let model = ModelPlan {
            provider: answer.provider.to_string(),
            model: answer.model.clone(),
            plan: plan.clone(),
        };
        let engine = Engine {
            provider: answer.provider.into(),
            model: Some(answer.model),
            api: Some(answer.api),
            fallbacks: consultation.fallbacks,
        };
        advice.follow_model(offer.action.clone(), plan, engine);
        Event::PlanOffered(Plan { incident_id, offer, text: None, model: Some(model) })
    });
    if call.amend(event, &reply).await.is_err() {
        let message = "The failure is stored, but the model's plan could not be. Report its outcome without an action_id.";
        reply.warnings.push(Warning::new("DELX-PLAN-NOT-STORED", message));
    }
    reply
}

fn request(Case { account, reading, incident }: &Case) -> PlanRequest {
    // An agent may report a failed offer in a word or two, so the offer's own text goes along.
    let failed_offers = incident.offered().filter(|action| {
        action.source != ActionSource::Fleet
            && incident.refuted.iter().any(|tried| tried.action_id == action.id)
    });
    let accounts = incident.refuted.iter().map(|tried| tried.action_taken.clone());
    let mut refuted: Vec<_> =
        accounts.chain(failed_offers.map(|action| action.text.clone())).collect();
    refuted.dedup();
    PlanRequest {
        witness: account.text.clone(),
        diagnosis: reading.diagnosis.clone(),
        urgency: account.urgency.to_string(),
        controller_focus: legacy::controller_focus(reading),
        refuted,
    }
}

fn redacted(mut plan: StructuredRecovery) -> StructuredRecovery {
    for text in
        plan.recovery_steps.iter_mut().chain([&mut plan.diagnosis, &mut plan.continuity_artifact])
    {
        *text = redact(text).into_owned();
    }
    plan
}
