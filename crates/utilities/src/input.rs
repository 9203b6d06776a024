//! Arguments that utilities share, read as people and models type them.

use std::net::Ipv6Addr;
use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;
use url::Url;

use crate::CheckFailure;

/// The longest URL that is accepted as an argument or taken from a page.
pub(crate) const URL_BYTES: usize = 4096;

// The `timeout` argument, whose default in seconds is `DEFAULT`.
#[derive(Deserialize, JsonSchema)]
pub struct Timeout<const DEFAULT: u8 = 8> {
    /// Seconds for the whole check.
    #[serde(default = "seconds::<DEFAULT>")]
    #[schemars(range(min = 1, max = 15))]
    timeout: u8,
}

fn seconds<const SECONDS: u8>() -> u8 {
    SECONDS
}

impl<const DEFAULT: u8> Timeout<DEFAULT> {
    pub(crate) fn duration(&self) -> Duration {
        Duration::from_secs(self.timeout.clamp(1, 15).into())
    }
}

// The `url` and `timeout` arguments of a utility that contacts a server.
#[derive(Deserialize, JsonSchema)]
pub struct Target<const DEFAULT_TIMEOUT: u8 = 8> {
    /// A URL, or a bare domain or host:port.
    // It is marked as a secret, so that a signed URL is fetched as typed and not redacted first.
    // Results show it redacted.
    #[schemars(length(max = URL_BYTES), extend("x-secret" = true))]
    #[schemars(extend("x-aliases" = ["uri", "target", "link", "website", "domain", "host"]))]
    url: String,
    #[serde(flatten)]
    pub(crate) timeout: Timeout<DEFAULT_TIMEOUT>,
}

impl<const DEFAULT_TIMEOUT: u8> Target<DEFAULT_TIMEOUT> {
    pub(crate) fn url(&self) -> Result<Url, CheckFailure> {
        let refuse = |problem: &str| {
            CheckFailure::argument(
                "url",
                problem,
                "an http or https URL, or a domain like example.com",
            )
        };
        let mut url = parse_typed_url(&self.url).map_err(|problem| refuse(&problem))?;
        if !matches!(url.scheme(), "http" | "https") {
            return Err(refuse("has a scheme other than http or https"));
        }
        if !url.username().is_empty() || url.password().is_some() {
            return Err(refuse("holds a user name or password, and checks are made anonymously"));
        }
        url.set_fragment(None);
        Ok(url)
    }
}

/// Strips the quotes, angle brackets or backticks that a value was pasted in.
pub(crate) fn without_quotes(typed: &str) -> &str {
    typed.trim_matches(|c: char| c.is_whitespace() || "\"'`<>“”‘’".contains(c))
}

/// Parses a URL that may lack a scheme or be a Markdown link. The error completes a sentence that
/// starts with the argument's name.
pub(crate) fn parse_typed_url(typed: &str) -> Result<Url, String> {
    let text = without_quotes(typed);
    let markdown = text.strip_prefix('[').and_then(|link| link.strip_suffix(')')?.split_once("]("));
    let text = markdown.map_or(text, |(_, target)| target);
    let text = text.strip_prefix("//").unwrap_or(text);
    let parse = |text: &str| Url::parse(text).map_err(|error| format!("cannot be read ({error})"));
    let has_scheme = text.split_once(":/").is_some_and(|(start, _)| !start.contains(['/', '?']));
    let url = match text {
        "" => return Err("is empty".into()),
        _ if text.starts_with('/') => return Err("is a path with no host".into()),
        _ if has_scheme => parse(text)?,
        _ if text.parse::<Ipv6Addr>().is_ok() => parse(&format!("https://[{text}]"))?,
        _ => match parse(&format!("https://{text}"))? {
            secure if matches!(secure.port(), None | Some(8443)) => secure,
            // Whoever types host:3000 means a server without a certificate.
            _ => parse(&format!("http://{text}"))?,
        },
    };
    if url.as_str().len() > URL_BYTES {
        return Err(format!("is longer than {URL_BYTES} characters"));
    }
    Ok(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Result<Url, CheckFailure> {
        Target::<8> { url: typed.into(), timeout: Timeout { timeout: 8 } }.url()
    }

    #[test]
    fn a_url_is_read_as_it_was_meant() {
        for (typed, meant) in [
            (" Example.COM ", "https://example.com/"),
            ("<https://example.com/a#top>", "https://example.com/a"),
            ("`example.com/a?next=http://b`", "https://example.com/a?next=http://b"),
            ("[docs](HTTP://example.com/d)", "http://example.com/d"),
            ("//example.com", "https://example.com/"),
            ("example.com:443", "https://example.com/"),
            ("example.com:80", "http://example.com/"),
            ("localhost:3000/health", "http://localhost:3000/health"),
            ("“bücher.example”", "https://xn--bcher-kva.example/"),
            ("2001:db8::1", "https://[2001:db8::1]/"),
        ] {
            assert_eq!(read(typed).unwrap().as_str(), meant);
        }
    }

    #[test]
    fn a_refusal_names_the_argument_and_the_cause() {
        for (typed, cause) in [
            ("\"\"", "is empty"),
            ("/health", "no host"),
            ("ftp://example.com", "scheme"),
            ("example.com:99999", "port"),
            ("two words", "cannot be read"),
            ("https://me:hunter2@example.com", "password"),
        ] {
            let error = read(typed).unwrap_err().error;
            assert!(error.starts_with("url ") && error.contains(cause), "{error}");
            assert!(!error.contains("hunter2"));
        }
    }
}
