//! The games in order, so that listing a few reads no others. It is only a summary: what it lacks
//! or has wrong is found again in the entries.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::entry::Head;
use super::{Entry, GameId, Store};

pub(super) const KEY: &str = "library";
/// How many seconds the clocks of two devices may differ by.
const CLOCK_SLACK: u64 = 3600;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "(GameId, u64, bool)", into = "(GameId, u64, bool)")]
pub(super) struct Row {
    pub id: GameId,
    played: u64,
    pub is_finished: bool,
}

impl Row {
    pub fn of(id: GameId, entry: &Entry) -> Self {
        Self { id, played: entry.played, is_finished: entry.is_finished() }
    }
}

impl From<(GameId, u64, bool)> for Row {
    fn from((id, played, is_finished): (GameId, u64, bool)) -> Self {
        Self { id, played, is_finished }
    }
}

impl From<Row> for (GameId, u64, bool) {
    fn from(row: Row) -> Self {
        (row.id, row.played, row.is_finished)
    }
}

pub(super) struct Index {
    store: Store,
    /// The last played first. That is not always the order of the dates: a clock can be put back.
    pub rows: Vec<Row>,
    /// The games that had a spare copy when the storage was last listed.
    pub spares: Vec<GameId>,
    /// In seconds since 1970.
    pub now: u64,
}

impl Index {
    pub fn new(store: Store) -> Self {
        Self { store, rows: Vec::new(), spares: Vec::new(), now: 0 }
    }

    /// Reads the stored index, and makes it agree with the keys. The rows for which `is_unsaved`
    /// holds stay as they are.
    pub fn reload(&mut self, is_unsaved: impl Fn(GameId) -> bool) {
        let (Ok(keys), Ok(stored)) = (self.store.keys(), self.store.read(KEY)) else { return };
        self.spares = keys.iter().filter_map(|key| GameId::in_spare_key(key)).collect();
        let ids = keys.iter().filter_map(|key| GameId::in_key(key)).chain(self.spares.clone());
        let mut unlisted = BTreeSet::from_iter(ids.filter(|&id| !is_unsaved(id)));

        let mut rows: Vec<Row> =
            serde_json::from_slice(&stored.unwrap_or_default()).unwrap_or_default();
        rows.retain(|row| unlisted.remove(&row.id));
        for (place, &row) in self.rows.iter().enumerate().filter(|(_, row)| is_unsaved(row.id)) {
            rows.insert(place.min(rows.len()), row);
        }
        self.rows = rows;
        for &id in &unlisted {
            let bytes = self.store.read(&id.key()).ok().flatten();
            let Head { played, finished, .. } = Head::of(&bytes.unwrap_or_default());
            self.put_by_date(Row { id, played, is_finished: finished });
        }
        if !unlisted.is_empty() {
            self.write();
        }
    }

    pub fn has(&self, id: GameId) -> bool {
        self.rows.iter().any(|row| row.id == id)
    }

    /// Whether `row` is already the first row, ignoring its date.
    pub fn begins_with(&self, row: Row) -> bool {
        self.rows.first().is_some_and(|first| Row { played: row.played, ..*first } == row)
    }

    pub fn put_first(&mut self, row: Row) {
        self.remove(row.id);
        self.rows.insert(0, row);
    }

    /// A date in the future comes from a wrong clock, and counts as the oldest.
    pub fn put_by_date(&mut self, row: Row) {
        self.remove(row.id);
        let is_past = |row: &Row| row.played <= self.now + CLOCK_SLACK;
        let is_older = |other: &Row| is_past(other) && other.played < row.played;
        let before_the_future = || self.rows.iter().rposition(is_past).map_or(0, |last| last + 1);
        let place = is_past(&row)
            .then(|| self.rows.iter().position(is_older).unwrap_or_else(before_the_future));
        self.rows.insert(place.unwrap_or(self.rows.len()), row);
    }

    /// Makes a row agree with its game's record.
    pub fn correct(&mut self, right: Row) {
        let is_wrong = |row: &&mut Row| row.id == right.id && row.is_finished != right.is_finished;
        if let Some(row) = self.rows.iter_mut().find(is_wrong) {
            *row = right;
            self.write();
        }
    }

    pub fn remove(&mut self, id: GameId) {
        self.rows.retain(|row| row.id != id);
    }

    /// If this fails, the index is rebuilt from the entries later, and the store records the
    /// failure.
    pub fn write(&self) {
        let text = serde_json::to_string(&self.rows).expect("rows hold only text and numbers");
        _ = self.store.write(KEY, &text);
    }
}
