//! The OAuth issuer whose access tokens a server takes.

use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use delx_tools::{AccessMode, OAuth, OAuthTerms};
use reqwest::Url;

/// The options for OAuth.
#[derive(clap::Args)]
#[command(next_help_heading = "OAuth, for hosted connectors")]
pub struct OAuthOptions {
    /// Take access tokens from this issuer, written exactly as their iss claim has it
    #[arg(long, env = "DELX_OAUTH_ISSUER", value_name = "URL")]
    oauth_issuer: Option<String>,
    /// The claim that holds the name of a token's fleet
    #[arg(long, env = "DELX_OAUTH_FLEET_CLAIM", default_value = "fleet", value_name = "CLAIM")]
    oauth_fleet_claim: String,
    /// The aud claims to accept, separated by commas [default: this server's URL, or an MCP endpoint's]
    #[arg(long, env = "DELX_OAUTH_AUDIENCE", value_delimiter = ',', requires = "oauth_issuer")]
    oauth_audience: Vec<String>,
    /// Scopes that a token must have, separated by spaces or commas
    #[arg(long, env = "DELX_OAUTH_SCOPES", requires = "oauth_issuer")]
    oauth_scopes: Option<String>,
    /// The issuer's keys [default: the jwks_uri of its metadata]
    #[arg(long, env = "DELX_OAUTH_JWKS_URL", value_name = "URL", requires = "oauth_issuer")]
    oauth_jwks_url: Option<Url>,
}

impl OAuthOptions {
    pub fn issuer(&self, access: AccessMode, base_url: &str) -> Result<Option<Arc<OAuth>>> {
        let Some(issuer) = &self.oauth_issuer else { return Ok(None) };
        ensure!(
            access != AccessMode::Local,
            "local access asks no one to sign in; with DELX_OAUTH_ISSUER, set DELX_ACCESS to private"
        );
        let scopes = self.oauth_scopes.iter().flat_map(|all| all.split([' ', ',']));
        let scopes = Vec::from_iter(scopes.filter(|it| !it.is_empty()).map(str::to_owned));
        ensure!(
            scopes
                .concat()
                .bytes()
                .all(|byte| byte.is_ascii_graphic() && !br#""\"#.contains(&byte)),
            "DELX_OAUTH_SCOPES: a scope is printable ASCII, with no quote or backslash"
        );
        let terms = OAuthTerms {
            issuer: issuer.trim().to_owned(),
            jwks_url: self.oauth_jwks_url.clone(),
            audiences: self
                .oauth_audience
                .iter()
                .map(|it| it.trim().to_owned())
                .filter(|it| !it.is_empty())
                .collect(),
            fleet_claim: self.oauth_fleet_claim.trim().to_owned(),
            scopes,
        };
        let oauth =
            OAuth::new(terms, base_url).map_err(|cause| anyhow!("DELX_OAUTH_ISSUER: {cause}"))?;
        Ok(Some(oauth.into()))
    }
}
