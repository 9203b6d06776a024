//! The small pieces that pages are made of.

use std::fmt::Display;
use std::time::Duration;

use delx_domain::text::{ago, is_printable, label, span};
use delx_domain::{Cause, Timestamp};
use delx_tools::fleet::{Filter, Page};
use maud::{Markup, html};

use super::site::Site;

/// With a comma between thousands.
pub(super) fn number(count: impl Into<i64>) -> String {
    let digits: Vec<_> = count.into().to_string().chars().collect();
    let groups: Vec<_> = digits.rchunks(3).rev().map(String::from_iter).collect();
    groups.join(",")
}

/// "1 agent", "1,200 agents".
pub(super) fn amount(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

/// Rounded down, so that 100% means every one.
pub(super) fn percent(part: i64, whole: i64) -> String {
    (part * 100).checked_div(whole).map_or("–".to_owned(), |share| format!("{share}%"))
}

pub(super) fn took(seconds: Option<impl TryInto<u64>>) -> String {
    let seconds = seconds.and_then(|seconds| seconds.try_into().ok());
    seconds.map_or("–".to_owned(), |seconds| span(Duration::from_secs(seconds)))
}

pub(super) fn when(site: &Site, at: Timestamp) -> Markup {
    html! { time datetime=(at) title=(at) { (ago(site.now.since(at))) } }
}

/// Someone's words. What could hide itself or reorder the page is shown as a mark instead.
pub(super) fn said(words: &str) -> String {
    let shown = |c: char| if is_printable(c) || matches!(c, '\n' | '\t') { c } else { '\u{fffd}' };
    words.chars().filter(|c| *c != '\r').map(shown).collect()
}

/// A failure's headline, which is empty if its report had no text.
pub(super) fn headline(words: &str) -> String {
    if words.is_empty() { "A failure reported without words".to_owned() } else { said(words) }
}

/// An action's words, with what they put in backticks set as code.
pub(super) fn action(words: &str) -> Markup {
    let words = said(words);
    let pieces: Vec<_> = words.split('`').collect();
    html! {
        @if pieces.len() % 2 == 0 { (words) } @else {
            @for (index, piece) in pieces.iter().enumerate() {
                @if index % 2 == 0 { (piece) } @else { code { (piece) } }
            }
        }
    }
}

/// A state as a word, a shape and a colour.
pub(super) fn badge(state: impl Display) -> Markup {
    html! { span class={ "badge " (state) } { (label(&state)) } }
}

pub(super) fn cause(cause: Cause) -> Markup {
    html! { span.tag { (label(cause)) } }
}

/// A section that the script may refresh by itself.
pub(super) fn panel(id: &str, title: &str, aside: Markup, body: Markup) -> Markup {
    html! {
        section.panel id=(id) data-live {
            header { h2 { (title) } span.aside { (aside) } }
            (body)
        }
    }
}

pub(super) fn empty(message: &str) -> Markup {
    html! { p.empty { (message) } }
}

pub(super) fn stat(name: &str, value: impl Display, note: Markup) -> Markup {
    html! { div.stat { dt { (name) } dd.value { (value) } dd.note { (note) } } }
}

/// Hidden fields that carry a filter through a form.
pub(super) fn kept(filter: &Filter) -> Markup {
    let query = serde_urlencoded::to_string(filter).unwrap_or_default();
    let fields: Vec<(String, String)> = serde_urlencoded::from_str(&query).unwrap_or_default();
    html! { @for (name, value) in fields { input type="hidden" name=(name) value=(value); } }
}

/// One of several ways to filter a page: its name, its address, and whether it is in force.
pub(super) type Choice = (String, String, bool);

fn choices(choices: &[Choice]) -> Markup {
    html! {
        @for (name, link, is_chosen) in choices {
            a href=(link) aria-current=[is_chosen.then_some("true")] { (name) }
        }
    }
}

pub(super) fn segments(name: &str, all: &[Choice]) -> Markup {
    html! { nav.segments aria-label=(name) { (choices(all)) } }
}

pub(super) fn menu(name: &str, chosen: &str, all: &[Choice]) -> Markup {
    html! { details.menu { summary { (chosen) } nav aria-label=(name) { (choices(all)) } } }
}

pub(super) fn window(filter: &Filter, link: impl Fn(&Filter) -> String) -> Markup {
    let choice = |(days, name): (u8, &str)| {
        let chosen = Filter { days: Some(days), cursor: None, ..filter.clone() };
        (name.to_owned(), link(&chosen), filter.days() == days)
    };
    segments("Period", &[(1, "24 hours"), (7, "7 days"), (30, "30 days")].map(choice))
}

pub(super) fn pager<T>(
    page: &Page<T>,
    filter: &Filter,
    link: impl Fn(&Filter) -> String,
) -> Markup {
    let start = filter.cursor.unwrap_or(0);
    let at =
        |cursor: u32| link(&Filter { cursor: (cursor > 0).then_some(cursor), ..filter.clone() });
    let before = if page.count == 0 { 0 } else { start.saturating_sub(filter.page_size()) };
    html! {
        @if start > 0 || page.next_cursor.is_some() {
            nav.pager aria-label="Pages" {
                span.quiet {
                    @if page.count > 0 {
                        (number(start + 1)) "–" (number(start + page.count as u32))
                        " of " (number(page.total))
                    }
                }
                @if start > 0 { a.button rel="prev" href=(at(before)) { "Previous" } }
                @if let Some(next) = page.next_cursor { a.button rel="next" href=(at(next)) { "Next" } }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_write_them() {
        assert_eq!([0, 999, 1_000, 1_234_567].map(number), ["0", "999", "1,000", "1,234,567"]);
        assert_eq!([percent(999, 1_000), percent(3, 3), percent(0, 0)], ["99%", "100%", "–"]);
    }

    #[test]
    fn words_cannot_become_markup_or_reorder_the_page() {
        let shown = action("run `<b>` \u{202e}now").into_string();
        assert_eq!(shown, "run <code>&lt;b&gt;</code> \u{fffd}now");
    }
}
