//! Checks OAuth access tokens, as the resource server of MCP's authorization specification. The issuer
//! is the operator's own, and signs each token as a JWT.

mod keys;

use jsonwebtoken::errors::ErrorKind as JwtError;
use jsonwebtoken::{AlgorithmFamily, Validation, decode, decode_header};
use serde_json::Value;
use strum::VariantArray;
use url::Url;

use self::keys::IssuerKeys;
use crate::{ErrorKind, Result, Tier, ToolError};

/// The paths that a client may name as its resource, after the server's own URL.
pub const OAUTH_RESOURCES: [&str; 4] = ["", "/mcp", "/v1/mcp", "/v1/mcp/protocol"];
/// How far the issuer's clock may be from ours, in seconds.
const CLOCK_SKEW: u64 = 5;

/// What the operator says of the issuer and its tokens.
pub struct OAuthTerms {
    /// Exactly as a token's `iss` has it.
    pub issuer: String,
    /// Where the issuer's keys are, if its metadata does not say.
    pub jwks_url: Option<Url>,
    /// The `aud` that a token must have. If empty, it is one of this server's [`OAUTH_RESOURCES`].
    pub audiences: Vec<String>,
    /// The claim that names the token's fleet.
    pub fleet_claim: String,
    /// The scopes that a token must all have.
    pub scopes: Vec<String>,
}

/// The issuer whose tokens this server takes.
pub struct OAuth {
    pub terms: OAuthTerms,
    keys: IssuerKeys,
}

fn invalid(why: &str) -> ToolError {
    ToolError::new(
        ErrorKind::Unauthenticated,
        format!("This access token {why}."),
        "Sign in again.",
    )
}

impl OAuth {
    /// Contacts no one: the keys are fetched for the first token.
    pub fn new(mut terms: OAuthTerms, base_url: &str) -> std::result::Result<Self, String> {
        if terms.audiences.is_empty() {
            // A client that parses its resource as a URL gives an empty path a slash.
            let paths = OAUTH_RESOURCES.into_iter().chain(["/"]);
            // Some give the URL as their user typed it, with its tier.
            let tiers =
                Tier::VARIANTS.iter().map(|tier| format!("?tier={tier}")).chain([String::new()]);
            let urls =
                |query: String| paths.clone().map(move |path| format!("{base_url}{path}{query}"));
            terms.audiences = tiers.flat_map(urls).collect();
        }
        Ok(Self { keys: IssuerKeys::new(&terms.issuer, terms.jwks_url.clone())?, terms })
    }

    /// Whether a credential has the form of a JWT, as no key or agent token has.
    pub(super) fn is_access_token(credential: &str) -> bool {
        credential.split('.').count() == 3
    }

    /// Checks the signature, issuer, audience, expiry and scopes, and returns the name of the fleet.
    pub(super) async fn fleet_of(&self, token: &str) -> Result<String> {
        let claims = self.verified_claims(token).await?;
        let granted = Vec::from_iter(
            ["scope", "scp"]
                .iter()
                .flat_map(|name| strings(&claims[name]))
                .flat_map(str::split_whitespace),
        );
        if let Some(scope) = self.terms.scopes.iter().find(|it| !granted.contains(&it.as_str())) {
            let message = format!("This access token lacks the scope {scope}.");
            return Err(ToolError::new(
                ErrorKind::Forbidden,
                message,
                "Sign in again, and grant it.",
            ));
        }
        let claim = &self.terms.fleet_claim;
        match strings(&claims[claim])[..] {
            [fleet] => Ok(fleet.to_owned()),
            _ => {
                let message =
                    format!("This access token does not name one fleet in its claim {claim}.");
                Err(ToolError::new(
                    ErrorKind::Forbidden,
                    message,
                    "The operator sets it at the issuer.",
                ))
            }
        }
    }

    async fn verified_claims(&self, token: &str) -> Result<Value> {
        let header = decode_header(token).map_err(|_| invalid("cannot be read"))?;
        let mut validation = Validation::new(header.alg);
        validation.set_issuer(&[&self.terms.issuer]);
        validation.set_audience(&self.terms.audiences);
        validation.set_required_spec_claims(&["exp", "iss", "aud"]);
        (validation.validate_nbf, validation.leeway) = (true, CLOCK_SKEW);
        // A shared secret in a published key set would let anyone sign.
        let keys = self.keys.named(header.kid.as_deref()).await?;
        for key in keys.iter().filter(|key| key.family() != AlgorithmFamily::Hmac) {
            let why = match decode::<Value>(token, key, &validation).map_err(|it| it.into_kind()) {
                Ok(token) => return Ok(token.claims),
                Err(JwtError::ExpiredSignature) => "has expired",
                Err(JwtError::ImmatureSignature) => "is not valid yet",
                Err(JwtError::InvalidIssuer) => "is from another issuer",
                Err(JwtError::InvalidAudience) => "is for another audience",
                Err(JwtError::MissingRequiredClaim(_)) => "lacks one of exp, iss and aud",
                Err(_) => continue,
            };
            return Err(invalid(why));
        }
        Err(invalid("was not signed by the issuer"))
    }
}

/// The texts of a claim, which is one text or a list of them.
fn strings(claim: &Value) -> Vec<&str> {
    let items = claim.as_array().map_or(std::slice::from_ref(claim), Vec::as_slice);
    items.iter().filter_map(Value::as_str).collect()
}
