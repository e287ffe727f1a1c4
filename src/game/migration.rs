//! Reads the entries of an older format as those of the current one. Saves, texts and links share
//! their format numbers and these steps. See `docs/saves.md`.

use super::record::Entry;
use super::{Action, ActionError, Due, Game};
use crate::rules::{ByColour, Colour, Roll};

/// The chain: the step from format 1 to 2 comes first. A new format adds its step at the end.
const STEPS: &[fn() -> Box<dyn Step>] = &[
    || Box::<RepeatedRolls>::default(),
    || Box::new(Unchanged),
    || Box::new(Unchanged),
    || Box::new(Unchanged),
];

/// The newest format, in which everything is written.
pub(crate) const FORMAT: u32 = STEPS.len() as u32 + 1;

/// From one format to the next.
trait Step {
    /// What `entry` becomes, or why the older format cannot hold it. `game` stands just before it.
    fn entry(&mut self, game: &Game, entry: Entry) -> Result<Entry, ActionError>;

    /// Called after the last entry of a save.
    fn finish(&self, _: &mut Game) {}
}

/// The steps from some format to the current one, for one game.
pub(super) struct Migration(Vec<Box<dyn Step>>);

impl Migration {
    /// `format` is from 1 to [`FORMAT`].
    pub fn new(format: u32) -> Self {
        Self(STEPS[format as usize - 1..].iter().map(|begin| begin()).collect())
    }

    pub fn entry(&mut self, game: &Game, entry: Entry) -> Result<Entry, ActionError> {
        self.0.iter_mut().try_fold(entry, |entry, step| step.entry(game, entry))
    }

    pub fn finish(&self, game: &mut Game) {
        self.0.iter().for_each(|step| step.finish(game));
    }
}

/// Format 3 adds rules, format 4 shortens the save, and format 5 adds Take over and Give back. None
/// changes what an earlier entry means.
struct Unchanged;

impl Step for Unchanged {
    fn entry(&mut self, _: &Game, entry: Entry) -> Result<Entry, ActionError> {
        Ok(entry)
    }
}

/// Format 1 to 2. In format 1 every roll that was taken back came again, also a real die's, and
/// whoever held the seat by then. It was written as a roll of the app, and could not be corrected.
#[derive(Default)]
struct RepeatedRolls {
    /// Each colour's rolls, with those taken back: a real die's number, or `None` for the app's.
    known: ByColour<Vec<Option<Roll>>>,
    /// Whose last known roll format 1 could correct.
    correctable: Option<Colour>,
}

impl Step for RepeatedRolls {
    fn entry(&mut self, game: &Game, entry: Entry) -> Result<Entry, ActionError> {
        let colour = game.position().turn();
        match entry {
            Entry::Roll(said) | Entry::RealRoll(said) => {
                if let Some(known) = self.known[colour].get(game.rolls_made(colour).len()) {
                    self.correctable.take_if(|_| game.wants_real_roll());
                    return Ok(known.map_or(Entry::Roll(said), Entry::RealRoll));
                }
                let real = (entry == Entry::RealRoll(said)).then_some(said);
                self.known[colour].push(real);
                self.correctable = real.map(|_| colour).or(self.correctable);
            }
            Entry::CorrectRoll => {
                self.known[self.correctable.take().ok_or(ActionError::NothingToUndo)?].pop();
            }
            Entry::TakeBack => self.correctable = None,
            _ => {}
        }
        Ok(entry)
    }

    /// A game that ended on a repeated roll was closed, and may have shown its key. It stays
    /// closed.
    fn finish(&self, game: &mut Game) {
        let is_over = game.due() == Due::Nothing && !game.can_play_on() && !game.can_take_back();
        if is_over && game.can_correct_roll() && self.correctable.is_none() {
            game.apply(Action::Close).expect("a game that is over has a winner");
        }
    }
}
