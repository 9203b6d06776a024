//! `delx key`: makes, lists and revokes fleet keys, and resets agent tokens.

use anyhow::{Context, Result, ensure};
use delx_domain::{AgentId, StreamKey, Timestamp};
use delx_store::{OpenMode, Store};
use delx_tools::operator;

use crate::config::{FleetName, StoreOptions, finish_rebuild};
use crate::output::deliver;

/// The arguments of `delx key`.
#[derive(clap::Args)]
pub struct Key {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    store: StoreOptions,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print a new key for a fleet, and make the fleet if it is new
    Create {
        #[arg(long)]
        fleet: FleetName,
    },
    /// List the keys by id; a key itself is never stored
    List {
        #[arg(long)]
        fleet: Option<FleetName>,
    },
    /// Revoke a key at once, on every replica
    Revoke {
        /// The id that `list` shows, or the key itself
        id: String,
    },
    /// Print a new token for one agent, in place of any it had
    Reset {
        #[arg(long)]
        fleet: FleetName,
        #[arg(long)]
        agent: AgentId,
    },
}

impl Key {
    pub async fn run(self) -> Result<()> {
        let opening = match self.action {
            Action::Create { .. } => OpenMode::CreateOrMigrate,
            Action::List { .. } => OpenMode::Untouched,
            Action::Revoke { .. } | Action::Reset { .. } => OpenMode::Migrate,
        };
        let store = self.store.open(opening).await?;
        let outcome = self.action.run(&store, &self.store.describe()?).await;
        store.close().await;
        outcome
    }
}

impl Action {
    /// Runs the action. A new secret is alone on standard output, so that a script can capture it.
    async fn run(self, store: &Store, place: &str) -> Result<()> {
        match self {
            Self::Create { fleet } => {
                let key = operator::create_fleet_key(store, fleet.as_str()).await?;
                let id = operator::key_id(&key);
                if let Err(error) = deliver(&key) {
                    store.revoke_fleet_key(&id, Timestamp::now()).await?;
                    return Err(error).context("the new key could not be shown, and is revoked");
                }
                errln!("Key {id} for fleet {fleet}, in {place}. It is not shown again.");
            }
            Self::List { fleet } => {
                outln!("{:12}  {:24}  {:24}  FLEET", "ID", "CREATED", "REVOKED");
                let keys = store.fleet_keys().await?;
                for key in keys
                    .iter()
                    .filter(|key| fleet.as_ref().is_none_or(|name| name.as_str() == key.fleet_name))
                {
                    let revoked = key.revoked_at.map_or("-".to_owned(), |at| at.to_string());
                    outln!("{}  {}  {revoked:24}  {}", key.id, key.created_at, key.fleet_name);
                }
            }
            Self::Revoke { id } => {
                let id = if id.trim().starts_with("delx_") {
                    operator::key_id(&id)
                } else {
                    id.trim().to_lowercase()
                };
                let found = store.revoke_fleet_key(&id, Timestamp::now()).await?;
                ensure!(found, "there is no such key; `delx key list` shows the ids");
                errln!("Key {id} is revoked. Agent tokens issued with it stay valid until reset.");
            }
            Self::Reset { fleet, agent } => {
                finish_rebuild(store).await?;
                let id = fleet.find(store).await?;
                let key = StreamKey { fleet: id, agent: agent.clone() };
                if store.record(&key, Timestamp::now()).await?.is_new() {
                    errln!("Fleet {fleet} had no such agent, so this is a new one's token.");
                }
                let token = operator::reset_agent_token(store, id, agent).await;
                deliver(token.context("the token was not changed")?)
                    .context("the new token could not be shown; reset it again")?;
            }
        }
        Ok(())
    }
}
