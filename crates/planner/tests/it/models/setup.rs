//! Which settings are accepted, and how the others are refused.

use delx_planner::models::Provider::Openai;
use delx_planner::models::{ApiKey, Models, ProviderSettings};

use super::fixtures::*;
use super::server::Server;

#[tokio::test]
async fn a_bad_setting_is_named_but_not_quoted() {
    let server = Server::start([good(Openai)]).await;
    let url = &server.base_url;
    let with_key = |key: &str| ProviderSettings {
        api_key: ApiKey::new(key.into()),
        ..provider_settings(Openai, url)
    };
    for (entry, expected) in [
        (provider_settings(Openai, "secret"), "the openai base URL is not an absolute URL"),
        (provider_settings(Openai, ""), "the openai base URL is not an absolute URL"),
        (
            provider_settings(Openai, &url.replace("http", "ftp")),
            "must start with http:// or https://",
        ),
        (
            provider_settings(Openai, &url.replace("//", "//me:secret@")),
            "must not hold a user name or password",
        ),
        (provider_settings(Openai, &format!("{url}?key=secret")), "must not have a query"),
        (with_key("secret\nsecret"), "the openai API key is no valid header value"),
        (with_key("“secret”"), "the openai API key is no valid header value"),
        (
            ProviderSettings { model: " ".into(), ..provider_settings(Openai, url) },
            "the openai model is blank",
        ),
    ] {
        let error = Models::new(settings([entry])).unwrap_err();
        let shown = format!("{error} {error:?}");
        assert!(shown.contains(expected) && !shown.contains("secret"), "{shown}");
    }
    assert_eq!(server.calls(), 0);
}

#[tokio::test]
async fn a_trailing_slash_or_newline_is_forgiven() {
    let server = Server::start([good(Openai)]).await;
    let api_key = ApiKey::new("from-a-file\n".into());
    let entry =
        ProviderSettings { api_key, ..provider_settings(Openai, &format!("{}/", server.base_url)) };
    consult(&models([entry])).await;
    let request = server.only_request();
    assert_eq!(request.uri, "/v1/responses");
    assert_eq!(request.headers["authorization"], "Bearer from-a-file");
}

#[tokio::test]
async fn a_local_server_may_have_an_empty_key() {
    let server = Server::start([good(Openai)]).await;
    let entry = ProviderSettings {
        api_key: ApiKey::new(String::new()),
        ..provider_settings(Openai, &server.base_url)
    };
    let answer = consult(&models([entry])).await.answer.unwrap();
    assert_eq!(serde_json::json!(answer.value), plan());
}
