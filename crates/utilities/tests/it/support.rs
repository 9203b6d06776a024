use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

pub fn gzip(plain: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(plain.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// 200 MB of spaces after `start`.
pub fn gzip_bomb(start: &str) -> Vec<u8> {
    [gzip(start), gzip(" ".repeat(1_000_000)).repeat(200)].concat()
}
