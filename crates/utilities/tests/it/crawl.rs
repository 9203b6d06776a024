//! The utilities that read robots.txt, sitemaps and OpenAPI descriptions.

use delx_utilities::testing::{MockResponse, MockSite};
use serde_json::json;

use crate::support::{assert_has, assert_says, gzip, gzip_bomb, run, run_on};

const ROBOTS: &str = "\u{feff}Disallow: /before-any-group
User-agent: *\r\nDisallow: *.gif$\rDisallow: /example/
Allow: /example/open # a comment
Disallow: /tie\nAllow: /tie\nDisallow: /ツ\nDisallow: /%7Ehome\nDisallow: /a%2fb\nDisallow: /*?q=
Disallow: /star-%2A.html\nDisallow: /exact$
User-Agent: foobot\nDisallow:/\nAllow:/example/page.html\nCrawl-delay: 2.5
User-Agent: barbot\nSitemap: /map.xml\nUser-Agent: bazbot\nDisallow: /example/page.html
User-agent: FOOBOT\nAllow: /merged
User-agent: quxbot\nDisallow:";

#[tokio::test]
async fn robots_rules_follow_rfc_9309() {
    let site = MockSite::start().await;
    let url = site.serve("/robots.txt", MockResponse::new(200, ROBOTS)).url("/");
    for (agent, allowed, refused) in [
        (
            "other",
            "/before-any-group /a.gif?x /example/open/1 /Example/ /tie /a/b /star-x.html /exactly",
            "/x/a.gif /example/ /ツ /%e3%83%84 /~home /a%2Fb /s?q=1 /star-*.html /exact",
        ),
        (
            "Mozilla/5.0 (compatible; FooBot/2.1)",
            "/example/page.html /merged /robots.txt",
            "/ /tie",
        ),
        ("barbot", "/example/ /a.gif", "/example/page.html"),
        ("foo", "/", "/example/page.html"),
        ("quxbot", "/example/ /", ""),
    ] {
        for (paths, expected) in [(allowed, true), (refused, false)] {
            for path in paths.split_whitespace() {
                let result =
                    run("robots_inspect", json!({"url": url, "user_agent": agent, "path": path}));
                assert_has(&result.await, json!({"allowed": expected}));
            }
        }
    }
    let result =
        run("robots_inspect", json!({"url": site.url("/a"), "user_agent": "foobot"})).await;
    assert_has(
        &result,
        json!({
            "matched_rule": {"line": 15, "text": "Disallow: /"}, "crawl_delay_seconds": 2.5, "sitemaps": ["/map.xml"],
        }),
    );
}

#[tokio::test]
async fn a_missing_robots_txt_allows_all_and_a_failing_one_nothing() {
    for (status, allowed) in [(404, true), (403, true), (503, false)] {
        let result = run_on("robots_inspect", "*", MockResponse::new(status, ROBOTS)).await;
        assert_has(&result, json!({"allowed": allowed, "reachable": false, "disallow": []}));
    }
}

#[tokio::test]
async fn long_lines_and_many_wildcards_are_survived() {
    let rules: String = (0..900).map(|n| format!("Disallow: /{}b{n}\n", "*a".repeat(30))).collect();
    let text = format!("User-agent: *\nDisallow: /{}\n{rules}Disallow: /aa", "語".repeat(20_000));
    let site = MockSite::start().await;
    let url = site
        .serve("/robots.txt", MockResponse::new(200, text))
        .url(&format!("/{}", "a".repeat(2000)));
    let result = run("robots_inspect", json!({"url": url})).await;
    assert_has(&result, json!({"matched_rule/text": "Disallow: /aa", "omitted/disallow": 882}));
}

#[tokio::test]
async fn sitemaps_are_followed_through_an_index_and_gzip() {
    let (site, forbidden) = (MockSite::start().await, MockSite::off_limits().await);
    let children =
        [site.url("/a.xml.gz"), site.url("/index.xml"), forbidden.url("/"), site.url("/t")];
    let index = children.map(|url| format!("<sitemap><loc>{url}</loc></sitemap>")).concat();
    let pages = "<?xml version='1.0'?><urlset><url><loc> https://a.test/?a=1&amp;b=2 </loc><i:image>\
        <i:loc>https://a.test/i.png</i:loc></i:image></url><url><loc><![CDATA[https://a.test/2]]></loc></url></urlset>";
    site.serve("/robots.txt", MockResponse::new(200, "Sitemap: /index.xml"))
        .serve(
            "/index.xml",
            MockResponse::new(200, format!("<sitemapindex>{index}</sitemapindex>")),
        )
        .serve("/sitemap.xml", MockResponse::html("<html>Welcome"))
        .serve("/a.xml.gz", MockResponse::new(200, gzip(pages)))
        .serve("/t", MockResponse::new(200, "https://a.test/3\n"));
    let result = run("sitemap_probe", json!({"url": site.url("/")})).await;
    assert_has(
        &result,
        json!({
            "reachable_count": 3, "url_count": 3, "sitemaps/0/kind": "index", "sitemaps/1/reachable": false,
            "sitemaps/2/status": 404, "sitemaps/3/sample_urls/0": "https://a.test/?a=1&b=2",
        }),
    );
    assert_says(&result["sitemaps"][4]["error"], "DELX_OUTBOUND_ALLOW");
    assert!(forbidden.received().is_empty());
}

#[tokio::test]
async fn a_bad_sitemap_is_reported_in_its_row() {
    let entities = "<!DOCTYPE u [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>]><urlset><url><loc>&b;</loc></url></urlset>";
    for (xml, error) in [
        (entities.to_owned(), "malformed"),
        ("<urlset><url>".to_owned(), "malformed"),
        (format!("<urlset>{}", "<a>".repeat(100_000)), "nested"),
    ] {
        let result = run_on("sitemap_probe", "/sitemap.xml", MockResponse::new(200, xml)).await;
        assert_says(&result["sitemaps"][0]["error"], error);
    }
    let bomb =
        run_on("sitemap_probe", "/sitemap.xml", MockResponse::new(200, gzip_bomb("<urlset>")))
            .await;
    assert_has(&bomb, json!({"sitemaps/0/truncated": true}));
}

#[tokio::test]
async fn openapi_is_read_in_each_version_and_format() {
    let v3 = json!({
        "openapi": "3.1.0", "info": {"title": "Shop", "version": "2"}, "tags": [{"name": "a"}],
        "paths": {
            "x-note": "no path",
            "/a": {"parameters": [], "get": {"tags": ["a", "b"]}, "post": {"responses": {"402": {}}}},
        },
        "components": {"securitySchemes": {"s": {"type": "http", "scheme": "Bearer"}}},
    });
    assert_has(
        &run_on("openapi_summary", "/spec/openapi.json", MockResponse::json(200, &v3)).await,
        json!({
            "title": "Shop", "path_count": 1, "operation_count": 2, "x402_path_count": 1, "tag_count": 2,
            "auth_hints": ["bearer"],
        }),
    );
    for (start, version) in [("swagger: 2.0", "2.0"), ("openapi: 3.0.3", "3.0.3")] {
        let yaml = format!(
            "{start}\ninfo: {{title: No, version: 1.5}}\npaths:\n  /a: &item\n    get:\n      responses:\n        \
             402: {{}}\n  /premium/b: *item\nsecurityDefinitions:\n  k: {{type: apiKey, name: X-Key}}\n"
        );
        assert_has(
            &run_on("openapi_summary", "/openapi.yaml", MockResponse::new(200, yaml)).await,
            json!({
                "spec_version": version, "title": "No", "version": "1.5", "x402_path_count": 2,
                "premium_path_count": 1, "auth_hints": ["apiKey X-Key"],
            }),
        );
    }
}

#[tokio::test]
async fn a_document_that_would_explode_is_not_a_description() {
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9));
    let laughs =
        format!("openapi: 3.0.0\na0: &a0 [ha]\n{}", (1..12).map(level).collect::<String>());
    let many = format!(r#"{{"openapi":"3.0.0","tags":[{}0]}}"#, "0,".repeat(100_000));
    let nested = [format!("a: {}", "[".repeat(100_000)), "- ".repeat(100_000)];
    for document in [laughs, many, "[".repeat(100_000)].into_iter().chain(nested) {
        let result =
            run_on("openapi_summary", "/openapi.json", MockResponse::new(200, document)).await;
        if result["error_name"] != "too_large" {
            assert_eq!(result["reachable"], false);
            assert_says(&result["problems"][0], "cannot be read");
        }
    }
}

#[tokio::test]
async fn a_crawl_delay_is_only_for_the_agents_above_it() {
    let site = MockSite::start().await;
    let robots = "User-agent: slow\nCrawl-delay: 10\n\nUser-agent: quick\nDisallow: /a\n\n\
                  User-agent: *\nDisallow: /b\nCrawl-delay: 2";
    site.serve("/robots.txt", MockResponse::new(200, robots));
    for (agent, delay) in [("Slow", json!(10.0)), ("quick", json!(null)), ("other", json!(2.0))] {
        let result =
            run("robots_inspect", json!({"url": site.url("/"), "user_agent": agent})).await;
        assert_eq!(result["crawl_delay_seconds"], delay, "{agent}");
    }
}

#[tokio::test]
async fn a_feed_is_a_sitemap_of_its_entries() {
    let rss = "<rss><channel><link>https://a.test/</link><image><link>https://a.test/logo</link></image>\
               <item><link>https://a.test/1?a&amp;b</link></item><item><link>https://a.test/2</link></item></channel></rss>";
    let atom = "<feed><link href='https://a.test/'/><entry><link rel='edit' href='https://a.test/e'/>\
                <link href='https://a.test/1?a&amp;b'/><link href='https://a.test/1.pdf'/></entry>\
                <entry><link rel='alternate' href='https://a.test/2'></link></entry></feed>";
    for feed in [rss, atom] {
        let result = run_on("sitemap_probe", "/sitemap.xml", MockResponse::new(200, feed)).await;
        assert_has(
            &result,
            json!({"url_count": 2, "sitemaps/0/sample_urls": ["https://a.test/1?a&b", "https://a.test/2"]}),
        );
    }
}

#[tokio::test]
async fn a_description_with_too_many_paths_is_too_large_and_not_absent() {
    let paths = |form: fn(usize) -> String| Vec::from_iter((0..42_000).map(form));
    let json = format!(
        r#"{{"openapi":"3.1.0","paths":{{{}}}}}"#,
        paths(|n| format!(r#""/{n}":{{}}"#)).join(",")
    );
    let yaml = format!("openapi: 3.1.0\npaths:\n{}", paths(|n| format!("  /{n}: {{}}\n")).concat());
    for description in [json, yaml] {
        let result =
            run_on("openapi_summary", "/openapi.json", MockResponse::new(200, description)).await;
        assert_has(&result, json!({"error_name": "too_large", "reachable": true}));
        assert_says(&result["error"], "30,000");
    }
}
