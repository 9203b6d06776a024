//! `delx verify`: checks an export, a receipt, or the store's own hash chains.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use delx_domain::export::Reader;
use delx_domain::signing::{Purpose, Receipt, VerifyingKey};
use delx_domain::text::{counted, quote};
use delx_store::OpenMode;

use crate::config::{PinnedKeys, StoreOptions};

/// How much of a file is tried as a receipt. No receipt is longer, however it is laid out.
const RECEIPT_BYTES: u64 = 4096;

/// The arguments of `delx verify`.
#[derive(clap::Args)]
pub struct Verify {
    /// An export, or a seal's receipt
    file: Option<PathBuf>,
    #[command(flatten)]
    pinned: PinnedKeys,
    #[command(flatten)]
    store: StoreOptions,
}

impl Verify {
    pub async fn run(self) -> Result<()> {
        let Some(file) = &self.file else { return self.check_store().await };
        ensure!(!file.is_dir(), "{} is a folder; give a store as --data-dir", file.display());
        let (what, signer) = self.check_file(file).with_context(|| file.display().to_string())?;
        println!("{}: {what}, signed by {}", self.pinned.verdict(), hex::encode(signer.as_bytes()));
        Ok(())
    }

    /// Returns what the file holds, in words, and the key that signed it.
    fn check_file(&self, file: &Path) -> Result<(String, VerifyingKey)> {
        let mut reader = Reader::new(self.pinned.keys.clone());
        let mut start = Vec::new();
        File::open(file)?.take(RECEIPT_BYTES).read_to_end(&mut start)?;
        if let Ok(receipt) = serde_json::from_slice::<Receipt>(
            start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start),
        ) {
            let what = format!(
                "a receipt for event {} of agent {}",
                receipt.position,
                quote(receipt.agent_id.as_str())
            );
            return Ok((what, reader.check_signer(receipt.signer(Purpose::Receipt))?));
        }
        for (number, line) in (1_u64..).zip(BufReader::new(File::open(file)?).lines()) {
            line.map_err(anyhow::Error::from)
                .and_then(|line| Ok(reader.read(&line)?))
                .with_context(|| format!("line {number}"))?;
        }
        Ok((
            format!("{}, {}", counted(reader.streams, "chain"), counted(reader.events, "event")),
            reader.finish()?,
        ))
    }

    async fn check_store(self) -> Result<()> {
        ensure!(self.pinned.keys.is_empty(), "--key needs a file: a store's chains are not signed");
        let store = self.store.open(OpenMode::Untouched).await?;
        eprintln!("Checking {}.", self.store.describe()?);
        store.check_files().await.context("the store's file is damaged")?;
        let (mut sound, mut broken, mut events) = (0_u64, 0_u64, 0);
        for key in store.streams().await? {
            match store.verify(&key).await? {
                Ok(length) => (sound, events) = (sound + 1, events + length.unsigned_abs()),
                Err(error) => {
                    broken += 1;
                    println!("agent {}: {error}", quote(key.agent.as_str()));
                }
            }
        }
        ensure!(broken == 0, "{} broken, {sound} sound", counted(broken, "chain"));
        println!("verified: {}, {}", counted(sound, "chain"), counted(events, "event"));
        Ok(())
    }
}
