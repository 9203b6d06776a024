//! The files in which hooks keep the events that they could not store in time.
//!
//! Each event is one file, named so that the oldest sorts first. Writing one takes no lock, so that a
//! hook can always do it at once.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use delx_tools::Arguments;
use sha2::{Digest, Sha256};

use crate::private_files::{age_of, create_folder, entries, write_json};

/// The folder of every spool, within the data folder.
const FOLDER: &str = "spool";
const MAX_EVENTS: usize = 1_000;
const MAX_BYTES: u64 = 16 << 20;
/// How long an event is kept. The store remembers a hook's idempotency key for longer than this.
const MAX_AGE: Duration = Duration::from_hours(7 * 24);
/// For how long after a timeout hooks wait only briefly for an answer.
const BACKOFF: Duration = Duration::from_secs(30);
const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(10);

/// The events that are waiting for one destination: the embedded store, or one key on one server.
pub struct Spool {
    folder: PathBuf,
}

/// One waiting event.
pub struct SpooledEvent {
    path: PathBuf,
    bytes: u64,
    written_at: SystemTime,
}

impl Spool {
    /// The spool for the embedded store in `data_folder`.
    pub fn of_store(data_folder: &Path) -> Self {
        Self { folder: data_folder.join(FOLDER).join("local") }
    }

    /// The spool for a server. The key is part of its name, so that no event reaches another fleet.
    pub fn of_server(data_folder: &Path, url: &str, key: Option<&str>) -> Self {
        let digest = Sha256::digest(format!("{url} {}", key.unwrap_or_default()));
        Self { folder: data_folder.join(FOLDER).join(hex::encode(&digest[..8])) }
    }

    /// The spools beside this one, which were written under another `DELX_URL` or `DELX_KEY`.
    pub fn others(&self) -> io::Result<Vec<Self>> {
        let folders = entries(self.folder.parent().unwrap_or(&self.folder))?;
        let others = folders.iter().map(fs::DirEntry::path).filter(|path| *path != self.folder);
        Ok(others.map(|folder| Self { folder }).collect())
    }

    /// Keeps the arguments of one `report_host_event`, which must already be redacted.
    pub fn push(&self, arguments: &Arguments) -> io::Result<()> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        let kind = arguments.get("event").and_then(|kind| kind.as_str()).unwrap_or_default();
        let name = format!("{now:020}-{}.{kind}", std::process::id());
        write_json(&self.folder.join(name), arguments)?;
        self.trim()
    }

    /// The waiting events, oldest first.
    pub fn events(&self) -> io::Result<Vec<SpooledEvent>> {
        // An event may be taken by another process while this one lists the folder.
        let event = |entry: fs::DirEntry| {
            let metadata = entry.metadata().ok()?;
            let is_event = entry.file_name().as_encoded_bytes().first()?.is_ascii_digit();
            let written_at = metadata.modified().ok().filter(|_| is_event)?;
            Some(SpooledEvent { path: entry.path(), bytes: metadata.len(), written_at })
        };
        let mut events: Vec<_> = entries(&self.folder)?.into_iter().filter_map(event).collect();
        events.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(events)
    }

    /// Drops what is too old, and then what is over the limits: first the oldest successes and edits,
    /// which are the most numerous and matter least.
    pub fn trim(&self) -> io::Result<()> {
        let mut events = self.events()?;
        events.sort_by_key(|event| (!event.is_expired(), !event.is_routine()));
        let mut bytes: u64 = events.iter().map(|event| event.bytes).sum();
        for (dropped, event) in events.iter().enumerate() {
            if !event.is_expired() && events.len() - dropped <= MAX_EVENTS && bytes <= MAX_BYTES {
                break;
            }
            bytes -= event.bytes;
            self.drop_event(event)?;
        }
        Ok(())
    }

    /// Removes an event that will never be stored, and counts it.
    pub fn drop_event(&self, event: &SpooledEvent) -> io::Result<()> {
        if event.remove()? { self.count_dropped() } else { Ok(()) }
    }

    /// Adds one to the number of events that were never stored.
    pub fn count_dropped(&self) -> io::Result<()> {
        let mut file = self.open("dropped")?;
        file.lock()?;
        let mut count = String::new();
        file.read_to_string(&mut count)?;
        file.rewind()?;
        // The number only grows, so the new text covers the old.
        write!(file, "{}", count.parse().unwrap_or(0_u64).saturating_add(1))
    }

    /// How many events were never stored, and how long ago the last was dropped.
    pub fn dropped(&self) -> Option<(u64, Duration)> {
        let path = self.folder.join("dropped");
        Some((fs::read_to_string(&path).ok()?.parse().ok()?, age_of(&path)?))
    }

    /// Waits until no other process is draining this spool. The lock ends when the file is dropped.
    pub async fn lock(&self) -> io::Result<File> {
        let file = self.open("lock")?;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) => tokio::time::sleep(LOCK_POLL_INTERVAL).await,
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }

    /// Whether a hook has lately waited its whole timeout in vain, and nothing has answered since.
    pub fn is_backing_off(&self) -> bool {
        age_of(&self.folder.join("timed-out")).is_some_and(|age| age < BACKOFF)
    }

    pub fn start_backoff(&self) -> io::Result<()> {
        self.open("timed-out")?.set_modified(SystemTime::now())
    }

    pub fn end_backoff(&self) {
        // The file is seldom there, and one that stays only shortens the wait for a while.
        _ = fs::remove_file(self.folder.join("timed-out"));
    }

    fn open(&self, name: &str) -> io::Result<File> {
        create_folder(&self.folder)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.read(true).write(true).create(true).truncate(false).open(self.folder.join(name))
    }
}

impl SpooledEvent {
    pub fn read(&self) -> io::Result<Arguments> {
        Ok(serde_json::from_slice(&fs::read(&self.path)?)?)
    }

    /// Removes the event, and says whether it was still there.
    pub fn remove(&self) -> io::Result<bool> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            removed => removed.map(|()| true),
        }
    }

    fn is_expired(&self) -> bool {
        self.written_at.elapsed().is_ok_and(|age| age > MAX_AGE)
    }

    fn is_routine(&self) -> bool {
        self.path.extension().is_some_and(|kind| kind == "success" || kind == "edit")
    }
}

#[cfg(test)]
mod tests {
    use delx_tools::object;
    use serde_json::json;

    use super::*;

    fn kinds(spool: &Spool) -> Vec<String> {
        let kind = |event: &SpooledEvent| event.read().unwrap()["event"].as_str().unwrap().into();
        spool.events().unwrap().iter().map(kind).collect()
    }

    #[test]
    fn a_full_spool_drops_its_oldest_successes_before_any_failure() {
        let folder = tempfile::tempdir().unwrap();
        let spool = Spool::of_store(folder.path());
        spool.push(&object(json!({"event": "failure"}))).unwrap();
        for number in 0..MAX_EVENTS + 4 {
            spool.push(&object(json!({"event": "success", "number": number}))).unwrap();
        }
        let events = spool.events().unwrap();
        assert_eq!((events.len(), kinds(&spool)[0].as_str()), (MAX_EVENTS, "failure"));
        assert_eq!(events[1].read().unwrap()["number"], 5);
        assert_eq!(spool.dropped().unwrap().0, 5);
    }

    #[test]
    fn a_spool_is_bounded_in_bytes_and_in_age() {
        let folder = tempfile::tempdir().unwrap();
        let spool = Spool::of_store(folder.path());
        let large = object(json!({"event": "compaction", "text": "x".repeat(6 << 20)}));
        (0..3).for_each(|_| spool.push(&large).unwrap());
        assert_eq!(kinds(&spool), ["compaction"; 2]);

        let oldest = File::options().write(true).open(&spool.events().unwrap()[0].path).unwrap();
        oldest.set_modified(SystemTime::now() - MAX_AGE * 2).unwrap();
        spool.push(&object(json!({"event": "success"}))).unwrap();
        assert_eq!(kinds(&spool), ["compaction", "success"]);
        assert_eq!(spool.dropped().unwrap().0, 2);
    }
}
