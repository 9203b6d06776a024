//! Collects a page's text, headings and tags in one pass over its tokens.
//!
//! No tree is built, so the time is linear and deep nesting costs nothing.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use crate::input::URL_BYTES;

/// The most tags that are kept, of all kinds together.
const MAX_TAGS: usize = 10_000;
const MAX_HEADINGS: usize = 1_000;
const ATTRIBUTES: [&str; 13] = [
    "action",
    "charset",
    "content",
    "href",
    "http-equiv",
    "lang",
    "method",
    "name",
    "property",
    "rel",
    "required",
    "title",
    "type",
];
const KEPT_TAGS: [&str; 6] = ["a", "area", "base", "html", "link", "meta"];
const CONTROL_TAGS: [&str; 4] = ["input", "select", "textarea", "button"];
/// Tags whose content a reader does not see as part of the page.
const HIDDEN_TAGS: [&str; 7] =
    ["script", "style", "noscript", "iframe", "noembed", "textarea", "title"];
/// Tags that can stand inside a word, and so do not separate the text around them.
const INLINE_TAGS: [&str; 15] = [
    "a", "abbr", "b", "code", "em", "font", "i", "mark", "small", "span", "strong", "sub", "sup",
    "u", "wbr",
];

/// An opening tag, with those of its attributes that are listed in `ATTRIBUTES`.
pub(super) struct Tag {
    pub name: String,
    attributes: Vec<(&'static str, String)>,
}

impl Tag {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| value.trim())
    }

    /// Whether the attribute, a list of words, holds `word`.
    pub fn has(&self, name: &str, word: &str) -> bool {
        self.get(name)
            .is_some_and(|list| list.split_whitespace().any(|it| it.eq_ignore_ascii_case(word)))
    }
}

/// Everything that the scan keeps of a page.
#[derive(Default)]
pub(super) struct Content {
    pub title: Option<String>,
    pub headings: Vec<String>,
    pub text: String,
    pub tags: Vec<Tag>,
    /// Each form's tag, with the tags of its controls.
    pub forms: Vec<(Tag, Vec<Tag>)>,
    /// Some tags or headings were not kept.
    pub overflowed: bool,
}

#[derive(Default)]
struct Scanner {
    content: Content,
    opening: Option<Tag>,
    wants_value: bool,
    tags_kept: usize,
    /// Where in the text the open heading began.
    heading_start: Option<usize>,
    in_form: bool,
    in_svg: bool,
    in_title: bool,
    in_hidden_tag: bool,
}

fn is_heading(name: &str) -> bool {
    matches!(name.as_bytes(), [b'h', b'1'..=b'6'])
}

impl Scanner {
    fn handle(&mut self, event: CallbackEvent<'_>) {
        let text = String::from_utf8_lossy;
        match event {
            CallbackEvent::OpenStartTag { name } => {
                self.opening = Some(Tag { name: text(name).into(), attributes: Vec::new() });
            }
            CallbackEvent::AttributeName { name } => {
                let Some(tag) = &mut self.opening else { return };
                let known = ATTRIBUTES.into_iter().find(|known| known.as_bytes() == name);
                let fresh = known.filter(|known| tag.get(known).is_none());
                tag.attributes.extend(fresh.map(|name| (name, String::new())));
                self.wants_value = fresh.is_some();
            }
            CallbackEvent::AttributeValue { value } if self.wants_value => {
                if let Some((_, slot)) =
                    self.opening.as_mut().and_then(|tag| tag.attributes.last_mut())
                {
                    // Keep one byte more than a URL may have, so that a cut URL is refused and not
                    // taken for a whole one.
                    *slot = text(&value[..value.len().min(URL_BYTES + 1)]).into();
                }
            }
            CallbackEvent::CloseStartTag { self_closing } => {
                if let Some(tag) = self.opening.take() {
                    self.open(tag, self_closing);
                }
            }
            CallbackEvent::EndTag { name } => self.close(&text(name)),
            CallbackEvent::String { value } if self.in_title => {
                self.content.title.get_or_insert_default().push_str(&text(value));
            }
            CallbackEvent::String { value } if !self.in_hidden_tag => {
                self.content.text.push_str(&text(value))
            }
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag, self_closing: bool) {
        let name = tag.name.as_str();
        // A heading that was never closed ends where the next block of text begins.
        if is_heading(name) || name == "p" {
            self.end_heading();
        }
        self.separate(name);
        if is_heading(name) {
            self.heading_start = Some(self.content.text.len());
        }
        self.in_hidden_tag = HIDDEN_TAGS.contains(&name);
        self.in_title = name == "title" && !self.in_svg && self.content.title.is_none();
        self.in_svg |= name == "svg" && !self_closing;

        // As in a browser, a form tag inside another form is ignored.
        let is_form = name == "form" && !self.in_form;
        let is_control = self.in_form && CONTROL_TAGS.contains(&name);
        if !(is_form || is_control || KEPT_TAGS.contains(&name)) {
            return;
        }
        self.tags_kept += 1;
        match self.content.forms.last_mut() {
            _ if self.tags_kept > MAX_TAGS => self.content.overflowed = true,
            Some((_, controls)) if is_control => controls.push(tag),
            _ if is_form => self.content.forms.push((tag, Vec::new())),
            _ => self.content.tags.push(tag),
        }
        self.in_form |= is_form;
    }

    fn close(&mut self, name: &str) {
        (self.in_hidden_tag, self.in_title) = (false, false);
        self.in_form &= name != "form";
        self.in_svg &= name != "svg";
        if is_heading(name) {
            self.end_heading();
        }
        self.separate(name);
    }

    fn separate(&mut self, name: &str) {
        if !INLINE_TAGS.contains(&name) && !self.content.text.ends_with('\n') {
            self.content.text.push('\n');
        }
    }

    fn end_heading(&mut self) {
        let Some(start) = self.heading_start.take() else { return };
        match crate::display::text(&self.content.text[start..]) {
            heading if heading.is_empty() => {}
            _ if self.content.headings.len() == MAX_HEADINGS => self.content.overflowed = true,
            heading => self.content.headings.push(heading),
        }
    }
}

pub(super) fn scan(html: &str) -> Content {
    let mut scanner = Scanner::default();
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        scanner.handle(event);
        None::<()>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
    scanner.end_heading();
    scanner.content
}
