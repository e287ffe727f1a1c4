//! Games that leave for a backup, and games that come in from one or from an earlier release.

use super::Library;
use crate::game::{Game, SaveError};
use crate::store::index::Row;
use crate::store::{Entry, GameId, Restored, StorageError};

/// Where a record belongs.
enum Place {
    /// The library has this game under that id, as far played or further.
    Known(GameId),
    /// The id to store it under: a free one, or that of an earlier state of the same game.
    New(GameId),
}

impl Library {
    /// The text of every entry, the last played first, with those of a newer release.
    pub(in crate::store) fn export(&mut self) -> Vec<String> {
        self.reload_index();
        let ids = self.ids();
        let text_of = |id: GameId| {
            let stored = self.store.read(&id.key()).ok().flatten();
            // Playing a thousand games through would take seconds, so the checksum has to do.
            let intact = stored
                .filter(|bytes| !self.unsaved.contains_key(&id) && Game::is_intact_save(bytes));
            match intact.and_then(|bytes| String::from_utf8(bytes).ok()) {
                Some(text) => Some(text.trim_start_matches('\u{feff}').to_owned()),
                None => Some(self.open(id)?.to_text()),
            }
        };
        ids.into_iter().filter_map(text_of).collect()
    }

    /// Merges the texts of entries, and counts what became of them.
    pub(in crate::store) fn import<'a>(
        &mut self,
        texts: impl Iterator<Item = &'a str>,
        restored: &mut Restored,
    ) {
        self.reload_index();
        for text in texts {
            let Entry { game, played, .. } = match Entry::parse(text.as_bytes()) {
                Ok(entry) => entry,
                Err(error) => {
                    let is_newer = matches!(error, SaveError::Newer(_));
                    *if is_newer {
                        &mut restored.newer_games
                    } else {
                        &mut restored.unreadable_games
                    } += 1;
                    continue;
                }
            };
            match self.merge(&Entry::new(game, played)) {
                Ok(is_new) => restored.games += usize::from(is_new),
                Err(error) => {
                    restored.left_out =
                        Some((restored.left_out.map_or(1, |so_far| so_far.0 + 1), error))
                }
            }
        }
        if restored.games > 0 {
            self.index.write();
        }
    }

    /// Succeeds once the library has stored this record, or one that continues it. Until then the
    /// game is kept in memory.
    pub(in crate::store) fn merge_or_hold(&mut self, entry: Entry) -> Result<(), StorageError> {
        let (id, entry) = match self.place_for(&entry.game)? {
            Place::Known(id) => match self.unsaved.get(&id) {
                Some(unsaved) => (id, unsaved.entry.clone()),
                None => return Ok(()),
            },
            Place::New(id) => (id, entry),
        };
        self.index.put_by_date(Row::of(id, &entry));
        let written = self.entries.write(id, &entry);
        match written {
            Ok(()) => {
                self.unsaved.remove(&id);
                self.index.write();
            }
            Err(error) => self.hold(id, entry, error),
        }
        written
    }

    /// Says whether the record brought anything new.
    fn merge(&mut self, entry: &Entry) -> Result<bool, StorageError> {
        let (id, is_new) = match self.place_for(&entry.game)? {
            Place::Known(id) => (id, false),
            Place::New(id) => {
                self.entries.write(id, entry)?;
                self.unsaved.remove(&id);
                self.index.put_by_date(Row::of(id, entry));
                (id, true)
            }
        };
        if !self.unsaved.contains_key(&id) {
            self.entries.forget(id);
        }
        Ok(is_new)
    }

    fn place_for(&mut self, game: &Game) -> Result<Place, StorageError> {
        let (first, mut place) = (GameId::first_of(game), self.free_id(game));
        for id in self.ids().into_iter().filter(|id| id.is_same_game(first)) {
            match self.try_open(id)? {
                Some(own) if own.game.continues(game) => return Ok(Place::Known(id)),
                Some(own) if game.continues(&own.game) => place = id,
                _ => {}
            }
        }
        Ok(Place::New(place))
    }
}
