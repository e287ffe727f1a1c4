//! What went wrong with storage, and why.

use super::{Language, Msg, say};
use crate::family::SideEffect;
use crate::session::CommandError;
use crate::store::{Item, Lost, Notice, Restored, StorageError};

impl Language {
    pub fn notice(self, notice: Notice) -> String {
        match notice {
            Notice::Damaged(item, set_aside) => {
                let damage = self.word(match item {
                    Item::Game => Msg::DamagedGame,
                    Item::OversizedGame => Msg::DamagedOversized,
                    Item::Spare => Msg::DamagedSpare,
                    Item::Settings => Msg::DamagedSettings,
                });
                match set_aside {
                    Ok(()) => say!(self, NoticeSetAside, damage = damage),
                    Err(it) => {
                        say!(self, NoticeLeft, damage = damage, why = self.storage_error(it))
                    }
                }
            }
            Notice::Recovered => say!(self, NoticeRecovered),
            Notice::Newer => say!(self, NoticeNewer),
            Notice::Unreadable => say!(self, NoticeUnreadable),
            Notice::WriteFailed(it) => self.storage_error(it),
            Notice::GameNotSaved(it) => {
                say!(self, NoticeGameNotSaved, why = self.storage_error(it))
            }
            Notice::SettingsNotSaved(it) => {
                say!(self, NoticeSettingsNotSaved, why = self.storage_error(it))
            }
            Notice::NotDeleted(it) => say!(self, NoticeNotDeleted, why = self.storage_error(it)),
            Notice::Lost(Lost::TakenOver) => say!(self, NoticeTakenOver),
            Notice::Lost(Lost::Deleted) => say!(self, NoticeDeleted),
            Notice::NoRandomness => say!(self, NoticeNoRandomness),
        }
    }

    /// What to say when the texts of `other` have not come.
    pub fn missing(self, other: Self) -> String {
        say!(self, LanguagesMissing, name = self.isolated(other.folder().name))
    }

    pub fn command_error(self, error: CommandError) -> String {
        match error {
            CommandError::BadSet(error) => self.set_error(error),
            CommandError::BadShare(error) => self.share_error(&error),
            CommandError::BadLink(error) => self.link_error(&error),
            CommandError::SettingsNotSaved(it) => self.notice(Notice::SettingsNotSaved(it)),
            CommandError::KeyNotShown(it) => {
                say!(self, ShowKeyRefused, why = self.storage_error(it))
            }
        }
    }

    /// What came in from a backup.
    pub fn restored(self, restored: Restored) -> Vec<String> {
        let Restored { games, people, sets, has_settings, .. } = restored;
        let lines = [
            (games > 0).then(|| say!(self, RestoredGames, count = games)),
            (people > 0).then(|| say!(self, RestoredPeople, count = people)),
            (sets > 0).then(|| say!(self, RestoredSets, count = sets)),
            has_settings.then(|| say!(self, RestoredSettings)),
            (restored == Restored::default()).then(|| say!(self, RestoredNothing)),
        ];
        lines.into_iter().flatten().collect()
    }

    /// What could not be restored from a backup.
    pub fn not_restored(self, restored: Restored) -> Vec<String> {
        let Restored { left_out, settings_error, .. } = restored;
        let counted = |message, count: usize| {
            (count > 0).then(|| self.format(message, vec![("count", count.into())]))
        };
        let lines = [
            left_out.map(|(count, it)| {
                say!(self, RestoredLeftOut, count = count, why = self.storage_error(it))
            }),
            settings_error
                .map(|error| say!(self, RestoredNoSettings, why = self.storage_error(error))),
            counted(Msg::RestoredUnreadable, restored.unreadable_games),
            counted(Msg::RestoredNewer, restored.newer_games),
            counted(Msg::RestoredUnreadablePeople, restored.unreadable_people),
            counted(Msg::RestoredUnreadableSets, restored.unreadable_sets),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn storage_error(self, error: StorageError) -> String {
        self.word(match error {
            StorageError::Full => Msg::StorageFull,
            StorageError::Denied => Msg::StorageDenied,
            StorageError::Unreadable => Msg::StorageUnreadable,
            StorageError::Occupied => Msg::StorageOccupied,
            StorageError::TooLarge => Msg::StorageTooLarge,
        })
    }

    pub fn side_effect(self, side_effect: SideEffect) -> String {
        self.word(match side_effect {
            SideEffect::TeamsOff => Msg::TeamsTurnedOff,
            SideEffect::FourSeats => Msg::TeamsAddedSeats,
        })
    }
}
