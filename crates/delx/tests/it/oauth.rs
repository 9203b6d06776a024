//! Access tokens from a stand-in issuer. `tests/interop/oauth.py` signs in with the official client.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use delx_domain::Timestamp;
use delx_utilities::testing::{MockResponse, MockSite};
use ed25519_dalek::{Signer, SigningKey};
use serde_json::{Value, json};

use crate::harness::{AUTH, Client, RECOVER, Server, Site, text};

const MCP: &str = "/v1/mcp/protocol";

struct Issuer {
    site: MockSite,
    key: SigningKey,
    server: Server,
    fleet_key: String,
}

impl Issuer {
    async fn start(more: &[(&str, &str)]) -> Self {
        let (site, key) = (MockSite::start().await, SigningKey::from([3; 32]));
        let metadata = json!({"issuer": site.url("/realm"), "jwks_uri": site.url("/keys")});
        site.serve(
            "/realm/.well-known/openid-configuration",
            MockResponse::new(200, metadata.to_string()),
        );
        let public = BASE64.encode(key.verifying_key());
        let keys = json!({"keys": [
            {"kty": "a kind of the future"},
            {"kty": "oct", "kid": "1", "k": public},
            {"kty": "OKP", "crv": "Ed25519", "kid": "1", "x": public},
        ]});
        site.serve("/keys", MockResponse::new(200, keys.to_string()));
        let url = site.url("/realm");
        let server = Server::start(
            &[&[("DELX_ACCESS", "private"), ("DELX_OAUTH_ISSUER", &url)], more].concat(),
        )
        .await;
        Self { fleet_key: server.site.fleet_key("team").await, site, key, server }
    }

    /// A client with a good token for the fleet `team`, but for `changes` to its claims.
    fn signed_in(&self, changes: Value) -> Client {
        self.signed_by(&self.key, changes)
    }

    fn signed_by(&self, key: &SigningKey, changes: Value) -> Client {
        let (issuer, audience) = (self.site.url("/realm"), format!("{}{MCP}", self.server.url));
        let mut claims =
            json!({"iss": issuer, "aud": audience, "exp": now() + 600, "fleet": "team"});
        claims.as_object_mut().unwrap().extend(delx_tools::object(changes));
        claims.as_object_mut().unwrap().retain(|_, claim| !claim.is_null());
        let parts =
            [json!({"alg": "EdDSA", "kid": "1"}), claims].map(|it| BASE64.encode(it.to_string()));
        let signed = parts.join(".");
        self.server
            .bearing(&format!("{signed}.{}", BASE64.encode(key.sign(signed.as_bytes()).to_bytes())))
    }
}

fn now() -> i64 {
    Timestamp::now().millis() / 1_000
}

fn resume() -> Value {
    json!({"name": "resume_session", "arguments": {"agent_id": "ada"}})
}

#[tokio::test(flavor = "multi_thread")]
async fn the_challenge_leads_to_the_issuer_and_keys_go_on_working() {
    let Issuer { site, server, fleet_key, .. } =
        Issuer::start(&[("DELX_OAUTH_SCOPES", "delx")]).await;
    for (method, params) in [("initialize", json!({})), ("tools/call", resume())] {
        let refused = server.rpc(MCP, method, params.clone()).await;
        let path = format!("/.well-known/oauth-protected-resource{MCP}");
        let challenge = format!(r#"Bearer resource_metadata="{}{path}", scope="delx""#, server.url);
        assert!(refused.status == 401 && refused.headers["www-authenticate"] == challenge);
        let metadata = server.get(&path).await.json;
        assert_eq!(metadata["resource"], format!("{}{MCP}", server.url));
        assert_eq!(metadata["authorization_servers"], json!([site.url("/realm")]));
        assert_eq!(server.bearing(&fleet_key).rpc(MCP, method, params).await.status, 200);
    }
    let mut call = resume();
    call["arguments"]["agent_token"] = fleet_key.into();
    assert_eq!(server.rpc(MCP, "tools/call", call).await.json["result"]["isError"], false);
    assert!(site.received().is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn only_a_valid_token_for_the_fleet_reads_it() {
    let issuer = Issuer::start(&[]).await;
    let ours = issuer.signed_in(json!({"fleet": ["Team"]}));
    ours.call(RECOVER, json!({"agent_id": "ada", "incident_summary": AUTH})).await;
    issuer.server.site.fleet_key("others").await;
    let unsigned =
        format!("{}.{}.", BASE64.encode(r#"{"alg":"none"}"#), BASE64.encode(r#"{"fleet":"team"}"#));
    for (client, status, says) in [
        (ours, 200, "/v1/invoices"),
        (issuer.signed_in(json!({"fleet": "others"})), 200, "No earlier session"),
        (issuer.signed_in(json!({"aud": "https://other.example"})), 401, "another audience"),
        (issuer.signed_in(json!({"aud": null})), 401, "lacks"),
        (issuer.signed_in(json!({"iss": "https://other.example"})), 401, "another issuer"),
        (issuer.signed_in(json!({"exp": now() - 30})), 401, "expired"),
        (issuer.signed_in(json!({"exp": null})), 401, "lacks"),
        (issuer.signed_in(json!({"nbf": now() + 300})), 401, "not valid yet"),
        (issuer.signed_by(&SigningKey::from([4; 32]), json!({})), 401, "not signed"),
        (issuer.server.bearing(&unsigned), 401, "cannot be read"),
        (issuer.signed_in(json!({"fleet": null})), 403, "one fleet"),
        (issuer.signed_in(json!({"fleet": ["team", "others"]})), 403, "one fleet"),
        (issuer.signed_in(json!({"fleet": "nobody"})), 403, "not here"),
        (issuer.signed_in(json!({"fleet": "public"})), 403, "not here"),
    ] {
        let response = client.rpc(MCP, "tools/call", resume()).await;
        assert!(
            response.status == status && response.text.contains(says),
            "{says}: {}",
            response.text
        );
        assert_eq!(response.text.contains("/v1/invoices"), says == "/v1/invoices");
    }
    let fetches = issuer.site.received().into_iter().filter(|it| it.path == "/keys");
    assert_eq!(fetches.count(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_needs_its_scopes_and_makes_nothing_that_outlasts_it() {
    let issuer =
        Issuer::start(&[("DELX_OAUTH_SCOPES", "delx"), ("DELX_OAUTH_FLEET_CLAIM", "org")]).await;
    let narrow =
        issuer.signed_in(json!({"org": "team", "scope": "mail"})).rpc(MCP, "ping", json!({})).await;
    assert!(narrow.headers["www-authenticate"].to_str().unwrap().contains("insufficient_scope"));

    let client = issuer.signed_in(json!({"org": "team", "fleet": "ignored", "scope": "mail delx"}));
    let advice = client.call(RECOVER, json!({"agent_id": "ada", "incident_summary": AUTH})).await;
    let hook = json!({"agent_id": "ada", "session_id": advice["session_id"], "callback_url": issuer.site.url("/"), "text": "x"});
    let answer = format!("/api/v1/incidents/{}/answer", text(&advice["incident"]["id"]));
    for path in
        ["/api/v1/register", "/api/v1/tools/wellness_webhook", "/api/v1/fleet/*/webhooks", &answer]
    {
        assert_eq!(client.post(path, &hook).await.status, 403, "{path}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_issuer_that_is_down_or_unsafe_lets_no_one_in() {
    let issuer = Issuer::start(&[]).await;
    issuer.site.serve("/keys", MockResponse::new(500, ""));
    assert_eq!(issuer.signed_in(json!({})).rpc(MCP, "tools/call", resume()).await.status, 503);

    let site = Site::new().await;
    let refusal =
        site.run_failing(&["serve", "--access=private", "--oauth-issuer=http://id.example"]).await;
    assert!(refusal.contains("must use https"), "{refusal}");
    assert!(
        site.run_failing(&["serve", "--oauth-issuer=https://id.example"])
            .await
            .contains("DELX_ACCESS")
    );
}
