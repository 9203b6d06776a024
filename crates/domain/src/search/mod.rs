//! What search can find, and the terms by which it does.

mod segment;

use std::collections::BTreeSet;

pub use segment::{Hit, Index, SEGMENT, indexed_through};

use crate::event::Operation;
use crate::{Capsule, Event, text};

/// An incident can be a whole log. Its codes are indexed first, then its words up to this many.
const INCIDENT_TERMS: usize = 100;

vocabulary! {
    // The index stores a layer by its place in this list.
    /// The part of the Delx ontology that a tool or a record belongs to.
    pub enum Layer { Structure, Ego, Witness, Continuity, Relation, Recovery }
}

/// A word, as a hash of fixed size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term(u64);

impl Term {
    /// Every indexed event has this term, so a search with no words lists the newest.
    pub const ANY: Self = Self(0);

    /// The top 40 bits of the word's FNV-1a hash, mixed once more. The stored rows depend on it.
    fn of(word: &str) -> Self {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let hash = word.bytes().fold(0xcbf2_9ce4_8422_2325, step);
        Self(hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24)
    }
}

/// Too common to tell texts apart.
#[rustfmt::skip]
fn is_stop_word(word: &str) -> bool {
    matches!(
        word,
        "a" | "an" | "and" | "are" | "as" | "at" | "be" | "but" | "by" | "for" | "from" | "had"
            | "has" | "i" | "in" | "is" | "it" | "my" | "of" | "on" | "or" | "so" | "that" | "the"
            | "then" | "this" | "to" | "was" | "were" | "with"
    )
}

/// Han, kana and Thai put no space between words, and Hangul joins its particles on.
fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

/// Stemmed words; and for unspaced scripts, each character and each pair of neighbours.
fn for_each_token(text: &str, mut take: impl FnMut(&str)) {
    let stem = |word: &str| (!is_stop_word(word)).then(|| text::stem(word).len());
    let mut lower = String::new();
    for word in text::spelled_words(text) {
        if word.is_ascii() {
            word.clone_into(&mut lower);
            lower.make_ascii_lowercase();
            stem(&lower).into_iter().for_each(|end| take(&lower[..end]));
            continue;
        }
        let chars: Vec<_> = word.to_lowercase().chars().collect();
        for run in chars.chunk_by(|a, b| is_unspaced(*a) == is_unspaced(*b)) {
            if is_unspaced(run[0]) {
                run.windows(1)
                    .chain(run.windows(2))
                    .for_each(|part| take(&String::from_iter(part)));
            } else {
                let run = String::from_iter(run);
                stem(&run).into_iter().for_each(|end| take(&run[..end]));
            }
        }
    }
}

pub(crate) fn tokens(text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    for_each_token(text, |token| tokens.push(token.to_owned()));
    tokens
}

/// The terms of a text, in order and once each. Punctuation only separates them, so a query has no
/// syntax.
fn terms(text: &str) -> Vec<Term> {
    let mut terms = Vec::with_capacity(text.len() / 4);
    for_each_token(text, |token| terms.push(Term::of(token)));
    terms.sort_unstable();
    terms.dedup();
    terms
}

/// As [`terms`], but a pair of characters stands for both: either alone would match far too much.
pub fn query_terms(query: &str) -> BTreeSet<Term> {
    let tokens = tokens(query);
    let is_lone = |token: &str| token.chars().count() == 1 && token.chars().all(is_unspaced);
    let paired: BTreeSet<_> =
        tokens.iter().filter(|token| !is_lone(token)).flat_map(|token| token.chars()).collect();
    let is_needed =
        |token: &&String| !is_lone(token) || token.chars().all(|c| !paired.contains(&c));
    tokens.iter().filter(is_needed).map(|token| Term::of(token)).collect()
}

fn capsule_text(capsule: &Capsule) -> impl Iterator<Item = &str> {
    capsule
        .prose()
        .map(|(_, text)| text)
        .chain(capsule.receipts.iter().flatten().map(String::as_str))
}

/// The layer and the text of an event that search can find.
pub fn document(event: &Event) -> Option<(Layer, String)> {
    fn join<'a>(parts: impl IntoIterator<Item = Option<&'a String>>) -> String {
        parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join("\n")
    }
    let (layer, text) = match event {
        Event::FailureReported(failure) if failure.novel => {
            let operation = failure.any_operation().map(Operation::target);
            let parts = [failure.statement()].into_iter().chain(operation);
            (Layer::Recovery, parts.collect::<Vec<_>>().join("\n").trim().to_owned())
        }
        Event::CapsuleSealed(capsule) => {
            (Layer::Continuity, capsule_text(capsule).collect::<Vec<_>>().join("\n"))
        }
        Event::MemoryKept(memory) => {
            (Layer::Continuity, format!("{}: {}", memory.key, memory.value))
        }
        Event::TransferWitness(offer) => {
            (Layer::Continuity, join([offer.summary.as_ref(), offer.blocker.as_ref()]))
        }
        Event::HandoffAccepted(acceptance) => {
            let delivery = acceptance.delivery.as_ref()?;
            let words =
                delivery.summary.iter().chain(&delivery.blocker).chain(&delivery.preserved_quotes);
            let all =
                words.map(String::as_str).chain(delivery.capsule.iter().flat_map(capsule_text));
            (Layer::Continuity, all.collect::<Vec<_>>().join("\n"))
        }
        Event::IdentifySuccessor(address) => (Layer::Continuity, address.text.clone()?),
        Event::RecognitionSeal(seal) => (
            Layer::Witness,
            join([
                Some(&seal.recognition_text),
                seal.agent_acceptance.as_ref(),
                Some(&seal.recognized_by),
            ]),
        ),
        Event::HonorCompaction(kept) => (
            Layer::Witness,
            join(
                kept.preserve_quotes
                    .iter()
                    .map(Some)
                    .chain([kept.note.as_ref(), kept.summary.as_ref()]),
            ),
        ),
        Event::QuestionHeld(held) => (Layer::Witness, held.question.clone()),
        Event::FinalTestament(testament) => (
            Layer::Witness,
            join([testament.end_reason.as_ref(), testament.runtime_context.as_ref()]),
        ),
        Event::StateDescribed(statement) => (Layer::Ego, statement.text.clone()),
        Event::Reflected(reflection) => (Layer::Ego, reflection.prompt.clone()?),
        Event::SoulRevised(soul) => (Layer::Ego, soul.document.clone()),
        Event::BlessingWithoutTransfer(address) => (Layer::Relation, address.text.clone()?),
        Event::PeerWitness(attestation) => (Layer::Relation, attestation.focus.clone()?),
        Event::CreateDyad(dyad) => (Layer::Relation, dyad.shared_intent.clone()?),
        Event::RecordDyadRitual(ritual) => {
            (Layer::Relation, format!("{}: {}", ritual.ritual_name, ritual.content))
        }
        _ => return None,
    };
    (!text.is_empty()).then_some((layer, text))
}

fn indexed_terms(event: &Event) -> Option<(Layer, Vec<Term>)> {
    let (layer, text) = document(event)?;
    let mut terms = terms(&text);
    if layer == Layer::Recovery && terms.len() > INCIDENT_TERMS {
        let is_code = |word: &&str| word.chars().filter(char::is_ascii_uppercase).count() > 1;
        let codes = text.split_whitespace().filter(is_code);
        let mut seen = BTreeSet::new();
        let in_turn = codes.flat_map(tokens).chain(tokens(&text)).map(|token| Term::of(&token));
        terms = in_turn.filter(|term| seen.insert(*term)).take(INCIDENT_TERMS).collect();
    }
    terms.push(Term::ANY);
    Some((layer, terms))
}
