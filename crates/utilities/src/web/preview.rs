//! Reads the Open Graph and Twitter tags that make a page's link preview.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::document::Document;
use super::extract::{Extract, extract};
use crate::input::Target;
use crate::lists::Omitted;
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_PROPERTIES: usize = 20;

/// The utility that reads a page's link preview.
pub struct OpenGraph;

// The link preview of a page.
#[derive(Serialize, JsonSchema)]
pub struct Preview {
    title: Option<String>,
    description: Option<String>,
    image: Option<String>,
    site_name: Option<String>,
    /// By full name, such as `og:title`.
    open_graph: BTreeMap<String, String>,
    twitter: BTreeMap<String, String>,
    #[serde(flatten)]
    omitted: Omitted,
}

impl Preview {
    pub(super) fn of(document: &Document) -> Self {
        let mut omitted = Omitted::default();
        let mut properties = |key, prefix: &str| {
            // Of a repeated property, the first is the preferred one.
            let mut seen = std::collections::HashSet::new();
            let metas = document
                .metas()
                .filter(|(name, _)| name.starts_with(prefix) && seen.insert(name.clone()));
            omitted.cap(
                key,
                MAX_PROPERTIES,
                metas.map(|(name, value)| (display::text(&name), display::text(value))),
            )
        };
        let text = |names| document.meta(names).map(display::text);
        let image = document.meta(&["og:image", "og:image:url", "twitter:image"]);
        Self {
            title: text(&["og:title", "twitter:title"]).or_else(|| document.title()),
            description: text(&["og:description", "twitter:description", "description"]),
            image: image.and_then(|image| document.web_url(image)).as_ref().map(display::url),
            site_name: text(&["og:site_name"]),
            open_graph: properties("open_graph", "og:"),
            twitter: properties("twitter", "twitter:"),
            omitted,
        }
    }
}

impl Judgement for Preview {
    fn judgement(&self) -> String {
        let required = ["og:title", "og:type", "og:image", "og:url"].into_iter();
        let missing: Vec<_> =
            required.filter(|name| !self.open_graph.contains_key(*name)).collect();
        match &missing[..] {
            _ if self.open_graph.is_empty() => "The page has no Open Graph tags.".into(),
            [] => "The page has every Open Graph tag that a link preview needs.".into(),
            missing => format!("The page's Open Graph tags lack {}.", missing.join(", ")),
        }
    }
}

impl Utility for OpenGraph {
    type Input = Target;
    type Output = Extract<Preview>;
    const NAME: &'static str = "util_open_graph";
    const SUMMARY: &'static str =
        "Read the Open Graph and Twitter tags that make a page's link preview.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Self::Output, CheckFailure> {
        extract(outbound, &target, Preview::of).await
    }
}
