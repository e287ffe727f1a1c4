use std::time::Duration;

use super::{Dialog, Offer};
use crate::family::{SetError, Setting};
use crate::game::{Action, LinkError, Participant, Seat, ShareError};
use crate::rules::{Colour, Rules};
use crate::store::{Backup, BackupError, GameId, StorageError};
use crate::story::OtherBots;
use crate::table::{Input, Weights};

#[derive(Clone, Copy)]
pub struct Time {
    /// The time since any fixed moment, by a clock that is never put back.
    pub uptime: Duration,
    /// In seconds since 1970.
    pub date: u64,
}

/// What the table needs to know of the device.
#[derive(Clone, Copy)]
pub struct Conditions {
    pub is_in_view: bool,
    /// Whether the device has a voice for the language on screen.
    pub has_voice: bool,
    pub reduces_motion: bool,
    pub weights: Weights,
}

/// All that a player or the device can ask of a session.
pub enum Command {
    /// Closes the dialog, or else leaves the screen.
    Back,
    CloseDialogs,
    /// Goes to the first screen. A game at the table is kept.
    Home,
    Open(Dialog),
    /// Says yes to the question on show.
    Confirm,
    /// The address has changed to one with this fragment.
    FollowLink(String),
    /// The window replaces one that had this bookmark.
    ReturnTo(String),
    /// Another window may have written.
    StorageChanged,
    SetConditions(Conditions),

    // The settings, and the next game
    Set(Setting),
    SetPlayerCount(usize),
    SetRules(Rules),
    /// Changes the rules by hand, and remembers the result until it has a name.
    EditRules(Rules),
    SetSeat(Colour, Seat),
    /// Moves the seat whose sheet is open to this colour.
    Recolour(Colour),
    /// Answers the sheet that saves or renames a set. `reserved` are the names that the app gives.
    NameSet {
        name: String,
        reserved: Vec<String>,
    },

    // The table, and what follows a game
    Play,
    Table(Input),
    AnswerOffer {
        offer: Offer,
        is_accepted: bool,
    },
    /// Returns from the result to the table: to play on, take back or correct a roll.
    GoOn(Action),
    Rematch,
    RematchWith(OtherBots),
    Review,
    Moments(Participant),
    /// Opens a practice board at this throw of the game under review.
    PlayFromHere(usize),

    OpenPuzzles,

    // The library
    OpenLibrary,
    ShowMoreGames,
    /// Opens a game: on its result if it is finished, and otherwise at the table.
    OpenGame(GameId),
    RematchOf(GameId),
    /// A game as a text or a link, a puzzle or a practice link.
    OpenShared {
        text: String,
        is_from_file: bool,
    },
    AskToDeleteOldest,
    Restore(Result<Box<Backup>, BackupError>),
}

/// What the player is told at once about a command.
#[derive(Clone, Debug, PartialEq)]
pub enum CommandError {
    BadSet(SetError),
    BadShare(ShareError),
    BadLink(LinkError),
    SettingsNotSaved(StorageError),
    /// The game could not be stored as closed.
    KeyNotShown(StorageError),
}
