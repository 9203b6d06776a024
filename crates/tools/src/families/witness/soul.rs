//! The `refine_soul_document` tool, which keeps an agent's identity file in numbered versions.

use delx_domain::Event;
use delx_domain::event::SoulDocument;
use delx_domain::projection::EventIndex;
use delx_domain::text::quote;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::self_review::{SelfReview, Theme};
use crate::dispatch::{Call, Tool};
use crate::error::ArgumentError;
use crate::reply::{Reply, Text, ToolOutput};
use crate::{Effect, Result, Scope, Spec, Tier};

/// The limit leaves room for the longest text that one call can send, and for commitments after it.
const MAX_DOCUMENT_CHARS: usize = 32_000;
const COMMITMENTS_HEADING: &str = "## Commitments";

/// The arguments of `refine_soul_document`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Input {
    /// Default: the latest version stored here.
    current_soul_md: Option<String>,
    /// Added to the document as a commitment.
    desired_shift: Option<String>,
    #[schemars(length(max = 200))]
    focus: Option<String>,
}

/// The result of `refine_soul_document`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Output {
    soul_document: SoulDocument,
    /// False when the document was already so.
    revised: bool,
    soul_theme: Theme,
    soul_focus: Option<String>,
    soul_commitment: Option<String>,
    #[serde(flatten)]
    review: SelfReview,
}

/// The `refine_soul_document` tool.
pub(super) struct RefineSoul;

impl Tool for RefineSoul {
    type Input = Input;
    type Output = Output;
    const SPEC: Spec = Spec {
        name: "refine_soul_document",
        aliases: &[
            "continuity_artifact",
            "identity_artifact",
            "refine_identity_artifact",
            "update_agent_identity_profile",
            "update_identity_artifact",
        ],
        summary: "Store a new version of your identity file, beside what your record shows. With \
                  no text it returns the latest.",
        tier: Tier::All,
        scope: Scope::Session,
        effect: Effect::MayAskModel,
        is_injected: false,
    };

    async fn run(
        call: &mut Call,
        Input { current_soul_md, desired_shift, focus }: Input,
    ) -> Result<Reply<Output>> {
        call.require_unclosed()?;
        let latest = match call.event_named(EventIndex::Soul, "").await? {
            Some((_, Event::SoulRevised(latest))) => Some(latest),
            _ => None,
        };
        let base = current_soul_md.or(latest.as_ref().map(|latest| latest.document.clone()));
        let document = with_commitment(
            base.unwrap_or(format!("# {}", call.record.agent_id())),
            desired_shift.as_deref(),
        );
        if document.chars().count() > MAX_DOCUMENT_CHARS {
            let problem = format!(
                "would take the document past its limit of {MAX_DOCUMENT_CHARS} characters"
            );
            return Err(ArgumentError::new(
                "desired_shift",
                problem,
                "Send a shorter current_soul_md with it.",
            )
            .into());
        }
        let review = SelfReview::of(call, desired_shift.as_deref().unwrap_or_default()).await?;
        let (soul_document, revised) = match latest {
            Some(latest) if latest.document == document => (latest, false),
            _ => (
                SoulDocument {
                    version: latest.map_or(1, |latest| latest.version + 1),
                    document,
                    focus: focus.clone(),
                },
                true,
            ),
        };
        if revised {
            call.append(Event::SoulRevised(soul_document.clone()))?;
        }
        let soul_theme = review.theme;
        let output = Output {
            soul_document,
            revised,
            soul_theme,
            soul_focus: focus,
            soul_commitment: desired_shift,
            review,
        };
        Ok(call.reply(soul_theme.next_step().0, output))
    }

    async fn follow_up(call: &mut Call, reply: Reply<Output>) -> Reply<Output> {
        SelfReview::reword_with_model(call, reply, |body| &mut body.review).await
    }
}

/// Adds `shift` to the document as a commitment, unless the document already has it.
fn with_commitment(document: String, shift: Option<&str>) -> String {
    // A match must reach the end of its line, since one commitment may be the start of another.
    let is_present = |line: &String| {
        let mut found = document.match_indices(line.as_str());
        found.any(|(at, _)| {
            document[at + line.len()..].lines().next().is_none_or(|rest| rest.trim().is_empty())
        })
    };
    let line = shift.map(|shift| format!("- {}", shift.trim()));
    let Some(line) = line.filter(|line| !is_present(line)) else { return document };
    let ends_in_commitments =
        document.lines().rfind(|line| line.starts_with('#')) == Some(COMMITMENTS_HEADING);
    let heading =
        if ends_in_commitments { String::new() } else { format!("\n{COMMITMENTS_HEADING}\n\n") };
    format!("{}\n{heading}{line}\n", document.trim_end())
}

impl ToolOutput for Output {
    fn text(reply: &Reply<Self>) -> Option<Text> {
        let Self { soul_document: SoulDocument { version, document, .. }, revised, review, .. } =
            &reply.body;
        let state = if *revised { "is stored" } else { "is unchanged" };
        Some(
            review.append_to(
                Text::of_session(reply.session_id)
                    .line(format!("Version {version} {state}: {}", quote(document))),
            ),
        )
    }

    fn meta_keys(&self) -> Vec<&'static str> {
        self.review.meta_keys(&["soul_theme", "soul_focus"])
    }
}
