//! Takes one program out of a release's archive.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::read::GzDecoder;
use sha2::{Digest, Sha256};

/// Checks a `.zip` or `.tar.gz` against its hash, and writes the program to `bin` in the folder.
pub fn unpack(archive: &[u8], sha256: &str, program: &str, folder: &Path) -> Result<()> {
    let found = format!("{:x}", Sha256::digest(archive));
    ensure!(found == sha256, "its SHA-256 is {found}, not the pinned {sha256}");
    let program = format!("{program}{EXE_SUFFIX}");
    if archive.starts_with(b"PK") {
        let mut zip = zip::ZipArchive::new(Cursor::new(archive))?;
        for index in 0..zip.len() {
            let entry = zip.by_index(index)?;
            keep_if_needed(&entry.enclosed_name().unwrap_or_default(), entry, &program, folder)?;
        }
    } else {
        for entry in tar::Archive::new(GzDecoder::new(archive)).entries()? {
            let entry = entry?;
            let path = entry.path()?.into_owned();
            keep_if_needed(&path, entry, &program, folder)?;
        }
    }
    Ok(())
}

fn keep_if_needed(path: &Path, mut entry: impl Read, program: &str, folder: &Path) -> Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let place = match &*name {
        name if name == program => folder.join("bin"),
        // On macOS, wasm-opt loads its library from ../lib.
        name if name.ends_with(".dylib") => folder.join("lib"),
        _ => return Ok(()),
    };
    fs::create_dir_all(&place)?;
    let mut file = File::create(place.join(&*name))?;
    io::copy(&mut entry, &mut file)?;
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(())
}
