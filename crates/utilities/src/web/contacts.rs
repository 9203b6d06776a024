//! Finds the email addresses, phone numbers and social profiles on a page.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;
use schemars::JsonSchema;
use serde::Serialize;

use super::document::{Document, site};
use super::extract::{Extract, extract};
use crate::input::Target;
use crate::lists::{Omitted, distinct};
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_LISTED: usize = 20;
const NETWORKS: [(&str, &str); 14] = [
    ("x.com", "x"),
    ("twitter.com", "x"),
    ("github.com", "github"),
    ("linkedin.com", "linkedin"),
    ("facebook.com", "facebook"),
    ("instagram.com", "instagram"),
    ("youtube.com", "youtube"),
    ("tiktok.com", "tiktok"),
    ("discord.gg", "discord"),
    ("discord.com", "discord"),
    ("t.me", "telegram"),
    ("wa.me", "whatsapp"),
    ("bsky.app", "bluesky"),
    ("reddit.com", "reddit"),
];
/// The endings of image names, since one like `logo@2x.png` looks like an email address.
const FILE_ENDINGS: [&str; 7] = [".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif"];

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is a constant that the tests compile")
}

static EMAIL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i-u)[a-z0-9][a-z0-9._%+-]*@(?:[a-z0-9-]+\.)+[a-z]{2,}"));
/// Matches international and North American numbers. A looser pattern would also match dates,
/// prices and ids.
static PHONE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?-u)\B\+[1-9](?:[ .()-]{0,2}\d){7,14}\b|(?:\(\d{3}\) ?|\b\d{3}[.-])\d{3}[.-]\d{4}\b")
});

/// The utility that lists a page's contact details.
pub struct ContactExtract;

// The contact details on a page.
#[derive(Serialize, JsonSchema)]
pub struct Contacts {
    emails: Vec<String>,
    /// Digits, after a plus sign if the page gives one.
    phone_numbers: Vec<String>,
    /// The first profile on each network.
    social_links: BTreeMap<&'static str, String>,
    #[serde(flatten)]
    omitted: Omitted,
}

/// The targets of the links with this scheme, such as `mailto`, without their parameters.
fn link_targets(document: &Document, scheme: &'static str) -> impl Iterator<Item = String> {
    document.references().filter_map(move |href| {
        let (_, rest) =
            href.split_once(':').filter(|(start, _)| start.eq_ignore_ascii_case(scheme))?;
        Some(percent_decode_str(rest.split(['?', ';']).next()?).decode_utf8_lossy().into_owned())
    })
}

fn phone_digits(number: &str) -> Option<String> {
    let digits: String = number.chars().filter(char::is_ascii_digit).collect();
    let plus = if number.trim_start().starts_with('+') { "+" } else { "" };
    (3..=15).contains(&digits.len()).then(|| format!("{plus}{digits}"))
}

fn network(url: &url::Url) -> Option<&'static str> {
    let first_segment = url.path_segments()?.next()?;
    if matches!(
        first_segment,
        "" | "intent" | "share" | "sharer" | "sharer.php" | "sharing" | "shareArticle"
    ) {
        return None;
    }
    let is_on = |domain| {
        site(url).strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    };
    NETWORKS.into_iter().find(|(domain, _)| is_on(*domain)).map(|(_, name)| name)
}

impl Contacts {
    pub(super) fn of(document: &Document) -> Self {
        let text = &document.content.text;
        let mailed = link_targets(document, "mailto").collect::<Vec<_>>().join(" ");
        let emails = EMAIL.find_iter(&mailed).chain(EMAIL.find_iter(text));
        let emails = emails.map(|found| found.as_str().to_lowercase()).filter(|email| {
            email.len() <= 254 && !FILE_ENDINGS.iter().any(|ending| email.ends_with(ending))
        });
        let written = PHONE.find_iter(text).map(|found| found.as_str().to_owned());
        let phones =
            link_targets(document, "tel").chain(written).filter_map(|number| phone_digits(&number));
        let mut social_links = BTreeMap::new();
        for url in document.links().filter(|url| site(url) != site(&document.url)) {
            if let Some(name) = network(&url) {
                social_links.entry(name).or_insert_with(|| display::url(&url));
            }
        }
        let mut omitted = Omitted::default();
        Self {
            emails: omitted.cap("emails", MAX_LISTED, distinct(emails)),
            phone_numbers: omitted.cap("phone_numbers", MAX_LISTED, distinct(phones)),
            social_links,
            omitted,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.emails.is_empty() && self.phone_numbers.is_empty() && self.social_links.is_empty()
    }
}

impl Judgement for Contacts {
    fn judgement(&self) -> String {
        format!(
            "Listed {}, {} and {}.",
            display::count(self.emails.len(), "email"),
            display::count(self.phone_numbers.len(), "phone number"),
            display::count(self.social_links.len(), "social profile"),
        )
    }
}

impl Utility for ContactExtract {
    type Input = Target;
    type Output = Extract<Contacts>;
    const NAME: &'static str = "util_contact_extract";
    const SUMMARY: &'static str =
        "Find the email addresses, phone numbers and social profiles on a page.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Self::Output, CheckFailure> {
        extract(outbound, &target, Contacts::of).await
    }
}
