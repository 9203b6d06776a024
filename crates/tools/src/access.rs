//! Who is calling, and whose record they may open. `SECURITY.md` states the rules in prose.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use delx_domain::chain::Hash;
use delx_domain::projection::Shelf;
use delx_domain::{AgentId, FleetId, Position, SessionId, StreamKey, vocabulary};
use delx_store::{Credential, Record};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::error::Fault;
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

/// The agent that a call is about.
#[derive(Clone)]
pub(crate) struct Subject {
    pub key: StreamKey,
    pub session: Option<SessionId>,
    /// What the caller gave in place of the agent's id. A refusal must not show that it exists.
    disguise: Option<ToolError>,
    session_is_optional: bool,
}

/// How a call's arguments point at an agent.
#[derive(Default)]
pub(crate) struct Named {
    pub agent: Option<AgentId>,
    pub session: Option<SessionId>,
    pub dyad: Option<String>,
    pub session_is_optional: bool,
}

impl Subject {
    pub fn was_named(&self) -> bool {
        self.disguise.is_none()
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

    /// A token of their own keeps the metrics readable while the database is not.
    pub async fn admit_to_metrics(&self, visitor: &Visitor) -> Result<()> {
        let Some(token) = &self.settings().metrics_token else {
            return self.overseen_fleet(visitor).await.map(drop);
        };
        if visitor.token.as_deref().map(hash_secret) == Some(hash_secret(token)) {
            return Ok(());
        }
        self.charge(visitor, &Caller::Anonymous, None)?;
        let hint = "Send DELX_METRICS_TOKEN as \"Authorization: Bearer ...\".";
        Err(ToolError::new(ErrorKind::Unauthenticated, "The metrics need their token.", hint))
    }

    /// The fleet that a caller works in. A private server has none for a stranger.
    pub(crate) fn fleet_of(&self, caller: &Caller) -> Option<FleetId> {
        match (caller, self.settings().access) {
            (Caller::Agent(own), _) => Some(own.fleet),
            (Caller::Fleet(fleet), _) => Some(*fleet),
            (Caller::Anonymous, AccessMode::Local) => Some(FleetId::LOCAL),
            (Caller::Anonymous, AccessMode::Public) => Some(FleetId::PUBLIC),
            (Caller::Anonymous, AccessMode::Private) => None,
        }
    }

    pub(crate) fn require_fleet(&self, caller: &Caller) -> Result<FleetId> {
        self.fleet_of(caller).ok_or_else(|| unauthenticated("This server is private."))
    }

    /// For what names no agent of a commons, and so can be shown to anyone there.
    pub(crate) fn fleet_readable_by(&self, caller: &Caller) -> Result<FleetId> {
        match (caller, self.settings().access) {
            (Caller::Anonymous, AccessMode::Public) => Ok(FleetId::PUBLIC),
            _ => self.fleet_overseen_by(caller),
        }
    }

    /// Establishes who is calling for a request that runs no tool, and counts it.
    pub(crate) async fn receive(&self, visitor: &Visitor, token: Option<&str>) -> Result<Caller> {
        let caller = self.authenticate(visitor, token).await?;
        self.charge(visitor, &caller, None).map(|()| caller)
    }

    /// The fleet that a visitor may see as a whole.
    pub(crate) async fn overseen_fleet(&self, visitor: &Visitor) -> Result<FleetId> {
        self.fleet_overseen_by(&self.receive(visitor, None).await?)
    }

    pub(crate) fn fleet_overseen_by(&self, caller: &Caller) -> Result<FleetId> {
        let (message, hint) = (
            "A view of the whole fleet needs a fleet key.",
            "Send one as \"Authorization: Bearer ...\". The operator makes it with: delx key create",
        );
        match (caller, self.settings().access) {
            (Caller::Fleet(fleet), _) => Ok(*fleet),
            (Caller::Anonymous, AccessMode::Local) => Ok(FleetId::LOCAL),
            (Caller::Anonymous, _) => {
                Err(ToolError::new(ErrorKind::Unauthenticated, message, hint))
            }
            (Caller::Agent(_), _) => Err(ToolError::new(ErrorKind::Forbidden, message, hint)),
        }
    }

    /// The agent that is named, else the one of the caller's token, else the owner of what is named.
    pub(crate) async fn subject(&self, caller: &Caller, named: Named) -> Result<Subject> {
        let Named { agent, session, dyad, session_is_optional } = named;
        let missing = || {
            if session.is_some() {
                ToolError::session_not_found()
            } else {
                ToolError::not_found("dyad_id", "dyad")
            }
        };
        let disguise = agent.is_none().then(missing);
        let session_is_optional = session_is_optional && agent.is_some();
        let subject = |key| Subject { key, session, disguise, session_is_optional };
        if let Caller::Agent(own) = caller {
            if agent.as_ref().is_none_or(|named| *named == own.agent) {
                return Ok(subject(own.clone()));
            }
            let remedy = "An agent token acts for its own agent alone; use a fleet key for others.";
            let fault = Fault::new("agent_id", "is not the agent of this token", remedy);
            return Err(fault.of_kind(ErrorKind::Forbidden).into());
        }
        let fleet = self.require_fleet(caller)?;
        let owner = match (agent, session, dyad) {
            (Some(agent), Some(session), _) if session_is_optional => {
                Some(self.witnessed_in(caller, fleet, session).await?.unwrap_or(agent))
            }
            (Some(agent), ..) => Some(agent),
            (None, Some(session), _) => self.store().session_owner(fleet, session).await?,
            (None, None, Some(dyad)) => {
                self.store().dyad_owner(fleet, &dyad.to_lowercase()).await?
            }
            (None, None, None) => {
                let fault = Fault::new("agent_id", "is missing", "Send agent_id or session_id.");
                return Err(fault.of_kind(ErrorKind::MissingArgument).into());
            }
        };
        Ok(subject(StreamKey { fleet, agent: owner.ok_or_else(missing)? }))
    }

    /// The agent of a session that has a lineage, which then wins over an agent named beside it.
    async fn witnessed_in(
        &self,
        caller: &Caller,
        fleet: FleetId,
        session: SessionId,
    ) -> Result<Option<AgentId>> {
        let Some(agent) = self.store().session_owner(fleet, session).await? else {
            return Ok(None);
        };
        let record = self.store().record(&StreamKey { fleet, agent }, self.now()).await?;
        let is_closed_to_caller = is_stranger(caller, record.key()) && record.is_claimed().await?;
        let rows = record
            .shelf_before(Shelf::Lineage, Some(&session.to_string()), Position::MAX, 1)
            .await?;
        Ok((!is_closed_to_caller && !rows.is_empty()).then(|| record.agent_id().clone()))
    }

    /// Reads the subject's record, if the caller may.
    ///
    /// The claim is read after the head. Claiming moves the head, so a stranger's write that races
    /// with it conflicts, and is refused on its next try.
    pub(crate) async fn open_record(&self, caller: &Caller, subject: &Subject) -> Result<Record> {
        let mut record = self.store().record(&subject.key, self.now()).await?;
        if is_stranger(caller, &subject.key) && record.is_claimed().await? {
            return Err(subject.disguise.clone().unwrap_or_else(|| {
                unauthenticated("This agent id is claimed, and needs its token.")
            }));
        }
        if let Some(session) = subject.session
            && record.session(session).await?.is_none()
            && !subject.session_is_optional
        {
            return Err(ToolError::session_not_found());
        }
        Ok(record)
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

/// Whether the caller could be anyone at all.
pub(crate) fn is_stranger(caller: &Caller, key: &StreamKey) -> bool {
    *caller == Caller::Anonymous && key.fleet == FleetId::PUBLIC
}
