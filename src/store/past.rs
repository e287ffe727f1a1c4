//! The last finished games. Each has a slot of its own, so that damage to one costs no other.

use std::io;

use super::{LIMIT, Notice, Store};
use crate::game::{Game, SaveError};

#[derive(Clone, PartialEq)]
pub struct PastGame {
    pub slot: usize,
    /// In seconds since 1970.
    pub ended: u64,
    pub game: Game,
}

/// A slot holds a save with this field put before its others.
const ENDED: &str = r#"{"ended":"#;

impl Store {
    pub const PAST_GAMES: usize = 20;

    /// What cannot be opened is set aside, unless it is from a newer release.
    pub fn past_game(&self, slot: usize) -> Result<Option<PastGame>, Notice> {
        let Ok(Some(bytes)) = self.storage.read(&key(slot), LIMIT) else { return Ok(None) };
        match Game::from_save(&bytes) {
            Ok(game) if game.is_closed() => Ok(Some(PastGame { slot, ended: ended(&bytes), game })),
            Err(SaveError::Newer(_)) => Err(Notice::Newer),
            _ => {
                self.set_aside(&key(slot)).ok();
                Err(Notice::PastGameDamaged)
            }
        }
    }

    pub fn forget(&self, slot: usize) -> io::Result<()> {
        self.storage.remove(&key(slot))
    }

    /// Takes a free slot, or else the oldest game's.
    pub(super) fn remember(&self, game: &Game, now: u64) -> io::Result<()> {
        let save = game.to_save();
        let mut ages = Vec::new();
        for slot in 0..Self::PAST_GAMES {
            let bytes = self.storage.read(&key(slot), LIMIT)?;
            if bytes.as_ref().is_some_and(|bytes| bytes.ends_with(&save.as_bytes()[1..])) {
                return Ok(());
            }
            ages.push((bytes.map(|bytes| ended(&bytes)), slot));
        }
        // The order of the games holds even if the clock is put back.
        let newest = ages.iter().filter_map(|age| age.0).max();
        let ended = newest.map_or(now, |newest| now.max(newest.saturating_add(1)));
        let is_ours = |slot| self.past_game(slot) != Err(Notice::Newer);
        while let Some(&(age, slot)) = ages.iter().min() {
            if is_ours(slot) {
                return self.storage.write(&key(slot), &format!("{ENDED}{ended},{}", &save[1..]));
            }
            ages.retain(|&other| other != (age, slot));
        }
        Err(io::ErrorKind::StorageFull.into())
    }
}

fn key(slot: usize) -> String {
    format!("past-{}", slot + 1)
}

/// Looks only at the first number, since the winning move waits while all twenty are read.
fn ended(bytes: &[u8]) -> u64 {
    let digits =
        bytes.iter().skip_while(|it| !it.is_ascii_digit()).take_while(|it| it.is_ascii_digit());
    digits.take(12).fold(0, |number, digit| 10 * number + u64::from(digit - b'0'))
}
