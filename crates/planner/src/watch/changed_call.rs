//! Compares a call that failed with the one that did its work again, and words the difference.

use delx_domain::Cause;
use delx_domain::text::{excerpt, is_in, words};

use super::changes::COMMAND_CHARS;
use super::paths::{file_name, is_same_path};
use super::purpose::Purpose;
use super::step::SeenFailure;
use super::task::Task;
use super::vocabulary::VOCABULARY;
use crate::keywords::has_word_starting_with;
use crate::reader::name_words;

/// The last words of the names of arguments that say whom or what a call is for.
const IDENTIFYING_ARGUMENTS: &str =
    "account customer deal email id invoice order recipient ticket to user";

/// One thing that was done: a command, or a change to the call itself.
#[derive(Clone, Debug)]
pub(super) struct Measure {
    pub text: String,
    /// What stays the same when it is done again.
    pub identity: String,
}

/// How the call itself was changed, unless only in what it shows or in how much it checks. Agents
/// put `cd` before many commands, so another folder counts only when nothing else was changed.
pub(super) fn changed_call(
    failure: &SeenFailure,
    failed: &Task,
    next: &Task,
    has_other_changes: bool,
) -> Option<Measure> {
    let differs = |from: &Task, to: &Task| {
        let is_material = |option: &&String| {
            let options = &VOCABULARY.options;
            let selects_tests = to.purpose == Purpose::Test && options.filter.has(option);
            !selects_tests && !options.display.has(option)
        };
        let options =
            to.options.iter().filter(|(name, value)| from.options.get(*name) != Some(value));
        Vec::from_iter(options.map(|(name, _)| name).filter(is_material).cloned())
    };
    let mut differences = differs(failed, next);
    if !failed.is_shell {
        // What an editor or a reader was given says nothing about the next file.
        let is_telling = failed.operands.is_empty() && failed.purpose != Purpose::Edit;
        // With nothing in common, or after "already done", the call was for something else.
        let is_same_errand = !has_word_starting_with(&failure.outline.headline, "already")
            && (next.options.len() == 1 && failure.outline.cause == Cause::InvalidRequest
                || failed
                    .options
                    .iter()
                    .any(|(name, value)| next.options.get(name) == Some(value)));
        // So it was with another customer or order, unless the error finds fault with that argument.
        let names_another = differences.iter().any(|name| {
            let said = name_words(name);
            let is_blamed = failure.outline.cause == Cause::InvalidRequest
                && said.iter().all(|word| has_word_starting_with(&failure.outline.headline, word));
            said.last().is_some_and(|last| is_in(IDENTIFYING_ARGUMENTS, last))
                && failed.options.contains_key(name)
                && !is_blamed
        });
        let describe = |name: &String| match failed.options.contains_key(name) {
            true => format!("another `{name}`"),
            false => format!("`{name}` added"),
        };
        let changed = Vec::from_iter(differences.iter().map(describe)).join(" and ");
        let is_a_fix = is_telling
            && is_same_errand
            && !names_another
            && !changed.is_empty()
            && !failure.is_transient();
        return is_a_fix.then(|| Measure {
            text: format!("called `{}` with {changed}", next.name),
            identity: format!("{} with {}", next.name, differences.join(" ")),
        });
    }
    let is_other_runner = failed.runner != next.runner;
    // How one file was read says nothing about the next, but an option that a service needs does.
    let needed_an_option =
        !differences.is_empty() && (failed.name.contains(' ') || failed.name == "curl");
    if failed.purpose == Purpose::Read
        && !needed_an_option
        && !failure.lacks_runner_of(failed)
        && failed.settings == next.settings
    {
        return None;
    }
    let new_settings = next.settings.difference(&failed.settings);
    differences.extend(new_settings.filter_map(|it| it.split('=').next()).map(str::to_owned));
    let moved_to = next.folder.as_ref().filter(|folder| {
        failure.is_about_surroundings()
            && !failed.folder.as_ref().is_some_and(|it| is_same_path(it, folder))
    });
    if is_other_runner {
        // Its options are those of another program, and are no part of the change.
        differences.retain(|it| !it.starts_with('-'));
        differences.push(Vec::from_iter(words(&next.runner)).join(" "));
    } else {
        let dropped = differs(next, failed).into_iter().filter(|it| !next.options.contains_key(it));
        differences.extend(dropped.map(|option| format!("without {option}")));
        let is_new = |it: &&String| !failed.operands.iter().any(|before| is_same_path(before, it));
        differences.extend(
            next.operands
                .iter()
                .filter(|_| {
                    !next.purpose.is_check() || failure.outline.cause == Cause::InvalidRequest
                })
                .filter(is_new)
                .cloned(),
        );
    }
    if differences.is_empty() && !has_other_changes {
        differences.extend(moved_to.map(|folder| format!("in {}", file_name(folder))));
    }
    let folder = moved_to.map(|folder| format!("cd {folder} && ")).unwrap_or_default();
    // An inline script is of no use to the next run, but what ran it is.
    let shown =
        if next.purpose == Purpose::Opaque && is_other_runner { &next.runner } else { &next.text };
    let command = excerpt(&format!("{folder}{shown}"), COMMAND_CHARS);
    (!differences.is_empty()).then(|| Measure {
        text: match is_other_runner {
            true => format!("ran `{command}` instead of `{}`", excerpt(&failed.runner, 60)),
            false => format!("ran it as `{command}`"),
        },
        identity: format!("changed {}", differences.join(" ")),
    })
}
