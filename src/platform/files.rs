use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::store::Storage;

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
    fn keys(&self) -> io::Result<Vec<String>> {
        let files = match self.folder()?.read_dir() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            files => files?.collect::<io::Result<Vec<_>>>()?,
        };
        let key =
            |file: &DirEntry| Some(file.file_name().to_str()?.strip_suffix(".json")?.to_owned());
        Ok(files.iter().filter_map(key).collect())
    }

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
        match fs::remove_file(self.path(key)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_written_renamed_listed_read_up_to_a_limit_and_removed() {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::new(Some(folder.path().join("new")));
        assert!(files.keys().unwrap().is_empty());
        files.write("one", "12345").unwrap();
        files.rename("one", "other").unwrap();
        assert_eq!(files.keys().unwrap(), ["other"]);
        assert_eq!(files.read("other", 2).unwrap().unwrap(), b"123");
        for key in ["one", "other"] {
            files.remove(key).unwrap();
            assert_eq!(files.read(key, 9).unwrap(), None);
        }
    }

    #[test]
    fn without_a_folder_nothing_passes_for_empty_or_saved() {
        let files = Files::new(None);
        assert!(files.read("game", 9).is_err() && files.write("game", "").is_err());
    }
}
