use delx_planner::models::Provider::Openai;
use delx_planner::models::{ApiKey, Models, ProviderSettings};

use super::fixtures::*;
use super::server::Server;

#[tokio::test]
async fn a_bad_setting_is_named_but_not_quoted() {
    let server = Server::start([good(Openai)]).await;
    let url = &server.base_url;
    let with_key =
        |key: &str| ProviderSettings { api_key: ApiKey::new(key.into()), ..link(Openai, url) };
    for (link, expected) in [
        (link(Openai, "secret"), "the openai base URL is not an absolute URL"),
        (link(Openai, ""), "the openai base URL is not an absolute URL"),
        (link(Openai, &url.replace("http", "ftp")), "must start with http:// or https://"),
        (link(Openai, &url.replace("//", "//me:secret@")), "must not hold a user name or password"),
        (link(Openai, &format!("{url}?key=secret")), "must not have a query"),
        (with_key("secret\nsecret"), "the openai API key is no valid header value"),
        (with_key("“secret”"), "the openai API key is no valid header value"),
        (ProviderSettings { model: " ".into(), ..link(Openai, url) }, "the openai model is blank"),
    ] {
        let error = Models::new(settings([link])).unwrap_err();
        let shown = format!("{error} {error:?}");
        assert!(shown.contains(expected) && !shown.contains("secret"), "{shown}");
    }
    assert_eq!(server.calls(), 0);
}

#[tokio::test]
async fn a_trailing_slash_or_newline_is_forgiven() {
    let server = Server::start([good(Openai)]).await;
    let api_key = ApiKey::new("from-a-file\n".into());
    let link = ProviderSettings { api_key, ..link(Openai, &format!("{}/", server.base_url)) };
    consult(&models([link])).await;
    let request = server.only_request();
    assert_eq!(request.uri, "/v1/responses");
    assert_eq!(request.headers["authorization"], "Bearer from-a-file");
}

#[tokio::test]
async fn a_local_server_may_have_an_empty_key() {
    let server = Server::start([good(Openai)]).await;
    let link =
        ProviderSettings { api_key: ApiKey::new(String::new()), ..link(Openai, &server.base_url) };
    let answer = consult(&models([link])).await.answer.unwrap();
    assert_eq!(serde_json::json!(answer.value), plan());
}
