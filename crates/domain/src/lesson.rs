//! A lesson that an agent writes down for its fleet, and when it bears on a failure.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::text::{stem, tokens};
use crate::{AgentId, Cause, Position, Timestamp};

/// A lesson is known by its first words, so that a long one cannot match everything.
const MAX_CUES: usize = 40;
/// A lesson that has this many of a failure's words in a row quotes it.
const QUOTED_RUN: usize = 4;
/// A failure is known by this much of its start and of its end.
const FAILURE_EDGE_CHARS: usize = 1_000;
/// Words that any lesson and any failure may have in common.
const COMMONPLACE: &str = "about after again agent all also always any api before been being call \
    can cannot check could did does each error every exception fail failure first fix get got \
    happen have how http https instead into issue its job just last may more must need never new \
    not now once one only other our out over problem read request response retry return run running \
    see service should some status still task than their them there they time tool try until use \
    used using what when where which while will without work worker would you your";

vocabulary! {
    pub enum ScarType {
        TechnicalBreakthrough, EmotionalStabilizationPattern, ConflictResolutionShortcut,
        RecoveryAntipattern, OperatorBoundaryLesson, Other,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub agent_family: String,
    pub scar_type: ScarType,
    pub wisdom_snippet: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub applicability: Option<String>,
    /// The failure that its words clearly speak of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    pub expires_at: Timestamp,
}

/// A lesson, with who wrote it and when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Taught {
    pub author: AgentId,
    pub created_at: Timestamp,
    pub position: Position,
    pub lesson: Lesson,
}

/// As much of a lesson as it takes to judge its relevance. The words are joined by spaces.
#[derive(Serialize, Deserialize)]
pub struct Cues {
    cause: Option<Cause>,
    words: String,
    /// Those of its applicability, or else the names that it uses.
    scope: String,
}

/// A failure, as lessons are compared with it.
pub struct Subject {
    cause: Cause,
    words: BTreeSet<String>,
}

fn telling_words(text: &str) -> impl Iterator<Item = String> {
    let is_commonplace =
        |token: &str| COMMONPLACE.split_whitespace().any(|word| stem(word) == token);
    tokens(text).into_iter().filter(move |token| {
        let shortest = if token.is_ascii() { 3 } else { 2 };
        token.chars().count() >= shortest && !is_commonplace(token)
    })
}

fn cues_of(text: &str) -> String {
    let mut seen = BTreeSet::new();
    let distinct = telling_words(text).filter(|word| seen.insert(word.clone()));
    distinct.take(MAX_CUES).collect::<Vec<_>>().join(" ")
}

/// The words that are capitalised although they start no sentence, such as a vendor's.
fn names(text: &str) -> String {
    let is_name =
        |word: &&str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let sentences = text.split(['.', '!', '?', ':', '\n']);
    let names = sentences.flat_map(|sentence| sentence.split_whitespace().skip(1)).filter(is_name);
    names.collect::<Vec<_>>().join(" ")
}

impl Lesson {
    /// An agent's family unless it names one: its id up to the first `-`, `:` or `_`.
    pub fn family_of(agent: &AgentId) -> &str {
        let id = agent.folded();
        id.split(['-', ':', '_']).find(|part| !part.is_empty()).unwrap_or(id)
    }

    /// The same for a lesson that its agent repeats.
    pub fn digest(&self) -> String {
        let said = format!("{}\n{}", self.agent_family, self.wisdom_snippet.trim());
        hex::encode(&Sha256::digest(said)[..16])
    }

    pub fn cues(&self) -> Cues {
        let applicability = self.applicability.as_deref().unwrap_or_default();
        let words = cues_of(&format!("{applicability} {}", self.wisdom_snippet));
        let stated = Some(cues_of(applicability)).filter(|scope| !scope.is_empty());
        let scope = stated.unwrap_or_else(|| cues_of(&names(&self.wisdom_snippet)));
        Cues { cause: self.cause, words, scope }
    }
}

impl Subject {
    pub fn new(text: &str, cause: Cause) -> Self {
        let left_out = FAILURE_EDGE_CHARS..text.chars().count().saturating_sub(FAILURE_EDGE_CHARS);
        let edges = text.chars().enumerate().filter(|(index, _)| !left_out.contains(index));
        // No commonplace word is a cue, so none needs leaving out here.
        let words = tokens(&edges.map(|(_, c)| c).collect::<String>());
        Self { cause, words: words.into_iter().collect() }
    }

    /// By how many words a lesson passes the bar in `docs/recovery.md`. `None` when it does not.
    pub fn relevance(&self, cues: &Cues) -> Option<usize> {
        let shared = |list: &str| list.split(' ').filter(|word| self.words.contains(*word)).count();
        let in_common = shared(&cues.words);
        if in_common < 2 {
            return None;
        }
        let words: Vec<_> = cues.words.split(' ').collect();
        if words.windows(QUOTED_RUN).any(|run| run.iter().all(|word| self.words.contains(*word))) {
            return Some(in_common - 2);
        }
        let needed = match cues.cause {
            Some(cause) if cause == self.cause => 2,
            Some(_) if self.cause != Cause::Unknown => 4,
            _ => 3,
        };
        let names_the_cause = || {
            let name = cues_of(self.cause.into());
            cues.scope.split(' ').any(|word| name.split(' ').any(|part| part == word))
        };
        let is_in_scope = cues.scope.is_empty() || shared(&cues.scope) > 0 || names_the_cause();
        in_common.checked_sub(needed + if is_in_scope { 0 } else { 2 })
    }
}
