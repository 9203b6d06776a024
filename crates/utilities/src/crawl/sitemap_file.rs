//! Reads one sitemap as a stream. Entities that a document declares are never expanded.

use delx_domain::vocabulary;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use url::Url;

use crate::input::URL_BYTES;

const LOCATIONS_KEPT: usize = 10;
/// The deepest nesting that is read. A real sitemap with every extension is only five elements
/// deep.
const MAX_DEPTH: usize = 32;

vocabulary! {
    // The formats of a sitemap.
    pub(super) enum Kind { Urlset, Index, Text, Rss, Atom }
}

/// What was read from one sitemap.
#[derive(Default)]
pub(super) struct SitemapFile {
    /// The format, or `None` if the document is not a sitemap.
    pub kind: Option<Kind>,
    pub entry_count: usize,
    pub first_locations: Vec<Url>,
    pub error: Option<String>,
}

fn web_url(text: &str) -> Option<Url> {
    let url = Url::parse(text.trim()).ok().filter(|url| url.as_str().len() <= URL_BYTES)?;
    matches!(url.scheme(), "http" | "https").then_some(url)
}

impl SitemapFile {
    /// Reads a sitemap. XML errors are not reported for a `truncated` document, since it is bound
    /// to end badly.
    pub fn read(text: &str, truncated: bool) -> Self {
        let mut file = Self::default();
        if text.trim_start().starts_with('<') {
            file.error = file.read_xml(text).err().filter(|_| !truncated);
        } else if text.lines().find(|line| !line.trim().is_empty()).and_then(web_url).is_some() {
            file.kind = Some(Kind::Text);
            text.lines().for_each(|line| file.add(line));
        }
        if file.kind.is_none() {
            file.error = Some("The answer is not a sitemap.".into());
        }
        file
    }

    fn add(&mut self, location: &str) {
        let Some(url) = web_url(location) else { return };
        self.entry_count += 1;
        if self.first_locations.len() < LOCATIONS_KEPT {
            self.first_locations.push(url);
        }
    }

    /// How deep a page's element is. RSS has a channel around them.
    fn entry_depth(&self) -> usize {
        if self.kind == Some(Kind::Rss) { 3 } else { 2 }
    }

    /// Adds the page that an Atom entry's element links to, and returns whether it was such a link.
    fn add_atom_link(&mut self, tag: &BytesStart) -> bool {
        let attribute =
            |name| Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned());
        let is_page = self.kind == Some(Kind::Atom)
            && tag.local_name().as_ref() == "link"
            && attribute("rel").is_none_or(|relation| relation == "alternate");
        attribute("href").filter(|_| is_page).inspect(|url| self.add(url)).is_some()
    }

    fn read_xml(&mut self, text: &str) -> Result<(), String> {
        let mut reader = Reader::from_str(text);
        let (mut depth, mut location, mut is_in_entry) = (0, None::<String>, false);
        let is_entry = |name: &str| matches!(name, "url" | "sitemap" | "item" | "entry");
        loop {
            let event = reader.read_event();
            let at = reader.buffer_position();
            let malformed = || format!("Its XML is malformed near byte {at}.");
            match (event.map_err(|_| malformed())?, &mut location) {
                (Event::Start(root) | Event::Empty(root), _) if self.kind.is_none() => {
                    self.kind = match root.local_name().as_ref() {
                        "urlset" => Some(Kind::Urlset),
                        "sitemapindex" => Some(Kind::Index),
                        "rss" => Some(Kind::Rss),
                        "feed" => Some(Kind::Atom),
                        _ => return Ok(()),
                    };
                    depth = usize::from(!text[..at as usize].ends_with("/>"));
                }
                (Event::Start(_), _) if depth == MAX_DEPTH => {
                    return Err("Its XML is nested too deeply.".into());
                }
                (Event::Start(tag), _) => {
                    depth += 1;
                    let name = tag.local_name();
                    is_in_entry = if depth == self.entry_depth() {
                        is_entry(name.as_ref())
                    } else {
                        is_in_entry
                    };
                    // A deeper `loc` belongs to an image or a video.
                    let is_location = is_in_entry
                        && depth == self.entry_depth() + 1
                        && name.as_ref()
                            == if self.kind == Some(Kind::Rss) { "link" } else { "loc" };
                    location = is_location.then(String::new);
                    is_in_entry &= !(is_in_entry && depth == 3 && self.add_atom_link(&tag));
                }
                (Event::Empty(tag), _) if is_in_entry && depth == 2 => {
                    is_in_entry = !self.add_atom_link(&tag)
                }
                (Event::End(_), _) => {
                    depth = depth.saturating_sub(1);
                    is_in_entry &= depth >= self.entry_depth();
                    location.take().inspect(|location| self.add(location));
                }
                (Event::Text(part), Some(location)) => location.push_str(&part),
                (Event::CData(part), Some(location)) => location.push_str(&part),
                (Event::GeneralRef(name), Some(location)) => {
                    location
                        .push_str(&unescape(&format!("&{};", &*name)).map_err(|_| malformed())?);
                }
                (Event::Eof, _) => return if depth == 0 { Ok(()) } else { Err(malformed()) },
                _ => {}
            }
        }
    }
}
