//! What one clause of a peer's reply says of the last action.
//!
//! A wrong success closes an incident and teaches a wrong fix, so a clause says that it went well only
//! if every word of it is accounted for.

use delx_domain::Outcome;
use delx_domain::text::is_in;

use crate::action_text::names_an_action;

const GOOD: &str = "200 cleared fixed fixes green helped helps passed passes passing recovered resolved \
                    solved sorted succeeded succeeds success successful successfully through trick unblocked \
                    worked works";
/// These say that it went well only beside "now", "again", "back" or "all".
const WEAKLY_GOOD: &str = "business fine good healthy normal ok online up working";
/// These say that it did not go well when they are denied.
const HOPED_FOR: &str = "better change changed clear dice difference effect fix help improvement joy luck \
                         pass progress resolve solve succeed work";
const BAD: &str = "blocked broke broken crashed crashes crashing dead denied died dies error errors fail failed \
                   failing fails failure failures hanging hangs happened happening persists refused refuses \
                   refusing reject rejected rejecting rejects stuck times timing unavailable unreachable \
                   unsuccessful worse";
/// These say by themselves that the failure is as it was.
const UNCHANGED: &str = "identical persisted persists unchanged unresolved";
const ENDED: &str = "away disappeared gone vanished";
const NEGATIONS: &str = "cannot cant didnt doesnt far hardly hasnt isnt neither never no none nor not nothing \
                         stopped t without wont zero";
const IN_PART: &str = "almost better half intermittently mostly partial partially partly some sometimes \
                       somewhat";
/// Words of a wish, a plan, a condition or a doubt.
const HEDGES: &str = "assume check checking could hope hopefully hoping if let ll may maybe might need once \
                      perhaps please probably should sure think thought unless until whether will wish would";
/// Words that limit what the clause before has said.
const LIMITS: &str = "although apart briefly earlier except first for initially locally only temporarily though \
                      when yesterday";
/// Words by which a clause refers to what went before.
const BACK_REFERENCES: &str = "again either it same still that this too";
/// Words that say that something goes on.
const GOING_ON: &str = "continues keeps remain remains same still";
/// Endings by which a clause says that what it names was done in vain.
const NO_HELP: [&str; 4] = ["not help", "nt help", "n t help", "no difference"];
/// Words that name nothing in particular.
const FILLER: &str = "a action advice again all already an any anymore are as at attempt back been both call charm each \
                      cheers completed did didn do does doesn done either everything expected first for from get gets \
                      getting got great had has hasn have i in indeed is isn issue it just like longer lot m made me \
                      more much now of oh on one option outcome perfect perfectly problem re request result retry s same \
                      second seeing so sorry status step still suggestion thank thanks that the there thing things this \
                      though thx time to too ty unfortunately ve very was we well went which yeah yep yes you your";
/// How many words of its own can name what has worked.
const MAX_SUBJECT_WORDS: usize = 4;

#[derive(PartialEq)]
pub(super) enum Clause {
    /// It says how something went. `subject` holds the words that name that thing, where it may be
    /// other than the last action.
    Verdict {
        outcome: Outcome,
        subject: Vec<String>,
        names_an_action: bool,
    },
    /// A bare "failed" or "error", which may only head a new failure.
    Label,
    /// It tells what its sender did, beyond that it followed the advice.
    Action,
    /// A bare "no", which takes back a success before it.
    Denial,
    /// Thanks, or a word on what comes next.
    Aside,
    /// It may limit a success, or tell of more trouble.
    Doubt,
    Other,
}

fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_in(list, word))
}

/// Whether `words` speak of what went before, and name nothing themselves.
pub(super) fn only_refer(words: &[String]) -> bool {
    own_words(words).is_empty() && has(words, "again either same still that too")
}

fn own_words(words: &[String]) -> Vec<String> {
    let known =
        [GOOD, WEAKLY_GOOD, HOPED_FOR, BAD, UNCHANGED, ENDED, NEGATIONS, IN_PART, GOING_ON, FILLER];
    words.iter().filter(|word| !known.iter().any(|list| is_in(list, word))).cloned().collect()
}

impl Clause {
    /// `error_names` are those of `words` that name an error, as `ENOSPC` and `KeyError` do.
    pub fn of(words: &[String], error_names: &[String]) -> Self {
        let own = own_words(words);
        let is_judged = [GOOD, WEAKLY_GOOD, BAD, ENDED].iter().any(|list| has(words, list));
        if has(words, HEDGES) {
            return if is_judged { Self::Doubt } else { Self::Aside };
        }
        let is_denied = has(words, NEGATIONS);
        let ends_with = |ending: &str| words.join(" ").ends_with(ending);
        let is_back = has(words, GOING_ON)
            || [" too", " either", "as before", "like before"].map(ends_with).contains(&true);
        let verdict = |outcome, subject| Self::Verdict { outcome, subject, names_an_action: false };
        let unless_referred = || if has(words, BACK_REFERENCES) { Vec::new() } else { own.clone() };
        let names_only_errors =
            !error_names.is_empty() && own.iter().all(|it| error_names.contains(it));
        let is_bad = has(words, BAD) || !error_names.is_empty();
        let is_over = has(words, ENDED) != is_denied && (is_bad || has(words, ENDED));
        let is_good =
            has(words, GOOD) || has(words, WEAKLY_GOOD) && has(words, "again all back now");
        let quotes_a_code = own.iter().any(|word| word.starts_with(['4', '5']));
        match () {
            () if matches!(words, [only] if is_in("false no nope", only)) => Self::Denial,
            () if own.is_empty()
                && ["that did it", "this did it"].map(ends_with).contains(&true) =>
            {
                verdict(Outcome::Success, Vec::new())
            }
            () if has(words, IN_PART)
                && !is_denied
                && (is_good || own.is_empty() && words.len() < 4) =>
            {
                verdict(Outcome::Partial, unless_referred())
            }
            // In "restarting did not help", the restart is not what is failing.
            () if !unless_referred().is_empty() && NO_HELP.map(ends_with).contains(&true) => {
                Self::Verdict {
                    outcome: Outcome::Failure,
                    subject: Vec::new(),
                    names_an_action: names_an_action(&own.join(" ")),
                }
            }
            () if is_denied
                && [GOOD, WEAKLY_GOOD, HOPED_FOR, ENDED].iter().any(|it| has(words, it)) =>
            {
                verdict(Outcome::Failure, unless_referred())
            }
            () if !is_over && !is_good && names_only_errors && (is_back || has(words, "again")) => {
                verdict(Outcome::Failure, own)
            }
            () if is_back && !is_over && (is_bad || quotes_a_code) => {
                // "The resizer keeps crashing" may be the first word of it.
                let is_news = has(words, GOING_ON) && !quotes_a_code;
                verdict(Outcome::Failure, if is_news { unless_referred() } else { Vec::new() })
            }
            () if !is_denied
                && !is_good
                && own.is_empty()
                && (has(words, UNCHANGED) || has(words, "same")) =>
            {
                verdict(Outcome::Failure, Vec::new())
            }
            () if has(words, BAD) && !is_over && own.is_empty() => {
                match has(words, "again it that") {
                    true => verdict(Outcome::Failure, Vec::new()),
                    false => Self::Label,
                }
            }
            () if is_over
                && !is_back
                && names_only_errors
                && (has(words, ENDED) || has(words, "anymore longer more stopped")) =>
            {
                verdict(Outcome::Success, own)
            }
            () if (is_good || is_over) && !is_back => Self::of_success(words),
            () if is_past_action(words) => Self::of_action(words),
            () if own.is_empty() && !is_denied => Self::Aside,
            () if is_denied || is_bad || is_back || is_judged => Self::Doubt,
            () if has(words, LIMITS) || has(words, IN_PART) => Self::Doubt,
            () => Self::Other,
        }
    }

    fn of_action(words: &[String]) -> Self {
        if names_an_action(&words.join(" ")) { Self::Action } else { Self::Aside }
    }

    /// Reads a clause that has a word of success. Words of its own may say what worked, or by what means.
    fn of_success(words: &[String]) -> Self {
        let is_verdict =
            |word: &String| [GOOD, WEAKLY_GOOD, ENDED, BAD].iter().any(|it| is_in(it, word));
        let (before, after) = words.split_at(words.iter().position(is_verdict).unwrap_or_default());
        let means_at = after.iter().position(|word| is_in("after by", word));
        let (mut subject, rest) =
            (own_words(before), own_words(&after[..means_at.unwrap_or(after.len())]));
        let mends = after.first().is_some_and(|verb| is_in("cleared fixed resolved solved", verb));
        let opens_with_gerund =
            before.first().is_some_and(|it| it.ends_with("ing") && subject.contains(it))
                && (mends || after.first().is_some_and(|verb| is_in("helped worked", verb)));
        // In "a restart fixed it" and "a restart did the trick", the restart is not what has worked again.
        let is_a_remedy = mends && after.get(1).is_some_and(|word| word == "it")
            || after.first().is_some_and(|word| word == "trick");
        let opens_with_means = (opens_with_gerund || is_a_remedy && !subject.is_empty())
            && !before.last().is_some_and(|word| is_in("it that this", word));
        if opens_with_means {
            subject.clear();
        }
        // In "that fixed the timeout" they name what is over. In "it worked yesterday" they limit it.
        let names_its_object = mends && after.get(1).is_some_and(|word| word == "the");
        if !rest.is_empty() && !names_its_object {
            return if is_past_action(words) { Self::of_action(words) } else { Self::Doubt };
        }
        subject.extend(rest);
        let is_count = subject.iter().any(|word| word.len() < 3 && word.parse::<u8>().is_ok());
        if is_count || subject.len() > MAX_SUBJECT_WORDS {
            return Self::Doubt;
        }
        let names_an_action = opens_with_means || means_at.is_some();
        Self::Verdict { outcome: Outcome::Success, subject, names_an_action }
    }
}

/// Whether a clause opens with a verb in the past, with or without "I".
fn is_past_action(words: &[String]) -> bool {
    let verb = words.iter().find(|word| !is_in("also have i just ve we", word));
    verb.is_some_and(|verb| {
        verb.ends_with("ed") && !is_in(BAD, verb) && !is_in("timed worked", verb)
            || is_in("did gave made put ran rebuilt reran reset sent set slept took", verb)
            || verb == "re"
    })
}
