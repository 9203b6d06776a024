//! Where the store is, and opening it for a command.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use delx_domain::FleetId;
use delx_store::{Location, OpenMode, Store};
use delx_tools::{operator, upcast};

use super::{path, variable};

/// The options that locate the store.
#[derive(clap::Args)]
pub struct StoreOptions {
    /// Holds the signing key, and the store unless DATABASE_URL names a Postgres database
    /// [default: the platform's data folder]
    #[arg(long, env = "DELX_DATA_DIR", global = true, value_parser = path())]
    data_dir: Option<PathBuf>,
}

impl StoreOptions {
    pub fn folder(&self) -> Result<PathBuf> {
        let platform = || {
            directories::ProjectDirs::from("", "", "delx").map(|dirs| dirs.data_dir().to_owned())
        };
        self.data_dir
            .clone()
            .or_else(platform)
            .context("there is no home folder; set DELX_DATA_DIR")
    }

    /// Whether the operator chose the data folder.
    pub fn is_custom(&self) -> bool {
        self.data_dir.is_some()
    }

    pub fn location(&self) -> Result<Location> {
        let Some(url) = variable("DATABASE_URL") else {
            return self.folder().map(Location::Embedded);
        };
        ensure!(
            url.starts_with("postgres://") || url.starts_with("postgresql://"),
            "DATABASE_URL must start with postgres://; leave it unset for the embedded store"
        );
        Ok(Location::Postgres(url))
    }

    /// Says where the store is. It leaves out the URL, which may hold a password.
    pub fn describe(&self) -> Result<String> {
        Ok(match self.location()? {
            Location::Embedded(folder) => format!("{} (embedded SQLite)", folder.display()),
            Location::Postgres(_) => "the Postgres at DATABASE_URL".to_owned(),
        })
    }

    /// Opens the embedded store for a command that runs inside someone's project. A `DATABASE_URL`
    /// there is the project's own database, so it is ignored.
    pub async fn open_embedded(&self) -> Result<Store> {
        let folder = self.folder()?;
        Store::open_with(&Location::Embedded(folder.clone()), OpenMode::CreateOrMigrate, upcast)
            .await
            .with_context(|| format!("cannot open the store in {}", folder.display()))
    }

    /// Opens the store for a command that works on it directly. Someone who has set `DELX_URL` may
    /// expect the command to reach that server, so they are told, and no embedded store is made.
    pub async fn open(&self, mode: OpenMode) -> Result<Store> {
        if variable("DELX_URL").is_none() || variable("DATABASE_URL").is_some() {
            return self.open_as(mode).await;
        }
        let mode = if mode == OpenMode::CreateOrMigrate { OpenMode::Migrate } else { mode };
        let store = self.open_as(mode).await.context(
            "this command works on a store, not through DELX_URL: run it with the server's \
             DELX_DATA_DIR or DATABASE_URL, or unset DELX_URL to make a store here",
        )?;
        errln!("delx: this works on {}, not through DELX_URL", self.describe()?);
        Ok(store)
    }

    /// Opens the store for a server, and makes it if it is new.
    pub async fn open_to_serve(&self) -> Result<Store> {
        self.open_as(OpenMode::CreateOrMigrate).await
    }

    async fn open_as(&self, mode: OpenMode) -> Result<Store> {
        let place = self.describe()?;
        let store = Store::open_with(&self.location()?, mode, upcast).await;
        store.with_context(|| format!("cannot open {place}"))
    }

    /// Opens the store and finishes any rebuild, so that its records hold every acknowledged call.
    pub async fn open_rebuilt(&self, mode: OpenMode) -> Result<Store> {
        let store = self.open(mode).await?;
        finish_rebuild(&store).await?;
        Ok(store)
    }
}

/// Finishes any rebuild of the store, and tells the person at the terminal why they wait.
pub async fn finish_rebuild(store: &Store) -> Result<()> {
    if store.is_rebuilding().await? {
        errln!("delx: rebuilding the projections from the events, once after an upgrade");
        // The store is asked directly, since an error from the tools would hide its cause.
        store.rebuild().finish().await.context("the rebuild stopped; any command resumes it")?;
    }
    Ok(operator::finish_rebuild(store).await?)
}

/// A fleet's name, in lower case.
#[derive(Clone)]
pub struct FleetName(String);

impl FleetName {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub async fn find(&self, store: &Store) -> Result<FleetId> {
        let fleet = store.fleet_named(&self.0).await?;
        fleet.with_context(|| {
            format!("there is no fleet {self}; `delx key create --fleet {self}` makes it")
        })
    }
}

impl FromStr for FleetName {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_lowercase();
        let is_plain = (1..=64).contains(&name.chars().count())
            && name.chars().all(delx_domain::text::is_printable);
        ensure!(is_plain, "a fleet's name is 1 to 64 printable characters");
        Ok(Self(name))
    }
}

impl fmt::Display for FleetName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Default for FleetName {
    fn default() -> Self {
        Self("local".to_owned())
    }
}
