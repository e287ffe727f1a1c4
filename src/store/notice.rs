use super::{Lost, StorageError};

/// Something stored that does not open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Game,
    OversizedGame,
    Spare,
    Settings,
}

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    /// The result says whether it could be set aside.
    Damaged(Item, Result<(), StorageError>),
    Recovered,
    Newer,
    Unreadable,
    /// A write failed. The next two variants are used instead when it is known what was not stored.
    WriteFailed(StorageError),
    GameNotSaved(StorageError),
    SettingsNotSaved(StorageError),
    NotDeleted(StorageError),
    /// Another window has had the game that was at the table.
    Lost(Lost),
    NoRandomness,
}

impl Notice {
    /// Whether deleting games would help.
    pub fn is_about_full_storage(self) -> bool {
        use StorageError::Full;
        matches!(
            self,
            Self::WriteFailed(Full) | Self::GameNotSaved(Full) | Self::SettingsNotSaved(Full)
        )
    }
}
