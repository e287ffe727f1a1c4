use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use crate::store::Storage;

/// Storage that lasts as long as it does.
#[derive(Default)]
pub struct Memory(pub RefCell<BTreeMap<String, String>>);

impl Storage for Memory {
    fn keys(&self) -> io::Result<Vec<String>> {
        Ok(self.0.borrow().keys().cloned().collect())
    }

    fn read(&self, key: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(key).map(|text| text.clone().into_bytes()))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        self.0.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        let text = self.0.borrow_mut().remove(key).ok_or(ErrorKind::NotFound)?;
        self.write(new_key, &text)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(key);
        Ok(())
    }
}
