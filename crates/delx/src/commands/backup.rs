//! `delx backup`: copies the embedded store and the signing key, even while they are in use.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use delx_store::OpenMode;

use crate::config::{SigningOptions, StoreOptions, variable};

/// The arguments of `delx backup`.
#[derive(clap::Args)]
pub struct Backup {
    /// A new folder. To restore, use it as DELX_DATA_DIR
    folder: PathBuf,
    #[command(flatten)]
    store: StoreOptions,
    #[command(flatten)]
    signing: SigningOptions,
}

impl Backup {
    pub async fn run(self) -> Result<()> {
        let place = self.folder.display();
        self.copy().await.with_context(|| format!("no backup was made in {place}"))?;
        outln!("backed up to {place}");
        Ok(())
    }

    /// Makes the backup. Its folder appears whole or not at all, and only its owner can read it.
    async fn copy(&self) -> Result<()> {
        ensure!(
            variable("DATABASE_URL").is_none(),
            "DATABASE_URL is set: use pg_dump for Postgres"
        );
        let target = std::path::absolute(&self.folder)?;
        ensure!(!target.try_exists()?, "it exists already; name a new folder");
        let parent = target.parent().context("not a new folder's path")?;
        std::fs::create_dir_all(parent)?;
        #[cfg_attr(not(unix), expect(unused_mut))]
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let draft = builder.tempdir_in(parent)?;

        let source = self.store.folder()?;
        delx_store::copy_embedded(&source, draft.path())
            .await
            .with_context(|| format!("cannot copy the store in {}", source.display()))?;
        if self.signing.path(&self.store)?.try_exists()? || !self.has_never_signed().await {
            self.signing.copy_into(draft.path(), &self.store)?;
        }
        for file in draft.path().read_dir()? {
            // Windows syncs only a file that is open for writing.
            File::options().write(true).open(file?.path())?.sync_all()?;
        }
        Ok(std::fs::rename(draft.path(), target)?)
    }

    /// Whether the store is known to have had no signing key, as when only hooks have used it.
    async fn has_never_signed(&self) -> bool {
        let Ok(store) = self.store.open(OpenMode::Untouched).await else { return false };
        let keys = store.public_keys().await;
        store.close().await;
        keys.is_ok_and(|keys| keys.is_empty())
    }
}
