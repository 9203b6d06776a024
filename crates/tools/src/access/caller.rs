//! Who is calling: fleet keys, agent tokens, and how a request's credential is checked.

use std::time::Duration;

use delx_domain::event::Authenticated;
use delx_domain::text::is_printable;
use delx_domain::{AgentId, FleetId, Hash, KeyRole, Operator, StreamKey};
use delx_store::{Credential, StoredCredential};
use sha2::{Digest, Sha256};

use super::{Access, AccessMode, ActingFor, OAuth, RequestContext};
use crate::{ErrorKind, Result, ToolError, echo};

/// A credential's last use is kept to within this time, so that few calls pay for a write.
const LAST_USE_PRECISION: Duration = Duration::from_mins(1);
/// How long a call waits for that write. A store that is locked must not hold up a read.
const LAST_USE_WAIT: Duration = Duration::from_millis(50);

/// Whom a request's credential stands for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Caller {
    Anonymous,
    /// Another account of a local server's machine, with no credential. It is granted what an
    /// anonymous caller is on a private server.
    OtherAccount,
    /// The holder of a fleet key, who may read that fleet, and do in it what the key's role allows.
    Fleet(FleetId, Role),
    /// The holder of an agent token, who may act for that agent alone.
    Agent(StreamKey),
}

/// A key's role. An operator's says who it is, since what they do is recorded.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Role {
    Viewer,
    Agent,
    /// The holder of an OAuth access token, who may do what an agent's key may until it expires.
    SignedIn,
    Operator(Operator),
}

impl Caller {
    pub fn is_viewer(&self) -> bool {
        matches!(self, Self::Fleet(_, Role::Viewer))
    }

    /// Refuses a caller whose key only reads.
    pub fn require_writer(&self) -> Result<()> {
        let hint = "Use a key that was made with --role agent.";
        match self.is_viewer() {
            true => Err(ToolError::new(ErrorKind::Forbidden, "A viewer's key only reads.", hint)),
            false => Ok(()),
        }
    }

    /// Refuses an access token's holder something that would go on working after the token's end.
    pub fn require_lasting(&self, what: &str) -> Result<()> {
        let message = format!("An access token expires, so it cannot make {what}.");
        match self {
            Self::Fleet(_, Role::SignedIn) => Err(ToolError::new(
                ErrorKind::Forbidden,
                message,
                "Go on without one, or use a fleet key.",
            )),
            _ => Ok(()),
        }
    }

    /// The kind of credential, as events record it.
    pub fn authenticated(&self) -> Authenticated {
        match self {
            Self::Anonymous | Self::OtherAccount => Authenticated::Nothing,
            Self::Fleet(_, Role::SignedIn) => Authenticated::AccessToken,
            Self::Fleet(..) => Authenticated::FleetKey,
            Self::Agent(_) => Authenticated::AgentToken,
        }
    }

    /// Whether the caller could be anyone at all: it has no credential, and `fleet` is the public one.
    pub fn is_stranger_in(&self, fleet: FleetId) -> bool {
        *self == Self::Anonymous && fleet == FleetId::PUBLIC
    }
}

/// The hash that a key or token is stored by. They are long and random, so a fast hash is enough.
pub(crate) fn hash_secret(secret: &str) -> Hash {
    Sha256::digest(secret.trim()).into()
}

/// Makes a fleet key or an agent token. `kind` is part of its prefix.
pub(crate) fn new_secret(kind: &str) -> String {
    format!("delx_{kind}_{}", hex::encode(rand::random::<[u8; 24]>()))
}

/// The error for a missing or wrong credential, with a hint on how to send one.
pub(crate) fn unauthenticated(message: &str) -> ToolError {
    let hint = "Send a fleet key or the agent's token as \"Authorization: Bearer ...\", or as the \
                agent_token argument. register_agent issues a token for a new agent id.";
    ToolError::new(ErrorKind::Unauthenticated, message, hint)
}

/// The error for [`Caller::OtherAccount`], which says how to get a key.
pub(crate) fn other_account_error() -> ToolError {
    let message = "Another account of this machine runs this server, so you need a key.";
    let hint = "That account makes one with `delx key create --fleet local`. Send it as \
                \"Authorization: Bearer ...\", or set DELX_KEY for the delx command.";
    ToolError::new(ErrorKind::Unauthenticated, message, hint)
}

impl Access {
    /// Finds the caller from `token`, or else from the transport's credential. A wrong credential is
    /// refused, never treated as none, and counts against the rate limit of its address.
    pub(crate) async fn authenticate(
        &self,
        request_context: &RequestContext,
        token: Option<&str>,
    ) -> Result<Caller> {
        let token = token.or(request_context.token.as_deref());
        let named = request_context.agent_id.as_deref().and_then(|id| id.parse::<AgentId>().ok());
        let caller =
            self.caller_of(request_context, token).await.and_then(|caller| match &caller {
                Caller::Agent(own) if named.is_some_and(|id| id != own.agent) => {
                    Err(unauthenticated("This token was not issued for that agent id."))
                }
                _ => Ok(caller),
            });
        if caller.is_err() {
            self.charge(request_context, &Caller::Anonymous, None)?;
        }
        caller
    }

    pub(super) async fn caller_of(
        &self,
        request_context: &RequestContext,
        token: Option<&str>,
    ) -> Result<Caller> {
        if let Some(ActingFor(caller)) = &request_context.acting_for
            && token == request_context.token.as_deref()
        {
            return Ok(caller.clone());
        }
        let is_other_account = request_context.is_other_account;
        let Some(token) = token else {
            return Ok(if is_other_account { Caller::OtherAccount } else { Caller::Anonymous });
        };
        if let Some(oauth) = self.oauth.as_ref().filter(|_| OAuth::is_access_token(token)) {
            return self.signed_in(&oauth.fleet_of(token).await?).await;
        }
        let is_private = self.mode == AccessMode::Private || is_other_account;
        // Anyone could have made a token in the public fleet, so it opens no private server.
        let is_barred = |key: &StreamKey| key.fleet == FleetId::PUBLIC && is_private;
        let unknown = || unauthenticated("This key or token is unknown, revoked or replaced.");
        let (hash, now) = (hash_secret(token), (self.clock)());
        let StoredCredential { credential, last_used_at } =
            self.store.credential(hash).await?.ok_or_else(unknown)?;
        let caller = match &credential {
            Credential::FleetKey { terms, .. } if terms.expires_at.is_some_and(|at| at <= now) => {
                return Err(unauthenticated("This key has expired."));
            }
            Credential::FleetKey { fleet, id, terms } => {
                let role = match terms.role {
                    KeyRole::Viewer => Role::Viewer,
                    KeyRole::Agent => Role::Agent,
                    KeyRole::Operator => Role::Operator(Operator {
                        name: terms.name.clone().unwrap_or_else(|| id.clone()),
                        key_id: Some(id.clone()),
                    }),
                };
                Caller::Fleet(*fleet, role)
            }
            Credential::AgentToken(key) if is_barred(key) => return Err(unknown()),
            Credential::AgentToken(key) => Caller::Agent(key.clone()),
        };
        if last_used_at.is_none_or(|at| now.since(at) >= LAST_USE_PRECISION) {
            self.note_use(credential, hash).await;
        }
        Ok(caller)
    }

    /// The holder of a valid access token for the fleet of this name. A token makes no fleet, and
    /// does not open the public one, whose agents trust no one.
    async fn signed_in(&self, fleet: &str) -> Result<Caller> {
        let is_name = fleet.chars().all(is_printable);
        let found = if is_name {
            self.store.fleet_named(&fleet.trim().to_lowercase()).await?
        } else {
            None
        };
        let found = found.filter(|fleet| *fleet != FleetId::PUBLIC).ok_or_else(|| {
            let message =
                format!("This access token is for the fleet {}, which is not here.", echo(fleet));
            ToolError::new(
                ErrorKind::Forbidden,
                message,
                "`delx key create --fleet NAME` makes one.",
            )
        })?;
        Ok(Caller::Fleet(found, Role::SignedIn))
    }

    /// Notes a credential's use, unless this process is already noting one. The next call tries again.
    async fn note_use(&self, credential: Credential, hash: Hash) {
        let Ok(turn) = self.use_writers.clone().try_acquire_owned() else { return };
        let (store, now) = (self.store.clone(), (self.clock)());
        let write = tokio::spawn(async move {
            _ = store.note_use(&credential, hash, now).await;
            drop(turn);
        });
        _ = tokio::time::timeout(LAST_USE_WAIT, write).await;
    }
}
