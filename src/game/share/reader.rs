use super::setting::Setting;
use super::{Fault, ShareError};
use crate::game::migration::Migration;
use crate::game::record::{Entry, Practice, Record};
use crate::game::{Action, DiceKey, Game, Seat, Setup};
use crate::rules::{ByColour, Colour, Move, Position, Roll};

/// Builds a game from what a text or a link says, and checks each part by playing it.
pub(super) struct Reader {
    format: u32,
    migration: Migration,
    setup: Setup,
    position: Option<String>,
    rolls: Vec<Roll>,
    /// `None` until the key, which is the last setting, has been read.
    game: Option<Game>,
    /// The next roll is made with the die that its seat does not use.
    other_die: bool,
    /// Whether the next change of seat is a take-over or a give-back.
    handover: Option<Handover>,
}

/// A mark before a change of seat, which says that the seat goes to somebody else.
#[derive(Clone, Copy)]
pub(super) enum Handover {
    TakeOver,
    GiveBack,
}

impl Reader {
    pub fn new(format: u32) -> Self {
        let setup = Setup { take_backs: false, hints: false, ..Setup::new(ByColour::default()) };
        let migration = Migration::new(format);
        Self {
            format,
            migration,
            setup,
            position: None,
            rolls: Vec::new(),
            game: None,
            other_die: false,
            handover: None,
        }
    }

    pub fn after_settings(format: u32, begun: Game) -> Self {
        Self { game: Some(begun), ..Self::new(format) }
    }

    pub fn into_game(self) -> Result<Game, Fault> {
        self.game.ok_or(Fault::NotAllowed)
    }

    pub fn game(&self) -> Result<&Game, Fault> {
        self.game.as_ref().ok_or(Fault::NotAllowed)
    }

    pub fn set(&mut self, setting: Setting) -> Result<(), Fault> {
        let setup = &mut self.setup;
        match setting {
            Setting::Seat(colour, seat) if self.game.is_some() => self.change_seat(colour, seat)?,
            _ if self.game.is_some() => return Err(Fault::NotAllowed),
            Setting::Seat(colour, seat) => setup.seats[colour] = Some(seat),
            Setting::First(colour) => setup.first = colour,
            Setting::Rules(rules) => setup.rules = rules,
            Setting::Options(on) => [setup.real_die, setup.take_backs, setup.hints] = on,
            Setting::Position(position) => self.position = Some(position),
            Setting::Dice(rolls) => self.rolls = rolls,
            Setting::Key(key) => self.game = Some(self.begin(key).ok_or(Fault::BadSetup)?),
        }
        Ok(())
    }

    pub fn announce(&mut self, handover: Handover) -> Result<(), Fault> {
        self.game()?;
        self.handover.replace(handover).map_or(Ok(()), |_| Err(Fault::NotAllowed))
    }

    pub fn change_seat(&mut self, colour: Colour, seat: Seat) -> Result<(), Fault> {
        let entry = match self.handover.take() {
            None => Entry::Seat(colour, seat),
            Some(Handover::TakeOver) => Entry::TakeOver(colour, seat),
            Some(Handover::GiveBack) => Entry::GiveBack(colour),
        };
        self.enter(entry)
    }

    pub fn use_other_die(&mut self) -> Result<(), Fault> {
        self.other_die = self.game()?.setup().real_die;
        if self.other_die { Ok(()) } else { Err(Fault::NotAllowed) }
    }

    pub fn roll(&mut self, said: Roll) -> Result<(), Fault> {
        let is_real = self.game()?.wants_real_roll() != std::mem::take(&mut self.other_die);
        self.enter(if is_real { Entry::RealRoll(said) } else { Entry::Roll(said) })?;
        confirm(said, self.game()?.latest_roll().unwrap_or(said))
    }

    /// Checks that `said` are the dice still to play.
    pub fn confirm_hand(&self, said: &[Roll]) -> Result<(), Fault> {
        let hand = self.game()?.hand().filter(|hand| hand.left().count() == said.len());
        let mut pairs = said.iter().zip(hand.ok_or(Fault::NotAThrow)?.left());
        pairs.try_for_each(|(&said, actual)| confirm(said, actual))
    }

    /// `None` is a move that was not found among the legal ones.
    pub fn play(&mut self, step: Option<Move>) -> Result<(), Fault> {
        let step = step.ok_or(Fault::IllegalMove)?;
        self.enter(Entry::MoveWith(step.from, step.roll))
    }

    pub fn enter(&mut self, entry: Entry) -> Result<(), Fault> {
        let game =
            self.game.as_mut().filter(|_| self.handover.is_none()).ok_or(Fault::NotAllowed)?;
        let entered = self.migration.entry(game, entry).and_then(|entry| game.enter(&entry));
        entered.map(drop).map_err(|_| Fault::NotAllowed)
    }

    /// The game, once its text or link has said that it ends here.
    pub fn end(self) -> Result<Game, ShareError> {
        let mut game = self.game.ok_or(ShareError::CutShort)?;
        if !game.record().seats_fit(self.format) {
            return Err(ShareError::Newer(self.format));
        } else if !game.is_closed() {
            game.apply(Action::Close).map_err(|_| ShareError::CutShort)?;
        }
        Ok(game)
    }

    fn begin(&self, key: DiceKey) -> Option<Game> {
        let mut practice = None;
        if let Some(position) = &self.position {
            let position = Position::parse(position, self.setup.rules).ok()?.to_string();
            practice = Some(Practice { position, rolls: self.rolls.clone() });
        }
        Game::begin(Record { setup: self.setup.clone(), practice, key, entries: Vec::new() }).ok()
    }
}

fn confirm(said: Roll, actual: Roll) -> Result<(), Fault> {
    if said == actual { Ok(()) } else { Err(Fault::WrongRoll { said, actual }) }
}
