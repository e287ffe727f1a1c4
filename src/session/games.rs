//! The game at the table: starting, resuming and saving it, and what follows its end.

use std::rc::Rc;

use super::{CommandError, OpenGame, Origin, Screen, Session};
use crate::game::analysis::History;
use crate::game::{Action, DiceKey, Due, Game, PracticeLink, Setup};
use crate::rules::Colour;
use crate::store::{GameId, Notice, StorageError, TakenOver};

/// A game with fewer throws than this has hardly begun.
const THROWS_WORTH_KEEPING: usize = 10;

pub(super) fn is_worth_keeping(game: &Game) -> bool {
    !game.winners().is_empty() || History::of(game).plays.len() >= THROWS_WORTH_KEEPING
}

impl Session {
    /// Why the game on show is not stored as it stands.
    pub fn save_error(&self) -> Option<StorageError> {
        match self.screen().open_game()?.origin {
            Origin::Library(id) => self.library.error_of(id),
            Origin::Practice | Origin::Shared => None,
        }
    }

    /// Starts the game of the first screen.
    pub(super) fn play(&mut self) -> Result<(), CommandError> {
        if *self.screen() != Screen::Setup {
            return Ok(());
        }
        let draft = self.settings.setup.clone();
        let Some(game) = self.new_game(draft.to_setup()) else { return Ok(()) };
        if let Some(id) = self.false_start() {
            self.library.delete(&[id]);
        }
        self.start(game);
        self.change_settings(|it| {
            draft.seats().iter().rev().for_each(|(colour, seat)| it.remember(*colour, seat))
        })
    }

    pub(super) fn resume(&mut self, id: GameId) {
        if self.lists_games() {
            match self.library.open(id) {
                Some(entry) => self.sit_down(id, entry.game),
                None => self.list_games(),
            }
        }
    }

    pub(super) fn save(&mut self, game: Rc<Game>) -> Result<(), CommandError> {
        let Screen::Table(OpenGame { game: before, origin }) = self.screen().clone() else {
            return Ok(());
        };
        if !game.continues(&before) {
            return Ok(());
        }
        self.show(&game);
        let Origin::Library(id) = origin else { return Ok(()) };
        self.store_at_table(id, game.clone());
        let mut settings = self.settings.clone();
        settings.follow_seats(&before, &game);
        if settings == self.settings { Ok(()) } else { self.keep_settings(settings) }
    }

    pub(super) fn go_on(&mut self, action: Action) {
        let Some(OpenGame { game, origin }) = self.finished_game() else { return };
        let mut game = Game::clone(&self.latest(game, origin));
        // A game that has been played on since refuses this, and goes on from where it is.
        _ = game.apply(action);
        match origin {
            _ if game.due() == Due::Nothing => self.show(&game.into()),
            Origin::Library(id) => self.sit_down(id, game.into()),
            _ => self.stack.replace(Screen::Table(OpenGame { game: game.into(), origin })),
        }
    }

    pub(super) fn rematch(&mut self) {
        let Some(OpenGame { game, origin }) = self.finished_game() else { return };
        match (self.new_game(game.rematch()), origin) {
            (Some(game), Origin::Practice) => {
                self.stack.replace(Screen::Table(OpenGame { game, origin }))
            }
            (Some(game), _) => self.start(game),
            (None, _) => {}
        }
    }

    pub(super) fn review(&mut self) {
        if let Some(open) = self.finished_game() {
            self.stack.push(Screen::Review(open, 0));
        }
    }

    /// A bot has none.
    pub(super) fn open_moments(&mut self, colour: Colour) {
        if let Some(open) = self.finished_game().filter(|it| it.game.people().contains(colour)) {
            self.stack.push(Screen::Moments(open, colour));
        }
    }

    /// Back then returns to the same moment of the review.
    pub(super) fn play_from_here(&mut self, moment: usize, link: &PracticeLink) {
        if let Screen::Review(open, _) = self.screen().clone()
            && let Some(board) = self.practice_board(link)
        {
            self.stack.replace(Screen::Review(open, moment));
            self.stack.push(board);
        }
    }

    /// Ends the game under review for good, which is what lets its key be seen.
    pub(super) fn show_key(&mut self) -> Result<(), CommandError> {
        let Some(OpenGame { game, origin }) = self.screen().open_game().cloned() else {
            return Ok(());
        };
        let stored = match origin {
            Origin::Library(id) => self.library.close(id).map_err(CommandError::KeyNotShown)?,
            Origin::Practice | Origin::Shared => None,
        };
        let mut closed = Game::clone(&stored.unwrap_or(game));
        _ = closed.apply(Action::Close);
        if closed.winners().is_empty() {
            // Another window has taken the win back.
            self.go_home();
        }
        self.show(&closed.into());
        Ok(())
    }

    pub(super) fn practice_board(&mut self, link: &PracticeLink) -> Option<Screen> {
        let game = link.start(self.new_key()?).into();
        Some(Screen::Table(OpenGame { game, origin: Origin::Practice }))
    }

    pub(super) fn catch_up_with_other_windows(&mut self) -> Result<(), CommandError> {
        let is_asked = self.presence.has_been_asked();
        self.is_library_stale = true;
        match self.game_in_play() {
            Some((id, _)) if self.library.is_taken_over(id) => self.go_home(),
            Some((id, game)) if is_asked => self.store_at_table(id, game),
            _ => self.list_games(),
        }
        self.keep_settings(self.settings.clone())
    }

    pub(super) fn ask_who_plays(&mut self) {
        if self.lists_games() {
            self.library.forget_other_windows();
            // An answer shows as a change, so the games are read before it can come.
            self.list_games();
            if self.cards.iter().any(|card| !card.is_finished) {
                self.presence.knock();
            }
        }
    }

    pub(super) fn new_game(&mut self, setup: Setup) -> Option<Rc<Game>> {
        Game::new(setup, self.new_key()?).ok().map(Rc::new)
    }

    pub(super) fn start(&mut self, game: Rc<Game>) {
        self.leave_for_the_table();
        let id = self.library.add(game.clone(), self.now);
        self.stack.push(Screen::Table(OpenGame { game, origin: Origin::Library(id) }));
        self.note_last_game(id);
    }

    pub(super) fn sit_down(&mut self, id: GameId, game: Rc<Game>) {
        self.leave_for_the_table();
        if self.library.take(id, game.clone(), self.now).is_ok() {
            self.stack.push(Screen::Table(OpenGame { game, origin: Origin::Library(id) }));
            self.note_last_game(id);
        }
    }

    /// The notices have been read by now.
    fn leave_for_the_table(&mut self) {
        self.go_home();
        self.store.dismiss(|_| true);
    }

    fn store_at_table(&mut self, id: GameId, game: Rc<Game>) {
        match self.library.save(id, game, self.now) {
            Ok(()) => self.note_last_game(id),
            Err(TakenOver) => {
                self.is_library_stale = true;
                self.go_home();
            }
        }
    }

    fn note_last_game(&mut self, id: GameId) {
        if let Some(stamp) = self.library.stamp_of(id) {
            self.presence.note_last_game(id, stamp);
        }
    }

    /// This window's last game, if it has hardly begun and no other window has touched it since.
    fn false_start(&mut self) -> Option<GameId> {
        let (id, stamp) = self.presence.last_game()?;
        let entry = self.library.open(id)?;
        (entry.stamp == stamp && !is_worth_keeping(&entry.game)).then_some(id)
    }

    fn game_in_play(&self) -> Option<(GameId, Rc<Game>)> {
        match self.screen() {
            Screen::Table(OpenGame { game, origin: Origin::Library(id) }) => {
                (game.due() != Due::Nothing).then(|| (*id, game.clone()))
            }
            _ => None,
        }
    }

    /// The game whose result is on show.
    fn finished_game(&self) -> Option<OpenGame> {
        match self.screen() {
            Screen::Table(open) if open.game.due() == Due::Nothing => Some(open.clone()),
            Screen::Result(open) => Some(open.clone()),
            _ => None,
        }
    }

    /// Another window may have gone on with the game.
    fn latest(&mut self, game: Rc<Game>, origin: Origin) -> Rc<Game> {
        match origin {
            Origin::Library(id) => self.library.open(id).map_or(game, |entry| entry.game),
            Origin::Practice | Origin::Shared => game,
        }
    }

    /// Gives the screen on show, and the result beneath a review, a later state of their game.
    fn show(&mut self, game: &Rc<Game>) {
        for screen in self.stack.screens_mut() {
            match screen {
                Screen::Review(open, _) => open.game = game.clone(),
                Screen::Table(open) | Screen::Result(open) => {
                    open.game = game.clone();
                    return;
                }
                _ => return,
            }
        }
    }

    fn new_key(&mut self) -> Option<DiceKey> {
        let key = (self.device.new_key)();
        if key.is_none() {
            self.go_home();
            self.store.notify(Notice::NoRandomness);
        }
        key
    }
}
