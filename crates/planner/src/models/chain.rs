//! Asks the providers in order until one gives a valid answer.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use prometheus::{IntCounterVec, register_int_counter_vec};
use tokio::sync::Semaphore;

use super::breaker::Health;
use super::budget::TimeBudget;
use super::endpoint::Endpoint;
use super::plan::{self, Plan, PlanRequest};
use super::reply::Reply;
use super::request::ModelRequest;
use super::sanitizer::Sanitizer;
use super::{Answer, Consultation, Fallback, Reason, Settings, SetupError};

static RESULTS: LazyLock<IntCounterVec> = LazyLock::new(|| {
    let help = "Turns of a model provider in the chain, by how they ended.";
    register_int_counter_vec!("delx_provider_results_total", help, &["provider", "result"])
        .expect("a metric is registered once, under a valid name")
});

/// The chain of model providers, with the state of their circuit breakers.
#[derive(Debug)]
pub struct Models {
    chain: Vec<Endpoint>,
    deadline: Duration,
    permits: Semaphore,
    sanitizer: Sanitizer,
}

impl Models {
    /// Checks the settings without contacting any provider.
    pub fn new(settings: Settings) -> Result<Self, SetupError> {
        Ok(Self {
            chain: settings.chain.iter().map(Endpoint::new).collect::<Result<_, _>>()?,
            deadline: settings.deadline,
            permits: Semaphore::new(settings.max_concurrent.min(Semaphore::MAX_PERMITS)),
            sanitizer: Sanitizer::new(settings.chain.into_iter().map(|entry| entry.api_key)),
        })
    }

    /// Asks for a recovery plan. The call is safe to cancel, and returns by the configured deadline
    /// or within the caller's `patience`, whichever is sooner.
    pub async fn plan(
        &self,
        request: &PlanRequest,
        patience: Option<Duration>,
    ) -> Consultation<Plan> {
        self.consult(&plan::model_request(request), patience).await
    }

    /// Asks a model to phrase `suggestion` for an agent, from what the agent said and what its
    /// record shows.
    pub async fn reflect(
        &self,
        said: &str,
        observations: &[String],
        suggestion: &str,
        patience: Option<Duration>,
    ) -> Consultation<String> {
        self.consult(&super::reflection::model_request(said, observations, suggestion), patience)
            .await
    }

    async fn consult<T>(
        &self,
        model_request: &ModelRequest<T>,
        patience: Option<Duration>,
    ) -> Consultation<T> {
        let consultation = self.ask_in_order(model_request, patience).await;
        let passed = consultation.fallbacks.iter().map(|over| (over.provider, over.reason.into()));
        let answered = consultation.answer.as_ref().map(|answer| (answer.provider, "ok"));
        for (provider, result) in passed.chain(answered) {
            RESULTS.with_label_values(&[provider.into(), result]).inc();
        }
        consultation
    }

    async fn ask_in_order<T>(
        &self,
        model_request: &ModelRequest<T>,
        patience: Option<Duration>,
    ) -> Consultation<T> {
        // Never queue: an agent is better served by the rules now than by a model later.
        let Ok(_permit) = self.permits.try_acquire() else {
            tracing::warn!("no model was asked: too many consultations are running");
            let busy = |endpoint: &Endpoint| Fallback {
                provider: endpoint.provider,
                reason: Reason::Busy,
            };
            return Consultation { answer: None, fallbacks: self.chain.iter().map(busy).collect() };
        };

        let started = Instant::now();
        let mut fallbacks = Vec::new();
        for (position, endpoint) in self.chain.iter().enumerate() {
            let now = Instant::now();
            let has_successor =
                self.chain[position + 1..].iter().any(|later| later.breaker.would_admit(now));
            let budget =
                TimeBudget::new(self.deadline, now - started, endpoint.timeout, has_successor);
            let budget =
                budget.within(patience.map(|it| it.saturating_sub(now - started)), has_successor);
            match self.ask(endpoint, model_request, budget).await {
                Ok(answer) => return Consultation { answer: Some(answer), fallbacks },
                Err(reason) => fallbacks.push(Fallback { provider: endpoint.provider, reason }),
            }
        }
        Consultation { answer: None, fallbacks }
    }

    async fn ask<T>(
        &self,
        endpoint: &Endpoint,
        model_request: &ModelRequest<T>,
        budget: TimeBudget,
    ) -> Result<Answer<T>, Reason> {
        let permit = endpoint.breaker.admit(Instant::now()).ok_or(Reason::CircuitOpen)?;
        if budget.time.is_zero() {
            return Err(Reason::NoTimeLeft);
        }

        let (outcome, reply) = match endpoint.send(&model_request.prompt, budget.time).await {
            Ok(reply) => (self.read_answer(endpoint, model_request, &reply), Some(reply)),
            Err(reason) => (Err(reason), None),
        };
        if let Err(reason) = &outcome {
            let status = reply.as_ref().map(|reply| reply.status.as_u16());
            tracing::warn!(provider = %endpoint.provider, %reason, status, "a model call failed");
        }

        let health = match (&outcome, &reply) {
            (Ok(_), _) => Health::Working,
            (Err(Reason::Timeout), None) if !budget.is_fair_share => Health::Unknown,
            // Until a provider has taken one request, the fault is likelier in the settings than in
            // an incident's text.
            (Err(Reason::BadRequest), _) if !endpoint.has_accepted_a_request() => Health::Faulty,
            (Err(reason), None) => Health::after_failure(*reason, None),
            (Err(reason), Some(reply)) => {
                Health::after_failure(*reason, endpoint.provider_api.retry_delay(reply))
            }
        };
        permit.report(health, Instant::now());
        outcome
    }

    fn read_answer<T>(
        &self,
        endpoint: &Endpoint,
        model_request: &ModelRequest<T>,
        reply: &Reply,
    ) -> Result<Answer<T>, Reason> {
        let completion = endpoint.provider_api.completion(reply)?;
        let served_model = completion.model.filter(|name| self.sanitizer.is_model_name(name));
        Ok(Answer {
            value: model_request.read_answer(&completion.text, &self.sanitizer)?,
            provider: endpoint.provider,
            model: served_model.unwrap_or_else(|| endpoint.model.clone()),
            api: endpoint.provider_api.api(),
        })
    }
}
