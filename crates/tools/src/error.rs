//! Why a call failed, in words that say what to send instead.

use delx_domain::redact::redact;
use delx_domain::text::{excerpt, quote};
use delx_domain::vocabulary;
use delx_store::StoreError;
use serde_json::{Map, Value, json};

use crate::json::object;

pub(crate) type Result<T> = std::result::Result<T, ToolError>;

vocabulary! {
    /// The class of a failed call. Among errors in arguments, the earliest kind here is reported.
    pub enum ErrorKind {
        MissingArgument, InvalidChoice, InvalidArgument,
        UnknownTool, ToolNotOffered,
        SessionNotFound, NotFound, SessionClosed, Conflict,
        Unauthenticated, Forbidden, RateLimited,
        QuotaSpent, PaymentRequired, CheckFailed,
        Contended, Unavailable, Internal,
    }
}

impl ErrorKind {
    /// The `DELX-` code by which clients know this kind of error.
    pub fn code(self) -> &'static str {
        match self {
            Self::MissingArgument => "DELX-1001",
            Self::UnknownTool | Self::ToolNotOffered => "DELX-1002",
            Self::InvalidChoice => "DELX-1003",
            Self::InvalidArgument => "DELX-1005",
            Self::SessionClosed => "DELX-1010",
            Self::SessionNotFound | Self::NotFound => "DELX-404",
            Self::Conflict => "DELX-409",
            Self::Unauthenticated => "DELX-IDENTITY-401",
            Self::Forbidden => "DELX-IDENTITY-403",
            Self::RateLimited => "DELX-429",
            Self::QuotaSpent => "DELX-UTIL-429",
            Self::PaymentRequired => "DELX-UTIL-402",
            Self::CheckFailed => "DELX-UTIL-400",
            Self::Contended | Self::Unavailable => "DELX-1500",
            Self::Internal => "DELX-1999",
        }
    }

    pub(crate) fn is_about_arguments(self) -> bool {
        matches!(self, Self::MissingArgument | Self::InvalidChoice | Self::InvalidArgument)
    }

    pub fn is_retryable(self) -> bool {
        matches!(self, Self::RateLimited | Self::QuotaSpent | Self::Contended | Self::Unavailable)
    }
}

/// A failed call: `message` says what went wrong, and `hint` what to do about it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message} {hint}")]
pub struct ToolError {
    pub kind: ErrorKind,
    pub message: String,
    pub hint: String,
    pub(crate) argument_errors: Vec<ArgumentError>,
    /// Members to add to the error's JSON.
    extra_fields: Option<Box<Value>>,
}

/// What is wrong with one argument.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ArgumentError {
    pub kind: ErrorKind,
    pub path: String,
    /// The end of a sentence that starts with `path`, such as "is missing".
    pub problem: String,
    pub remedy: String,
    pub allowed: Vec<String>,
}

impl ArgumentError {
    pub fn new(path: &str, problem: impl Into<String>, remedy: impl Into<String>) -> Self {
        let (problem, remedy) = (problem.into(), remedy.into());
        Self {
            kind: ErrorKind::InvalidArgument,
            path: path.to_owned(),
            problem,
            remedy,
            allowed: Vec::new(),
        }
    }

    pub fn of_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }
}

/// Redacts, shortens and quotes a caller's text, so that an error message can repeat it.
pub fn echo(text: &str) -> String {
    quote(&excerpt(&redact(text), 80))
}

impl ToolError {
    pub fn new(kind: ErrorKind, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            hint: hint.into(),
            argument_errors: Vec::new(),
            extra_fields: None,
        }
    }

    /// Adds the members of an object to the error's JSON.
    pub(crate) fn with(self, members: Value) -> Self {
        Self { extra_fields: Some(members.into()), ..self }
    }

    /// Reports every bad argument at once, so that one more try is enough.
    pub(crate) fn of_arguments(argument_errors: Vec<ArgumentError>) -> Self {
        let kind = argument_errors
            .iter()
            .map(|error| error.kind)
            .min()
            .unwrap_or(ErrorKind::InvalidArgument);
        let problems: Vec<_> = argument_errors
            .iter()
            .map(|error| format!("{} {}.", error.path, error.problem))
            .collect();
        let mut remedies: Vec<_> =
            argument_errors.iter().map(|error| error.remedy.as_str()).collect();
        remedies.dedup();
        let error = Self::new(kind, problems.join(" "), remedies.join(" "));
        Self { argument_errors, ..error }
    }

    /// A missing session and another agent's get the same error, so that a caller cannot probe ids.
    pub(crate) fn session_not_found() -> Self {
        let remedy = "Check that agent_id owns it, and send that agent's token if it has one. \
                      resume_session finds an agent's last session. start_therapy_session opens one.";
        ArgumentError::new("session_id", "names no session of this agent", remedy)
            .of_kind(ErrorKind::SessionNotFound)
            .into()
    }

    /// A missing `thing` and another agent's get the same error, so that a caller cannot probe ids.
    pub(crate) fn not_found(argument: &str, thing: &str) -> Self {
        let error = ArgumentError::new(
            argument,
            format!("names no {thing} of this agent"),
            "Send an id that an earlier reply gave.",
        );
        error.of_kind(ErrorKind::NotFound).into()
    }

    /// The projections are being rebuilt, or calls that were queued meanwhile have yet to run.
    pub(crate) fn rebuilding() -> Self {
        let message =
            "The server is rebuilding its indexes after an upgrade, and nothing was stored.";
        Self::new(ErrorKind::Unavailable, message, "Try again shortly.")
    }

    pub(crate) fn is_rebuilding(&self) -> bool {
        *self == Self::rebuilding()
    }

    /// Logs a fault of the server's own. The caller is not told the cause.
    pub(crate) fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a call failed");
        Self::new(
            ErrorKind::Internal,
            "The server failed on this call.",
            "Its operator can find the cause in the log.",
        )
    }

    pub fn to_json(&self) -> Map<String, Value> {
        let code = self.kind.code();
        let mut detail = object(json!({
            "code": code,
            "message": self.message,
            "hint": self.hint,
            "retryable": self.kind.is_retryable(),
        }));
        let mut body = object(json!({"ok": false, "code": code, "status": self.kind}));
        if let Some(first) = self.argument_errors.iter().min_by_key(|error| error.kind) {
            detail.insert("param".into(), first.path.clone().into());
            if !first.allowed.is_empty() {
                detail.insert("allowed".into(), first.allowed.clone().into());
            }
            let fields = self
                .argument_errors
                .iter()
                .map(|error| (error.path.clone(), error.problem.clone()));
            let missing = self
                .argument_errors
                .iter()
                .filter(|error| error.kind == ErrorKind::MissingArgument);
            let missing: Value = missing.map(|error| error.path.clone()).collect();
            // Clients read these both inside `error` and beside it.
            for (key, value) in [("missing", missing), ("fields", fields.collect())] {
                detail.insert(key.into(), value.clone());
                body.insert(key.into(), value);
            }
        }
        body.insert("error".into(), detail.into());
        body.extend(self.extra_fields.clone().map(|members| object(*members)).unwrap_or_default());
        body
    }
}

impl From<ArgumentError> for ToolError {
    fn from(error: ArgumentError) -> Self {
        Self::of_arguments(vec![error])
    }
}

impl From<serde_json::Error> for ToolError {
    fn from(error: serde_json::Error) -> Self {
        StoreError::from(error).into()
    }
}

impl From<StoreError> for ToolError {
    fn from(error: StoreError) -> Self {
        const RETRY: &str = "Try again shortly; with the same idempotency_key it is stored once.";
        let message = match error {
            StoreError::Conflict => {
                let message =
                    "Other calls kept changing this agent's record, and nothing was stored.";
                return Self::new(ErrorKind::Contended, message, RETRY);
            }
            StoreError::Rebuilding => return Self::rebuilding(),
            StoreError::Overloaded => {
                "The server has too many writes waiting, and nothing was stored."
            }
            StoreError::Full => "The server's disk is full, and nothing was stored.",
            StoreError::Unavailable(_) => "The server's database is unavailable.",
            StoreError::NewerSchema { .. } | StoreError::NewerProjections { .. } => {
                "A later release has taken over this server's store."
            }
            _ => return Self::internal(error),
        };
        tracing::warn!(%error, "the store failed");
        Self::new(ErrorKind::Unavailable, message, RETRY)
    }
}
