//! Lists a page's links, and tells the internal from the external.

use delx_domain::vocabulary;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::document::{Document, site};
use super::extract::{Extract, extract};
use crate::input::Target;
use crate::lists::Omitted;
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_LIMIT: u8 = 100;

/// The utility that lists a page's links.
pub struct LinksExtract;

// The arguments of `util_links_extract`.
#[derive(Deserialize, JsonSchema)]
pub struct Input {
    #[serde(flatten)]
    target: Target,
    /// How many links to list. All are counted.
    #[serde(default = "default_limit")]
    #[schemars(range(min = 1, max = MAX_LIMIT))]
    limit: u8,
}

pub(super) fn default_limit() -> u8 {
    25
}

vocabulary! {
    enum Kind { Internal, External }
}

#[derive(Serialize, JsonSchema)]
struct Link {
    url: String,
    kind: Kind,
}

// The links on a page.
#[derive(Serialize, JsonSchema)]
pub struct Links {
    /// Distinct http and https targets.
    total_links: usize,
    pub(super) internal_links: usize,
    pub(super) external_links: usize,
    links: Vec<Link>,
    #[serde(flatten)]
    omitted: Omitted,
}

impl Links {
    pub(super) fn of(document: &Document, limit: u8) -> Self {
        let (mut internal_links, mut external_links) = (0, 0);
        let classified = document.links().map(|url| {
            let (kind, count) = match site(&url) == site(&document.url) {
                true => (Kind::Internal, &mut internal_links),
                false => (Kind::External, &mut external_links),
            };
            *count += 1;
            (url, kind)
        });
        let mut omitted = Omitted::default();
        let listed: Vec<_> = omitted.cap("links", limit.min(MAX_LIMIT).into(), classified);
        let links =
            listed.into_iter().map(|(url, kind)| Link { url: display::url(&url), kind }).collect();
        Self {
            total_links: internal_links + external_links,
            internal_links,
            external_links,
            links,
            omitted,
        }
    }
}

impl Judgement for Links {
    fn judgement(&self) -> String {
        let total = display::count(self.total_links, "link");
        format!(
            "The page has {total}: {} internal, {} external.",
            self.internal_links, self.external_links
        )
    }
}

impl Utility for LinksExtract {
    type Input = Input;
    type Output = Extract<Links>;
    const NAME: &'static str = "util_links_extract";
    const SUMMARY: &'static str = "List a page's links as absolute URLs, internal or external.";

    async fn run(
        outbound: &Outbound,
        Input { target, limit }: Input,
    ) -> Result<Self::Output, CheckFailure> {
        extract(outbound, &target, move |document| Links::of(document, limit)).await
    }
}
