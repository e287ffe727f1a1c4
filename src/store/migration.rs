//! Moves the games of earlier releases into the library. They had one game in progress and twenty
//! past ones, under fixed keys. An old key goes only once its game is stored under its id, so
//! this can be interrupted anywhere, and is taken up again at the next start.

use super::entry::clear_away;
use super::{Entry, Library, Notice, StorageError, Store};
use crate::game::Game;

/// The past games come first, since they know their dates.
fn old_keys() -> impl Iterator<Item = String> {
    let past = (1..=20).map(|number| format!("past-{number}"));
    past.chain(["game", "game-spare", "game-v1", "game-v1-spare"].map(str::to_owned))
}

pub(super) fn run(store: &Store, library: &mut Library, now: u64) {
    let mut damaged = None;
    for key in old_keys() {
        let Ok(Some(bytes)) = store.read(&key) else { continue };
        match Entry::parse(&bytes) {
            Ok(Entry { game, played, .. }) => {
                if key.strip_suffix("-spare").is_some_and(|save| damaged.as_deref() == Some(save)) {
                    store.notify(Notice::Recovered);
                }
                let entry = Entry::new(game, if played == 0 { now } else { played });
                // After a failure the old key stays, and the store has the notice.
                _ = take_in(store, library, &key, entry);
            }
            Err(error) => {
                let is_newer = clear_away(store, &key, &error) == Err(StorageError::Occupied);
                damaged = (!is_newer).then_some(key);
            }
        }
    }
}

fn take_in(
    store: &Store,
    library: &mut Library,
    key: &str,
    entry: Entry,
) -> Result<(), StorageError> {
    if library.merge_or_hold(entry.clone()) == Err(StorageError::Full) {
        // Written anew in its old place, a game gives up nine tenths of its room.
        store.write(key, &entry.to_text())?;
        store.dismiss(Notice::is_about_full_storage);
    }
    library.merge_or_hold(entry)?;
    store.remove(key)
}

/// Removes what is left of a game under the old keys, which would bring it back.
pub(super) fn forget(store: &Store, game: &Game) -> Result<(), StorageError> {
    old_keys().try_for_each(|key| {
        let old = store.read(&key)?.and_then(|bytes| Game::from_save(&bytes).ok());
        if old.is_some_and(|old| game.continues(&old)) { store.remove(&key) } else { Ok(()) }
    })
}
