//! Catching environment variables that are blank or misspelled, before they are read.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use clap::Command;
use delx_domain::text::{excerpt, quote};

const PREFIX: &str = "DELX_";

/// The variables that are no flag of any command.
const WITHOUT_A_FLAG: [&str; 9] = [
    "DATABASE_URL",
    "DELX_AGENT_ID",
    "DELX_KEEP_PROMPTS",
    "DELX_KEY",
    "DELX_LLM",
    "DELX_METRICS_TOKEN",
    "DELX_X402_CDP_KEY_ID",
    "DELX_X402_CDP_KEY_SECRET",
    "DELX_X402_FACILITATOR_TOKEN",
];

/// How the names begin that are not meant for delx: the Caddyfile's, the tests', and those that Kubernetes sets
/// for a service named delx.
const NOT_OURS: [&str; 4] = ["DELX_REPLICAS", "DELX_TEST_", "DELX_SERVICE_", "DELX_PORT_"];

/// Without one of these a command would quietly open its store to the wrong callers, or write to the
/// wrong store, so a near miss is an error.
const CRITICAL: [&str; 2] = ["DELX_ACCESS", "DELX_URL"];

/// Words that people add to those two names, as in `DELX_ACCESS_MODE` and `DELX_SERVER_URL`.
const QUALIFIERS: [&str; 7] = ["API", "BASE", "LEVEL", "MCP", "MODE", "REMOTE", "SERVER"];

/// A blank `DELX_ACCESS` is refused, and a blank `LLM_ALLOWED_TOOLS` allows every tool.
const MEANINGFUL_WHEN_BLANK: [&str; 2] = ["DELX_ACCESS", "LLM_ALLOWED_TOOLS"];

/// Makes every command treat a variable that is set but blank as unset.
pub fn ignore_blank_variables(command: Command) -> Command {
    command.mut_subcommands(ignore_blank_variables).mut_args(|argument| {
        let is_blank = argument.get_env().is_some_and(|name| {
            !MEANINGFUL_WHEN_BLANK.iter().any(|kept| name == *kept)
                && std::env::var(name).is_ok_and(|value| value.trim().is_empty())
        });
        if is_blank { argument.env(None) } else { argument }
    })
}

/// Returns a warning for each `DELX_*` variable that delx does not know. It fails if one is a near miss
/// of a critical variable that the `running` subcommand reads and that is not set.
pub fn check_variable_names(cli: &Command, running: &str) -> Result<Vec<String>> {
    let known = known_variables(cli);
    let read = cli.find_subcommand(running).map(variables_of).unwrap_or_default();
    let mut warnings = Vec::new();
    for name in unknown_variables(cli) {
        let upper = excerpt(&name, 80).to_uppercase();
        let critical = CRITICAL.into_iter().find(|meant| is_near_miss(&upper, meant));
        let meant = critical.unwrap_or_else(|| nearest(&upper, &known));
        let message = format!("{} is not a setting; did you mean {meant}?", quote(&name));
        if critical.is_some() && read.contains(&meant) && super::variable(meant).is_none() {
            bail!(message);
        }
        warnings.push(message);
    }
    Ok(warnings)
}

/// The `DELX_*` variables that are set, and that neither `command` nor any of its subcommands reads.
pub fn unknown_variables(command: &Command) -> Vec<String> {
    let known = known_variables(command);
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let is_unknown = |name: &String| {
        excerpt(name, 80).to_uppercase().starts_with(PREFIX)
            && !known.contains(name.as_str())
            && !NOT_OURS.iter().any(|start| name.starts_with(start))
    };
    names.filter(is_unknown).collect()
}

fn known_variables(command: &Command) -> BTreeSet<&str> {
    variables_of(command).into_iter().chain(WITHOUT_A_FLAG).collect()
}

fn variables_of(command: &Command) -> Vec<&str> {
    let own = command.get_arguments().filter_map(|argument| argument.get_env()?.to_str());
    own.chain(command.get_subcommands().flat_map(variables_of)).collect()
}

fn without_prefix(name: &str) -> &str {
    name.strip_prefix(PREFIX).unwrap_or(name)
}

/// A name without its prefix, its qualifiers and its underscores.
fn main_words(name: &str) -> String {
    without_prefix(name).split('_').filter(|word| !QUALIFIERS.contains(word)).collect()
}

/// Whether `name` is `meant` with a slip of the fingers, or with a word added that changes nothing, or
/// is such a word alone.
fn is_near_miss(name: &str, meant: &str) -> bool {
    let (words, meant) = (main_words(name), without_prefix(meant));
    if words.is_empty() {
        return meant == if name.ends_with("MODE") { "ACCESS" } else { "URL" };
    }
    strsim::damerau_levenshtein(&words, meant) <= meant.len() / 3
}

fn nearest<'a>(name: &str, known: &BTreeSet<&'a str>) -> &'a str {
    let likeness = |other: &str| {
        let (name, other) = (main_words(name), main_words(other));
        strsim::sorensen_dice(&name, &other) + strsim::jaro_winkler(&name, &other)
    };
    known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}
