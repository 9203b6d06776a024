//! The hash chain finds every edit, survives erasure, and keeps its documented format.

use delx_domain::chain::{Break, Head, Link};
use delx_domain::{EventType, Position, SessionId, StreamId, Timestamp};
use proptest::prelude::*;
use proptest::sample::Index;

/// Builds a chain, and returns the head before its first event, its events, and the head after its
/// last.
fn chain(payloads: Vec<String>) -> (Head, Vec<Link>, Head) {
    let start = Head::empty(StreamId::random(), "Agent".parse().unwrap());
    let mut head = start.clone();
    let session = Some(SessionId::random());
    let append = |text| head.append(EventType::StateDescribed, session, Timestamp::now(), text);
    let links = payloads.into_iter().map(append).collect();
    (start, links, head)
}

fn verify(mut head: Head, links: &[Link]) -> Result<Head, Break> {
    links.iter().try_for_each(|link| head.follow(link))?;
    Ok(head)
}

fn payloads() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(any::<String>(), 2..12)
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_chain_verifies_whichever_payloads_are_erased(payloads in payloads(), erased: u16) {
        let (start, mut links, end) = chain(payloads);
        for (index, link) in links.iter_mut().enumerate() {
            link.payload.take_if(|_| erased >> index & 1 == 1);
        }
        prop_assert_eq!(verify(start, &links), Ok(end));
    }

    #[test]
    fn any_edit_is_found_at_its_position(payloads in payloads(), at: Index, field in 0..9) {
        let (start, mut links, _) = chain(payloads);
        let link = at.get_mut(&mut links);
        let position = link.header.position;
        let expected: fn(Position) -> Break = match field {
            0 => { link.payload.as_mut().unwrap().text.push(' '); Break::Payload }
            1 => { link.payload.as_mut().unwrap().salt[0] ^= 1; Break::Payload }
            2 => { link.payload = None; link.digest[0] ^= 1; Break::Hash }
            3 => { link.header.at = Timestamp::from_millis(1); Break::Hash }
            4 => { link.header.session = None; Break::Hash }
            5 => { link.header.event_type = EventType::FeedbackGiven; Break::Hash }
            6 => { link.header.format += 1; Break::Hash }
            7 => { link.header.agent = "other".parse().unwrap(); Break::Foreign }
            _ => { link.header.stream = StreamId::random(); Break::Foreign }
        };
        prop_assert_eq!(verify(start, &links), Err(expected(position)));
    }

    #[test]
    fn a_dropped_or_moved_event_is_found(payloads in payloads(), at: Index, drop: bool) {
        let (start, mut links, _) = chain(payloads);
        let index = at.index(links.len() - 1);
        let position = links[index].header.position;
        if drop { links.remove(index); } else { links.swap(index, index + 1); }
        prop_assert_eq!(verify(start, &links), Err(Break::Missing(position)));
    }
}

/// The expected values come from Python's hashlib, following `docs/record.md`.
#[test]
fn the_documented_format_is_the_one_in_use() {
    let stream = "00000000-0000-4000-8000-000000000001".parse().unwrap();
    let start = Head::empty(stream, "Agent".parse().unwrap());
    let at = Timestamp::from_millis(1_000);
    let mut link = start.clone().append(EventType::FeedbackGiven, None, at, "{}".to_owned());
    link.payload.as_mut().unwrap().salt = [7; 16];
    hex::decode_to_slice(
        "b41fc38fe99d3097c65af3b58644d503f2a3f5d5dc7fb9b53d9ca83cc9ff5cfb",
        &mut link.digest,
    )
    .unwrap();
    hex::decode_to_slice(
        "175b89819b0a364d4d8ee6f4fbd6246b9e3fadd76cd45e8d4117fab48eb188bb",
        &mut link.hash,
    )
    .unwrap();
    assert_eq!(verify(start, &[link]).map(|head| head.position), Ok(1));
}
