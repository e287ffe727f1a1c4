use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::Storage;

/// One file for each key. A file is replaced whole, so a crash leaves the old text or the new.
pub struct Files {
    /// `None` if the system names no folder for data.
    folder: Option<PathBuf>,
}

impl Files {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    fn folder(&self) -> io::Result<&Path> {
        self.folder.as_deref().ok_or_else(|| ErrorKind::Unsupported.into())
    }

    fn path(&self, key: &str) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(format!("{key}.json")))
    }
}

impl Storage for Files {
    fn read(&self, key: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(self.path(key)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        let mut bytes = Vec::new();
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(self.folder()?)?;
        let mut file = AtomicWriteFile::open(self.path(key)?)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        fs::rename(self.path(key)?, self.path(new_key)?)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        fs::remove_file(self.path(key)?)
    }
}
