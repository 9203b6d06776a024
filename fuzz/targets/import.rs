//! An edited export is refused, and whatever a stranger signs can be read and folded.
#![no_main]

use std::sync::LazyLock;

use delx_domain::chain::{Head, StoredEvent};
use delx_domain::export::{ExportError, Item, Reader, Writer};
use delx_domain::projection::Projections;
use delx_domain::signing::{SigningKey, VerifyingKey};
use serde_json::{Value, from_value};

/// The key that signed the seed was thrown away, so nothing else can verify under it.
static GENUINE: LazyLock<(Vec<StoredEvent>, VerifyingKey)> =
    LazyLock::new(|| read(include_str!("../seeds/import/recovery.jsonl"), Vec::new()).unwrap());

libfuzzer_sys::fuzz_target!(|export: &str| {
    let (genuine, signer) = &*GENUINE;
    if let Ok((links, _)) = read(export, vec![*signer]) {
        assert_eq!(&links, genuine);
    }

    let (forged, written) = sign_afresh(export);
    match read(&forged, Vec::new()) {
        Ok((links, _)) => {
            assert_eq!(links, written);
            let mut projections = Projections::default();
            for link in links {
                projections.apply(&link.header, link.event().unwrap().as_ref());
            }
        }
        Err(flaw) => assert!(matches!(flaw, ExportError::UnreadableEvent { .. }), "{flaw}"),
    }
});

fn read(
    export: &str,
    pinned: Vec<VerifyingKey>,
) -> Result<(Vec<StoredEvent>, VerifyingKey), ExportError> {
    let (mut reader, mut links) = (Reader::new(pinned), Vec::new());
    for line in export.lines() {
        if let Item::Event(link) = reader.read(line)? {
            links.push(link);
        }
    }
    Ok((links, reader.finish()?))
}

/// A sound export of whatever events can be made out, which gets them past the hashes.
fn sign_afresh(export: &str) -> (String, Vec<StoredEvent>) {
    let stream = GENUINE.0[0].header.stream;
    let mut head = Head::empty(stream, "stranger".parse().unwrap());
    let mut writer = Writer::new(SigningKey::from([7; 32]));
    let mut text = writer.begin(&head);
    let append = |line| {
        let event: Value = serde_json::from_str(line).ok()?;
        Some(head.append(
            from_value(event["type"].clone()).ok()?,
            from_value(event["session_id"].clone()).ok()?,
            from_value(event["at"].clone()).ok()?,
            event["payload"].as_str()?.to_owned(),
        ))
    };
    let links: Vec<_> = export.lines().filter_map(append).collect();
    text.extend(links.iter().map(|link| writer.event(link.clone())));
    text += &writer.signed_head(&head);
    (text + &writer.end(), links)
}
