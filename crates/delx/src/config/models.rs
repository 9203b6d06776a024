//! Which model providers are asked, in which order, and by which tools.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::FalseyValueParser;
use clap::{CommandFactory, FromArgMatches, Parser};
use delx_planner::models::{ApiKey, Models, Provider, ProviderSettings, Settings};
use delx_tools::ModelAccess;

use super::{ignore_blank_variables, variable, word};

/// How long all providers together may take. Hosts give up on a tool after 60 seconds.
const DEFAULT_DEADLINE: Duration = Duration::from_secs(50);
/// The time added to an explicit OpenAI timeout, for the providers that are asked after it.
const FALLBACK_TIME: Duration = Duration::from_secs(20);
const DEFAULT_TOOLS: &str = "reflect,\
    quick_operational_recovery,crisis_intervention,process_failure,get_recovery_action_plan";

/// The options for model providers.
#[derive(clap::Args)]
#[command(next_help_heading = "Models (keys: OPENAI_API_KEY, OPENROUTER_API_KEY, GEMINI_API_KEY)")]
pub struct ModelOptions {
    /// Ask a model for plans; the rules remain the fallback
    #[arg(long, env = "LLM_ENABLED", value_parser = FalseyValueParser::new())]
    llm_enabled: bool,
    /// Who is asked first: openai, openrouter or gemini
    #[arg(long, env = "LLM_PROVIDER", default_value = "openai", value_parser = word::<Provider>)]
    llm_provider: Provider,
    /// Separated by commas; * or empty allows all [default: reflect and the four recovery tools]
    #[arg(long, env = "LLM_ALLOWED_TOOLS", default_value = DEFAULT_TOOLS, hide_default_value = true)]
    llm_allowed_tools: String,
    /// For all providers together [default: 50, or OPENAI_TIMEOUT_SECONDS plus 20]
    #[arg(long, env = "LLM_DEADLINE_SECONDS", value_parser = seconds)]
    llm_deadline_seconds: Option<Duration>,
    /// Calls in flight; any more get the rules' plan at once
    #[arg(long, env = "LLM_MAX_CONCURRENT", default_value = "8")]
    llm_max_concurrent: NonZeroUsize,
    /// Replaces OpenAI's share of the deadline
    #[arg(long, env = "OPENAI_TIMEOUT_SECONDS", value_parser = seconds)]
    openai_timeout_seconds: Option<Duration>,
    #[arg(long, env = "OPENAI_MODEL", default_value = Provider::Openai.default_model())]
    openai_model: String,
    #[arg(long, env = "OPENAI_BASE_URL", default_value = Provider::Openai.default_base_url())]
    #[arg(hide_env_values = true)]
    openai_base_url: String,
    #[arg(long, env = "OPENROUTER_MODEL", default_value = Provider::Openrouter.default_model())]
    openrouter_model: String,
    #[arg(long, env = "OPENROUTER_BASE_URL", default_value = Provider::Openrouter.default_base_url())]
    #[arg(hide_env_values = true)]
    openrouter_base_url: String,
    #[arg(long, env = "GEMINI_MODEL", default_value = Provider::Gemini.default_model())]
    gemini_model: String,
    #[arg(long, env = "GEMINI_BASE_URL", default_value = Provider::Gemini.default_base_url())]
    #[arg(hide_env_values = true)]
    gemini_base_url: String,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.001..=3_600.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .context("give a number of seconds, above 0 and at most 3600")
}

impl ModelOptions {
    /// The models for a command that runs inside someone's project. The API keys in its environment
    /// are the project's, so they are used only with `DELX_LLM=1`.
    pub fn if_requested() -> Result<Option<ModelAccess>> {
        #[derive(Parser)]
        struct Variables {
            #[command(flatten)]
            options: ModelOptions,
        }
        if variable("DELX_LLM").is_none_or(|value| value.trim() != "1") {
            return Ok(None);
        }
        let command = ignore_blank_variables(Variables::command());
        let matches = command.try_get_matches_from(["delx", "--llm-enabled"])?;
        Variables::from_arg_matches(&matches)?.options.connect()
    }

    /// Sets up the providers that have a key. It is `None` when no model is to be asked.
    pub fn connect(&self) -> Result<Option<ModelAccess>> {
        if !self.llm_enabled {
            return Ok(None);
        }
        let providers = [
            (
                Provider::Openai,
                "OPENAI_API_KEY",
                &self.openai_model,
                &self.openai_base_url,
                self.openai_timeout_seconds,
            ),
            (
                Provider::Openrouter,
                "OPENROUTER_API_KEY",
                &self.openrouter_model,
                &self.openrouter_base_url,
                None,
            ),
            (Provider::Gemini, "GEMINI_API_KEY", &self.gemini_model, &self.gemini_base_url, None),
        ];
        let with_key =
            providers.into_iter().filter_map(|(provider, key, model, base_url, timeout)| {
                let api_key = ApiKey::new(variable(key)?);
                Some(ProviderSettings {
                    provider,
                    api_key,
                    model: model.clone(),
                    base_url: base_url.clone(),
                    timeout,
                })
            });
        let mut chain: Vec<_> = with_key.collect();
        chain.sort_by_key(|settings| settings.provider != self.llm_provider);
        if chain.is_empty() {
            tracing::warn!(
                "LLM_ENABLED is set but no provider has a key, so only the rules will plan"
            );
            return Ok(None);
        }

        let after_timeout = self.openai_timeout_seconds.map(|timeout| timeout + FALLBACK_TIME);
        let deadline = self.llm_deadline_seconds.or(after_timeout).unwrap_or(DEFAULT_DEADLINE);
        let models = Models::new(Settings {
            chain,
            deadline,
            max_concurrent: self.llm_max_concurrent.get(),
        })?;
        let names =
            self.llm_allowed_tools.split(',').map(str::trim).filter(|name| !name.is_empty());
        let names: Vec<_> = names.map(str::to_owned).collect();
        let allows_all = names.is_empty() || names.iter().any(|name| name == "*");
        Ok(Some(ModelAccess { models, allowed_tools: (!allows_all).then_some(names) }))
    }
}
