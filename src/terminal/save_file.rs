//! The save as a file that several copies of the game may share.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::play::save::{MAX_SAVE_BYTES, Slot, SlotError};

use super::whole_file;

#[derive(Clone)]
pub struct SaveFile {
    pub path: PathBuf,
}

impl SaveFile {
    /// The named file, or the one in the platform's data folder.
    pub fn new(named: Option<PathBuf>) -> Self {
        let path = named.unwrap_or_else(|| {
            dirs::data_dir().unwrap_or_default().join("decrypt").join("save.json")
        });
        // Through a symbolic link, it is the target that gets replaced.
        let path = path.canonicalize().or_else(|_| std::path::absolute(&path)).unwrap_or(path);
        Self { path }
    }

    /// Keeps other copies out until dropped. Where no lock can be made, no save can be either.
    pub fn lock(&self) -> Option<File> {
        self.size().and_then(|_| fs::create_dir_all(self.folder())).ok()?;
        let file = File::create(self.beside("lock")).ok()?;
        file.lock().ok()?;
        whole_file::remove_draft(&self.path);
        Some(file)
    }

    /// Its length. A folder, a device or a huge file is no save, and must never be replaced.
    fn size(&self) -> io::Result<u64> {
        match fs::metadata(&self.path) {
            Ok(found) if found.is_file() && found.len() <= MAX_SAVE_BYTES as u64 => Ok(found.len()),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(0),
            _ => Err(ErrorKind::InvalidInput.into()),
        }
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn beside(&self, suffix: &str) -> PathBuf {
        let mut name = self.path.clone().into_os_string();
        name.push(format!(".{suffix}"));
        name.into()
    }
}

impl Slot for SaveFile {
    fn read(&mut self) -> Result<Option<Vec<u8>>, SlotError> {
        let bytes =
            self.size().and_then(|size| (size > 0).then(|| fs::read(&self.path)).transpose());
        bytes.map_err(|_| SlotError)
    }

    fn write(&mut self, save: &str) -> Result<(), SlotError> {
        whole_file::write(&self.path, save.as_bytes()).map_err(|_| SlotError)
    }

    fn set_aside(&mut self, unreadable: &[u8]) -> Result<(), SlotError> {
        let mut places = (1..).map(|copy| self.beside(&format!("unreadable-{copy}")));
        let place = places.find(|place| !place.exists()).ok_or(SlotError)?;
        whole_file::write(&place, unreadable).map_err(|_| SlotError)
    }
}
