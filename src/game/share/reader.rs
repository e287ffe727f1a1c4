use super::{Fault, OPTIONS, ShareError};
use crate::game::practice::parse_rolls;
use crate::game::record::{Entry, Practice, Record};
use crate::game::{Action, Game, Seat, Setup};
use crate::rules::{ByColour, Colour, Position, Roll};

/// Builds a game from what a text or a link says, and lets it say nothing that the game does not.
pub(super) struct Reader {
    setup: Setup,
    position: Option<String>,
    rolls: Vec<Roll>,
    /// There once the key has been read.
    game: Option<Game>,
}

impl Reader {
    pub fn new() -> Self {
        let setup = Setup { take_backs: false, hints: false, ..Setup::new(ByColour::default()) };
        Self { setup, position: None, rolls: Vec::new(), game: None }
    }

    pub fn game(&self) -> Result<&Game, Fault> {
        self.game.as_ref().ok_or(Fault::NotAllowed)
    }

    /// `name` is in lower case.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let unreadable = || Fault::unreadable(&format!("{name}: {}", value.trim()));
        if let Ok(colour) = name.parse::<Colour>() {
            let seat = seat(value).ok_or_else(unreadable)?;
            if self.game.is_some() {
                return self.enter(Entry::Seat(colour, seat));
            }
            self.setup.seats[colour] = Some(seat);
        } else if self.game.is_some() {
            return Err(unreadable());
        } else if name == "key" {
            let key = value.trim().parse().map_err(|_| unreadable())?;
            let practice = self.practice().transpose()?;
            let record = Record { setup: self.setup.clone(), practice, key, entries: Vec::new() };
            self.game = Some(Game::begin(record).map_err(|_| Fault::BadSetup)?);
        } else {
            self.agree(name, &value.trim().to_ascii_lowercase()).ok_or_else(unreadable)?;
        }
        Ok(())
    }

    pub fn roll(&mut self, said: Roll) -> Result<(), Fault> {
        let is_real = self.game()?.wants_real_roll();
        self.enter(if is_real { Entry::RealRoll(said) } else { Entry::Roll(said) })?;
        self.confirm_roll(said)
    }

    pub fn confirm_roll(&self, said: Roll) -> Result<(), Fault> {
        match self.game()?.latest_roll() {
            Some(actual) if actual != said => Err(Fault::WrongRoll { said, actual }),
            _ => Ok(()),
        }
    }

    pub fn enter(&mut self, entry: Entry) -> Result<(), Fault> {
        let game = self.game.as_mut().ok_or(Fault::NotAllowed)?;
        game.apply(entry.action(game.player())).map(drop).map_err(|_| match entry {
            Entry::Move(_) => Fault::IllegalMove,
            _ => Fault::NotAllowed,
        })
    }

    /// The game, once its text or link has said that it ends here.
    pub fn end(self) -> Result<Game, ShareError> {
        let mut game = self.game.ok_or(ShareError::CutShort)?;
        if !game.is_closed() {
            game.apply(Action::Close).map_err(|_| ShareError::CutShort)?;
        }
        Ok(game)
    }

    fn agree(&mut self, name: &str, value: &str) -> Option<()> {
        let setup = &mut self.setup;
        match name {
            "first" => setup.first = value.parse().ok()?,
            "rules" => setup.rules = value.parse().ok()?,
            "position" => self.position = Some(value.to_owned()),
            "dice" => self.rolls = parse_rolls(value).ok()?,
            "options" => {
                let flags = [&mut setup.real_die, &mut setup.take_backs, &mut setup.hints];
                for option in value.split_whitespace() {
                    *flags[OPTIONS.iter().position(|&known| known == option)?] = true;
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn practice(&self) -> Option<Result<Practice, Fault>> {
        let position = Position::parse(self.position.as_ref()?, self.setup.rules);
        let practice =
            |it: Position| Practice { position: it.to_string(), rolls: self.rolls.clone() };
        Some(position.map(practice).map_err(|_| Fault::BadSetup))
    }
}

fn seat(text: &str) -> Option<Seat> {
    let text = text.trim();
    let (player, name) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    Some(Seat::new(player.to_ascii_lowercase().parse().ok()?, name.parse().ok()?))
}
