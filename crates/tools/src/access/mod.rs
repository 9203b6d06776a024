//! Who is calling, and what they may open. `SECURITY.md` states the rules in prose.

mod fleet;
mod subject;

use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use delx_domain::chain::Hash;
use delx_domain::event::Authenticated;
use delx_domain::{AgentId, FleetId, StreamKey, vocabulary};
use delx_store::Credential;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};
pub(crate) use subject::{Named, Subject, is_stranger};

use crate::rate_limit::{Payer, subscriber};
use crate::{Allowance, ErrorKind, Paid, Result, Service, ToolError};

vocabulary! {
    pub enum AccessMode { Local, Public, Private }
}

/// Joins a reply to its lines in the log.
#[derive(Clone, Copy, Default)]
pub struct RequestId(pub u64);

impl std::fmt::Display for RequestId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// What a transport knows of a request besides its arguments. Not `Debug`: it may hold a secret.
#[derive(Clone, Default)]
pub struct Visitor {
    pub request_id: RequestId,
    /// `None` for a call made within the process.
    pub address: Option<IpAddr>,
    /// A fleet key or an agent token.
    pub token: Option<String>,
    /// Each of these fills the argument of its name when a call leaves that out.
    pub agent_id: Option<String>,
    pub session_id: Option<String>,
    pub controller_id: Option<String>,
    pub source: Option<String>,
    pub idempotency_key: Option<String>,
    /// The request has been counted as a whole, so the calls made for it are not.
    pub prepaid: bool,
    pub paid: Option<Paid>,
    /// Where dispatch leaves the caller's allowance, for the transport to report.
    pub meter: Arc<Mutex<Option<Allowance>>>,
    /// What the transport set aside for the request. Work that outlives the reply keeps it.
    pub hold: Option<Arc<dyn Send + Sync>>,
}

impl Visitor {
    pub fn allowance(&self) -> Option<Allowance> {
        *self.meter.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Caller {
    Anonymous,
    Fleet(FleetId),
    Agent(StreamKey),
}

impl Caller {
    pub fn authenticated(&self) -> Authenticated {
        match self {
            Self::Anonymous => Authenticated::Nothing,
            Self::Fleet(_) => Authenticated::FleetKey,
            Self::Agent(_) => Authenticated::AgentToken,
        }
    }
}

/// Secrets are long and random, so a fast hash is enough to store them by.
pub(crate) fn hash_secret(secret: &str) -> Hash {
    Sha256::digest(secret.trim()).into()
}

pub(crate) fn new_secret(kind: &str) -> String {
    format!("delx_{kind}_{}", hex::encode(rand::random::<[u8; 24]>()))
}

pub(crate) fn unauthenticated(message: &str) -> ToolError {
    let hint = "Send a fleet key or the agent's token as \"Authorization: Bearer ...\", or as the \
                agent_token argument. register_agent issues a token for a new agent id.";
    ToolError::new(ErrorKind::Unauthenticated, message, hint)
}

impl Service {
    /// Counts a request that calls no tool against its caller's allowance.
    pub async fn admit(&self, visitor: &Visitor) -> Result<()> {
        if self.limiter().is_none() {
            return Ok(());
        }
        let caller = self.look_up(visitor.token.as_deref()).await.unwrap_or(Caller::Anonymous);
        self.charge(visitor, &caller, None)
    }

    /// A wrong credential is refused, never taken for none, and counts against its address.
    pub(crate) async fn authenticate(
        &self,
        visitor: &Visitor,
        token: Option<&str>,
    ) -> Result<Caller> {
        let caller = self.look_up(token.or(visitor.token.as_deref())).await.and_then(|caller| {
            let claimed = visitor.agent_id.as_deref().and_then(|id| id.parse::<AgentId>().ok());
            match &caller {
                Caller::Agent(own) if claimed.is_some_and(|id| id != own.agent) => {
                    Err(unauthenticated("This token was not issued for that agent id."))
                }
                _ => Ok(caller),
            }
        });
        if caller.is_err() {
            self.charge(visitor, &Caller::Anonymous, None)?;
        }
        caller
    }

    async fn look_up(&self, token: Option<&str>) -> Result<Caller> {
        let Some(token) = token else { return Ok(Caller::Anonymous) };
        // Anyone could have made a token in the public fleet, so it opens no private server.
        let is_barred = |key: &StreamKey| {
            key.fleet == FleetId::PUBLIC && self.settings().access == AccessMode::Private
        };
        match self.store().credential(hash_secret(token)).await? {
            Some(Credential::FleetKey(fleet)) => Ok(Caller::Fleet(fleet)),
            Some(Credential::AgentToken(key)) if !is_barred(&key) => Ok(Caller::Agent(key)),
            _ => Err(unauthenticated("This key or token is unknown, revoked or replaced.")),
        }
    }

    /// Establishes who is calling for a request that runs no tool, and counts it.
    pub(crate) async fn receive(&self, visitor: &Visitor, token: Option<&str>) -> Result<Caller> {
        let caller = self.authenticate(visitor, token).await?;
        self.charge(visitor, &caller, None).map(|()| caller)
    }

    /// Charges the agent when the caller has a credential, and otherwise the address.
    pub(crate) fn charge(
        &self,
        visitor: &Visitor,
        caller: &Caller,
        about: Option<&StreamKey>,
    ) -> Result<()> {
        let (Some(limiter), Some(address)) =
            (self.limiter().filter(|_| !visitor.prepaid), visitor.address)
        else {
            return Ok(());
        };
        let allowance = limiter.charge(&match (caller, about) {
            (Caller::Anonymous, _) => Payer::Address(subscriber(address)),
            (Caller::Agent(key), _) | (Caller::Fleet(_), Some(key)) => Payer::Agent(key.clone()),
            (Caller::Fleet(fleet), None) => Payer::Fleet(*fleet),
        });
        *visitor.meter.lock().unwrap_or_else(PoisonError::into_inner) = Some(allowance);
        if allowance.retry_after_seconds.is_some() { Err(allowance.into()) } else { Ok(()) }
    }

    /// Tells network callers apart in the record without storing where they are. It grants nothing.
    pub(crate) fn pseudonym_of(&self, address: IpAddr) -> Option<String> {
        if self.settings().access == AccessMode::Local {
            return None;
        }
        let mac = Hmac::<Sha256>::new_from_slice(self.settings().signing_key.as_bytes()).ok()?;
        let digest = mac.chain_update(format!("caller {address}")).finalize().into_bytes();
        Some(hex::encode(&digest[..8]))
    }
}
