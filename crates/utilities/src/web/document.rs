//! A decoded and scanned page.

use mime::Mime;
use url::Url;

use super::scanner::{Content, Tag, scan};
use crate::display;
use crate::input::URL_BYTES;
use crate::lists::distinct;
use crate::outbound::Response;

/// How far into a page its declared encoding is sought.
const PRESCAN_BYTES: usize = 4096;

/// A fetched page, with helpers that look up its tags and resolve its links.
pub(super) struct Document {
    pub url: Url,
    base: Url,
    pub media_type: Option<Mime>,
    pub encoding: &'static str,
    /// Whether the response can be read as HTML. If it cannot, `content` is empty.
    pub is_page: bool,
    pub content: Content,
}

fn declared_encoding(body: &[u8]) -> Option<String> {
    let start = scan(&String::from_utf8_lossy(&body[..body.len().min(PRESCAN_BYTES)]));
    start.tags.iter().filter(|tag| tag.name == "meta").find_map(|meta| {
        if !meta.has("http-equiv", "content-type") {
            return meta.get("charset").map(str::to_owned);
        }
        Some(meta.get("content")?.parse::<Mime>().ok()?.get_param("charset")?.to_string())
    })
}

fn join(base: &Url, reference: &str) -> Option<Url> {
    base.join(reference).ok().filter(|url| url.as_str().len() <= URL_BYTES)
}

impl Document {
    pub fn of(response: &Response) -> Self {
        let media_type = response.media_type();
        let is_page = response.looks_like_html()
            || media_type.as_ref().is_none_or(|media| {
                matches!(media.essence_str(), "text/html" | "application/xhtml+xml" | "text/plain")
            });
        let (html, encoding) = response.decode(declared_encoding(&response.body).as_deref());
        let content = if is_page { scan(&html) } else { Content::default() };
        let base =
            content.tags.iter().filter(|tag| tag.name == "base").find_map(|tag| tag.get("href"));
        let url = response.url.clone();
        let base = base.and_then(|base| join(&url, base)).unwrap_or_else(|| url.clone());
        Self { url, base, media_type, encoding: encoding.name(), is_page, content }
    }

    pub fn tags(&self, name: &'static str) -> impl Iterator<Item = &Tag> {
        self.content.tags.iter().filter(move |tag| tag.name == name)
    }

    pub fn title(&self) -> Option<String> {
        self.content.title.as_deref().map(display::text).filter(|title| !title.is_empty())
    }

    /// The lower-case name and the content of each `<meta>` tag.
    pub fn metas(&self) -> impl Iterator<Item = (String, &str)> {
        self.tags("meta").flat_map(|meta| {
            let content = meta.get("content").filter(|content| !content.is_empty());
            let names = ["property", "name"].into_iter().filter_map(|key| meta.get(key));
            names.filter_map(move |name| Some((name.to_ascii_lowercase(), content?)))
        })
    }

    /// The content of the first of `names` that the page has.
    pub fn meta(&self, names: &[&str]) -> Option<&str> {
        names.iter().find_map(|wanted| Some(self.metas().find(|(name, _)| name == wanted)?.1))
    }

    /// Makes `reference` absolute, and returns it if it is an http or https URL.
    pub fn web_url(&self, reference: &str) -> Option<Url> {
        join(&self.base, reference).filter(|url| matches!(url.scheme(), "http" | "https"))
    }

    /// Where the first `<link>` with this relation points.
    pub fn related(&self, relation: &str) -> Option<String> {
        let link = self.tags("link").find(|link| link.has("rel", relation))?;
        self.web_url(link.get("href")?).as_ref().map(display::url)
    }

    /// The target of each hyperlink, as written.
    pub fn references(&self) -> impl Iterator<Item = &str> {
        self.tags("a").chain(self.tags("area")).filter_map(|link| link.get("href"))
    }

    /// The other pages that this one links to.
    pub fn links(&self) -> impl Iterator<Item = Url> {
        let elsewhere = self.references().filter(|href| !href.is_empty() && !href.starts_with('#'));
        distinct(elsewhere.filter_map(|href| {
            let mut url = self.web_url(href)?;
            url.set_fragment(None);
            Some(url)
        }))
    }
}

/// The host, without `www.`.
pub(super) fn site(url: &Url) -> &str {
    url.host_str().unwrap_or_default().trim_start_matches("www.")
}
