//! Reading the end of a file that a host keeps, such as a transcript.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use serde::de::DeserializeOwned;

/// How much of a transcript is searched: first what nearly always suffices, then the most.
const SEARCHED_BYTES: [u64; 2] = [256 << 10, 16 << 20];

/// The last `max_bytes` of a regular file. Any other kind, such as a pipe, could block.
pub(crate) fn read_tail(path: &Path, max_bytes: u64) -> Option<String> {
    let length = path.metadata().ok().filter(|metadata| metadata.is_file())?.len();
    let (mut file, mut bytes) = (File::open(path).ok()?, Vec::new());
    file.seek(SeekFrom::Start(length.saturating_sub(max_bytes))).ok()?;
    file.take(max_bytes).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// What `pick` finds in the newest line of a JSON Lines transcript that mentions `id`. No other line
/// is parsed.
pub(crate) fn find_in_transcript<Line: DeserializeOwned, T>(
    path: &Path,
    id: &str,
    pick: impl Fn(Line) -> Option<T>,
) -> Option<T> {
    SEARCHED_BYTES.into_iter().find_map(|max_bytes| {
        let tail = read_tail(path, max_bytes)?;
        let mut lines = tail.lines().rev().filter(|line| line.contains(id));
        lines.find_map(|line| pick(serde_json::from_str(line).ok()?))
    })
}
