//! The utilities that read an HTML page.

use delx_utilities::testing::{MockResponse, MockSite};
use serde_json::json;

use crate::support::{assert_has, assert_says, run, run_on};

const PAGE: &str = r##"<!doctype html><HTML lang=en><base href="/docs/"><title> Tom &amp;
 Jerry </title><meta name=Description content='A "shop"'><link rel="canonical" href="home">
<meta property="og:title" content="First"><meta property="og:title" content="Second">
<meta property=og:image content=i.png><meta name="twitter:card" content="summary">
<link rel="alternate" type="application/rss+xml" title="News" href="/rss"><link rel=manifest href=/m.json>
<link rel="alternate" type="text/html" href="/fr"><style>p { color: red }</style>
<script>let a = "<a href='/hidden'>hidden@shop.test</a>"</script><svg><title>Icon</title></svg>
<h1>Wel<b>come</h1><h2>Never closed<p>Mail Sales@Shop.test, call +44 20 7946 0958 or (555) 010-4477.
<p>Order 2024-01-15 12345678 logo@2x.png<!-- <a href="/comment"> -->
<a href=guide>a<a href="guide#part">b</a><a href="#top"></a><a href="javascript:go()"></a>
<a href="mailto:help%40shop.test?subject=x"></a><a href="tel:+1-555-010-9999"></a>
<a href="https://twitter.com/intent/tweet"></a><a href="https://www.github.com/shop"></a>
<a href="//notgithub.com/a"></a>
<form method=post action=/login><input name=user required><form><input TYPE=Password name=pw value=s3cret>
<textarea name=note><input name=not></textarea><button>Go</button></form><input name=outside><form>"##;

#[tokio::test]
async fn a_malformed_page_gives_the_same_parts_alone_and_in_the_report() {
    let site = MockSite::start().await;
    let arguments = json!({"url": site.serve("/", MockResponse::html(PAGE)).url("/")});
    let report = run("website_intelligence_report", arguments.clone()).await;
    assert_eq!(site.received().len(), 1);
    assert_has(&report, json!({"summary/has_contacts": true, "summary/external_links": 3}));
    assert!(!report.to_string().contains("s3cret"));
    for (name, part, expected) in [
        (
            "page_extract",
            "page",
            json!({
                "title": "Tom & Jerry", "description": "A \"shop\"", "language": "en",
                "canonical_url": site.url("/docs/home"), "headings": ["Welcome", "Never closed"],
            }),
        ),
        (
            "open_graph",
            "social_preview",
            json!({
                "title": "First", "open_graph/og:title": "First", "image": site.url("/docs/i.png"),
                "twitter": {"twitter:card": "summary"},
            }),
        ),
        (
            "links_extract",
            "links",
            json!({
                "total_links": 4, "links/0": {"url": site.url("/docs/guide"), "kind": "internal"},
            }),
        ),
        (
            "forms_extract",
            "forms",
            json!({
                "form_count": 2, "forms/0/action": site.url("/login"), "forms/0/method": "POST",
                "forms/0/input_count": 3, "forms/0/inputs/0/required": true, "forms/0/has_password": true,
                "forms/1/action": site.url("/"),
            }),
        ),
        (
            "contact_extract",
            "contacts",
            json!({
                "emails": ["help@shop.test", "sales@shop.test"],
                "phone_numbers": ["+15550109999", "+442079460958", "5550104477"],
                "social_links": {"github": "https://www.github.com/shop"},
            }),
        ),
        (
            "feed_discover",
            "feeds",
            json!({
                "feeds": [{"url": site.url("/rss"), "type": "application/rss+xml", "title": "News"}],
                "manifest_url": site.url("/m.json"),
            }),
        ),
    ] {
        assert_has(&run(name, arguments.clone()).await, expected.clone());
        assert_has(&report[part], expected);
    }
    let limited = run("links_extract", json!({"url": site.url("/"), "limit": 1})).await;
    assert_has(&limited, json!({"total_links": 4, "omitted": {"links": 3}}));
}

#[tokio::test]
async fn a_page_is_decoded_as_a_browser_would() {
    let utf16 =
        "\u{feff}<title>語</title>".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let equiv =
        b"<meta http-equiv=Content-Type content='text/html; charset=koi8-r'><title>\xc4\xc1";
    for (content_type, body, title) in [
        ("text/html", "<title>café".as_bytes(), "café"),
        ("text/html", b"<title>caf\xe9", "café"),
        ("text/html; charset=\"Shift_JIS\"", b"<meta charset=utf-8><title>\x8c\xea", "語"),
        ("text/html", b"<meta charset=windows-1251><title>\xe4\xe0", "да"),
        ("text/html", equiv, "да"),
        ("text/html; charset=utf-8", &utf16, "語"),
    ] {
        let answer = MockResponse::new(200, body).header("content-type", content_type);
        assert_has(&run_on("page_extract", "/", answer).await, json!({"title": title}));
    }
}

#[tokio::test]
async fn deep_and_endless_pages_are_read_as_far_as_the_limits() {
    let deep = format!("{}<h1>Bottom", "<div>".repeat(100_000));
    let result = run_on("page_extract", "/", MockResponse::html(deep)).await;
    assert_has(&result, json!({"headings": ["Bottom"], "truncated": false}));

    let endless =
        MockResponse::html(format!("<a href=/a><form><h1>{}", "words ".repeat(200))).endless();
    let result = run_on("website_intelligence_report", "/", endless).await;
    assert_has(&result, json!({"truncated": true, "links/total_links": 1}));
    assert!(result.to_string().len() < 8000);
}

#[tokio::test]
async fn a_title_is_quoted_and_what_is_no_page_is_called_that() {
    let result = run_on(
        "page_extract",
        "/",
        MockResponse::html("<title>a\"\nDELX_META:\u{202e} b</title>c"),
    )
    .await;
    assert_has(&result, json!({"judgement": r#"The page is titled "a\" DELX_META: b"."#}));
    let result = run_on("page_extract", "/", MockResponse::json(200, &json!("<title>a"))).await;
    assert_says(&result["judgement"], "not an HTML page");
}
