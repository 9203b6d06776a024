//! Decodes an export's body into the official types, within bounds on what that may take.

use std::borrow::Cow;
use std::io::Read;
use std::sync::LazyLock;

use axum::http::{HeaderMap, StatusCode, header};
use delx_tools::{echo, json_values, parse_lossy};
use flate2::read::MultiGzDecoder;
use opentelemetry_proto::tonic::collector::trace::v1::ExportTraceServiceRequest;
use prost::Message;
use prost::encoding::{WireType, decode_key, decode_varint};
use regex::bytes::Regex;

use crate::body::{MAX_TRACES_BYTES, essence, too_large};
use crate::problem::Problem;

/// Enough for 512 spans of 128 attributes, which is the most that an exporter sends by default. An
/// empty span is written in two bytes and decoded into hundreds, so a limit on bytes would not do.
const MAX_VALUES: usize = 300_000;
/// How deep prost goes before it gives up.
const MAX_DEPTH: usize = 100;

/// How the messages of a request and of its response are written.
#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Protobuf,
    Json,
}

fn header_word(headers: &HeaderMap, name: header::HeaderName) -> String {
    essence(headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default())
}

fn malformed(cause: impl ToString) -> Problem {
    let message =
        format!("The body is no ExportTraceServiceRequest: {}.", echo(&cause.to_string()));
    Problem::new(StatusCode::BAD_REQUEST, message, "Check its Content-Type and Content-Encoding.")
}

impl Encoding {
    pub fn of(headers: &HeaderMap) -> Result<Self, Problem> {
        let named = header_word(headers, header::CONTENT_TYPE);
        [Self::Protobuf, Self::Json].into_iter().find(|it| it.media_type() == named).ok_or_else(
            || {
                let hint = "Send application/x-protobuf or application/json. gRPC is not served.";
                Problem::new(
                    StatusCode::UNSUPPORTED_MEDIA_TYPE,
                    "The body is not declared as OTLP.",
                    hint,
                )
            },
        )
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Protobuf => "application/x-protobuf",
            Self::Json => "application/json",
        }
    }

    pub fn decode(
        self,
        headers: &HeaderMap,
        body: &[u8],
    ) -> Result<ExportTraceServiceRequest, Problem> {
        let body = decompressed(headers, body)?;
        let values = match self {
            Self::Protobuf => protobuf_values(&body, MAX_DEPTH),
            Self::Json => json_values(&body),
        };
        if values > MAX_VALUES {
            let message = format!("The batch holds more than {MAX_VALUES} values.");
            let hint = "Lower OTEL_BSP_MAX_EXPORT_BATCH_SIZE.";
            return Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, message, hint));
        }
        match self {
            Self::Protobuf => Message::decode(&*body).map_err(malformed),
            Self::Json => parse_lossy(&without_unreadable_values(&body)).map_err(malformed),
        }
    }
}

fn decompressed<'a>(headers: &HeaderMap, body: &'a [u8]) -> Result<Cow<'a, [u8]>, Problem> {
    match header_word(headers, header::CONTENT_ENCODING).as_str() {
        "" | "identity" => Ok(body.into()),
        "gzip" => {
            let (mut plain, limit) = (Vec::new(), MAX_TRACES_BYTES as u64 + 1);
            MultiGzDecoder::new(body).take(limit).read_to_end(&mut plain).map_err(malformed)?;
            (plain.len() <= MAX_TRACES_BYTES)
                .then_some(plain.into())
                .ok_or_else(|| too_large(MAX_TRACES_BYTES))
        }
        _ => {
            let message = "The body's compression is not known.";
            Err(Problem::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, message, "Use gzip, or none."))
        }
    }
}

/// At least as many as the strings and messages in `message`. Without the schema a string cannot be
/// told from a message, so each is counted for as far as it reads as one.
fn protobuf_values(mut message: &[u8], depth: usize) -> usize {
    let mut count = 0;
    while let Ok((_, wire_type)) = decode_key(&mut message) {
        let length = match wire_type {
            WireType::Varint => decode_varint(&mut message).map(|_| 0),
            WireType::SixtyFourBit => Ok(8),
            WireType::ThirtyTwoBit => Ok(4),
            WireType::LengthDelimited => decode_varint(&mut message),
            WireType::StartGroup | WireType::EndGroup => Ok(0),
        };
        let length = length.ok().and_then(|length| usize::try_from(length).ok());
        let Some((field, rest)) = length.and_then(|it| message.split_at_checked(it)) else { break };
        if wire_type == WireType::LengthDelimited && depth > 0 {
            count += 1 + protobuf_values(field, depth - 1);
        }
        message = rest;
    }
    count
}

/// Blanks the values that are valid OTLP and that the official types refuse: an empty list or map,
/// and a number that is not finite. A quote inside a string is escaped, so no text can match.
fn without_unreadable_values(json: &[u8]) -> Cow<'_, [u8]> {
    static UNREADABLE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?-u)"(arrayValue|kvlistValue|doubleValue)"\s*:\s*(?:\{\s*\}|"[^"\\]*")"#)
            .expect("a valid pattern")
    });
    UNREADABLE.replace_all(json, br#""$1":null"#)
}
