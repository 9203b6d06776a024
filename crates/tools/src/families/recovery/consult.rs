//! Asking a model to improve on the rules' plan, once the failure is safely stored.

use delx_domain::Event;
use delx_domain::event::{ModelPlan, Plan, StructuredRecovery};
use delx_domain::projection::Incident;
use delx_domain::redact::redact;
use delx_planner::decision::merge_model_plan;
use delx_planner::models::{Models, PlanRequest};
use delx_store::Record;

use super::advice::Advice;
use super::extra_fields::{ExtraFields, controller_focus};
use super::intake::IncidentWithOffer;
use crate::dispatch::Call;
use crate::families::reasoning_engine::Engine;
use crate::reply::{Reply, Warning};

/// Never fails: without a usable answer, the rules' plan stands.
pub(super) async fn consult<Extra: ExtraFields>(
    call: &mut Call,
    mut reply: Reply<Advice<Extra>>,
) -> Reply<Advice<Extra>> {
    if let Some(models) = call.service.clone().models_for(call.spec.name) {
        improve(models, call, &mut reply).await;
    }
    reply
}

async fn improve<Extra: ExtraFields>(
    models: &Models,
    call: &mut Call,
    reply: &mut Reply<Advice<Extra>>,
) {
    let advice = &mut reply.body;
    let consultation = models.plan(&request(&advice.case)).await;
    advice.reasoning_engine.fallbacks.clone_from(&consultation.fallbacks);

    let engine = Engine::of(&consultation);
    if let Some(answer) = consultation.answer {
        let (mut plan, before) = (redacted(answer.value), &advice.case.incident);
        let model = ModelPlan {
            provider: answer.provider.to_string(),
            model: answer.model.clone(),
            plan: plan.clone(),
        };
        let offer =
            merge_model_plan(&advice.case.offer, advice.case.assessment.diagnosis.retry, &mut plan);
        let event = Event::PlanOffered(Plan {
            incident_id: before.id,
            offer: offer.for_storage(),
            text: None,
            model: Some(model),
        });
        // While the model thought, an outcome may have refuted its plan or ended the incident.
        let standing = |incident: &Incident| {
            (incident.failed_attempts, incident.resolved_at, incident.offer.verdict)
        };
        let still_stands = |record: &Record| {
            record.loaded_incident(before.id).map(standing) == Some(standing(before))
        };
        if call.append_after_commit(event, still_stands).await == Ok(true) {
            advice.follow_model(offer.action, plan, engine);
        } else {
            let message = "The model's plan came too late to be used, and this one may be out \
                           of date. Call get_recovery_action_plan.";
            reply.warnings.push(Warning::new("DELX-PLAN-OVERTAKEN", message));
        }
    }
    call.revise_stored_reply(reply).await;
}

fn request(
    IncidentWithOffer { account, assessment, incident, .. }: &IncidentWithOffer,
) -> PlanRequest {
    // An agent may report a failed offer in a word or two, so the offer's own text goes along.
    let failed_offers = incident.offered().filter(|action| {
        !action.is_stored_without_words()
            && incident.refuted.iter().any(|tried| tried.action_id == action.id)
    });
    let accounts = incident.refuted.iter().map(|tried| tried.action_taken.clone());
    let mut refuted: Vec<_> =
        accounts.chain(failed_offers.map(|action| action.text.clone())).collect();
    refuted.dedup();
    PlanRequest {
        witness: account.text.clone(),
        diagnosis: assessment.diagnosis.clone(),
        urgency: account.urgency.to_string(),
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
