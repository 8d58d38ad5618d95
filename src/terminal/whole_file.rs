//! Writing a file whole or not at all, whatever stops the program or fills the disk.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// Held during a write, so that a request to stop waits for it.
static WRITING: Mutex<()> = Mutex::new(());

/// Makes Ctrl+C, a closed window and `kill` a clean exit.
pub fn exit_on_interrupt() {
    // If this cannot be set up, the file is still whole, and the next run removes any draft.
    let _ = ctrlc::set_handler(|| {
        let _writing = WRITING.lock();
        let _ = writeln!(io::stderr());
        std::process::exit(0);
    });
}

/// Replaces the file, or the one that it links to.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    if earlier.as_ref().is_some_and(|earlier| !earlier.is_file()) {
        // A pipe or a device is written to, never replaced.
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    let through_draft = || {
        let mut draft = File::create_new(draft_of(&path))?;
        if let Some(earlier) = earlier {
            draft.set_permissions(earlier.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.sync_data()?;
        drop(draft);
        fs::rename(draft_of(&path), &path)
    };
    remove_draft(&path);
    through_draft().inspect_err(|_| remove_draft(&path))
}

/// Removes what a write that was killed outright has left.
pub fn remove_draft(path: &Path) {
    // There is seldom one.
    let _ = fs::remove_file(draft_of(path));
}

/// Always the same name, so that drafts cannot pile up.
fn draft_of(path: &Path) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(".decrypt-draft");
    name.into()
}
