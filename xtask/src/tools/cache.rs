//! The folder of installed tools, in which a half-finished install never counts.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Tools;

impl Tools {
    /// Keeps other runs out of the cache until the file is dropped.
    pub(super) fn lock_cache(&self) -> Result<File> {
        let lock = fs::create_dir_all(&self.cache)
            .and_then(|()| File::create(self.cache.join("lock")))
            .and_then(|file| file.lock().map(|()| file));
        lock.with_context(|| {
            format!(
                "cannot write to {}: name another folder in DECRYPT_TOOLS",
                self.cache.display()
            )
        })
    }

    /// Installs into an emptied folder. conda's folders cannot be renamed into place, so a mark
    /// stands beside the folder until the install has succeeded.
    pub(super) fn fill(&self, name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let folder = self.cache.join(name);
        File::create(self.unfinished_mark(name))?;
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        install(&folder)?;
        Ok(fs::remove_file(self.unfinished_mark(name))?)
    }

    pub(super) fn is_filled(&self, name: &str) -> bool {
        self.cache.join(name).is_dir() && !self.unfinished_mark(name).exists()
    }

    /// Puts a folder's programs ahead of all others, if its install was finished.
    pub(super) fn prefer(&mut self, name: &str) {
        if self.is_filled(name) {
            self.path.splice(..0, self.program_folders(name));
        }
    }

    pub(super) fn find_in(&self, name: &str, program: &str) -> Option<PathBuf> {
        let path = env::join_paths(self.program_folders(name)).ok()?;
        which::which_in(program, Some(path), crate::root()).ok()
    }

    /// On Windows, conda uses the last two.
    fn program_folders(&self, name: &str) -> [PathBuf; 3] {
        ["bin", "Library/bin", ""].map(|below| self.cache.join(name).join(below))
    }

    fn unfinished_mark(&self, name: &str) -> PathBuf {
        self.cache.join(format!("{name}.unfinished"))
    }
}
