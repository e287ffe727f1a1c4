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
    /// With whether it could be set aside.
    Damaged(Item, Result<(), StorageError>),
    Recovered,
    Newer,
    Unreadable,
    /// Some write failed. The two after it say more, where the write was of something that matters.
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
