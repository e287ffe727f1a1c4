use std::io::{self, ErrorKind};

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageError {
    Full,
    Denied,
    /// What is stored cannot be read, so writing could destroy it.
    Unreadable,
    /// The place holds another game, which could not be read at first or is from a newer release.
    Occupied,
    TooLarge,
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Denied,
        }
    }
}

/// Something stored that does not open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Game,
    OversizedGame,
    Spare,
    Settings,
    PastGame,
}

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    /// With whether it could be set aside.
    Damaged(Item, Result<(), StorageError>),
    Recovered,
    Newer,
    Unreadable,
    NotDeleted(StorageError),
    NoRandomness,
}

/// Each notice once, in the order in which they came.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        if let Notice::Damaged(item, _) = notice {
            self.0.retain(|old| {
                *old == notice || !matches!(old, Notice::Damaged(it, _) if *it == item)
            });
        }
        if !self.0.contains(&notice) {
            self.0.push(notice);
        }
    }
}
