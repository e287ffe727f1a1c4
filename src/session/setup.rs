//! Changes to the settings, which hold the next game's seats and rules too.

use super::{CommandError, Dialog, Session};
use crate::family::{Settings, SideEffect};
use crate::game::{Face, Name, Player, Seat};
use crate::rules::Colour;

impl Session {
    /// The new settings hold in this window even if they cannot be stored, so that it can play.
    pub(super) fn keep_settings(&mut self, settings: Settings) -> Result<(), CommandError> {
        let is_changed = settings != self.settings;
        self.settings = settings;
        if self.shows_link() {
            return Ok(());
        }
        let synced = self.settings_file.sync(&self.settings);
        self.settings_error = synced.map(|settings| self.settings = settings).err();
        let error = self.settings_error.filter(|_| is_changed);
        error.map_or(Ok(()), |error| Err(CommandError::SettingsNotSaved(error)))
    }

    pub(super) fn change_settings(
        &mut self,
        change: impl FnOnce(&mut Settings),
    ) -> Result<(), CommandError> {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.keep_settings(settings)
    }

    pub(super) fn change_setup(
        &mut self,
        change: impl FnOnce(&mut Settings) -> Option<SideEffect>,
    ) -> Result<(), CommandError> {
        let mut settings = self.settings.clone();
        self.side_effect = change(&mut settings);
        self.keep_settings(settings)
    }

    /// Changes the rule sets only if the change can be stored, so that a set never looks saved when
    /// it is not.
    pub(super) fn change_sets(
        &mut self,
        change: impl FnOnce(&mut Settings),
    ) -> Result<(), CommandError> {
        let mut settings = self.settings.clone();
        change(&mut settings);
        self.settings =
            self.settings_file.sync(&settings).map_err(CommandError::SettingsNotSaved)?;
        self.settings_error = None;
        self.stack
            .close_dialogs_unless(|dialog| matches!(dialog, Dialog::Rules | Dialog::OwnRules));
        Ok(())
    }

    pub(super) fn name_set(&mut self, name: &str, reserved: &[String]) -> Result<(), CommandError> {
        let mut named = self.settings.clone();
        let outcome = match self.dialog() {
            Some(Dialog::SaveSet) => named.save_set(name, reserved),
            Some(Dialog::EditSet(old)) => named.rename_set(old, name, reserved),
            _ => return Ok(()),
        };
        outcome.map_err(CommandError::BadSet)?;
        self.change_sets(|settings| *settings = named)
    }

    pub(super) fn set_seat(&mut self, colour: Colour, mut seat: Seat) -> Result<(), CommandError> {
        // A robot does not take the name or the helping hand of the person whom it replaces.
        if self.seated_person(colour).is_some() && seat.player != Player::Person {
            (seat.name, seat.help) = (Name::default(), None);
        }
        self.change_settings(|it| it.setup.set_seat(colour, seat))
    }

    pub(super) fn recolour(&mut self, new: Colour) -> Result<(), CommandError> {
        let Some(&Dialog::Seat(old)) = self.dialog() else { return Ok(()) };
        let person = self.seated_person(old).cloned();
        self.stack.open(Dialog::Seat(new));
        self.change_settings(|settings| {
            // A person's face goes along to the new colour.
            if let Some(person) = person.filter(|it| it.face.is_none()) {
                settings.setup.set_seat(old, person.with_face(Face::default_for(old)));
            }
            settings.setup.recolour(old, new);
        })
    }

    fn seated_person(&self, colour: Colour) -> Option<&Seat> {
        self.settings.setup.seat(colour).filter(|seat| seat.player == Player::Person)
    }
}
