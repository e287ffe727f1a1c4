//! What went wrong with storage, and why.

use super::{Language, Msg, say};
use crate::store::{Item, Notice, SideEffect, Trouble};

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
                    Err(it) => say!(self, NoticeLeft, damage = damage, why = self.trouble(it)),
                }
            }
            Notice::Recovered => say!(self, NoticeRecovered),
            Notice::Newer => say!(self, NoticeNewer),
            Notice::Unreadable => say!(self, NoticeUnreadable),
            Notice::NotDeleted(it) => say!(self, NoticeNotDeleted, why = self.trouble(it)),
            Notice::NoRandomness => say!(self, NoticeNoRandomness),
        }
    }

    pub fn trouble(self, trouble: Trouble) -> String {
        self.word(match trouble {
            Trouble::Full => Msg::TroubleFull,
            Trouble::Denied => Msg::TroubleDenied,
            Trouble::Unreadable => Msg::TroubleUnreadable,
            Trouble::Occupied => Msg::TroubleOccupied,
            Trouble::TooLarge => Msg::TroubleTooLarge,
        })
    }

    pub fn side_effect(self, side_effect: SideEffect) -> String {
        self.word(match side_effect {
            SideEffect::TeamsOff => Msg::TeamsTurnedOff,
            SideEffect::FourSeats => Msg::TeamsAddedSeats,
        })
    }
}
