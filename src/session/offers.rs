//! Settings that are offered once, in the first game that they suit.

use super::{CommandError, Session};
use crate::family::{Setting, Settings};
use crate::rules::Rules;
use crate::table::{Pace, Purpose};

/// An offer that nobody answers goes after so many lines of the log, since it covers the news.
const PATIENCE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Tabletop,
    /// Offers the voice together with the calm pace, at which it counts the steps.
    Voice,
}

impl Session {
    pub fn offers(&self) -> Vec<Offer> {
        let lines = self.table().map_or(0, |table| table.scene().log.count());
        self.offers.iter().filter(|(_, since)| lines < since + PATIENCE).map(|it| it.0).collect()
    }

    pub(super) fn make_offers(&mut self) -> Result<(), CommandError> {
        let Some(table) = self.table().filter(|table| table.purpose() == Purpose::Match) else {
            return Ok(());
        };
        let (game, lines) = (table.game().clone(), table.scene().log.count());
        let Settings { tabletop, was_offered_tabletop, voice, was_offered_voice, .. } =
            self.settings;
        if game.people().len() > 1 && !tabletop && !was_offered_tabletop {
            self.offers.push((Offer::Tabletop, lines));
            self.change_settings(|settings| settings.was_offered_tabletop = true)?;
        }
        let has_child =
            game.setup().rules == Rules::FIRST_GAME || !game.position().helped().is_empty();
        if has_child && self.conditions.has_voice && !voice && !was_offered_voice {
            self.offers.push((Offer::Voice, lines));
            self.change_settings(|settings| settings.was_offered_voice = true)?;
        }
        Ok(())
    }

    pub(super) fn answer_offer(
        &mut self,
        offer: Offer,
        is_accepted: bool,
    ) -> Result<(), CommandError> {
        self.offers.retain(|&(other, _)| other != offer);
        self.change_settings(|settings| match offer {
            _ if !is_accepted => {}
            Offer::Tabletop => settings.set(Setting::Tabletop(true)),
            Offer::Voice => (settings.voice, settings.pace) = (true, Pace::Calm),
        })
    }
}
