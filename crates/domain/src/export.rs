//! The JSON Lines format of an export, which is written and verified one line at a time.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::chain::{ChainError, ChainVerifier, FORMAT_VERSION, Head, Header, Payload, StoredEvent};
use crate::signing::{Purpose, Receipt, Signature, SigningKey, VerifyingKey};
use crate::text::quote;
use crate::{AgentId, EventType, Hash, Position, SessionId, StreamId, Timestamp};

#[derive(Serialize, Deserialize)]
#[serde(tag = "record", rename_all = "snake_case")]
enum Line {
    Stream {
        format: i64,
        stream_id: StreamId,
        agent_id: AgentId,
    },
    Event(EventLine),
    Head(Receipt),
    /// A signature over all the heads, so that a whole stream cannot be dropped unnoticed.
    End(Signature),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EventLine {
    position: Position,
    format: i64,
    r#type: EventType,
    session_id: Option<SessionId>,
    at: Timestamp,
    payload: Option<String>,
    salt: Option<Salt>,
    #[serde(with = "hex")]
    digest: Hash,
    #[serde(with = "hex")]
    hash: Hash,
}

#[derive(Serialize, Deserialize)]
struct Salt(#[serde(with = "hex")] [u8; 16]);

fn end_statement(heads: &Sha256) -> String {
    format!("delx export 1\n{}", hex::encode(heads.clone().finalize()))
}

/// Produces the lines of an export.
///
/// For each stream, call [`Self::begin`], then [`Self::event`] for each event, then
/// [`Self::signed_head`]. After the last stream, call [`Self::end`].
pub struct Writer {
    key: SigningKey,
    heads: Sha256,
}

impl Line {
    fn text(&self) -> String {
        // Nothing in a line can fail to serialise.
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

impl Writer {
    pub fn new(key: SigningKey) -> Self {
        Self { key, heads: Sha256::new() }
    }

    pub fn begin(&self, head: &Head) -> String {
        Line::Stream {
            format: FORMAT_VERSION,
            stream_id: head.stream,
            agent_id: head.agent.clone(),
        }
        .text()
    }

    pub fn event(&self, StoredEvent { header, payload, digest, hash }: StoredEvent) -> String {
        let Header { position, format, event_type, session, at, .. } = header;
        let (payload, salt) = payload.map(|payload| (payload.text, Salt(payload.salt))).unzip();
        Line::Event(EventLine {
            position,
            format,
            r#type: event_type,
            session_id: session,
            at,
            payload,
            salt,
            digest,
            hash,
        })
        .text()
    }

    pub fn signed_head(&mut self, head: &Head) -> String {
        self.heads.update(head.hash);
        Line::Head(Receipt::sign(Purpose::Head, head, &self.key)).text()
    }

    pub fn end(&self) -> String {
        Line::End(Signature::of(&end_statement(&self.heads), &self.key)).text()
    }
}

/// Why an export cannot be trusted.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ExportError {
    #[error("agent {}: {fault}", quote(agent.as_str()))]
    Broken { agent: AgentId, fault: ChainError },
    #[error("agent {}: event {position} cannot be read: it was edited or cut off, or a newer \
             delx wrote it", quote(agent.as_str()))]
    UnreadableEvent { agent: AgentId, position: Position },
    #[error("agent {}: the file is cut off after event {}, so event {position} or the signed \
             head is missing", quote(agent.as_str()), position - 1)]
    CutOff { agent: AgentId, position: Position },
    #[error("this is not the line that an export has here")]
    Unexpected,
    #[error("format {0} is newer than this delx reads")]
    NewerFormat(i64),
    #[error("the signature does not match")]
    BadSignature,
    #[error("it is signed by {0}, which is not a pinned key")]
    UnpinnedSigner(String),
    #[error("the file is cut off: its signed last line is missing")]
    NoEnd,
}

/// What one line of an export holds.
pub enum Item {
    /// A stream starts. The head is the empty one, before its first event.
    StreamStart(Head),
    Event(StoredEvent),
    /// A stream ends. Its events are complete, and its head is signed.
    StreamEnd,
    /// A blank line, or the signed last line.
    Nothing,
}

/// Checks an export in constant memory. Nothing is proven until [`Reader::finish`] succeeds.
#[derive(Default)]
pub struct Reader {
    /// The keys that may have signed the export. With none, any signer is accepted.
    pinned: Vec<VerifyingKey>,
    stream: Option<ChainVerifier>,
    heads: Sha256,
    signer: Option<VerifyingKey>,
    pub streams: u64,
    pub events: u64,
}

impl Reader {
    pub fn new(pinned: Vec<VerifyingKey>) -> Self {
        Self { pinned, ..Self::default() }
    }

    /// Verifies the next line, and returns what it holds.
    pub fn read(&mut self, line: &str) -> Result<Item, ExportError> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            return Ok(Item::Nothing);
        }
        match (serde_json::from_str(line).ok(), self.stream.take()) {
            _ if self.signer.is_some() => Err(ExportError::Unexpected),
            (Some(Line::Stream { format, .. }), None) if format != FORMAT_VERSION => {
                Err(ExportError::NewerFormat(format))
            }
            (Some(Line::Stream { stream_id, agent_id, .. }), None) => Ok(Item::StreamStart(
                self.stream.insert(ChainVerifier::new(stream_id, agent_id)).head().clone(),
            )),
            (Some(Line::Event(event)), Some(mut verifier)) => {
                let stored = event.verify_next(&mut verifier)?;
                (self.stream, self.events) = (Some(verifier), self.events + 1);
                Ok(Item::Event(stored))
            }
            (Some(Line::Head(receipt)), Some(verifier)) => {
                verifier.finish(&receipt.head()).map_err(|fault| ExportError::Broken {
                    agent: receipt.agent_id.clone(),
                    fault,
                })?;
                self.check_signer(receipt.signer(Purpose::Head))?;
                self.heads.update(receipt.hash);
                self.streams += 1;
                Ok(Item::StreamEnd)
            }
            (Some(Line::End(signature)), None) => {
                self.signer =
                    Some(self.check_signer(signature.signer(&end_statement(&self.heads)))?);
                Ok(Item::Nothing)
            }
            (Some(_), Some(verifier)) => Err(cut_off(&verifier)),
            (None, Some(verifier)) => {
                Err(unreadable(verifier.head(), verifier.head().position + 1))
            }
            (_, None) => Err(ExportError::Unexpected),
        }
    }

    /// Checks that the export's last line was read, and returns the key that signed it.
    pub fn finish(&self) -> Result<VerifyingKey, ExportError> {
        self.signer.ok_or_else(|| self.stream.as_ref().map_or(ExportError::NoEnd, cut_off))
    }

    /// Checks that a signature was valid and that its key is accepted.
    pub fn check_signer(&self, signer: Option<VerifyingKey>) -> Result<VerifyingKey, ExportError> {
        let signer = signer.ok_or(ExportError::BadSignature)?;
        let is_trusted = self.pinned.is_empty() || self.pinned.contains(&signer);
        if is_trusted {
            Ok(signer)
        } else {
            Err(ExportError::UnpinnedSigner(hex::encode(signer.as_bytes())))
        }
    }
}

fn cut_off(verifier: &ChainVerifier) -> ExportError {
    ExportError::CutOff {
        agent: verifier.head().agent.clone(),
        position: verifier.head().position + 1,
    }
}

fn unreadable(head: &Head, position: Position) -> ExportError {
    ExportError::UnreadableEvent { agent: head.agent.clone(), position }
}

impl EventLine {
    fn verify_next(self, verifier: &mut ChainVerifier) -> Result<StoredEvent, ExportError> {
        let Head { stream, agent, .. } = verifier.head().clone();
        let Self {
            position,
            format,
            r#type: event_type,
            session_id: session,
            at,
            payload,
            salt,
            digest,
            hash,
        } = self;
        // A payload that has lost its salt then fails its digest.
        let payload =
            payload.map(|text| Payload { text, salt: salt.map(|salt| salt.0).unwrap_or_default() });
        let header =
            Header { format, stream, agent: agent.clone(), position, event_type, session, at };
        let stored = StoredEvent { header, payload, digest, hash };
        verifier.verify_next(&stored).map_err(|fault| ExportError::Broken { agent, fault })?;
        stored.event().map_err(|_| unreadable(verifier.head(), position))?;
        Ok(stored)
    }
}
