//! Starting and resuming a game, and what follows its end.

use std::rc::Rc;

use super::{CommandError, GameRef, Screen, Session};
use crate::game::{Action, DiceKey, Due, Game, Participant, Player, PracticeLink, Setup};
use crate::rules::Colour;
use crate::store::{GameId, Notice, StorageError};
use crate::story::{Ending, History, OtherBots};

impl Session {
    /// The game that the screen on show is about.
    pub fn game(&self) -> Option<&Rc<Game>> {
        self.game_of(self.screen())
    }

    /// Why the game on show is not stored as it stands.
    pub fn save_error(&self) -> Option<StorageError> {
        let GameRef::Library(id) = self.screen().game()? else { return None };
        self.library.error_of(id)
    }

    pub(super) fn game_of(&self, screen: &Screen) -> Option<&Rc<Game>> {
        match screen {
            Screen::Table(_) => self.table().map(|table| table.game()),
            _ => self
                .finished
                .iter()
                .find(|finished| Some(finished.0) == screen.game())
                .map(|it| &it.1),
        }
    }

    /// Starts the game of the first screen.
    pub(super) fn play(&mut self) -> Result<(), CommandError> {
        if *self.screen() != Screen::Setup {
            return Ok(());
        }
        let draft = self.settings.setup.clone();
        let Some(game) = self.new_game(draft.to_setup()) else { return Ok(()) };
        self.dismiss_notices();
        if let Some(id) = self.false_start() {
            self.library.delete(&[id]);
        }
        self.start(game);
        self.change_settings(|settings| {
            draft.seats().iter().rev().for_each(|(colour, seat)| settings.remember(*colour, seat))
        })
    }

    pub(super) fn go_on(&mut self, action: Action) {
        let Some((place, mut game)) = self.finished_game() else { return };
        if let GameRef::Library(id) = place {
            // Another window may have gone on with the game.
            game = self.library.open(id).map_or(game, |entry| entry.game);
        }
        // A game that has been played on since refuses this, and goes on from where it is.
        _ = Rc::make_mut(&mut game).apply(action);
        match place {
            _ if game.due() == Due::Nothing => {
                let result = self.result_of(place, game);
                self.stack.update(result);
            }
            GameRef::Library(id) => self.sit_down(id, game),
            _ => {
                let table = self.lay_table(place, game);
                self.stack.replace(table);
            }
        }
    }

    /// Starts a rematch with stronger or gentler bots. The first screen's bots change too, if they
    /// were this game's.
    pub(super) fn rematch_with(&mut self, bots: OtherBots) -> Result<(), CommandError> {
        let Some((place, game)) = self.finished_game() else { return Ok(()) };
        self.rematch(|setup| bots.seated_in(setup));
        let is_own_table = matches!(place, GameRef::Library(_))
            && self.settings.setup.to_setup().seats == game.rematch().seats;
        let seats = bots.seated_in(game.rematch()).seats;
        self.change_settings(|settings| {
            for colour in Colour::ALL.into_iter().filter(|_| is_own_table) {
                seats[colour].iter().for_each(|seat| settings.setup.set_seat(colour, seat.clone()));
            }
        })
    }

    pub(super) fn rematch(&mut self, change: impl FnOnce(Setup) -> Setup) {
        let Some((place, game)) = self.finished_game() else { return };
        match (self.new_game(change(game.rematch())), place) {
            (Some(game), GameRef::Practice(_)) => {
                let table = self.practice_table(game);
                self.stack.replace(table);
            }
            (Some(game), _) => self.start(game),
            (None, _) => {}
        }
    }

    pub(super) fn review(&mut self) {
        self.look_back(|place| Screen::Review(place, 0));
    }

    pub(super) fn open_moments(&mut self, who: Participant) {
        if self
            .game()
            .is_some_and(|game| Ending::of(game, &History::of(game), None).people.contains(&who))
        {
            self.look_back(|place| Screen::Moments(place, who));
        }
    }

    /// Back then returns to the same moment of the review.
    pub(super) fn play_from_here(&mut self, moment: usize) {
        let (&Screen::Review(place, _), Some(game)) = (self.screen(), self.game()) else { return };
        let Some(&play) = History::of(game).plays.get(moment) else { return };
        let seat = |colour| game.lineup().seat(colour).cloned().unwrap_or(Player::Person.into());
        let link = PracticeLink::at(&play.before, play.hand.thrown(), seat);
        if let Some(board) = self.practice_board(&link) {
            self.stack.replace(Screen::Review(place, moment));
            self.stack.push(board);
        }
    }

    /// Ends the game on show for good, which is what lets its key be seen.
    pub(super) fn show_key(&mut self) -> Result<(), CommandError> {
        let Some((place, game)) = self.screen().game().zip(self.game().cloned()) else {
            return Ok(());
        };
        let stored = match place {
            GameRef::Library(id) => self.library.close(id).map_err(CommandError::KeyNotShown)?,
            GameRef::Practice(_) | GameRef::Shared(_) => None,
        };
        let mut closed = stored.unwrap_or(game);
        _ = Rc::make_mut(&mut closed).apply(Action::Close);
        if closed.winners().is_empty() {
            // Another window has taken the win back.
            self.go_home();
        }
        if *self.screen() == Screen::Table(place) {
            self.forget_unseen_result();
            self.stack.update(Screen::Result(place));
        }
        self.keep_finished(place, closed);
        Ok(())
    }

    pub(super) fn practice_board(&mut self, link: &PracticeLink) -> Option<Screen> {
        let game = link.start(self.new_key()?).into();
        Some(self.practice_table(game))
    }

    pub(super) fn practice_table(&mut self, game: Rc<Game>) -> Screen {
        let place = GameRef::Practice(self.new_number());
        self.lay_table(place, game)
    }

    pub(super) fn result_of(&mut self, place: GameRef, game: Rc<Game>) -> Screen {
        self.keep_finished(place, game);
        Screen::Result(place)
    }

    /// A number to identify a game that is not stored.
    pub(super) fn new_number(&mut self) -> u32 {
        self.unstored_games += 1;
        self.unstored_games
    }

    pub(super) fn new_game(&mut self, setup: Setup) -> Option<Rc<Game>> {
        Game::new(setup, self.new_key()?).ok().map(Rc::new)
    }

    pub(super) fn start(&mut self, game: Rc<Game>) {
        self.go_home();
        let id = self.library.add(game.clone());
        self.show_table(id, game);
    }

    pub(super) fn sit_down(&mut self, id: GameId, game: Rc<Game>) {
        self.go_home();
        match self.library.take(id, game.clone()) {
            Ok(id) => self.show_table(id, game),
            Err(lost) => self.give_up_the_game(lost),
        }
    }

    /// Clears the notices. Call it only when the player leaves a screen that showed them.
    pub(super) fn dismiss_notices(&mut self) {
        self.store.dismiss(|_| true);
    }

    fn show_table(&mut self, id: GameId, game: Rc<Game>) {
        self.forget_unseen_result();
        self.last_game = self.library.stamp_of(id).map(|stamp| (id, stamp));
        let table = self.lay_table(GameRef::Library(id), game);
        self.stack.push(table);
    }

    /// Opens a screen over the result. The finished game leaves the table, since that screen may
    /// put another on it.
    fn look_back(&mut self, screen: impl FnOnce(GameRef) -> Screen) {
        if let Some((place, game)) = self.finished_game() {
            self.forget_unseen_result();
            let result = self.result_of(place, game);
            self.stack.update(result);
            self.stack.push(screen(place));
        }
    }

    fn keep_finished(&mut self, place: GameRef, game: Rc<Game>) {
        self.finished.retain(|&(other, _)| other != place);
        self.finished.push((place, game));
    }

    /// This window's last game, if nothing was done in it and no other window has opened it since.
    fn false_start(&mut self) -> Option<GameId> {
        let (id, stamp) = self.last_game?;
        let entry = self.library.open(id)?;
        (entry.stamp == stamp && !entry.game.has_begun()).then_some(id)
    }

    /// The game whose result is on show.
    fn finished_game(&self) -> Option<(GameRef, Rc<Game>)> {
        let (&Screen::Table(place) | &Screen::Result(place)) = self.screen() else { return None };
        self.game().filter(|game| game.due() == Due::Nothing).map(|game| (place, game.clone()))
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
