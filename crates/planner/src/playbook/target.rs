//! Finds the host or URL that an incident failed to reach.

use std::net::IpAddr;

/// Top-level domains. A name with no scheme is a host only if it ends in one, or `main.py` would be
/// a host.
#[rustfmt::skip]
const HOST_ENDINGS: [&str; 22] = [
    "com", "net", "org", "io", "dev", "ai", "app", "co", "cloud", "edu", "gov", "eu", "de", "uk",
    "br", "fr", "jp", "cn", "internal", "example", "test", "invalid",
];
/// Words that introduce a link to an error's documentation, which is not the target.
const DOCUMENTATION_WORDS: [&str; 6] = ["see", "visit", "here", "info", "information", "docs"];
const MAX_URL_BYTES: usize = 200;

/// A host and its URL. Both have a strict shape, and the URL has no query or password.
#[derive(Debug, PartialEq)]
pub(super) struct Target {
    pub host: String,
    pub url: String,
}

impl Target {
    /// The first target in `text`.
    pub fn find(text: &str) -> Option<Self> {
        let is_separator = |c: char| c.is_whitespace() || "\"'`<>(),;\\".contains(c);
        let mut previous = "";
        text.split(is_separator).filter(|word| !word.is_empty()).find_map(|word| {
            let word = word.trim_end_matches(['.', ':', '!', '?']);
            let before = std::mem::replace(&mut previous, word);
            Self::read(word)
                .filter(|_| !DOCUMENTATION_WORDS.iter().any(|to| before.eq_ignore_ascii_case(to)))
        })
    }

    fn read(word: &str) -> Option<Self> {
        let (scheme, rest) = word.split_once("://").unwrap_or(("", word));
        let rest = rest.split(['?', '#']).next()?;
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let has_scheme = !scheme.is_empty();
        let address = if has_scheme {
            authority.rsplit('@').next()?
        } else {
            authority.rsplit('=').next()?
        };
        let (host, port) = address.split_once(':').unwrap_or((address, "443"));
        let is_of = |text: &str, marks: &str| {
            text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
        };
        let is_host =
            has_scheme || host.rsplit_once('.').is_some_and(|(_, end)| HOST_ENDINGS.contains(&end));
        let scheme = if scheme.eq_ignore_ascii_case("http") { "http" } else { "https" };
        let url = format!("{scheme}://{address}{}", if is_of(path, "/-._~%") { path } else { "" });
        let is_valid = host.starts_with(|c: char| c.is_ascii_alphanumeric())
            && is_of(host, "-._")
            && port.parse::<u16>().is_ok();
        (is_host && is_valid && url.len() <= MAX_URL_BYTES)
            .then(|| Self { host: host.to_owned(), url })
    }

    /// Whether the host is on the agent's own network, so that the server cannot check it.
    pub fn is_local(&self) -> bool {
        match self.host.parse() {
            Ok(IpAddr::V4(ip)) => {
                ip.is_loopback() || ip.is_private() || ip.is_link_local() || ip.is_unspecified()
            }
            _ => !self.host.contains('.'),
        }
    }
}
