//! The hash chain finds every edit, survives erasure, and keeps its documented format.

use delx_domain::chain::{ChainError, Head, StoredEvent};
use delx_domain::{EventType, Position, SessionId, StreamId, Timestamp};
use proptest::prelude::*;
use proptest::sample::Index;

/// Builds a chain, and returns the head before its first event, its events, and the head after its
/// last.
fn chain(payloads: Vec<String>) -> (Head, Vec<StoredEvent>, Head) {
    let start = Head::empty(StreamId::random(), "Agent".parse().unwrap());
    let mut head = start.clone();
    let session = Some(SessionId::random());
    let append = |text| head.append(EventType::StateDescribed, session, Timestamp::now(), text);
    let events = payloads.into_iter().map(append).collect();
    (start, events, head)
}

fn verify(mut head: Head, events: &[StoredEvent]) -> Result<Head, ChainError> {
    events.iter().try_for_each(|stored| head.verify_next(stored))?;
    Ok(head)
}

fn payloads() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(any::<String>(), 2..12)
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_chain_verifies_whichever_payloads_are_erased(payloads in payloads(), erased: u16) {
        let (start, mut events, end) = chain(payloads);
        for (index, stored) in events.iter_mut().enumerate() {
            stored.payload.take_if(|_| erased >> index & 1 == 1);
        }
        prop_assert_eq!(verify(start, &events), Ok(end));
    }

    #[test]
    fn any_edit_is_found_at_its_position(payloads in payloads(), at: Index, field in 0..9) {
        let (start, mut events, _) = chain(payloads);
        let stored = at.get_mut(&mut events);
        let position = stored.header.position;
        let expected: fn(Position) -> ChainError = match field {
            0 => { stored.payload.as_mut().unwrap().text.push(' '); ChainError::Payload }
            1 => { stored.payload.as_mut().unwrap().salt[0] ^= 1; ChainError::Payload }
            2 => { stored.payload = None; stored.digest[0] ^= 1; ChainError::Hash }
            3 => { stored.header.at = Timestamp::from_millis(1); ChainError::Hash }
            4 => { stored.header.session = None; ChainError::Hash }
            5 => { stored.header.event_type = EventType::FeedbackGiven; ChainError::Hash }
            6 => { stored.header.format += 1; ChainError::Hash }
            7 => { stored.header.agent = "other".parse().unwrap(); ChainError::Foreign }
            _ => { stored.header.stream = StreamId::random(); ChainError::Foreign }
        };
        prop_assert_eq!(verify(start, &events), Err(expected(position)));
    }

    #[test]
    fn a_dropped_or_moved_event_is_found(payloads in payloads(), at: Index, drop: bool) {
        let (start, mut events, _) = chain(payloads);
        let index = at.index(events.len() - 1);
        let position = events[index].header.position;
        if drop { events.remove(index); } else { events.swap(index, index + 1); }
        prop_assert_eq!(verify(start, &events), Err(ChainError::Missing(position)));
    }
}

/// The expected values come from Python's hashlib, following `docs/record.md`.
#[test]
fn the_documented_format_is_the_one_in_use() {
    let stream = "00000000-0000-4000-8000-000000000001".parse().unwrap();
    let start = Head::empty(stream, "Agent".parse().unwrap());
    let at = Timestamp::from_millis(1_000);
    let mut stored = start.clone().append(EventType::FeedbackGiven, None, at, "{}".to_owned());
    stored.payload.as_mut().unwrap().salt = [7; 16];
    hex::decode_to_slice(
        "b41fc38fe99d3097c65af3b58644d503f2a3f5d5dc7fb9b53d9ca83cc9ff5cfb",
        &mut stored.digest,
    )
    .unwrap();
    hex::decode_to_slice(
        "175b89819b0a364d4d8ee6f4fbd6246b9e3fadd76cd45e8d4117fab48eb188bb",
        &mut stored.hash,
    )
    .unwrap();
    assert_eq!(verify(start, &[stored]).map(|head| head.position), Ok(1));
}
