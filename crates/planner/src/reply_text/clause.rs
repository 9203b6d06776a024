//! What one clause of a peer's reply says of the last action.
//!
//! A wrong success closes an incident and teaches a wrong fix, so a clause says that it went well only
//! if every word of it is accounted for.

use delx_domain::Outcome;
use delx_domain::text::{is_in, words};

const GOOD: &str = "200 cleared fixed fixes green helped helps passed passes passing recovered resolved \
                    solved succeeded succeeds success successful successfully through trick worked works";
/// These say that it went well only beside "now", "again", "back" or "all".
const WEAKLY_GOOD: &str = "fine good ok up working";
/// These say that it did not go well when they are denied.
const HOPED_FOR: &str =
    "better change clear difference effect fix help luck pass resolve solve succeed work";
const BAD: &str = "broke broken error errors fail failed failing fails failure failures happened happening \
                   persists times timing unsuccessful worse";
const ENDED: &str = "away disappeared gone";
const NEGATIONS: &str = "cannot didnt doesnt far hardly hasnt isnt neither never no none nor not nothing \
                         stopped t without wont";
const IN_PART: &str = "almost better half intermittently mostly partial partially partly some sometimes \
                       somewhat";
/// Words of a wish, a plan, a condition or a doubt.
const HEDGES: &str = "assume check checking could hope hopefully if let ll may maybe might need once \
                      perhaps please probably should sure think thought unless until whether will wish would";
/// Words by which a clause refers to what went before.
const BACK_REFERENCES: &str = "again either it same still that this too";
/// Words that name nothing in particular.
const FILLER: &str = "a action advice again all already an anymore as at attempt back been both call charm \
                      completed did didn do does doesn done either everything expected first for from get gets \
                      getting got great had has hasn have i indeed is isn issue it just like longer lot m made me \
                      more much now of oh on one option outcome perfect perfectly problem re request result retry s same \
                      second seeing so sorry step still suggestion thank thanks that the there thing this though time to \
                      too unfortunately ve very was we well went yeah yep yes you your";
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
    /// It tells what its sender did.
    Action,
    /// A bare "no", which takes back a success before it.
    Denial,
    /// Thanks, or a word on what comes next.
    Aside,
    Other,
}

/// The clauses of a message, without its questions.
pub(super) fn clauses(message: &str) -> Vec<Clause> {
    let mut found = Vec::new();
    let mut clause = Vec::new();
    for token in message.split_inclusive(char::is_whitespace) {
        let said = Vec::from_iter(words(token));
        let is_conjunction = matches!(&said[..], [only] if is_in("and but however then", only));
        let is_break = said.is_empty() || token.ends_with('\n');
        if !is_conjunction {
            clause.extend(said);
        }
        if token.trim_end().ends_with('?') {
            clause.clear();
        } else if is_conjunction
            || is_break
            || token.trim_end().ends_with(['.', ',', ';', ':', '!'])
        {
            found.extend((!clause.is_empty()).then(|| Clause::of(&clause)));
            clause.clear();
        }
    }
    found.extend((!clause.is_empty()).then(|| Clause::of(&clause)));
    found
}

fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_in(list, word))
}

fn own_words(words: &[String]) -> Vec<String> {
    let known = [GOOD, WEAKLY_GOOD, HOPED_FOR, BAD, ENDED, NEGATIONS, IN_PART, FILLER];
    words.iter().filter(|word| !known.iter().any(|list| is_in(list, word))).cloned().collect()
}

impl Clause {
    fn of(words: &[String]) -> Self {
        let own = own_words(words);
        let is_judged = [GOOD, WEAKLY_GOOD, BAD, ENDED].iter().any(|list| has(words, list));
        if has(words, HEDGES) {
            return if is_judged { Self::Other } else { Self::Aside };
        }
        let is_denied = has(words, NEGATIONS);
        let is_back = has(words, "either same still too");
        let verdict = |outcome, subject| Self::Verdict { outcome, subject, names_an_action: false };
        let unless_referred = || if has(words, BACK_REFERENCES) { Vec::new() } else { own.clone() };
        let is_over = has(words, ENDED) != is_denied && (has(words, BAD) || has(words, ENDED));
        let is_good =
            has(words, GOOD) || has(words, WEAKLY_GOOD) && has(words, "again all back now");
        let quotes_a_code = own.iter().any(|word| word.starts_with(['4', '5']));
        match () {
            () if matches!(words, [only] if is_in("false no nope", only)) => Self::Denial,
            () if has(words, IN_PART)
                && !is_denied
                && (is_good || own.is_empty() && words.len() < 4) =>
            {
                verdict(Outcome::Partial, unless_referred())
            }
            () if is_denied
                && [GOOD, WEAKLY_GOOD, HOPED_FOR, ENDED].iter().any(|it| has(words, it)) =>
            {
                verdict(Outcome::Failure, unless_referred())
            }
            () if is_back && !is_over && (has(words, BAD) || quotes_a_code) => {
                verdict(Outcome::Failure, Vec::new())
            }
            () if has(words, BAD) && !is_over && own.is_empty() => match has(words, "again that") {
                true => verdict(Outcome::Failure, Vec::new()),
                false => Self::Label,
            },
            () if (is_good || is_over) && !is_back => Self::of_success(words),
            () if is_past_action(words) => Self::Action,
            () if own.is_empty() && !is_denied => Self::Aside,
            () => Self::Other,
        }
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
        let opens_with_means =
            before.first().is_some_and(|it| it.ends_with("ing") && subject.contains(it))
                && (mends || after.first().is_some_and(|verb| is_in("helped worked", verb)))
                && !before.last().is_some_and(|word| is_in("it that this", word));
        if opens_with_means {
            subject.clear();
        }
        // In "that fixed the timeout" they name what is over. In "it worked yesterday" they limit it.
        let names_its_object = mends && after.get(1).is_some_and(|word| word == "the");
        if !rest.is_empty() && !names_its_object {
            return if is_past_action(words) { Self::Action } else { Self::Other };
        }
        subject.extend(rest);
        let is_count = subject.iter().any(|word| word.len() < 3 && word.parse::<u8>().is_ok());
        if is_count || subject.len() > MAX_SUBJECT_WORDS {
            return Self::Other;
        }
        let names_an_action = opens_with_means || means_at.is_some();
        Self::Verdict { outcome: Outcome::Success, subject, names_an_action }
    }
}

/// Whether a clause opens with a verb in the past, with or without "I".
fn is_past_action(words: &[String]) -> bool {
    let verb = words.iter().find(|word| !is_in("also have i just ve we", word));
    verb.is_some_and(|verb| {
        verb.ends_with("ed") && !is_in(BAD, verb) && !is_in("crashed died timed worked", verb)
            || is_in("made put ran rebuilt reran reset sent set took", verb)
            || verb == "re"
    })
}
