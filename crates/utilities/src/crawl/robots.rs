//! Says whether a site's robots.txt lets a crawler fetch a path.

use delx_domain::text::quote;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use url::{Position, Url};

use super::robots_txt::{MAX_BYTES, RobotsTxt, product_token};
use crate::budget::CheckBudget;
use crate::fetch_status::status_problem;
use crate::input::{Target, URL_BYTES, without_quotes};
use crate::lists::{Omitted, distinct};
use crate::outbound::Response;
use crate::{CheckFailure, Judgement, Outbound, Utility, display};

const MAX_LISTED: usize = 20;

/// The utility that applies a robots.txt to a crawler and a path.
pub struct RobotsInspect;

// The arguments of `util_robots_inspect`.
#[derive(Deserialize, JsonSchema)]
pub struct Input {
    #[serde(flatten)]
    target: Target,
    /// The crawler to answer for, such as GPTBot. By default, one that no group names.
    #[schemars(length(max = 300), extend("x-aliases" = ["agent", "bot", "crawler"]))]
    user_agent: Option<String>,
    /// The path to answer for. By default, that of `url`.
    #[schemars(length(max = URL_BYTES))]
    path: Option<String>,
}

// The result of `util_robots_inspect`.
#[derive(Serialize, JsonSchema)]
pub struct Output {
    robots_url: String,
    status: u16,
    /// The file was served.
    reachable: bool,
    user_agent: String,
    path: String,
    /// Whether `user_agent` may fetch `path`.
    allowed: bool,
    matched_rule: Option<MatchedRule>,
    crawl_delay_seconds: Option<f64>,
    user_agents: Vec<String>,
    /// From every group.
    allow: Vec<String>,
    /// From every group.
    disallow: Vec<String>,
    sitemaps: Vec<String>,
    line_count: usize,
    problems: Vec<String>,
    #[serde(flatten)]
    omitted: Omitted,
}

#[derive(Serialize, JsonSchema)]
struct MatchedRule {
    line: u32,
    text: String,
}

fn inspect(robots_url: &Url, response: &Response, agent: &str, page: &Url) -> Output {
    let robots = RobotsTxt::of(response);
    let path = &page[Position::BeforePath..Position::AfterQuery];
    let is_exempt = path == "/robots.txt";
    let rule = robots.deciding_rule(agent, path).filter(|_| !is_exempt);
    let is_down = response.status.is_server_error() || response.status == 429;
    let problem = match response.status.is_success() {
        false => status_problem(response.status),
        _ if response.looks_like_html() => Some("The answer is an HTML page, not rules.".into()),
        _ => response.truncated.then(|| "Only its first 512 KiB were read.".into()),
    };
    let agents = robots.groups.iter().flat_map(|group| &group.agents);
    let patterns = |allows| {
        let rules = robots.groups.iter().flat_map(|group| &group.rules);
        rules.filter(move |rule| rule.allows == allows).map(|rule| &rule.pattern)
    };
    let mut omitted = Omitted::default();
    let mut list = |key, items: Vec<&String>| {
        let items = distinct(items).filter(|item| !item.is_empty());
        omitted.cap(key, MAX_LISTED, items.map(|item| display::text(item)))
    };
    Output {
        robots_url: display::url(robots_url),
        status: response.status.as_u16(),
        reachable: response.status.is_success(),
        user_agent: display::text(agent),
        path: display::text(&delx_domain::redact::redact(path)),
        allowed: is_exempt || (!is_down && rule.is_none_or(|rule| rule.allows)),
        matched_rule: rule.map(|rule| {
            let verb = if rule.allows { "Allow" } else { "Disallow" };
            MatchedRule {
                line: rule.line,
                text: display::text(&format!("{verb}: {}", rule.pattern)),
            }
        }),
        crawl_delay_seconds: robots.crawl_delay(agent),
        user_agents: list("user_agents", agents.collect()),
        allow: list("allow", patterns(true).collect()),
        disallow: list("disallow", patterns(false).collect()),
        sitemaps: list("sitemaps", robots.sitemaps.iter().collect()),
        line_count: robots.line_count,
        problems: problem.into_iter().collect(),
        omitted,
    }
}

impl Utility for RobotsInspect {
    type Input = Input;
    type Output = Output;
    const NAME: &'static str = "util_robots_inspect";
    const SUMMARY: &'static str =
        "Read a site's robots.txt, and say whether a crawler may fetch a path.";

    async fn run(outbound: &Outbound, input: Input) -> Result<Output, CheckFailure> {
        let budget = CheckBudget::begin(outbound, &input.target, MAX_BYTES).await?;
        let page = match &input.path {
            None => budget.url.clone(),
            Some(path) => {
                let page = budget.url_at("/").join(without_quotes(path)).ok();
                page.filter(|page| page.host() == budget.url.host() && path.len() <= URL_BYTES)
                    .ok_or_else(|| {
                        CheckFailure::argument("path", "is not on this site", "a path like /docs")
                    })?
            }
        };
        let agent = input.user_agent.as_deref().map(|agent| product_token(without_quotes(agent)));
        let agent = agent.filter(|token| !token.is_empty()).unwrap_or("*").to_owned();
        let robots_url = budget.url_at("/robots.txt");
        let response = budget.get(&robots_url, MAX_BYTES).await?;
        budget.parse(move || inspect(&robots_url, &response, &agent, &page)).await
    }
}

impl Judgement for Output {
    fn judgement(&self) -> String {
        let reason = match &self.matched_rule {
            Some(rule) => format!("line {} of robots.txt is {}", rule.line, quote(&rule.text)),
            None if self.reachable => "no rule covers it".into(),
            None if self.allowed => format!("no robots.txt is served (HTTP {})", self.status),
            None => format!("nothing may be crawled while robots.txt answers HTTP {}", self.status),
        };
        let may = if self.allowed { "may" } else { "may not" };
        format!(
            "The crawler {} {may} fetch {}: {reason}.",
            quote(&self.user_agent),
            quote(&self.path)
        )
    }
}
