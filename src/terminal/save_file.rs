//! The save as a file that several copies of the game may share.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use decrypt::player::{MAX_SAVE_BYTES, Shelf, ShelfError};

/// Held while the save is being changed, so that Ctrl+C waits for the write.
static CHANGING: Mutex<()> = Mutex::new(());

/// Makes Ctrl+C a clean exit. If that cannot be set up, an atomic write still protects the save.
pub fn exit_on_interrupt() {
    let _ = ctrlc::set_handler(|| {
        let _changing = CHANGING.lock();
        let _ = writeln!(io::stderr());
        std::process::exit(0);
    });
}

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
    pub fn lock(&self) -> (Option<File>, MutexGuard<'static, ()>) {
        let lock = || {
            self.size()?;
            fs::create_dir_all(self.folder())?;
            let file = File::create(self.beside("lock"))?;
            file.lock().map(|()| file)
        };
        (lock().ok(), CHANGING.lock().unwrap_or_else(PoisonError::into_inner))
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

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), ShelfError> {
        let attempt = || -> io::Result<()> {
            let mut file = tempfile::NamedTempFile::new_in(self.folder())?;
            file.write_all(bytes)?;
            file.as_file().sync_data()?;
            Ok(file.persist(path).map(drop)?)
        };
        attempt().map_err(|_| ShelfError)
    }
}

impl Shelf for SaveFile {
    fn read(&mut self) -> Result<Option<Vec<u8>>, ShelfError> {
        let bytes =
            self.size().and_then(|size| (size > 0).then(|| fs::read(&self.path)).transpose());
        bytes.map_err(|_| ShelfError)
    }

    fn write(&mut self, save: &str) -> Result<(), ShelfError> {
        self.replace(&self.path, save.as_bytes())
    }

    fn set_aside(&mut self, unreadable: &[u8]) -> Result<(), ShelfError> {
        let mut places = (1..).map(|copy| self.beside(&format!("unreadable-{copy}")));
        self.replace(&places.find(|place| !place.exists()).ok_or(ShelfError)?, unreadable)
    }
}
