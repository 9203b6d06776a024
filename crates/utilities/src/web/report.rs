//! Combines the results of all the page utilities, from a single fetch.

use schemars::JsonSchema;
use serde::Serialize;

use super::contacts::Contacts;
use super::document::Document;
use super::extract::{Extract, extract};
use super::feeds::Feeds;
use super::forms::Forms;
use super::links::{Links, default_limit};
use super::page::Overview;
use super::preview::Preview;
use crate::input::Target;
use crate::{CheckFailure, Judgement, Outbound, Utility};

/// The utility that reports everything that the other page utilities find.
pub struct WebsiteIntelligenceReport;

// All the results for one page.
#[derive(Serialize, JsonSchema)]
pub struct Report {
    summary: Summary,
    page: Overview,
    social_preview: Preview,
    links: Links,
    forms: Forms,
    contacts: Contacts,
    feeds: Feeds,
}

#[derive(Serialize, JsonSchema)]
struct Summary {
    title: Option<String>,
    description: Option<String>,
    has_forms: bool,
    has_feeds: bool,
    has_contacts: bool,
    internal_links: usize,
    external_links: usize,
}

impl Report {
    fn of(document: &Document) -> Self {
        let (page, links) = (Overview::of(document), Links::of(document, default_limit()));
        let (forms, contacts, feeds) =
            (Forms::of(document), Contacts::of(document), Feeds::of(document));
        let summary = Summary {
            title: page.title.clone(),
            description: page.description.clone(),
            has_forms: forms.form_count > 0,
            has_feeds: feeds.feed_count > 0,
            has_contacts: !contacts.is_empty(),
            internal_links: links.internal_links,
            external_links: links.external_links,
        };
        Self { summary, page, social_preview: Preview::of(document), links, forms, contacts, feeds }
    }
}

impl Judgement for Report {
    fn judgement(&self) -> String {
        format!("{} {}", self.page.judgement(), self.links.judgement())
    }
}

impl Utility for WebsiteIntelligenceReport {
    type Input = Target;
    type Output = Extract<Report>;
    const NAME: &'static str = "util_website_intelligence_report";
    const SUMMARY: &'static str =
        "From one fetch: a page's text, link preview, links, forms, contacts and feeds.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Self::Output, CheckFailure> {
        extract(outbound, &target, Report::of).await
    }
}
