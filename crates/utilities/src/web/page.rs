//! Reads a page's title, description, headings and the start of its text.

use delx_domain::text::quote;
use schemars::JsonSchema;
use serde::Serialize;

use super::document::Document;
use super::extract::{Extract, extract};
use crate::input::Target;
use crate::lists::Omitted;
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_HEADINGS: usize = 10;
const EXCERPT_CHARS: usize = 500;

/// The utility that gives an overview of a page.
pub struct PageExtract;

// A page's metadata and the start of its text.
#[derive(Serialize, JsonSchema)]
pub struct Overview {
    content_type: Option<String>,
    encoding: &'static str,
    language: Option<String>,
    pub(super) title: Option<String>,
    pub(super) description: Option<String>,
    canonical_url: Option<String>,
    headings: Vec<String>,
    text_excerpt: String,
    #[serde(flatten)]
    omitted: Omitted,
}

impl Overview {
    pub(super) fn of(document: &Document) -> Self {
        let mut omitted = Omitted::default();
        Self {
            content_type: document.media_type.as_ref().map(|media| display::text(media.as_ref())),
            encoding: document.encoding,
            language: document.tags("html").find_map(|html| html.get("lang")).map(display::text),
            title: document.title(),
            description: document.meta(&["description", "og:description"]).map(display::text),
            canonical_url: document.related("canonical"),
            headings: omitted.cap(
                "headings",
                MAX_HEADINGS,
                document.content.headings.iter().cloned(),
            ),
            text_excerpt: display::line(&document.content.text, EXCERPT_CHARS),
            omitted,
        }
    }
}

impl Judgement for Overview {
    fn judgement(&self) -> String {
        let title = self.title.as_deref().map(|title| format!("is titled {}", quote(title)));
        let text =
            if self.text_excerpt.is_empty() { ", and shows no text without scripts" } else { "" };
        format!("The page {}{text}.", title.as_deref().unwrap_or("has no title"))
    }
}

impl Utility for PageExtract {
    type Input = Target;
    type Output = Extract<Overview>;
    const NAME: &'static str = "util_page_extract";
    const SUMMARY: &'static str =
        "Read a page's title, description, headings and the start of its text.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Self::Output, CheckFailure> {
        extract(outbound, &target, Overview::of).await
    }
}
