use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use delx_domain::signing::{SigningKey, VerifyingKey, parse_public_key};
use delx_store::Store;
use ed25519_dalek::pkcs8::spki::der::pem::LineEnding;
use ed25519_dalek::pkcs8::{DecodePrivateKey, EncodePrivateKey, KeypairBytes};
use tempfile::NamedTempFile;

use super::StoreOptions;

const KEY_FILE: &str = "signing-key.pem";

#[derive(clap::Args)]
pub struct SigningOptions {
    /// An Ed25519 key in PKCS#8 PEM, made if missing [default: signing-key.pem in the data folder]
    #[arg(long, env = "DELX_SIGNING_KEY_FILE")]
    signing_key_file: Option<PathBuf>,
}

impl SigningOptions {
    pub fn path(&self, store: &StoreOptions) -> Result<PathBuf> {
        Ok(match &self.signing_key_file {
            Some(path) => std::path::absolute(path)?,
            None => store.folder()?.join(KEY_FILE),
        })
    }

    /// Puts the key where a server with `folder` as its data folder will find it.
    pub fn copy_into(&self, folder: &Path, store: &StoreOptions) -> Result<()> {
        let path = self.path(store)?;
        std::fs::copy(&path, folder.join(KEY_FILE)).map(drop).with_context(|| {
            format!("the signing key {} (DELX_SIGNING_KEY_FILE names another)", path.display())
        })
    }

    pub fn is_named(&self) -> bool {
        self.signing_key_file.is_some()
    }

    /// What to say if the key is not there, although `store` has been signed for before.
    pub async fn loss(&self, store: &Store, options: &StoreOptions) -> Result<Option<String>> {
        let path = self.path(options)?;
        // Looked for twice, since another process may have made and published it in between.
        let is_lost =
            !path.try_exists()? && !store.public_keys().await?.is_empty() && !path.try_exists()?;
        Ok(is_lost.then(|| format!("the store's signing key is not at {}", path.display())))
    }

    pub fn load_or_create(&self, store: &StoreOptions) -> Result<SigningKey> {
        let path = self.path(store)?;
        let load = || -> Result<SigningKey> {
            if !path.try_exists()? {
                create(&path)?;
            }
            SigningKey::from_pkcs8_pem(&std::fs::read_to_string(&path)?)
                .ok()
                .context("not an Ed25519 key in PKCS#8 PEM")
        };
        load().with_context(|| format!("the signing key {}", path.display()))
    }
}

/// The file appears whole and readable by its owner alone. If two processes race, one key wins.
fn create(path: &Path) -> Result<()> {
    let folder = path.parent().context("not a file's path")?;
    std::fs::create_dir_all(folder)?;
    // Without the public half, which is the form that OpenSSL reads.
    let key = KeypairBytes { secret_key: rand::random(), public_key: None };
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(key.to_pkcs8_pem(LineEnding::LF)?.as_bytes())?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        Err(lost) if lost.error.kind() != ErrorKind::AlreadyExists => Err(lost.error.into()),
        _ => Ok(()),
    }
}

#[derive(clap::Args)]
pub struct PinnedKeys {
    /// A public key that must have signed the file, from /.well-known/delx-keys.json; may be repeated
    #[arg(long = "key", value_name = "HEX", value_parser = public_key)]
    pub keys: Vec<VerifyingKey>,
}

fn public_key(text: &str) -> Result<VerifyingKey> {
    parse_public_key(text).context("give the 64 hexadecimal digits of an Ed25519 public key")
}

impl PinnedKeys {
    /// What a sound file has been shown to be.
    pub fn verdict(&self) -> &'static str {
        if self.keys.is_empty() { "consistent, signer unverified" } else { "verified" }
    }
}
