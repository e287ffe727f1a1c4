//! A table on screen. It has a clock, and does what the table asks: save, sound and wake.

use std::time::Duration;

use dioxus::core::{Runtime, Task, current_scope_id};
use dioxus::prelude::*;
use dioxus_sdk::time::sleep;

use super::LiveSession;
use crate::game::{Game, Seat};
use crate::platform::{Request, uptime};
use crate::rules::{ByColour, Colour};
use crate::session::Command;
use crate::table::{Beat, Input, Line, Mood, Purpose, Table, Tip};
use crate::ui::parts::{avatar_in, language};

#[derive(Clone, Copy)]
pub struct LiveTable {
    table: Signal<Table>,
    seats: Memo<ByColour<Option<Seat>>>,
    session: LiveSession,
    alarm: CopyValue<Option<Task>>,
    /// The component that shows the game. Its tasks end with it.
    owner: ScopeId,
}

pub fn use_table(opening: impl FnOnce() -> Game, purpose: Purpose) -> LiveTable {
    let mut session: LiveSession = use_context();
    let live = use_context_provider(|| {
        let settings = session.peek().settings().clone();
        let is_new = |tip: &Tip| purpose == Purpose::Match && !settings.explained.contains(tip);
        let unexplained = Tip::ALL.into_iter().filter(is_new).collect();
        let mut table = Table::new(
            opening(),
            purpose,
            settings.table_options(session.has_voice()),
            unexplained,
        );
        // The tap that opened the game may be the first of a run.
        if let Some(press) = session.last_press.cloned() {
            table.handle(Input::Press(press, None));
        }
        let table = Signal::new(table);
        let live = LiveTable {
            table,
            seats: Memo::new(move || ByColour::from_fn(|it| table.read().game().seat(it).cloned())),
            session,
            alarm: CopyValue::new(None),
            owner: current_scope_id(),
        };
        session.tables.write().push(live);
        live
    });
    use_drop(move || {
        if let Ok(mut tables) = session.tables.try_write() {
            tables.retain(|it| it.owner != live.owner);
        }
    });
    use_effect(move || {
        let options = session.settings.read().table_options(session.has_voice());
        let is_covered =
            (session.is_hidden)() || (purpose != Purpose::Example && session.has_dialog());
        if is_covered && options.speaks {
            session.page.ask(Request::Hush);
        }
        let weights = session.weights.cloned();
        live.tell_all([
            Input::Weights(weights),
            Input::Options(options),
            Input::Covered(is_covered),
        ]);
    });
    live
}

impl LiveTable {
    /// For `data-table`, around the controls that answer this table.
    pub fn id(self) -> usize {
        self.owner.0
    }

    pub fn read(self) -> ReadableRef<'static, Signal<Table>> {
        self.table.read_unchecked()
    }

    /// Looks without drawing the caller again when the table changes.
    pub fn peek(self) -> ReadableRef<'static, Signal<Table>> {
        self.table.peek_unchecked()
    }

    /// For names, faces and rules. The caller is drawn again when a seat changes, and not at each
    /// step.
    pub fn with_game<T>(self, look: impl FnOnce(&Game) -> T) -> T {
        self.seats.read();
        look(self.peek().game())
    }

    pub fn tell(self, input: Input) {
        self.tell_all([input]);
    }

    pub fn tell_all(mut self, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.table.write().handle(input));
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
        self.with_game(|game| language().name(game, colour))
    }

    pub fn say(self, line: Line) -> String {
        self.with_game(|game| language().line(game, line))
    }

    pub fn face(self, colour: Colour, mood: Mood) -> Element {
        self.with_game(|game| avatar_in(game, colour, mood))
    }

    pub fn pace_style(self) -> String {
        let table = self.read();
        // Pieces glide from one frame to the next.
        pace_style(|beat| {
            table.time(if table.game().is_finishing() { Beat::Finishing } else { beat })
        })
    }

    /// Returns when to do it again.
    fn advance(mut self) -> Option<Duration> {
        let requests = self.table.write().advance(uptime());
        if requests.save && self.table.peek().purpose() != Purpose::Example {
            self.session.send(Command::Save(self.table.peek().game().clone().into()));
        }
        requests.cues.into_iter().for_each(|cue| self.session.play_cue(cue));
        if let Some((number, speech)) = requests.speech {
            self.session.speak(number, &language().speech(self.peek().game(), speech));
        }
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
        ("quick-tumble", Beat::QuickTumble),
        ("quick-step", Beat::QuickStep),
        ("quick-leap", Beat::QuickLeap),
        ("arrival", Beat::Arrival),
    ];
    beats.map(|(name, beat)| format!("--{name}:{}ms;", time(beat).as_millis())).concat()
}
