//! The trait that every utility implements, and the failure that any of them can return.

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::outbound::{self, Outbound};

/// A stateless check.
///
/// If the target answered, `run` gives a result, however bad the answer: a 500, NXDOMAIN, an
/// expired certificate. It fails only when there is no answer to judge.
pub trait Utility: Send + Sync + 'static {
    type Input: DeserializeOwned + JsonSchema + Send;
    type Output: Judgement + Serialize + JsonSchema + Send + Sync;
    const NAME: &'static str;
    const SUMMARY: &'static str;
    const USES_NETWORK: bool = true;

    fn run(
        outbound: &Outbound,
        input: Self::Input,
    ) -> impl Future<Output = Result<Self::Output, CheckFailure>> + Send;
}

/// Lets a utility's result explain itself in words.
pub trait Judgement {
    /// Says what the result means, in a sentence or two. Any text from the target is quoted.
    fn judgement(&self) -> String;
}

/// Receives each utility's type in turn, for example to register it as a tool.
pub trait UtilityVisitor {
    fn visit<U: Utility>(&mut self);
}

/// The check could not be made. It serialises as the published `result` of a failure.
#[derive(Clone, Debug, Serialize, JsonSchema, thiserror::Error)]
#[error("{error}")]
pub struct CheckFailure {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    reachable: bool,
    /// The cause and the remedy.
    pub error: String,
    /// `invalid_argument`, `busy`, `unreadable`, or the name of an outbound error.
    pub error_name: &'static str,
    /// The argument at fault, with `invalid_argument`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub argument: Option<&'static str>,
}

impl CheckFailure {
    pub(crate) fn named(error_name: &'static str, error: impl Into<String>) -> Self {
        Self { url: None, reachable: false, error: error.into(), error_name, argument: None }
    }

    /// The failure of a check whose target did answer.
    pub(crate) fn of_answer(error_name: &'static str, error: impl Into<String>) -> Self {
        Self { reachable: true, ..Self::named(error_name, error) }
    }

    /// The failure for an invalid argument. `problem` completes a sentence that starts with the
    /// argument's name.
    pub(crate) fn argument(name: &'static str, problem: &str, expected: &str) -> Self {
        let error = format!("{name} {problem}. Send {name} as {expected}.");
        Self { argument: Some(name), ..Self::named("invalid_argument", error) }
    }
}

impl From<outbound::Error> for CheckFailure {
    fn from(error: outbound::Error) -> Self {
        let reachable = matches!(error, outbound::Error::TooLarge(_));
        Self { reachable, ..Self::named(error.name(), error.to_string()) }
    }
}
