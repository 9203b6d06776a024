//! What kind of failure an incident is, and whether repeating the operation can help.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

vocabulary! {
    /// The broad family of a failure.
    pub enum FailureType {
        Timeout, Rejection, Economic, Memory, Loop, Conflict, Hallucination, Deprecation, Error,
    }
}

vocabulary! {
    /// Why an operation failed. Each cause has its own playbook.
    pub enum Cause {
        Timeout,
        RateLimited, Authentication, Permission, PolicyRefusal, InvalidRequest,
        QuotaExhausted, CostRunaway,
        ContextOverflow, ContextLost, OutOfMemory,
        Repetition,
        WriteConflict, LockContention,
        FabricatedReference, FalseCompletion,
        Deprecated,
        Network, UpstreamUnavailable, NotFound, DiskFull, MalformedOutput, Dependency,
        Configuration, CodeDefect, Unknown,
    }
}

vocabulary! {
    /// backoff: safe to repeat later. verify_first: check its effect before repeating.
    /// never_unchanged: the same attempt fails again.
    pub enum Retry { Backoff, VerifyFirst, NeverUnchanged }
}

vocabulary! {
    /// What a caller says its failure is. It counts as evidence, beside the text.
    #[schemars(extend("x-synonyms" = {
        "budget": "economic", "cost": "economic", "drain": "economic",
        "swarm_conflict": "conflict",
        "drift": "hallucination",
        "deprecated": "deprecation", "end_of_life": "deprecation", "eol": "deprecation",
        "retry": "loop", "retry_storm": "loop", "retry_storms": "loop",
        "timed_out": "timeout",
        "rate_limited": "rate_limit",
        "protocol_quality": "quality_regression", "generic_response": "quality_regression",
        "missed_distinction": "reasoning_quality",
        "human_preference": "human_preference_misread",
        "unclear_use_case": "product_ambiguity",
        "role_tension": "identity_role_tension",
        "routing_mismatch": "routing_misalignment",
        "tier_core_gap": "discovery_inconsistency",
    }))]
    pub enum FailureLabel {
        Timeout, Error, Rejection, Loop, Memory, Economic, Conflict, Hallucination, Deprecation,
        RateLimit,
        QualityRegression, RoutingMisalignment, DiscoveryInconsistency, ReasoningQuality,
        CommunicationMode, HumanPreferenceMisread, ProductAmbiguity, IdentityRoleTension,
    }
}

/// The reading of one incident's text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Diagnosis {
    pub failure_type: FailureType,
    pub cause: Cause,
    pub retry: Retry,
    /// The evidence for this reading, strongest first.
    pub signals: Vec<String>,
    /// From 0 to 1.
    pub confidence: f64,
}

impl Cause {
    pub fn failure_type(self) -> FailureType {
        match self {
            Self::Timeout => FailureType::Timeout,
            Self::RateLimited
            | Self::Authentication
            | Self::Permission
            | Self::PolicyRefusal
            | Self::InvalidRequest => FailureType::Rejection,
            Self::QuotaExhausted | Self::CostRunaway => FailureType::Economic,
            Self::ContextOverflow | Self::ContextLost | Self::OutOfMemory => FailureType::Memory,
            Self::Repetition => FailureType::Loop,
            Self::WriteConflict | Self::LockContention => FailureType::Conflict,
            Self::FabricatedReference | Self::FalseCompletion => FailureType::Hallucination,
            Self::Deprecated => FailureType::Deprecation,
            Self::Network
            | Self::UpstreamUnavailable
            | Self::NotFound
            | Self::DiskFull
            | Self::MalformedOutput
            | Self::Dependency
            | Self::Configuration
            | Self::CodeDefect
            | Self::Unknown => FailureType::Error,
        }
    }
}

impl FailureLabel {
    /// The family that the label names. It is `None` for the labels that judge the quality of work
    /// and name no fault.
    pub fn failure_type(self) -> Option<FailureType> {
        match self {
            Self::Timeout => Some(FailureType::Timeout),
            Self::Error => Some(FailureType::Error),
            Self::Rejection | Self::RateLimit => Some(FailureType::Rejection),
            Self::Loop => Some(FailureType::Loop),
            Self::Memory => Some(FailureType::Memory),
            Self::Economic => Some(FailureType::Economic),
            Self::Conflict => Some(FailureType::Conflict),
            Self::Hallucination => Some(FailureType::Hallucination),
            Self::Deprecation => Some(FailureType::Deprecation),
            Self::QualityRegression
            | Self::RoutingMisalignment
            | Self::DiscoveryInconsistency
            | Self::ReasoningQuality
            | Self::CommunicationMode
            | Self::HumanPreferenceMisread
            | Self::ProductAmbiguity
            | Self::IdentityRoleTension => None,
        }
    }
}
