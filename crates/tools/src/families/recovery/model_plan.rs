//! Asking a model to improve on the plan that the rules made, once the failure is stored.

use delx_domain::event::{ModelPlan, Plan, StructuredRecovery};
use delx_domain::projection::Incident;
use delx_domain::redact::redact;
use delx_domain::{ActionId, Event};
use delx_planner::decision::merge_model_plan;
use delx_planner::models::{Models, PlanRequest};
use delx_store::Record;

use super::advice::Advice;
use super::extra_fields::{ExtraFields, controller_focus};
use super::intake::IncidentWithOffer;
use super::unsent::UnsentAdvice;
use crate::dispatch::Call;
use crate::families::reasoning_engine::ReasoningEngine;
use crate::reply::{Reply, Warning};

/// Puts a model's plan in the reply, if this tool may ask one. It never fails: without a usable
/// answer, the reply keeps the plan that the rules made.
pub(super) async fn improve_with_model<Extra: ExtraFields>(
    call: &mut Call,
    mut reply: Reply<Advice<Extra>>,
) -> Reply<Advice<Extra>> {
    if let Some(models) = call.service.clone().models_for(call.spec.name) {
        let unsent = UnsentAdvice::new(call, reply.body.incidents());
        ask_model(models, call, &mut reply).await;
        unsent.send();
    }
    reply
}

async fn ask_model<Extra: ExtraFields>(
    models: &Models,
    call: &mut Call,
    reply: &mut Reply<Advice<Extra>>,
) {
    let advice = &mut reply.body;
    let consultation =
        models.plan(&plan_request(&advice.incident_with_offer), call.patience()).await;
    advice.reasoning_engine.fallbacks.clone_from(&consultation.fallbacks);

    let engine = ReasoningEngine::of(&consultation);
    let banned = &advice.incident_with_offer.precedents.banned;
    let is_allowed = |plan: &StructuredRecovery| {
        plan.recovery_steps.iter().all(|step| !banned.contains(&ActionId::of_wording(step)))
    };
    if let Some(answer) = consultation.answer.filter(|answer| is_allowed(&answer.value)) {
        let (mut plan, before) = (redacted(answer.value), &advice.incident_with_offer.incident);
        let model = ModelPlan {
            provider: answer.provider.to_string(),
            model: answer.model.clone(),
            plan: plan.clone(),
        };
        let offer = merge_model_plan(
            &advice.incident_with_offer.offer,
            advice.incident_with_offer.assessment.diagnosis.retry,
            &mut plan,
        );
        let event = Event::PlanOffered(Plan {
            incident_id: before.id,
            offer: offer.for_storage(),
            text: None,
            model: Some(model),
        });
        // While the model was answering, a reported outcome may have refuted the model's plan or
        // closed the incident.
        let state_of = |incident: &Incident| {
            let answered_at = incident.answer.as_ref().map(|answer| answer.at);
            (incident.failed_attempts, incident.is_closed(), incident.offer.verdict, answered_at)
        };
        let is_unchanged = |record: &Record| {
            record.loaded_incident(before.id).map(state_of) == Some(state_of(before))
        };
        if call.append_after_commit(event, is_unchanged).await == Ok(true) {
            advice.use_model_plan(offer.action, plan, engine);
        } else {
            let message = "The model's plan came too late to be used, and this one may be out \
                           of date. Call get_recovery_action_plan.";
            reply.warnings.push(Warning::new("DELX-PLAN-OVERTAKEN", message));
        }
    }
    call.revise_stored_reply(reply).await;
}

fn plan_request(
    IncidentWithOffer { report, assessment, incident, .. }: &IncidentWithOffer,
) -> PlanRequest {
    // An agent may describe a failed action in a word or two, so the model also gets the text that
    // was offered.
    let failed_offers = incident.offered().filter(|action| {
        !action.is_stored_without_words()
            && incident.refuted.iter().any(|tried| tried.action_id == action.id)
    });
    let reported_actions = incident.refuted.iter().map(|tried| tried.action_taken.clone());
    let mut refuted: Vec<_> =
        reported_actions.chain(failed_offers.map(|action| action.text.clone())).collect();
    refuted.dedup();
    PlanRequest {
        witness: report.text.clone(),
        diagnosis: assessment.diagnosis.clone(),
        urgency: report.urgency.to_string(),
        controller_focus: controller_focus(assessment),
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
