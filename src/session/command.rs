use std::rc::Rc;

use super::Dialog;
use crate::game::{Action, Game, PracticeLink, Seat};
use crate::rules::{Colour, Rules};
use crate::store::{Backup, BackupError, GameId, SetError, Settings, StorageError};

/// All that a player or the device can ask of a session.
pub enum Command {
    /// Closes the dialog, or else leaves the screen.
    Back,
    CloseDialogs,
    /// To the first screen. A game at the table is kept.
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
    CameIntoView,

    // The settings, and the next game
    ChangeSettings(Box<Settings>),
    SetPlayerCount(usize),
    SetRules(Rules),
    /// Changes the rules by hand, and remembers the result until it has a name.
    EditRules(Rules),
    /// Fills the corner if it is empty.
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
    Resume(GameId),
    /// The game at the table has gone on.
    Save(Rc<Game>),
    /// Returns from the result to the table: to play on, take back or correct a roll.
    GoOn(Action),
    Rematch,
    Review,
    Moments(Colour),
    PlayFromHere {
        moment: usize,
        link: Box<PracticeLink>,
    },

    OpenPuzzles,
    // The library
    OpenLibrary,
    ShowMoreGames,
    /// On its result if it has a winner, and otherwise at the table.
    OpenGame(GameId),
    RematchOf(GameId),
    OpenShared(Rc<Game>),
    AskToDeleteOldest,
    Restore(Result<Box<Backup>, BackupError>),
}

/// What the player is told at once about a command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CommandError {
    BadSet(SetError),
    SettingsNotSaved(StorageError),
    /// The game could not be stored as closed.
    KeyNotShown(StorageError),
}
