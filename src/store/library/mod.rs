//! Every game that the family has played, each in an entry of its own.

mod entries;
mod merge;

use std::collections::BTreeMap;
use std::rc::Rc;

use entries::Entries;

use super::index::{Index, Row};
use super::{Entry, GameId, Notice, StorageError, Store, migration};
use crate::game::{Action, Game};

/// Holds the id of a game from its last move until its result has been on show.
const UNSEEN_RESULT: &str = "unseen-result";

pub struct Library {
    store: Store,
    index: Index,
    entries: Entries,
    /// What could not be written stays here, and is tried again.
    unsaved: BTreeMap<GameId, Unsaved>,
}

struct Unsaved {
    entry: Entry,
    error: StorageError,
    /// No earlier state of the game is stored either.
    is_only_copy: bool,
}

/// What another window has done to the game at the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lost {
    /// Another window has resumed the game, or restored a later state of it.
    TakenOver,
    Deleted,
}

impl Library {
    pub fn new(store: Store) -> Self {
        let (index, entries) = (Index::new(store.clone()), Entries::new(store.clone()));
        Self { store, index, entries, unsaved: BTreeMap::new() }
    }

    /// In seconds since 1970.
    pub fn set_time(&mut self, now: u64) {
        self.index.now = now;
    }

    /// Takes in the games of earlier releases.
    pub fn load(&mut self) {
        self.reload_index();
        migration::run(&self.store.clone(), self, self.index.now);
        self.save_the_unsaved();
    }

    /// Finds what other windows have stored, and tries again what could not be written.
    pub fn refresh(&mut self) {
        self.reload_index();
        self.save_the_unsaved();
    }

    /// The last played first.
    pub fn ids(&self) -> Vec<GameId> {
        self.index.rows.iter().map(|row| row.id).collect()
    }

    /// The finished or the unfinished games, by the index. That may be out of date, so check
    /// [`Entry::is_finished`].
    pub fn ids_where(&self, is_finished: bool) -> Vec<GameId> {
        self.index
            .rows
            .iter()
            .filter(|row| row.is_finished == is_finished)
            .map(|it| it.id)
            .collect()
    }

    /// `None` if the game is gone or does not open. The store records why.
    pub fn open(&mut self, id: GameId) -> Option<Entry> {
        self.try_open(id).ok()?
    }

    /// Adds a game that has just begun.
    pub fn add(&mut self, game: Rc<Game>) -> GameId {
        self.drop_spares_but(None);
        let (id, entry) = (self.free_id(&game), Entry::new(game, self.index.now));
        self.index.put_first(Row::of(id, &entry));
        match self.entries.write_with_spare(id, &entry) {
            Ok(()) => self.index.write(),
            Err(error) => _ = self.unsaved.insert(id, Unsaved { entry, error, is_only_copy: true }),
        }
        id
    }

    /// Puts a game that has just been opened on the table. Any other window gives it up.
    pub fn take(&mut self, id: GameId, game: Rc<Game>) -> Result<GameId, Lost> {
        self.drop_spares_but(Some(id));
        self.save(id, game, false)
    }

    /// Stores the game at the table, or else keeps it in memory. Only a move changes its date and
    /// its place in the list. The id is a new one if the game goes on as a second record.
    pub fn save(&mut self, id: GameId, game: Rc<Game>, has_moved: bool) -> Result<GameId, Lost> {
        if let Some(lost) = self.entries.lost(id) {
            // Moves that could not be saved exist nowhere else, so they are not given up.
            let unsaved = self.unsaved.remove(&id).ok_or(lost)?.entry.game;
            if self.open(id).is_some_and(|stored| stored.game.continues(&unsaved)) {
                return Err(lost);
            }
            return Ok(self.add(game));
        }
        let held = self.unsaved.get(&id).map(|unsaved| unsaved.entry.played);
        let earlier = || held.or_else(|| Some(self.entries.last_seen(id)?.played));
        let played = if has_moved { None } else { earlier() };
        let entry = Entry::new(game, played.unwrap_or(self.index.now));
        let row = Row::of(id, &entry);
        match self.entries.write_with_spare(id, &entry) {
            Ok(()) => _ = self.unsaved.remove(&id),
            Err(StorageError::Occupied) => return Err(Lost::TakenOver),
            Err(error) => self.hold(id, entry, error),
        }
        if has_moved && !self.index.begins_with(row) {
            self.reload_index();
            self.index.put_first(row);
            self.index.write();
        }
        self.index.correct(row);
        Ok(id)
    }

    /// Notes that this game's result has yet to be shown, or that none has.
    pub fn set_unseen_result(&self, id: Option<GameId>) {
        _ = match id {
            Some(id) => self.store.write(UNSEEN_RESULT, &format!("\"{id}\"")),
            None => self.store.remove(UNSEEN_RESULT),
        };
    }

    pub fn unseen_result(&self) -> Option<GameId> {
        serde_json::from_slice(&self.store.read(UNSEEN_RESULT).ok()??).ok()
    }

    /// Ends a game for good. If that cannot be stored it is not done: the game could be played on
    /// after a restart, with its key known.
    pub fn close(&mut self, id: GameId) -> Result<Option<Rc<Game>>, StorageError> {
        let Some(open) = self.try_open(id)? else { return Ok(None) };
        let mut game = Game::clone(&open.game);
        if game.apply(Action::Close).is_err() {
            return Ok(Some(open.game));
        }
        let entry = Entry::new(game.into(), open.played);
        match self.entries.write(id, &entry) {
            Ok(()) => _ = self.unsaved.remove(&id),
            Err(error) if self.is_only_copy(id) => self.hold(id, entry.clone(), error),
            Err(error) => return Err(error),
        }
        self.index.correct(Row::of(id, &entry));
        Ok(Some(entry.game))
    }

    /// Leaves no copy of the games. The store has a notice of any that could not be deleted.
    pub fn delete(&mut self, ids: &[GameId]) {
        self.reload_index();
        for &id in ids {
            let game = self.open(id).map(|entry| entry.game);
            let in_old_keys = game.map_or(Ok(()), |game| migration::forget(&self.store, &game));
            match in_old_keys.and_then(|()| self.entries.remove(id)) {
                Err(error) if !self.is_only_copy(id) => {
                    self.store.notify(Notice::NotDeleted(error))
                }
                _ => {
                    self.unsaved.remove(&id);
                    self.index.remove(id);
                }
            }
        }
        self.store.dismiss(Notice::is_about_full_storage);
        self.index.write();
        self.save_the_unsaved();
    }

    /// Why this game, as it now stands, is not stored.
    pub fn error_of(&self, id: GameId) -> Option<StorageError> {
        self.unsaved.get(&id).map(|it| it.error)
    }

    /// Why some game is not stored as it now stands, if one is not.
    pub fn error(&self) -> Option<StorageError> {
        self.unsaved.values().next().map(|it| it.error)
    }

    /// The stamp of the game as this window last read or wrote it.
    pub fn stamp_of(&self, id: GameId) -> Option<u32> {
        let unsaved = self.unsaved.get(&id).map(|unsaved| unsaved.entry.stamp);
        unsaved.or_else(|| Some(self.entries.last_seen(id)?.stamp))
    }

    pub fn is_lost(&self, id: GameId) -> bool {
        self.entries.lost(id).is_some()
    }

    fn try_open(&mut self, id: GameId) -> Result<Option<Entry>, StorageError> {
        if let Some(unsaved) = self.unsaved.get(&id) {
            return Ok(Some(unsaved.entry.clone()));
        }
        let entry = match self.entries.read(id)? {
            None => self.recover(id)?,
            sound => sound,
        };
        entry.iter().for_each(|entry| self.index.correct(Row::of(id, entry)));
        Ok(entry)
    }

    fn recover(&mut self, id: GameId) -> Result<Option<Entry>, StorageError> {
        let Some(entry) = self.entries.read_spare(id)? else { return Ok(None) };
        match self.entries.write_with_spare(id, &entry) {
            Ok(()) => {}
            // The entry is not damaged, but from a newer release.
            Err(StorageError::Occupied) => return Ok(None),
            Err(error) => self.hold(id, entry.clone(), error),
        }
        self.store.notify(Notice::Recovered);
        Ok(Some(entry))
    }

    fn hold(&mut self, id: GameId, entry: Entry, error: StorageError) {
        let is_only_copy = self.is_only_copy(id);
        self.unsaved.insert(id, Unsaved { entry, error, is_only_copy });
    }

    fn is_only_copy(&self, id: GameId) -> bool {
        self.unsaved.get(&id).is_some_and(|it| it.is_only_copy)
    }

    fn save_the_unsaved(&mut self) {
        for (id, unsaved) in std::mem::take(&mut self.unsaved) {
            match self.entries.write(id, &unsaved.entry) {
                Ok(()) => self.index.write(),
                // Two windows played the game on differently.
                Err(StorageError::Occupied) => _ = self.merge_or_hold(unsaved.entry),
                Err(error) => _ = self.unsaved.insert(id, Unsaved { error, ..unsaved }),
            }
        }
    }

    fn drop_spares_but(&mut self, kept: Option<GameId>) {
        self.reload_index();
        for id in self.index.spares.clone().into_iter().filter(|&id| Some(id) != kept) {
            // Opening it first lets the spare stand in for a damaged entry.
            if self.open(id).is_some() && !self.unsaved.contains_key(&id) {
                _ = self.store.remove(&id.spare_key());
            }
        }
    }

    fn free_id(&self, game: &Game) -> GameId {
        let mut id = GameId::first_of(game);
        while self.index.has(id) {
            id = id.next();
        }
        id
    }

    fn reload_index(&mut self) {
        self.index.reload(|id| self.unsaved.contains_key(&id));
    }
}
