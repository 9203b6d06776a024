//! Reads a response's body as text, in the encoding that a browser would choose.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use mime::Mime;

use super::Response;

impl Response {
    pub(crate) fn media_type(&self) -> Option<Mime> {
        self.header("content-type")?.parse().ok()
    }

    /// Whether the body starts like an HTML page. Many sites answer every unknown path with their
    /// front page and a 200.
    pub(crate) fn looks_like_html(&self) -> bool {
        let start = self.body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.body);
        let start = start.trim_ascii_start();
        ["<!doctype html", "<html", "<head", "<body"].map(str::as_bytes).iter().any(|opening| {
            start.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
        })
    }

    /// Decodes the body. The encoding comes from its byte order mark, or else the header, or else
    /// `declared`, or else a guess like a browser's.
    pub(crate) fn decode(&self, declared: Option<&str>) -> (Cow<'_, str>, &'static Encoding) {
        let labelled = |label: &str| Encoding::for_label(label.as_bytes());
        let sent =
            self.media_type().and_then(|media| labelled(media.get_param("charset")?.as_str()));
        // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
        let declared = declared.and_then(labelled).map(Encoding::output_encoding);
        let guess = || match str::from_utf8(&self.body) {
            Err(error) if error.error_len().is_some() || !self.truncated => WINDOWS_1252,
            _ => UTF_8,
        };
        let (text, encoding, _) = sent.or(declared).unwrap_or_else(guess).decode(&self.body);
        (text, encoding)
    }

    pub(crate) fn text(&self) -> Cow<'_, str> {
        self.decode(None).0
    }
}
