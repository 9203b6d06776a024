//! Finds values that a data format keeps apart from their names: `name` and `value` fields, XML
//! elements, and the entries of a Kubernetes secret.

use super::judge::{Syntax, is_secret};
use super::look::{has_both_cases, words};
use super::names::Name;
use super::pair::Pair;
use super::place::{
    Place, following, head, is_among, is_name_char, leading, skip_blanks, tail, trailing,
};
use super::value::{Value, strip_quote};

impl<'a> Pair<'a, '_> {
    /// Whether the name is given as data, as in `name: DB_PASSWORD` or `<key>Token</key>`.
    pub fn is_given_as_data(&self) -> bool {
        let padding = ['"', '\'', '\\', ' '];
        let before = tail(self.place.before).trim_end_matches(padding);
        let Some(before) = before.strip_suffix([':', '=', '>']) else {
            // Terraform declares a variable so.
            return self.place.before.ends_with("variable \"");
        };
        let label = trailing(before.trim_end_matches(padding), is_name_char);
        words(label).last().is_some_and(|word| is_among(word, &["name", "key"]))
    }

    /// Reads the `value` field of the record that the name is in. Says whether there was one.
    pub fn value_field(&mut self, text: &'a str) -> bool {
        if let Some(rest) = text.strip_prefix("</key>") {
            let string = head(rest).trim_ascii_start().strip_prefix("<string>");
            let string = string.and_then(|string| string.split_once('<'));
            return string.is_some_and(|(string, _)| self.check_text(string, Syntax::Quoted));
        }
        let record = leading(head(text), |c| c != '}' && c != '>');
        for label in record.split(|c| !is_name_char(c)) {
            let rest = following(text, label);
            let Some(rest) =
                skip_blanks(strip_quote(rest).unwrap_or(rest)).strip_prefix([':', '='])
            else {
                continue;
            };
            match words(label).last() {
                Some(word) if is_among(word, &["value", "default"]) => {
                    self.check(Value::read(skip_blanks(rest)), Syntax::Quoted);
                    return true;
                }
                // The next record has started.
                Some(word) if is_among(word, &["name", "key"]) => break,
                _ => {}
            }
        }
        false
    }

    /// The text of the XML element that has the name, as its tag or as an attribute.
    pub fn element_text(&self, rest: &'a str) -> Option<&'a str> {
        let before = tail(self.place.before);
        let unprefixed =
            before.strip_suffix(':').map_or(before, |before| before.trim_end_matches(is_name_char));
        let is_tag = unprefixed.ends_with('<') && rest.starts_with(['>', ' ']);
        if !(is_tag || rest.starts_with('>') && self.is_given_as_data()) {
            return None;
        }
        let content = following(rest, head(rest).split_inclusive('>').next()?);
        let content = content.strip_prefix("<![CDATA[").unwrap_or(content);
        let near = &content[..content.floor_char_boundary(1024)];
        let text = near
            .split_once("</")
            .filter(|(text, _)| !text.contains('\n') || !text.contains('<'))?
            .0;
        Some(text.strip_suffix("]]>").unwrap_or(text).trim())
    }
}

/// The values under the `data:` or `stringData:` of a Kubernetes secret, whatever their names.
pub fn manifest_entries(place: Place<'_>) -> impl Iterator<Item = &str> {
    let values =
        place.indented_lines().map_while(|entry| Some(Value::read(entry.split_once(": ")?.1)));
    // A `ConfigMap` in the same text has `data` too, but not in base64.
    let is_base64 = |value: &str| {
        value.len().is_multiple_of(4)
            && has_both_cases(value)
            && !value.contains(['.', '-', '_', ' '])
    };
    values
        .take_while(|value| value.is_quoted || !value.text.is_empty())
        .filter(move |value| place.word == "stringData:" || is_base64(value.text))
        .filter(|value| is_secret(Name::PASSWORD, value.text, Syntax::Literal))
        .map(Value::whole)
}
