//! Settings that several commands share. Each is a flag and a variable, except that a secret is
//! only a variable, since flags show in the process list.

mod logging;
mod models;
mod oauth;
mod outbound;
mod prompts;
mod retention;
mod runbooks;
mod signing;
mod store;
mod utilities;
mod variables;

use std::net::IpAddr;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use ipnet::IpNet;
pub use logging::LogOptions;
pub use models::ModelOptions;
pub use oauth::OAuthOptions;
pub use outbound::OutboundOptions;
pub use prompts::KeepPrompts;
pub use retention::RetentionOptions;
pub use runbooks::RunbookOptions;
pub use signing::{PinnedKeys, SigningOptions};
pub use store::{FleetName, StoreOptions, finish_rebuild};
use strum::VariantArray;
pub use utilities::UtilityOptions;
pub use variables::{check_variable_names, ignore_blank_variables, unknown_variables};

/// An environment variable, unless it is unset or blank.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}

/// The credential for the server at `DELX_URL`.
pub fn server_key() -> Option<String> {
    variable("DELX_KEY").map(|key| key.trim().to_owned())
}

/// When a hook gives up, unless `DELX_HOOK_TIMEOUT_MS` says otherwise.
pub const DEFAULT_HOOK_TIMEOUT: Duration = Duration::from_millis(900);

/// Reads the value of `DELX_HOOK_TIMEOUT_MS`.
pub fn hook_timeout(milliseconds: Option<&str>) -> Result<Duration> {
    let Some(text) = milliseconds else { return Ok(DEFAULT_HOOK_TIMEOUT) };
    let number = text.trim().parse::<u32>();
    let problem = "DELX_HOOK_TIMEOUT_MS is not a whole number of milliseconds, and is ignored";
    Ok(Duration::from_millis(number.context(problem)?.into()))
}

/// Replaces a leading `~` with the home folder. A host's settings and a unit file have no shell to.
fn expand_home(path: PathBuf) -> Result<PathBuf> {
    let Ok(rest) = path.strip_prefix("~") else { return Ok(path) };
    Ok(std::env::home_dir().context("there is no home folder for ~ to stand for")?.join(rest))
}

/// The parser of every setting that names a file or a folder.
fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(expand_home)
}

/// Parses one of a fixed set of words, in any case.
pub fn word<T: FromStr + VariantArray + ToString>(text: &str) -> Result<T> {
    let allowed = || T::VARIANTS.iter().map(T::to_string).collect::<Vec<_>>().join(", ");
    text.trim().to_lowercase().parse().ok().with_context(|| format!("choose one of: {}", allowed()))
}

fn network(text: &str) -> Result<IpNet> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .context("not an address or a CIDR")
}

/// Checks a server's URL, and drops any trailing slash.
pub fn base_url(text: &str) -> Result<String> {
    let url = text.trim().trim_end_matches('/');
    let rest = url.strip_prefix("https://").or(url.strip_prefix("http://"));
    let is_bare = rest.is_some_and(|rest| !rest.contains(['?', '#', '@', ' ']));
    ensure!(is_bare, "write it as https://host, with an optional port and path");
    Ok(url.to_owned())
}

/// A comma-separated list of networks. It is parsed as one value, so that a blank variable or a
/// trailing comma is no error.
#[derive(Clone)]
pub struct Networks(Vec<IpNet>);

impl Networks {
    pub fn joined(lists: &[Self]) -> Vec<IpNet> {
        lists.iter().flat_map(|list| &list.0).copied().collect()
    }
}

pub fn networks(text: &str) -> Result<Networks> {
    let each = text.split(',').filter(|part| !part.trim().is_empty()).map(network);
    each.collect::<Result<_>>().map(Networks)
}
