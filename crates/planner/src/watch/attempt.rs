//! Picks out what an agent did about a failure, and words it.

use delx_domain::ActionId;
use delx_domain::Cause;
use delx_domain::event::{Attempt, AttemptKind, Wording};

use super::changed_call::{Measure, changed_call};
use super::changes::Change;
use super::paths::file_name;
use super::purpose::Purpose;
use super::step::SeenFailure;
use super::task::Task;
use crate::approval::needs_approval;
use crate::keywords::has_word_starting_with;
use crate::reader::name_words;

const MAX_COMMANDS: usize = 3;
const MAX_FILES: usize = 4;
/// Prefixes of words with which a checker complains of what a formatter mends.
const FORMATTING: &str =
    "fixable fmt format gci gofmt gofumpt goimports prettier reformat sorted style";

/// Prefixes of words in the name of a tool that puts something right.
const REMEDIES: &str = "auth clear connect enable grant init install login navigate reauth reconnect refresh \
                        release reload renew reset restart rotate signin start unlock";

/// What an agent did between a failure and the next run of its operation.
#[derive(Clone, Debug, Default)]
pub struct Tried {
    measures: Vec<Measure>,
    files: Vec<String>,
}

impl Tried {
    /// What can have had a part in how `next` ended, of the `changes` since `failed` ended in
    /// `failure`. A command that only reads is never among them, and a plain retry leaves none.
    pub(super) fn of(
        failure: &SeenFailure,
        changes: &[&Change],
        failed: &Task,
        next: &Task,
    ) -> Self {
        let with = |purpose| changes.iter().filter(move |change| change.purpose == purpose);
        let has_edits = with(Purpose::Edit).next().is_some();
        let is_in_the_code =
            has_edits && matches!(failure.outline.cause, Cause::CodeDefect | Cause::Unknown);
        let is_meant = |change: &&&Change| match change.purpose {
            // To put one's work aside mends no code.
            _ if change.identity.starts_with("git stash") => {
                !failed.purpose.is_check() && !failed.is_projects_own
            }
            Purpose::Prepare => true,
            Purpose::Tidy => {
                let is_with_setup = with(Purpose::Prepare).any(|it| it.step == change.step);
                !has_edits
                    || is_with_setup
                    || is_named_by(failure, change)
                    || names_what_is_missing(failure, change)
            }
            _ => false,
        };
        // A tool's refusal of its arguments is not mended by what runs beside it.
        let is_own_mistake = !failed.is_shell && failure.outline.cause == Cause::InvalidRequest;
        let mut commands =
            Vec::from_iter(changes.iter().filter(is_meant).filter(|_| !is_own_mistake));
        let supplies_it = |change: &&&Change| names_what_is_missing(failure, change);
        let is_supplied = commands.iter().any(supplies_it);
        let supplying =
            Vec::from_iter(commands.iter().copied().filter(|it| supplies_it(it)).map(|it| it.step));
        let clears_the_way =
            |it: &Change| it.purpose == Purpose::Tidy && supplying.contains(&it.step);
        commands.retain(|change| !is_supplied || supplies_it(change) || clears_the_way(change));
        let call = changed_call(failure, failed, next, has_edits || !commands.is_empty())
            .filter(|_| !is_in_the_code);
        if failure.lacks_runner_of(failed) && !failure.lacks_runner_of(next) {
            // Another runner was used, so getting the first was not what helped.
            commands.retain(|change| !supplies_it(change));
        }
        let is_unexplained = commands.is_empty() && call.is_none() && !has_edits;
        if is_unexplained && with(Purpose::Opaque).next().is_none() && !failure.is_transient() {
            let others =
                changes.iter().filter(|it| matches!(it.purpose, Purpose::Other | Purpose::Build));
            let others = others.filter(|it| it.is_shell == failed.is_shell && !is_own_mistake);
            commands.extend(others.filter(|it| it.is_shell || may_be_remedy(failure, failed, it)));
            // Among many, none can be told to be the one.
            commands.truncate(if commands.len() > 2 { 0 } else { 2 });
        }

        let mut measures = latest_distinct(commands.into_iter(), |it| &it.identity, MAX_COMMANDS)
            .map(|Change { text, identity, is_shell, .. }| Measure {
                text: format!("{} `{text}`", if *is_shell { "ran" } else { "called" }),
                identity: identity.clone(),
            })
            .collect::<Vec<_>>();
        measures.extend(call);
        let edits = with(Purpose::Edit).filter(|edit| !edit.text.is_empty());
        let edits = edits.filter(|_| failed.is_shell && (is_in_the_code || measures.is_empty()));
        let files = latest_distinct(edits, |it| &it.text, MAX_FILES).map(|it| it.text.clone());
        Self { files: files.collect(), measures }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.measures.is_empty() && self.files.is_empty()
    }

    pub fn has_commands(&self) -> bool {
        !self.measures.is_empty()
    }

    /// The attempt that gets the credit for a success. If a fix that is already `known` was among
    /// the commands, it is that one.
    pub fn credited(&self, known: &[ActionId]) -> Option<Attempt> {
        let whole = attempt(&self.measures, &self.files);
        let attempts = whole.iter().cloned().chain(self.single_attempts());
        attempts.into_iter().find(|attempt| known.contains(&attempt.action_id)).or(whole)
    }

    /// The attempts that are refuted when the failure comes back: each command, and a `known` fix
    /// that they make up together. Editing a file is never refuted, since the next edit may differ.
    pub fn refuted(&self, known: &[ActionId]) -> Vec<Attempt> {
        let whole = attempt(&self.measures, &[]).filter(|_| self.measures.len() > 1);
        self.single_attempts().chain(whole.filter(|it| known.contains(&it.action_id))).collect()
    }

    fn single_attempts(&self) -> impl Iterator<Item = Attempt> {
        self.measures.chunks(1).filter_map(|measure| attempt(measure, &[]))
    }
}

/// The last `limit` changes that differ by `key`, in the order in which they were made.
fn latest_distinct<'a>(
    changes: impl DoubleEndedIterator<Item = &'a &'a Change>,
    key: fn(&Change) -> &String,
    limit: usize,
) -> impl Iterator<Item = &'a Change> {
    let mut kept = Vec::<&Change>::new();
    for change in changes.rev() {
        if kept.len() < limit && kept.iter().all(|it| key(it) != key(change)) {
            kept.push(change);
        }
    }
    kept.into_iter().rev()
}

fn attempt(measures: &[Measure], files: &[String]) -> Option<Attempt> {
    let commands = Vec::from_iter(measures.iter().map(|it| it.text.as_str())).join(", then ");
    let edits = format!("edited {}", files.join(", "));
    let mut identity = Vec::from_iter(measures.iter().map(|it| it.identity.as_str()));
    let (kind, text) = match (measures, files) {
        ([], []) => return None,
        ([], _) => {
            identity.extend(files.iter().map(String::as_str).chain(["edited"]));
            (AttemptKind::Edits, edits)
        }
        (_, []) => (AttemptKind::Commands, commands.clone()),
        _ => (AttemptKind::Commands, format!("{edits}, and {commands}")),
    };
    identity.sort_unstable();
    // What was cut from a command may be the risky part.
    let is_cut = commands.contains('…');
    Some(Attempt {
        action_id: ActionId::of_wording(&identity.join(" ")),
        kind,
        wording: Wording { text, needs_approval: is_cut || needs_approval(&commands) },
    })
}

/// Whether a call of another tool may have been meant for this failure. An agent with many tools
/// mostly gets on with other work.
fn may_be_remedy(failure: &SeenFailure, failed: &Task, change: &Change) -> bool {
    let words_of = |call: &str| name_words(call.split(' ').next().unwrap_or_default());
    let (said, failed) = (words_of(&change.text), words_of(&failed.name));
    let is_shared = |word: &String| {
        word.len() > 3
            && (failed.contains(word) || has_word_starting_with(&failure.outline.headline, word))
    };
    has_word_starting_with(&said.join(" "), REMEDIES) || said.iter().any(is_shared)
}

fn names_what_is_missing(failure: &SeenFailure, change: &Change) -> bool {
    let missing = failure.outline.missing.as_deref();
    missing.is_some_and(|name| change.identity.to_lowercase().contains(&name.to_lowercase()))
}

/// Whether the failure speaks of what `change` works on, or of formatting that it mends.
fn is_named_by(failure: &SeenFailure, change: &Change) -> bool {
    let headline = &failure.outline.headline;
    let is_formatter =
        has_word_starting_with(&change.text, &format!("{FORMATTING} black fix isort"));
    let mut operands = change.identity.split(' ').skip(1).map(file_name);
    match is_formatter {
        true => has_word_starting_with(headline, FORMATTING),
        false => operands.any(|operand| operand.len() > 3 && headline.contains(operand)),
    }
}

/// Whether a watched attempt, in the words that it is given here, ran a command of its own.
pub fn runs_a_command(wording: &str) -> bool {
    wording.starts_with("ran `")
}
