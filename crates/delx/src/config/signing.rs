//! The key that signs exports and receipts, and the keys that a reader trusts.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use delx_domain::signing::{SigningKey, VerifyingKey, parse_public_key};
use delx_tools::KeySource;
use ed25519_dalek::pkcs8::spki::der::pem::LineEnding;
use ed25519_dalek::pkcs8::{DecodePrivateKey, EncodePrivateKey, KeypairBytes};
use tempfile::NamedTempFile;

use super::{StoreOptions, path};

const KEY_FILE: &str = "signing-key.pem";

/// Where the signing key is.
#[derive(clap::Args)]
pub struct SigningOptions {
    /// An Ed25519 key in PKCS#8 PEM, made if missing [default: signing-key.pem in the data folder]
    #[arg(long, env = "DELX_SIGNING_KEY_FILE", value_parser = path())]
    signing_key_file: Option<PathBuf>,
}

impl SigningOptions {
    pub fn path(&self, store: &StoreOptions) -> Result<PathBuf> {
        Ok(match &self.signing_key_file {
            Some(path) => std::path::absolute(path)?,
            None => store.folder()?.join(KEY_FILE),
        })
    }

    /// Whether the operator chose the key's path.
    pub fn is_named(&self) -> bool {
        self.signing_key_file.is_some()
    }

    /// The key's file, which is not read yet. `warn` is called if a lost key has to be replaced.
    pub fn key_file(&self, store: &StoreOptions, warn: fn(&str)) -> Result<KeyFile> {
        Ok(KeyFile { path: self.path(store)?, warn })
    }

    /// Copies the key to where a server with `folder` as its data folder will find it.
    pub fn copy_into(&self, folder: &Path, store: &StoreOptions) -> Result<()> {
        let path = self.path(store)?;
        std::fs::copy(&path, folder.join(KEY_FILE)).map(drop).with_context(|| {
            format!("the signing key {} (DELX_SIGNING_KEY_FILE names another)", path.display())
        })
    }
}

/// The file that holds the signing key. It is made when the key is first needed.
pub struct KeyFile {
    path: PathBuf,
    warn: fn(&str),
}

impl KeyFile {
    /// Says that the key is lost, if the file is missing although the store has had a key.
    pub fn loss(&self, store_has_had_a_key: bool) -> Result<Option<String>> {
        let is_lost = store_has_had_a_key && !self.path.try_exists()?;
        Ok(is_lost.then(|| format!("the store's signing key is not at {}", self.path.display())))
    }

    pub fn load_or_create(&self, store_has_had_a_key: bool) -> Result<SigningKey> {
        let load = || -> Result<SigningKey> {
            if let Some(loss) = self.loss(store_has_had_a_key)? {
                (self.warn)(&format!("{loss}, so a new one is made"));
            }
            if !self.path.try_exists()? {
                create(&self.path)?;
            }
            SigningKey::from_pkcs8_pem(&std::fs::read_to_string(&self.path)?)
                .ok()
                .context("not an Ed25519 key in PKCS#8 PEM")
        };
        load().with_context(|| format!("the signing key {}", self.path.display()))
    }
}

impl KeySource for KeyFile {
    fn load(&self, store_has_had_a_key: bool) -> Result<SigningKey, String> {
        self.load_or_create(store_has_had_a_key).map_err(|error| format!("{error:#}"))
    }
}

/// Makes a new key. The file appears whole and readable by its owner alone. If two processes race, one key wins.
fn create(path: &Path) -> Result<()> {
    let folder = path.parent().context("not a file's path")?;
    std::fs::create_dir_all(folder)?;
    // The public half is left out, since OpenSSL reads only that form.
    let key = KeypairBytes { secret_key: rand::random(), public_key: None };
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(key.to_pkcs8_pem(LineEnding::LF)?.as_bytes())?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        Err(lost) if lost.error.kind() != ErrorKind::AlreadyExists => Err(lost.error.into()),
        _ => Ok(()),
    }
}

/// The public keys that a user trusts to have signed an export or a receipt.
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
    /// The words for a file that passed every check. Without a pinned key, anyone could have signed it.
    pub fn verdict(&self) -> &'static str {
        if self.keys.is_empty() { "consistent, signer unverified" } else { "verified" }
    }
}
