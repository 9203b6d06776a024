//! Decides whether it is safe to advise "wait, then do it again".
//!
//! A request that timed out, or whose connection broke, may have been carried out. No list of
//! dangerous verbs is ever complete, so `backoff` needs evidence that a repeat is harmless.

use delx_domain::{Cause, Retry};

use crate::reader::{Command, OutputKind, Reading, RepeatSafety, is_read_only_tool};
use crate::signals::lexicon::TermId;
use crate::signals::matches::{EngineTerms, Matches};
use crate::signals::words::Words;

/// The words of the failure's text, with the phrases found in them.
pub(super) struct SearchedText<'a> {
    pub words: &'a Words,
    pub matches: &'a Matches,
    pub engine_terms: &'a EngineTerms,
}

/// Corrects `proposed`, the retry class that the text suggests, by what is known of the operation.
pub(super) fn safe_retry_class(
    proposed: Retry,
    cause: Cause,
    reading: &Reading,
    searched: &SearchedText,
) -> Retry {
    let may_have_run =
        matches!(cause, Cause::Timeout | Cause::Network | Cause::UpstreamUnavailable);
    let says = |term| searched.says(term, &reading.evidence);
    let engine_terms = searched.engine_terms;
    let did_nothing = || {
        says(engine_terms.never_sent)
            || says(engine_terms.harmless)
            || cause == Cause::UpstreamUnavailable && says(engine_terms.turned_away)
    };
    match (proposed, reading.repeat_safety) {
        (Retry::NeverUnchanged, _) => proposed,
        // The words of a tool's name or URL, such as "invoice", say nothing against a known read.
        (Retry::VerifyFirst, Some(RepeatSafety::Safe))
            if may_have_run && !says(engine_terms.in_doubt) =>
        {
            Retry::Backoff
        }
        (Retry::VerifyFirst, _) => proposed,
        // What fails in a test or in a local read fails again, however long one waits.
        _ if reading.kind == OutputKind::TestRunner => Retry::NeverUnchanged,
        (_, Some(RepeatSafety::LocalRead)) if cause != Cause::LockContention => {
            Retry::NeverUnchanged
        }
        (_, Some(RepeatSafety::Safe | RepeatSafety::LocalRead)) => proposed,
        (_, Some(RepeatSafety::MayHaveEarlierEffects)) => Retry::VerifyFirst,
        (_, Some(RepeatSafety::MayHaveEffect)) => {
            let is_in_doubt = may_have_run || cause == Cause::MalformedOutput;
            // A mention of a model call is no evidence here: a script may have done anything before
            // that call.
            if is_in_doubt && !did_nothing() { Retry::VerifyFirst } else { proposed }
        }
        (_, None) if !may_have_run || did_nothing() => proposed,
        (_, None) => {
            let reads = named_operation_reads(&reading.evidence)
                .unwrap_or_else(|| says(engine_terms.model_call) || says(engine_terms.read));
            if reads { proposed } else { Retry::VerifyFirst }
        }
    }
}

impl SearchedText<'_> {
    /// Whether the term stands in `text` as words of its own, and not inside `add_to_list`.
    fn says(&self, term: TermId, text: &str) -> bool {
        self.matches.of(term).iter().any(|hit| {
            let start = self.words.list[hit.start].source.start;
            let is_code = self.words.list[hit.start..hit.end].len() > 1
                || text[start..].starts_with(char::is_uppercase);
            !self.matches.is_denied(hit) && (is_code || !text[..start].ends_with('_'))
        })
    }
}

/// Whether the operation that a report names is a read. `None` if it names no command or tool.
fn named_operation_reads(text: &str) -> Option<bool> {
    let mut commands = text.match_indices("curl -").chain(text.match_indices("curl http"));
    if let Some((start, _)) = commands.next() {
        let command = text[start..].split(['`', '\n']).next().unwrap_or_default();
        return Some(Command::parse(command).is_safe_to_repeat());
    }
    let is_tool_name = |word: &&str| {
        word.contains('_')
            && word
                .split('_')
                .all(|part| !part.is_empty() && part.bytes().all(|b| b.is_ascii_lowercase()))
    };
    let words = text.split(|c: char| c.is_whitespace() || "`'\"(),:;".contains(c));
    // Codes such as `server_error` have the same shape.
    let is_code =
        |name: &&str| ["error", "timeout", "exceeded", "_id"].iter().any(|it| name.contains(it));
    let mut names = words.map(|word| word.trim_end_matches('.')).filter(is_tool_name);
    names.find(|name| !is_code(name)).map(is_read_only_tool)
}
