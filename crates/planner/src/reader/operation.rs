//! Classifies the operation that failed, above all by whether it is safe to repeat.

use delx_domain::event::Operation;
use delx_domain::text::words;

use super::command::Command;
use super::programs::{is_model_endpoint, is_query, is_read_verb};

/// Words by which the hosts' tools for running a command are known.
#[rustfmt::skip]
const SHELL_WORDS: [&str; 9] =
    ["bash", "sh", "zsh", "shell", "terminal", "powershell", "exec", "command", "cli"];
/// Words that join a second action to a tool's name, as in `get_or_create_user`.
const CONJUNCTIONS: [&str; 3] = ["and", "or", "then"];
const WRITING_METHODS: [&str; 4] = ["POST", "PUT", "PATCH", "DELETE"];
/// Words by which a tool that calls a model is known.
const MODEL_WORDS: [&str; 6] =
    ["llm", "completion", "completions", "embed", "embedding", "embeddings"];

/// What is known of the effect of running an operation twice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RepeatSafety {
    /// The operation is a read, a model call, or declared idempotent.
    Safe,
    /// The operation only reads local files or state, so a repeat is safe but waiting changes
    /// nothing.
    LocalRead,
    /// The operation may have an effect.
    MayHaveEffect,
    /// The operation has several effects, so some may be done although the last was never sent.
    MayHaveEarlierEffects,
}

/// An operation, as either a shell command or a call of some other tool.
pub(crate) enum Invocation<'a> {
    Shell(Command<'a>),
    Tool { name: &'a str, target: Option<&'a str> },
}

/// The words of `mcp__shop__listOrders` that name the tool: "list" and "orders".
pub(crate) fn name_words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in name.rsplit("__").next().unwrap_or(name).chars() {
        let starts_word = letter.is_uppercase() && spaced.ends_with(char::is_lowercase);
        spaced.extend(starts_word.then_some(' ').into_iter().chain([letter]));
    }
    words(&spaced).collect()
}

/// Whether a tool's name says that it only reads, or only asks a model.
pub(crate) fn is_read_only_tool(name: &str) -> bool {
    let method = name.rsplit(['.', '/', ':']).next().unwrap_or(name);
    let (all, words) = (name_words(name), name_words(method));
    let is_among = |list: &[&str], word: &String| list.contains(&word.as_str());
    let reads = words.first().is_some_and(|verb| is_read_verb(verb))
        || words.last().is_some_and(|verb| is_among(&["search", "lookup", "fetch"], verb))
            && words.len() == 2
            && !is_among(&["save", "create", "delete", "add", "update"], &words[0]);
    (reads || all.iter().any(|word| is_among(&MODEL_WORDS, word)))
        && !words.iter().any(|word| is_among(&CONJUNCTIONS, word))
}

impl<'a> Invocation<'a> {
    pub fn of(operation: &'a Operation) -> Self {
        let name = operation.tool.as_str();
        let target = operation.command.as_deref().filter(|text| !text.trim().is_empty());
        let is_shell = |command: &&str| {
            command.split_whitespace().next() == Some(name)
                || name_words(name).iter().any(|word| SHELL_WORDS.contains(&word.as_str()))
        };
        match target.filter(is_shell) {
            Some(command) => Self::Shell(Command::parse(command)),
            None => Self::Tool { name, target },
        }
    }

    /// Whether the operation is safe to repeat. `shows_progress` says whether it printed anything
    /// of its own before it failed.
    pub fn repeat_safety(&self, idempotent: Option<bool>, shows_progress: bool) -> RepeatSafety {
        let is_safe = match *self {
            Self::Shell(ref command) => command.is_safe_to_repeat(),
            Self::Tool { name, target } => {
                let (name, target) = (name.trim(), target.unwrap_or_default().trim());
                let request = if target.is_empty() { name } else { target };
                let method = request.split(' ').next().unwrap_or_default().to_uppercase();
                let reads = is_read_only_tool(name)
                    || is_query(request)
                    || Command::parse(request).reaches_a_service()
                        && Command::parse(request).is_safe_to_repeat();
                is_model_endpoint(request) || reads && !WRITING_METHODS.contains(&method.as_str())
            }
        };
        match self {
            Self::Shell(command)
                if idempotent.is_none() && is_safe && !command.reaches_a_service() =>
            {
                RepeatSafety::LocalRead
            }
            _ if idempotent.unwrap_or(is_safe) => RepeatSafety::Safe,
            Self::Shell(command)
                if command.has_several_effects() || shows_progress && command.runs_a_script() =>
            {
                RepeatSafety::MayHaveEarlierEffects
            }
            _ => RepeatSafety::MayHaveEffect,
        }
    }

    /// The text that tells this operation from others, and stays the same from one attempt to the
    /// next.
    pub fn normalized(&self) -> String {
        match *self {
            Self::Shell(ref command) => command.normalized(),
            Self::Tool { name, target } => {
                let name = name.rsplit("__").next().unwrap_or(name);
                format!("{name} {}", target.unwrap_or_default())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tool_is_a_read_only_when_its_name_says_so() {
        for name in [
            "get_user",
            "mcp__shop__listOrders",
            "WebFetch",
            "web_search",
            "stripe.charges.retrieve",
            "chat.completions.create",
        ] {
            assert!(is_read_only_tool(name), "{name}");
        }
        for name in ["sell_shares", "add_to_list", "get_or_create_user", "mark_read", "getaway", ""]
        {
            assert!(!is_read_only_tool(name), "{name}");
        }
    }
}
