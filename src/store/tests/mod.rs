mod draft;
mod games;
mod own_sets;
mod past;
mod settings;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use super::*;
use crate::game::{Action, DiceKey, Game, PracticeLink};

/// Storage as a browser has it: with a quota, and able to refuse.
#[derive(Default)]
struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    quota: Cell<Option<usize>>,
    is_unreadable: Cell<bool>,
}

impl Storage for Memory {
    fn read(&self, key: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        if self.is_unreadable.get() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Ok(self.texts.borrow().get(key).map(|text| text.clone().into_bytes()))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let mut texts = self.texts.borrow().clone();
        texts.insert(key.into(), text.into());
        if self.quota.get().is_some_and(|quota| size(&texts) > quota) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.texts.replace(texts);
        Ok(())
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        let text = self.texts.borrow()[key].clone();
        self.write(new_key, &text).and_then(|()| self.remove(key))
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.texts.borrow_mut().remove(key);
        Ok(())
    }
}

fn size(texts: &BTreeMap<String, String>) -> usize {
    texts.iter().map(|(key, text)| key.len() + text.len()).sum()
}

#[derive(Default)]
struct Device(Rc<Memory>);

impl Device {
    fn store(&self) -> Store {
        Store(self.0.clone())
    }

    /// Starts the app.
    fn open(&self) -> (Games, Vec<Notice>) {
        let (mut games, mut notices) = (Games::new(self.store()), Notices::default());
        games.load(9000, &mut notices);
        (games, notices.0)
    }

    fn write(&self, key: &str, text: &str) {
        self.0.texts.borrow_mut().insert(key.into(), text.into());
    }

    fn read(&self, key: &str) -> Option<String> {
        self.0.texts.borrow().get(key).cloned()
    }

    fn leave_room_for(&self, characters: usize) {
        self.0.quota.set(Some(size(&self.0.texts.borrow()) + characters));
    }

    /// The past games after a fresh start, the newest first.
    fn past(&self) -> Vec<PastGame> {
        self.open().0.past(&mut Notices::default())
    }
}

/// Red is about to win by a choice, and two others could play on.
fn game(seed: u8) -> Game {
    let link = "position=3,55,56,56/x,x,x,9/x,x,x,9/-_r_0&dice=1&rules=to-win:3";
    link.parse::<PracticeLink>().unwrap().start(DiceKey([seed; 32]))
}

fn after(mut game: Game, actions: &[Action]) -> Game {
    actions.iter().for_each(|action| drop(game.apply(action.clone()).unwrap()));
    game
}

fn won(seed: u8) -> Game {
    after(game(seed), &[Action::Roll, Action::Move("55".parse().unwrap())])
}

fn loss_by(games: &mut Games, next: &Game) -> Option<Loss> {
    games.loss_by(next, 0, &mut Notices::default())
}

#[test]
fn a_window_that_opens_learns_that_another_plays_and_can_take_over() {
    let device = Device::default();
    let mut first = Presence::new(&device.store());
    first.claim();
    let mut second = Presence::new(&device.store());
    second.ask_who_plays();
    assert!(!second.is_claimed_elsewhere(false) && !first.is_claimed_elsewhere(true));
    assert!(second.is_claimed_elsewhere(false));
    second.claim();
    assert!(first.is_claimed_elsewhere(true));
}
