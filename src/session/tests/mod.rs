mod backup;
mod bookmark;
mod damage;
mod evening;
mod full_storage;
mod library;
mod links;
mod migration;
mod results;
mod screens;
mod windows;

use std::ops::Deref;
use std::time::Duration;

use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::bot::Level;
use crate::bot::expert::Network;
use crate::family::Setting;
use crate::game::{Action, Due, Game, Name, Player, Seat};
use crate::rules::{Colour, Rules};
use crate::store::tests::Disk;
use crate::store::{Backup, GameId, Item, Lost};
use crate::table::{DiceChoice, Phase, SeatChange, Target};

const MONDAY: u64 = 1_800_000_000;
const DAY: u64 = 86_400;

/// One window, on a device whose storage outlasts it.
struct App {
    session: Session,
    disk: Rc<Disk>,
    now: u64,
    uptime: Duration,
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
        Self::open(disk, MONDAY, seed)
    }

    fn open(disk: Rc<Disk>, now: u64, seed: u64) -> Self {
        let mut rng = ChaCha20Rng::seed_from_u64(seed);
        let device = Device {
            storage: disk.clone(),

            new_key: Box::new(move || Some(DiceKey(rng.random()))),
            has_language: |tag| ["en", "th"].contains(&tag),
        };
        let session = Session::open(device, "", Time { uptime: Duration::ZERO, date: now });
        let mut app = Self { session, disk, now, uptime: Duration::ZERO, seed };
        app.set_in_view(true);
        app
    }

    fn set_in_view(&mut self, is_in_view: bool) {
        let weights = Weights::Ready(Network::built_in());
        self.send(Command::SetConditions(Conditions {
            is_in_view,
            has_voice: false,
            reduces_motion: false,
            weights,
        }));
    }

    fn restart(&mut self) {
        *self = Self::open(self.disk.clone(), self.now, self.seed + 1);
    }

    fn second_window(&self) -> Self {
        Self::open(self.disk.clone(), self.now, self.seed + 1000)
    }

    fn time(&self) -> Time {
        Time { uptime: self.uptime, date: self.now }
    }

    fn try_to(&mut self, command: Command) -> Result<(), CommandError> {
        self.session.handle(command, self.time())
    }

    #[track_caller]
    fn send(&mut self, command: Command) {
        self.try_to(command).unwrap();
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        _ = self.session.change_settings(change);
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
        _ = self.try_to(Command::Play);
        self.throw(throws)
    }

    /// Plays a Quick game of three to its first win.
    fn win(&mut self) -> Played {
        self.send(Command::Home);
        self.change_settings(|it| _ = it.setup.set_rules(Rules::QUICK));
        self.play("hnn-", usize::MAX)
    }

    /// Plays so many throws at the table, or to the result. People tap as Normal would.
    fn throw(&mut self, throws: usize) -> Played {
        let Screen::Table(GameRef::Library(id)) = *self.screen() else {
            panic!("{:?}", self.screen())
        };
        let end = self.rolls().saturating_add(throws);
        while self.is_playing() && (self.rolls() < end || self.game().due() != Due::Roll) {
            self.step();
        }
        Played { id, game: self.table().unwrap().game().clone() }
    }

    fn rolls(&self) -> usize {
        Colour::ALL.map(|colour| self.game().roll_count(colour)).iter().sum()
    }

    /// Taps what is asked for, or else lets time pass until the table next does something.
    fn step(&mut self) {
        let table = self.table().unwrap();
        match table.phase() {
            Phase::Roll => self.tell(Input::Roll),
            Phase::Pick => {
                let step = Level::Normal.choose(&table.game().turn().unwrap()).unwrap();
                let piece = table.scene().board.find(step.colour, step.from).unwrap();
                self.tell(Input::PickUp(DiceChoice::Die(step.roll)));
                self.tell(Input::Tap(Target::Piece(piece)));
            }
            Phase::Busy | Phase::Over => {
                self.uptime = self.session.advance(self.time()).wake_at.unwrap_or(self.uptime);
            }
        }
    }

    fn tell(&mut self, input: Input) {
        _ = self.try_to(Command::Table(input));
    }

    fn change_seat(&mut self, colour: Colour, change: SeatChange) {
        self.tell(Input::Seat(colour, change));
    }

    fn resume(&mut self, id: GameId) {
        self.send(Command::OpenGame(id));
    }

    fn open_shared(&mut self, text: &str) -> Result<(), CommandError> {
        self.try_to(Command::OpenShared { text: text.into(), is_from_file: false })
    }

    fn game(&self) -> &Game {
        self.session.game().unwrap()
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

    fn restore(&mut self, file: impl AsRef<str>) -> Result<Restored, BackupError> {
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
    match (game.turn().and_then(|turn| Level::Normal.choose(&turn)), game.player()) {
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
