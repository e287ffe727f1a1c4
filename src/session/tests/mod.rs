mod backup;
mod bookmark;
mod damage;
mod full_storage;
mod library;
mod migration;
mod screens;
mod windows;

use std::ops::Deref;

use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::bot::{Level, normal_move};
use crate::game::{Action, Due, Game, Name, Player, Seat};
use crate::rules::{Colour, Rules};
use crate::store::tests::Disk;
use crate::store::{Backup, GameId, Item, Memory};

const MONDAY: u64 = 1_800_000_000;
const DAY: u64 = 86_400;

/// One window, on a device whose storage outlasts it.
struct App {
    session: Session,
    disk: Rc<Disk>,
    window_storage: Rc<Memory>,
    now: u64,
    seed: u64,
}

/// A game as it stood when it was left.
struct Played {
    id: GameId,
    game: Rc<Game>,
}

fn app() -> App {
    App::on(Rc::default(), 1)
}

fn person(name: &str) -> Seat {
    Seat::new(Player::Person, Name::clipped(name))
}

impl App {
    /// Windows with the same `seed` draw the same dice keys.
    fn on(disk: Rc<Disk>, seed: u64) -> Self {
        Self::open(disk, Rc::default(), MONDAY, seed)
    }

    fn open(disk: Rc<Disk>, window_storage: Rc<Memory>, now: u64, seed: u64) -> Self {
        let mut rng = ChaCha20Rng::seed_from_u64(seed);
        let device = Device {
            storage: disk.clone(),
            window_storage: window_storage.clone(),
            new_key: Box::new(move || Some(DiceKey(rng.random()))),
            has_language: |tag| ["en", "th"].contains(&tag),
        };
        Self { session: Session::open(device, "", now), disk, window_storage, now, seed }
    }

    fn restart(&mut self) {
        self.window_storage = Rc::default();
        self.reload();
    }

    fn reload(&mut self) {
        *self = Self::open(self.disk.clone(), self.window_storage.clone(), self.now, self.seed + 1);
    }

    fn second_window(&self) -> Self {
        Self::open(self.disk.clone(), Rc::default(), self.now, self.seed + 1000)
    }

    fn try_to(&mut self, command: Command) -> Result<(), CommandError> {
        self.session.handle(command, self.now)
    }

    #[track_caller]
    fn send(&mut self, command: Command) {
        self.try_to(command).unwrap();
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        _ = self.try_to(Command::ChangeSettings(settings.into()));
    }

    /// Starts a game for `seats`, written as in a practice link, and plays so many throws.
    fn play(&mut self, seats: &str, throws: usize) -> Played {
        self.send(Command::Home);
        self.change_settings(|it| {
            it.setup.set_count(seats.replace('-', "").len());
            for (colour, letter) in
                Colour::ALL.into_iter().zip(seats.chars()).filter(|it| it.1 != '-')
            {
                let player =
                    if letter == 'h' { Player::Person } else { Player::Bot(Level::Normal) };
                it.setup.set_seat(colour, player.into());
            }
        });
        self.send(Command::Play);
        self.throw(throws)
    }

    /// Plays a Quick game of three to its first win.
    fn win(&mut self) -> Played {
        self.send(Command::Home);
        self.change_settings(|it| _ = it.setup.set_rules(Rules::QUICK));
        self.play("hnn-", usize::MAX)
    }

    /// Plays on at the table as Normal would, and saves after each action as the table has it do.
    fn throw(&mut self, throws: usize) -> Played {
        let Origin::Library(id) = self.screen().open_game().unwrap().origin else { panic!() };
        let (mut game, mut thrown) = (self.game().clone(), 0);
        while game.due() != Due::Nothing && (thrown < throws || game.due() != Due::Roll) {
            thrown += usize::from(game.due() == Due::Roll);
            game.apply(next_action(&game)).unwrap();
            self.send(Command::Save(game.clone().into()));
        }
        Played { id, game: game.into() }
    }

    fn resume(&mut self, id: GameId) {
        self.send(Command::Resume(id));
    }

    fn game(&self) -> &Game {
        &self.screen().open_game().unwrap().game
    }

    fn card_ids(&self) -> Vec<GameId> {
        self.cards().iter().map(|card| card.id).collect()
    }

    /// Every game in the library, the last played first.
    fn all_games(&mut self) -> Vec<Rc<Game>> {
        self.send(Command::OpenLibrary);
        while self.has_more_cards() {
            self.send(Command::ShowMoreGames);
        }
        self.cards().iter().map(|card| card.game.clone()).collect()
    }

    /// Answers yes.
    fn agree_to(&mut self, question: Question) -> Result<(), CommandError> {
        self.send(Command::Open(Dialog::Ask(question)));
        self.try_to(Command::Confirm)
    }

    fn delete(&mut self, id: GameId) {
        self.send(Command::OpenLibrary);
        self.agree_to(Question::DeleteGame { id, is_finished: false }).unwrap();
    }

    fn show_key(&mut self) -> Result<(), CommandError> {
        self.send(Command::Review);
        self.agree_to(Question::ShowKey)
    }

    fn save_set(&mut self, name: &str, rules: &str) -> Result<(), CommandError> {
        self.change_settings(|it| _ = it.edit_rules(rules.parse().unwrap()));
        self.send(Command::Open(Dialog::Rules));
        self.send(Command::Open(Dialog::SaveSet));
        self.try_to(Command::NameSet { name: name.into(), reserved: Vec::new() })
    }

    fn sets(&self) -> Vec<String> {
        self.settings().own_sets.iter().map(|set| format!("{}: {}", set.name, set.rules)).collect()
    }

    fn restore(&mut self, file: impl AsRef<[u8]>) -> Result<Restored, BackupError> {
        self.send(Command::OpenLibrary);
        self.send(Command::Restore(Backup::read(file.as_ref()).map(Box::new)));
        self.restored().unwrap()
    }
}

impl Deref for App {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

fn next_action(game: &Game) -> Action {
    match (game.turn().and_then(|turn| normal_move(&turn)), game.player()) {
        (Some(step), Player::Person) => Action::MoveWith(step.from, step.roll),
        (Some(step), Player::Bot(_)) => Action::BotMoveWith(step.from, step.roll),
        (None, Player::Person) => Action::Roll,
        (None, Player::Bot(_)) => Action::BotRoll,
    }
}

/// A whole classic game of four.
fn usual_game(seed: u64) -> Game {
    let key = DiceKey(ChaCha20Rng::seed_from_u64(seed).random());
    let mut draft = Settings::default().setup;
    for (colour, name) in Colour::ALL.into_iter().zip(["Mia", "Grandma", "Papa"]) {
        draft.set_seat(colour, person(name));
    }
    let mut game = Game::new(draft.to_setup(), key).unwrap();
    while game.due() != Due::Nothing {
        game.apply(next_action(&game)).unwrap();
    }
    game
}

fn backup_of(games: impl Iterator<Item = Game>) -> String {
    let games = Vec::from_iter(games.map(|game| game.to_save())).join(",");
    format!(r#"{{"ludo":"backup","version":4,"settings":{{}},"games":[{games}]}}"#)
}
