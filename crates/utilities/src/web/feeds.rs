//! Finds the RSS, Atom and JSON feeds that a page announces.

use schemars::JsonSchema;
use serde::Serialize;

use super::document::Document;
use super::extract::{Extract, extract};
use crate::input::Target;
use crate::lists::{Omitted, distinct};
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_FEEDS: usize = 20;
const FEED_TYPES: [&str; 4] =
    ["application/rss+xml", "application/atom+xml", "application/feed+json", "application/rdf+xml"];

/// The utility that lists a page's feeds.
pub struct FeedDiscover;

// The feeds and the manifest of a page.
#[derive(Serialize, JsonSchema)]
pub struct Feeds {
    pub(super) feed_count: usize,
    feeds: Vec<Feed>,
    /// The web app manifest.
    manifest_url: Option<String>,
    #[serde(flatten)]
    omitted: Omitted,
}

#[derive(Hash, Serialize, JsonSchema)]
struct Feed {
    url: String,
    r#type: &'static str,
    title: Option<String>,
}

fn feed_type(media_type: &str) -> Option<&'static str> {
    let essence = media_type.split(';').next()?.trim();
    FEED_TYPES.into_iter().find(|known| known.eq_ignore_ascii_case(essence))
}

impl Feeds {
    pub(super) fn of(document: &Document) -> Self {
        let itself = document.media_type.as_ref().and_then(|media| feed_type(media.as_ref()));
        let itself =
            itself.map(|r#type| Feed { url: display::url(&document.url), r#type, title: None });
        let links = document
            .tags("link")
            .filter(|link| link.has("rel", "alternate") || link.has("rel", "feed"));
        let announced = links.filter_map(|link| {
            Some(Feed {
                r#type: feed_type(link.get("type")?)?,
                url: display::url(&document.web_url(link.get("href")?)?),
                title: link.get("title").map(display::text),
            })
        });
        let (mut feed_count, mut omitted) = (0, Omitted::default());
        let all = distinct(itself.into_iter().chain(announced)).inspect(|_| feed_count += 1);
        let feeds = omitted.cap("feeds", MAX_FEEDS, all);
        Self { feed_count, feeds, manifest_url: document.related("manifest"), omitted }
    }
}

impl Judgement for Feeds {
    fn judgement(&self) -> String {
        format!("Found {}.", display::count(self.feed_count, "feed"))
    }
}

impl Utility for FeedDiscover {
    type Input = Target;
    type Output = Extract<Feeds>;
    const NAME: &'static str = "util_feed_discover";
    const SUMMARY: &'static str = "Find the RSS, Atom and JSON feeds that a page announces.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Self::Output, CheckFailure> {
        extract(outbound, &target, Feeds::of).await
    }
}
