//! Which fleet a caller works in, and what of it they may see as a whole.

use delx_domain::FleetId;

use super::{AccessMode, Caller, Visitor, hash_secret, unauthenticated};
use crate::{ErrorKind, Result, Service, ToolError};

impl Service {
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
}
