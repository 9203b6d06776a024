//! Administration that needs direct access to the database. The command line calls it, and no
//! transport does.

use delx_domain::event::{Registration, TokenChange};
use delx_domain::signing::SigningKey;
use delx_domain::{AgentId, Event, FleetId, StreamKey, Timestamp};
use delx_store::{Rewrite, Store, StoreError};
use sha2::{Digest, Sha256};

use crate::access::{hash_secret, new_secret};
use crate::{Service, Settings, ToolError, protocol_tools};

/// Runs [`Service::finish_rebuild`] for a command that has a store and no service.
pub async fn finish_rebuild(store: &Store) -> Result<(), ToolError> {
    // A queued call signs nothing and its reply is not read, so it needs no real key or address.
    let settings = Settings::local(String::new(), SigningKey::from(rand::random::<[u8; 32]>()));
    Service::new(store.clone(), protocol_tools(), settings).finish_rebuild().await
}

/// Returns the id that names a fleet key in listings. The id does not help anyone to guess the key.
pub fn key_id(key: &str) -> String {
    hex::encode(&Sha256::digest(hash_secret(key))[..6])
}

/// Creates a key for a fleet, and the fleet too if it is new. The returned key cannot be shown
/// again.
pub async fn create_fleet_key(store: &Store, fleet_name: &str) -> Result<String, StoreError> {
    let fleet = store.ensure_fleet(fleet_name).await?;
    let key = new_secret("key");
    store.add_fleet_key(fleet, &key_id(&key), hash_secret(&key), Timestamp::now()).await?;
    Ok(key)
}

/// Gives a token to an agent that is being imported, and returns it. Returns `None` if the agent
/// already has one.
pub async fn claim_imported(
    rewrite: &mut Rewrite,
    agent: &StreamKey,
) -> Result<Option<String>, StoreError> {
    let token = new_secret("agent");
    Ok(rewrite.claim(agent, hash_secret(&token)).await?.then_some(token))
}

/// Gives an agent a new token in place of any it had, and appends an event that says so.
pub async fn reset_agent_token(
    store: &Store,
    fleet: FleetId,
    agent: AgentId,
) -> Result<String, StoreError> {
    let (key, token) = (StreamKey { fleet, agent }, new_secret("agent"));
    loop {
        let mut record = store.record(&key, Timestamp::now()).await?;
        record.set_token(hash_secret(&token));
        record.append(
            None,
            Event::AgentRegistered(Registration { token: TokenChange::ResetByOperator }),
        )?;
        match store.commit([&mut record]).await {
            Err(StoreError::Conflict) => {}
            outcome => return outcome.map(|()| token),
        }
    }
}
