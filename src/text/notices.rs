//! What went wrong with storage, and why.

use super::{Language, Msg, say};
use crate::store::{Item, Notice, SideEffect, StorageError};

impl Language {
    pub fn notice(self, notice: Notice) -> String {
        match notice {
            Notice::Damaged(item, set_aside) => {
                let damage = self.word(match item {
                    Item::Game => Msg::DamagedGame,
                    Item::OversizedGame => Msg::DamagedOversized,
                    Item::Spare => Msg::DamagedSpare,
                    Item::Settings => Msg::DamagedSettings,
                    Item::PastGame => Msg::DamagedPastGame,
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
            Notice::NotDeleted(it) => say!(self, NoticeNotDeleted, why = self.storage_error(it)),
            Notice::NoRandomness => say!(self, NoticeNoRandomness),
        }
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
