//! Finds a site's sitemaps and checks each of them.

use futures_util::future::join_all;
use schemars::JsonSchema;
use serde::Serialize;
use url::Url;

use super::robots_txt::{self, RobotsTxt};
use super::sitemap_file::{Kind, SitemapFile};
use crate::budget::CheckBudget;
use crate::fetch_status::status_problem;
use crate::input::Target;
use crate::lists::{Omitted, distinct};
use crate::units::KIB;
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_SITEMAPS: usize = 10;
const MAX_DECLARED: usize = 20;
const MAX_SAMPLES: usize = 3;
const MAX_BYTES: usize = 512 * KIB;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// The utility that finds and checks sitemaps.
pub struct SitemapProbe;

// The result of `util_sitemap_probe`.
#[derive(Serialize, JsonSchema)]
pub struct Output {
    robots_url: String,
    declared_sitemaps: Vec<String>,
    sitemaps: Vec<Sitemap>,
    reachable_count: usize,
    /// Pages in the sitemaps that were read.
    url_count: usize,
    #[serde(flatten)]
    omitted: Omitted,
}

#[derive(Default, Serialize, JsonSchema)]
struct Sitemap {
    url: String,
    /// It was served, and is a sitemap.
    reachable: bool,
    status: Option<u16>,
    error: Option<String>,
    kind: Option<Kind>,
    /// Pages, or for an index, sitemaps.
    entry_count: usize,
    sample_urls: Vec<String>,
    /// Only its start was read, so it has more entries.
    truncated: bool,
    #[serde(skip)]
    children: Vec<Url>,
}

async fn read(
    budget: &CheckBudget<'_>,
    url: &Url,
    sitemap: &mut Sitemap,
) -> Result<(), CheckFailure> {
    let mut response = budget.get(url, MAX_BYTES).await?;
    sitemap.status = Some(response.status.as_u16());
    sitemap.error = status_problem(response.status);
    if sitemap.error.is_some() {
        return Ok(());
    }
    if response.body.starts_with(&GZIP_MAGIC) {
        response = budget.with_deadline(url, response.gunzip(MAX_BYTES)).await?;
    }
    sitemap.truncated = response.truncated;
    let file =
        budget.parse(move || SitemapFile::read(&response.text(), response.truncated)).await?;
    sitemap.reachable = file.kind.is_some();
    (sitemap.kind, sitemap.entry_count, sitemap.error) = (file.kind, file.entry_count, file.error);
    sitemap.sample_urls = file.first_locations.iter().take(MAX_SAMPLES).map(display::url).collect();
    if file.kind == Some(Kind::Index) {
        sitemap.children = file.first_locations;
    }
    Ok(())
}

/// Checks one sitemap. A failure goes into its row, so that the other sitemaps are still reported.
async fn probe(budget: &CheckBudget<'_>, url: &Url) -> Sitemap {
    let mut sitemap = Sitemap { url: display::url(url), ..Sitemap::default() };
    if let Err(failure) = read(budget, url, &mut sitemap).await {
        sitemap.error = Some(failure.error);
    }
    sitemap
}

impl Utility for SitemapProbe {
    type Input = Target;
    type Output = Output;
    const NAME: &'static str = "util_sitemap_probe";
    const SUMMARY: &'static str =
        "Find a site's sitemaps and check them, following indexes and gzip.";

    async fn run(outbound: &Outbound, target: Target) -> Result<Output, CheckFailure> {
        let budget = CheckBudget::begin(outbound, &target, MAX_SITEMAPS * MAX_BYTES).await?;
        let robots_url = budget.url_at("/robots.txt");
        let response = budget.get(&robots_url, robots_txt::MAX_BYTES).await?;
        let declared = budget.parse(move || RobotsTxt::of(&response).sitemaps).await?;
        let mut omitted = Omitted::default();
        let declared: Vec<_> = omitted.cap("declared_sitemaps", MAX_DECLARED, distinct(declared));
        let declared: Vec<_> =
            declared.iter().filter_map(|url| robots_url.join(url).ok()).collect();

        let path = budget.url.path();
        let is_sitemap =
            path.contains("sitemap") || path.ends_with(".xml") || path.ends_with(".gz");
        let named = is_sitemap.then(|| budget.url.clone());
        let usual = ["/sitemap.xml", "/sitemap_index.xml"].map(|path| budget.url_at(path));
        let mut found: Vec<_> = named.into_iter().chain(declared.clone()).chain(usual).collect();
        let (mut sitemaps, mut seen) = (Vec::new(), std::collections::HashSet::new());
        while !found.is_empty() {
            let fresh = found.into_iter().filter(|url| seen.insert(url.clone()));
            let round: Vec<_> = omitted.cap("sitemaps", MAX_SITEMAPS - sitemaps.len(), fresh);
            let probed = join_all(round.iter().map(|url| probe(&budget, url))).await;
            found = probed.iter().flat_map(|sitemap| sitemap.children.clone()).collect();
            sitemaps.extend(probed);
        }
        let of_pages = sitemaps.iter().filter(|sitemap| sitemap.kind != Some(Kind::Index));
        Ok(Output {
            robots_url: display::url(&robots_url),
            declared_sitemaps: declared.iter().map(display::url).collect(),
            reachable_count: sitemaps.iter().filter(|sitemap| sitemap.reachable).count(),
            url_count: of_pages.map(|sitemap| sitemap.entry_count).sum(),
            sitemaps,
            omitted,
        })
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        let places = display::count(self.sitemaps.len(), "place");
        match self.reachable_count {
            0 => format!("No sitemap was found in the {places} checked."),
            found => format!(
                "Found {} in the {places} checked, listing at least {}.",
                display::count(found, "sitemap"),
                display::count(self.url_count, "page"),
            ),
        }
    }
}
