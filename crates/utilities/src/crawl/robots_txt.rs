//! The rules of a robots.txt, and which of them decides a path under RFC 9309.
//!
//! The `robotstxt` crate reads the lines. Its matcher is not used, because it takes cubic time on
//! wildcards and does not say which rule won.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};
use robotstxt::{RobotsParseHandler, parse_robotstxt};

use crate::outbound::Response;
use crate::units::KIB;

/// The RFC asks a crawler to read at least 500 KiB.
pub(super) const MAX_BYTES: usize = 512 * KIB;
/// Lines are cut to this length, because the `robotstxt` crate miscounts the characters of a line
/// about twice as long, and can panic.
const LINE_BYTES: usize = 8 * KIB;

/// One `Allow` or `Disallow` line.
pub(super) struct Rule {
    pub allows: bool,
    pub pattern: String,
    pub line: u32,
}

/// The rules for one or more user agents.
#[derive(Default)]
pub(super) struct Group {
    pub agents: Vec<String>,
    pub rules: Vec<Rule>,
}

/// A parsed robots.txt.
#[derive(Default)]
pub(super) struct RobotsTxt {
    pub groups: Vec<Group>,
    pub sitemaps: Vec<String>,
    pub line_count: usize,
    /// Each `Crawl-delay`, with the agents that stand directly above it. Unlike a rule, it does not end
    /// a group, so the group may go on to name agents that it is not meant for.
    delays: Vec<(Vec<String>, f64)>,
    /// The latest run of `User-agent` lines, and whether another line has followed it.
    latest_agents: (Vec<String>, bool),
}

/// The crawler's name in a user agent: "ExampleBot" in "ExampleBot/2.1", also when that follows
/// "compatible;" in a browser-like header.
pub(super) fn product_token(agent: &str) -> &str {
    let agent = agent.split_once("compatible;").map_or(agent, |(_, rest)| rest).trim();
    agent.split(['/', ' ', '\t', ';', '(', ')']).next().unwrap_or(agent)
}

/// Gives each octet one spelling, so that `%7E` equals `~` while `%2F` still differs from `/`.
fn normalised(text: &str) -> String {
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'/').add(b'?').add(b'%');
    let pieces = text.split_inclusive(['/', '?']).map(|piece| {
        let name = piece.trim_end_matches(['/', '?']);
        let octets: Vec<u8> = percent_decode_str(name).collect();
        format!("{}{}", percent_encode(&octets, ESCAPED), &piece[name.len()..])
    });
    pieces.collect()
}

impl Rule {
    /// How specific the rule is, if it covers the normalised `path`.
    fn matches(&self, path: &str) -> Option<usize> {
        let anchored = self.pattern.strip_suffix('$');
        let mut literals: Vec<_> =
            anchored.unwrap_or(&self.pattern).split('*').map(normalised).collect();
        let length = literals.iter().map(|literal| literal.len() + 1).sum::<usize>();
        let mut rest = path.strip_prefix(&literals.remove(0))?;
        if anchored.is_some() {
            rest = match literals.pop() {
                Some(last) => rest.strip_suffix(&last)?,
                None => rest.is_empty().then_some(rest)?,
            };
        }
        literals.iter().try_fold(rest, |rest, literal| Some(rest.split_once(literal)?.1))?;
        (!self.pattern.is_empty()).then_some(length + usize::from(anchored.is_some()))
    }
}

impl RobotsTxt {
    /// Parses the response. The result is empty unless the status is a success.
    pub fn of(response: &Response) -> Self {
        if !response.status.is_success() {
            return Self::default();
        }
        let text = response.text().replace("\r\n", "\n");
        let mut lines: Vec<_> = text.split_terminator(['\n', '\r']).collect();
        if response.truncated {
            // Drop the last line, because a rule that was cut short would match more paths than the
            // whole rule.
            lines.pop();
        }
        lines.iter_mut().for_each(|line| *line = &line[..line.floor_char_boundary(LINE_BYTES)]);
        let mut robots = Self { line_count: lines.len(), ..Self::default() };
        parse_robotstxt(&lines.join("\n"), &mut robots);
        robots
    }

    /// Every group that names the agent, or else every group for `*`.
    fn groups_for(&self, token: &str) -> Vec<&Group> {
        let naming = |token: &str| -> Vec<_> {
            let names = |agent: &String| product_token(agent).eq_ignore_ascii_case(token);
            self.groups.iter().filter(|group| group.agents.iter().any(names)).collect()
        };
        Some(naming(token)).filter(|own| !own.is_empty()).unwrap_or_else(|| naming("*"))
    }

    /// The delay for the agent, or for `*` if no group names the agent.
    pub fn crawl_delay(&self, token: &str) -> Option<f64> {
        let names = |agents: &[String], token| {
            agents.iter().any(|it| product_token(it).eq_ignore_ascii_case(token))
        };
        let token = if self.groups.iter().any(|it| names(&it.agents, token)) { token } else { "*" };
        self.delays.iter().find(|(agents, _)| names(agents, token)).map(|(_, delay)| *delay)
    }

    /// The rule that decides a path: the longest match, and in a tie the one that allows.
    pub fn deciding_rule(&self, token: &str, path: &str) -> Option<&Rule> {
        let path = normalised(path);
        let rules = self.groups_for(token).into_iter().flat_map(|group| &group.rules);
        let matching = rules.filter_map(|rule| Some((rule.matches(&path)?, rule)));
        matching.max_by_key(|(length, rule)| (*length, rule.allows)).map(|(_, rule)| rule)
    }

    fn add_rule(&mut self, allows: bool, line: u32, pattern: &str) {
        self.latest_agents.1 = true;
        if let Some(group) = self.groups.last_mut() {
            group.rules.push(Rule { allows, pattern: pattern.into(), line });
        }
    }
}

impl RobotsParseHandler for RobotsTxt {
    fn handle_robots_start(&mut self) {}

    fn handle_robots_end(&mut self) {}

    fn handle_user_agent(&mut self, _: u32, agent: &str) {
        if self.latest_agents.1 {
            self.latest_agents = Default::default();
        }
        self.latest_agents.0.push(agent.into());
        match self.groups.last_mut() {
            Some(group) if group.rules.is_empty() => group.agents.push(agent.into()),
            _ => self.groups.push(Group { agents: vec![agent.into()], ..Group::default() }),
        }
    }

    fn handle_allow(&mut self, line: u32, pattern: &str) {
        self.add_rule(true, line, pattern);
    }

    fn handle_disallow(&mut self, line: u32, pattern: &str) {
        self.add_rule(false, line, pattern);
    }

    fn handle_sitemap(&mut self, _: u32, url: &str) {
        self.sitemaps.extend((!url.is_empty()).then(|| url.into()));
    }

    fn handle_unknown_action(&mut self, _: u32, name: &str, value: &str) {
        if name.eq_ignore_ascii_case("crawl-delay") {
            let (agents, _) = std::mem::take(&mut self.latest_agents);
            let delay = value.parse().ok().filter(|delay| (0.0..1e9).contains(delay));
            self.delays.extend(delay.map(|delay| (agents, delay)));
        }
    }
}
