//! Compression as static hosts do it.

use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

/// gzip at its default level.
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory succeeds")
}

pub fn is_compressible(file: &Path) -> bool {
    !file.extension().is_some_and(|extension| extension == "png" || extension == "woff2")
}
