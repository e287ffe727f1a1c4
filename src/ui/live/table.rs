//! A table on screen. It has a clock, and does what the table asks: save, sound and wake.

use std::time::Duration;

use dioxus::core::{Runtime, Task, current_scope_id};
use dioxus::prelude::*;
use dioxus_sdk::time::sleep;

use super::LiveSession;
use crate::game::Game;
use crate::platform::uptime;
use crate::rules::Colour;
use crate::session::Command;
use crate::table::{Beat, Line, Purpose, Table, Tip};
use crate::ui::parts::language;

#[derive(Clone, Copy)]
pub struct LiveTable {
    table: Signal<Table>,
    session: LiveSession,
    alarm: CopyValue<Option<Task>>,
    /// The component that shows the game. Its tasks end with it.
    owner: ScopeId,
}

pub fn use_table(opening: impl FnOnce() -> Game, purpose: Purpose) -> LiveTable {
    let session: LiveSession = use_context();
    let live = use_context_provider(|| {
        let settings = session.peek().settings().clone();
        let mut table = Table::new(opening(), purpose, settings.table_options());
        if purpose == Purpose::Match {
            table.explain(
                Tip::ALL.into_iter().filter(|it| !settings.explained.contains(it)).collect(),
            );
        }
        LiveTable {
            table: Signal::new(table),
            session,
            alarm: CopyValue::new(None),
            owner: current_scope_id(),
        }
    });
    use_effect(move || {
        let options = session.settings.read().table_options();
        let is_covered =
            (session.is_hidden)() || (purpose != Purpose::Example && session.has_dialog());
        let weights = session.weights.cloned();
        live.tell(|table| {
            table.set_weights(weights);
            table.set_options(options);
            table.set_covered(is_covered);
        });
    });
    live
}

impl LiveTable {
    pub fn read(self) -> ReadableRef<'static, Signal<Table>> {
        self.table.read_unchecked()
    }

    /// Passes a tap on to the table.
    pub fn tell(mut self, tap: impl FnOnce(&mut Table)) {
        tap(&mut self.table.write());
        if let Some(alarm) = self.alarm.write().take() {
            alarm.cancel();
        }
        let mut wake_at = self.advance();
        let alarm = self.spawn(async move {
            while let Some(time) = wake_at {
                // Even the shortest sleep lets the screen draw.
                sleep(time.saturating_sub(uptime()).max(Duration::from_millis(1))).await;
                wake_at = self.advance();
            }
        });
        self.alarm.set(Some(alarm));
    }

    pub fn name(self, colour: Colour) -> String {
        language().name(self.read().game(), colour)
    }

    pub fn say(self, line: Line) -> String {
        language().line(self.read().game(), line)
    }

    pub fn pace_style(self) -> String {
        pace_style(|beat| self.read().time(beat))
    }

    /// Returns when to do it again.
    fn advance(mut self) -> Option<Duration> {
        let requests = self.table.write().advance(uptime());
        if requests.save && self.table.peek().purpose() != Purpose::Example {
            self.session.send(Command::Save(self.table.peek().game().clone().into()));
        }
        requests.cues.into_iter().for_each(|cue| self.session.play_cue(cue));
        if let Some(tip) = requests.explained {
            self.session.change_settings(|it| it.explained.push(tip));
        }
        requests.wake_at
    }

    /// A plain `spawn` would tie the task to whichever button was pressed.
    fn spawn(self, task: impl Future<Output = ()> + 'static) -> Task {
        Runtime::current().in_scope(self.owner, || spawn(task))
    }
}

/// Tells the style sheets how long their animations have.
pub fn pace_style(time: impl Fn(Beat) -> Duration) -> String {
    let beats = [
        ("tumble", Beat::Tumble),
        ("step", Beat::Step),
        ("leap", Beat::Leap),
        ("jolt", Beat::Jolt),
        ("flight", Beat::Flight),
        ("handover", Beat::Handover),
    ];
    beats.map(|(name, beat)| format!("--{name}:{}ms;", time(beat).as_millis())).concat()
}
