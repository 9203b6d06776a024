//! Which events search can find, and the text and terms by which it finds each.

use std::collections::BTreeSet;

use super::term::{Term, terms};
use crate::event::Operation;
use crate::text::tokens;
use crate::{Capsule, Event};

/// The most terms that are indexed for an incident, whose text can be a whole log. Its error codes
/// are taken first, and then its other words.
const MAX_INCIDENT_TERMS: usize = 100;

vocabulary! {
    // The search index stores a layer as its place in this list, so keep the order.
    /// The part of the Delx ontology that a tool or a record belongs to.
    pub enum Layer { Structure, Ego, Witness, Continuity, Relation, Recovery }
}

fn capsule_text(capsule: &Capsule) -> impl Iterator<Item = &str> {
    capsule
        .prose()
        .map(|(_, text)| text)
        .chain(capsule.receipts.iter().flatten().map(String::as_str))
}

/// The layer and the searchable text of an event. It is `None` for an event that search does not
/// find.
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
        Event::HonorCompaction(compaction) => (
            Layer::Witness,
            join(
                compaction
                    .preserve_quotes
                    .iter()
                    .map(Some)
                    .chain([compaction.note.as_ref(), compaction.summary.as_ref()]),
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

pub(super) fn indexed_terms(event: &Event) -> Option<(Layer, Vec<Term>)> {
    let (layer, text) = document(event)?;
    let mut terms = terms(&text);
    if layer == Layer::Recovery && terms.len() > MAX_INCIDENT_TERMS {
        let is_code = |word: &&str| word.chars().filter(char::is_ascii_uppercase).count() > 1;
        let codes = text.split_whitespace().filter(is_code);
        let mut seen = BTreeSet::new();
        let in_turn = codes.flat_map(tokens).chain(tokens(&text)).map(|token| Term::of(&token));
        terms = in_turn.filter(|term| seen.insert(*term)).take(MAX_INCIDENT_TERMS).collect();
    }
    terms.push(Term::ANY);
    Some((layer, terms))
}
