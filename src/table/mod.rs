//! One game on show. The [`Game`] changes at once, and the [`Scene`] catches up with it.

mod choice;
mod driver;
mod line;
mod pace;
mod scene;
mod show;

use std::collections::VecDeque;

pub use choice::{Choice, Effect};
use dioxus::core::{Runtime, Task, current_scope_id};
use dioxus::prelude::*;
pub use line::{Line, say};
pub use pace::Pace;
pub use scene::{Motion, Phase, Piece, PieceId, Scene};

use crate::game::analysis::Reason;
use crate::game::{Action, Event, Game, Player};
use crate::platform::Cue;
use crate::rules::{Colour, Colours};
use crate::text::name_of;
use crate::ui::session::App;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The family's game, saved after every action.
    Match,
    Practice,
    /// One move to try in the help.
    Example,
}

#[derive(Clone, Copy)]
pub struct Table {
    pub game: Signal<Game>,
    pub scene: Signal<Scene>,
    pub is_paused: Signal<bool>,
    /// The bots have been told to finish at once.
    pub is_rushing: Signal<bool>,
    pub purpose: Purpose,
    app: App,
    /// What has happened in the game and has not been shown yet.
    unshown: CopyValue<VecDeque<Event>>,
    driver: CopyValue<Option<Task>>,
    /// The component that shows the game. The driver is its task, and so ends with it.
    owner: ScopeId,
}

pub fn use_table(opening: impl FnOnce() -> Game, purpose: Purpose) -> Table {
    let app: App = use_context();
    let table = use_context_provider(|| {
        let game = opening();
        Table {
            scene: Signal::new(Scene::new(&game)),
            game: Signal::new(game),
            is_paused: Signal::new(false),
            is_rushing: Signal::new(false),
            purpose,
            app,
            unshown: CopyValue::new(VecDeque::new()),
            driver: CopyValue::new(None),
            owner: current_scope_id(),
        }
    });
    use_effect(move || {
        if !table.is_held() {
            table.wake();
        }
    });
    table
}

impl Table {
    /// Whether play waits: paused, out of sight, or behind a dialog.
    pub fn is_held(self) -> bool {
        let is_covered = self.purpose != Purpose::Example && self.app.dialog.read().is_some();
        (self.is_paused)() || (self.app.is_hidden)() || is_covered
    }

    pub fn phase(self) -> Phase {
        match self.scene.read().phase {
            Phase::Roll | Phase::Pick if self.is_held() => Phase::Busy,
            phase => phase,
        }
    }

    pub fn pace(self) -> Pace {
        if (self.is_rushing)() { Pace::Instant } else { self.app.settings.read().pace }
    }

    pub fn name(self, colour: Colour) -> String {
        name_of(colour, self.game.read().seat(colour))
    }

    /// The colours still on the board that people play.
    pub fn people(self) -> Colours {
        let game = self.game.read();
        Colours::such_that(|colour| {
            game.position().seated().contains(colour)
                && game.seat(colour).is_some_and(|seat| seat.player == Player::Person)
        })
    }

    /// Takes a person's roll, if the screen is asking for one.
    pub fn roll(self, action: Action) {
        if self.phase() == Phase::Roll {
            self.act(action);
        }
    }

    /// Moves the piece, or says why it cannot move.
    pub fn tap(mut self, id: PieceId) {
        let Some(piece) = self.scene.peek().piece(id).copied() else { return };
        if self.phase() != Phase::Pick {
            return;
        }
        let refusal = match self.game.peek().turn() {
            Some(turn) if turn.position().mover() == id.colour => turn.find(piece.at).err(),
            _ => Some(crate::rules::Refusal::NoSuchPiece),
        };
        if let Some(refusal) = refusal {
            self.scene.write().explain(id, refusal);
            self.app.cue(Cue::Refused);
        } else if self.act(Action::Move(piece.at)) {
            self.scene.write().picked = Some(id);
        }
    }

    /// Marks Expert's move, if the same choice is still open by the time that it is found.
    pub async fn hint(mut self) -> Option<()> {
        let choice = move || self.game.peek().turn().map(|turn| (*turn.position(), turn.roll()));
        let (position, roll) = choice()?;
        let step = self.app.experts_move(position, roll).await;
        if choice() == Some((position, roll)) && self.phase() == Phase::Pick {
            let reason = step
                .zip(position.roll(roll).ok())
                .map(|(step, turn)| (step, Reason::of(&turn, step)));
            self.scene.write().give_hint(reason);
        }
        Some(())
    }

    /// Applies an action that may come at any moment, and cuts short whatever is being shown.
    pub fn interrupt(mut self, action: Action) {
        if !self.act(action) {
            return;
        }
        let latest = self.unshown.write().drain(..).next_back();
        self.unshown.write().extend(latest);
        self.is_rushing.set(false);
        self.scene.write().catch_up(&self.game.peek());
    }

    /// Applies a person's action, under a new driver. One that is still running, as it is just
    /// after a pause, would go on to ask for what is no longer due.
    fn act(mut self, action: Action) -> bool {
        if !self.apply(action) {
            return false;
        }
        if let Some(driver) = self.driver.write().take() {
            driver.cancel();
        }
        self.wake();
        true
    }

    /// State first, then the show: the game is saved before anything of it is seen.
    fn apply(mut self, action: Action) -> bool {
        let Ok(events) = self.game.write().apply(action) else { return false };
        self.scene.write().stop_asking();
        if self.purpose == Purpose::Match && !self.app.keep(&self.game.peek()) {
            return false;
        }
        self.unshown.write().extend(events);
        true
    }

    /// Starts the driver, unless it is already running.
    fn wake(mut self) {
        if self.driver.read().is_none() {
            let drive = async move {
                self.drive().await;
                self.driver.set(None);
            };
            // A task from `Runtime::spawn` would outlive its component.
            let driver = Runtime::current().in_scope(self.owner, || spawn(drive));
            self.driver.set(Some(driver));
        }
    }
}
