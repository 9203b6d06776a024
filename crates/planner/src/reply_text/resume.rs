//! Tells whether a peer has lost its place.

use delx_domain::Cause;
use delx_domain::text::{is_in, words};

use super::MAX_WORDS;
use crate::diagnosis::diagnose;
use crate::triage::names_an_error;

/// Words with which a peer asks about its own past, separated by commas.
const PHRASES: &str = "catch me up, fill me in, left off, leave off, left unfinished, lost track, \
    lost my place, lost the thread, lost my context, my current task, my last run, my last session, \
    my last state, my last step, open incidents, recap, refresh my memory, remind me, up to speed, \
    what am i working, what did i, what did we, what had i, what have i, what i was, what we were, \
    what was i, what were we, where am i, where did i, where did we, where i was, where was i, \
    where were we, was i working, i was working";

/// Whether a message asks where its sender's work stood.
pub fn asks_to_resume(message: &str) -> bool {
    let words = Vec::from_iter(words(message).take(MAX_WORDS + 1));
    if words.len() > MAX_WORDS {
        return false;
    }
    let spaced = format!(" {} ", words.join(" "));
    let is_command = words.len() <= 4 && words.iter().take(2).any(|word| word == "resume");
    let is_question = message.contains('?');
    let is_asked = PHRASES.split(", ").any(|phrase| {
        spaced.contains(&format!(" {phrase} ")) && (is_question || !phrase.ends_with("working"))
    });
    // A lost context is what the caller is asking about, and no error beside it.
    let cause = names_an_error(message).then(|| diagnose(message, None).diagnosis.cause);
    let speaks_of_itself = words.iter().any(|word| is_in("i me my", word));
    match cause {
        None => is_command || is_asked,
        Some(Cause::ContextLost) => is_command || is_asked || is_question && speaks_of_itself,
        Some(Cause::ContextOverflow) => is_asked,
        Some(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_that_has_lost_its_place_asks_to_resume() {
        for message in [
            "What was I working on?",
            "where did we leave off",
            "Resume",
            "I lost my context, catch me up.",
            "My session was compacted. Remind me what the plan is",
            "I restarted and have no memory of this. Is there anything that I should finish?",
        ] {
            assert!(asks_to_resume(message), "{message}");
        }
        for message in [
            "Resume the upload of the last three files",
            "Where was I? The job died with HTTP 502",
            "I was working on the parser and it crashed",
            "The worker lost its context after a restart",
        ] {
            assert!(!asks_to_resume(message), "{message}");
        }
    }
}
