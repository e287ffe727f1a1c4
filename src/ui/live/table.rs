//! A table on screen: the family's, or a small one in the help or the coach.

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;

use super::LiveSession;
use super::clock::Alarm;
use crate::game::{Game, Seat};
use crate::platform::uptime;
use crate::rules::{ByColour, Colour};
use crate::session::{Command, Session};
use crate::table::{Delay, Input, Line, Mood, Table};
use crate::text::with_short_names;
use crate::ui::parts::{avatar, language};

#[derive(Clone, Copy)]
pub struct LiveTable {
    table: ReadSignal<Table>,
    seats: Memo<ByColour<Option<Seat>>>,
    tell: Callback<Input>,
}

/// The table that the session owns.
pub fn use_family_table() -> LiveTable {
    fn table(session: &Session) -> &Table {
        session.table().expect("a table is laid before its screen is shown")
    }
    let session: LiveSession = use_context();
    let tell = use_callback(move |input| session.send(Command::Table(input)));
    use_table(|| ReadSignal::new(session.session.map(table)), tell)
}

/// A table of the caller's own, on which so many throws are tried.
pub fn use_example_table(game: impl FnOnce() -> Rc<Game>, throws: usize) -> LiveTable {
    let session: LiveSession = use_context();
    let options = use_memo(move || session.settings.read().table_options(false));
    let mut table = use_signal(|| Table::example(game(), *options.peek(), throws));
    let alarm = use_hook(Alarm::default);
    let tell = use_callback(move |input| {
        table.write().handle(input);
        alarm.run(move || {
            let requests = table.write().advance(uptime());
            requests.cues.into_iter().for_each(|cue| session.play_cue(cue));
            requests.wake_at
        });
    });
    use_effect(move || tell(Input::Options(options())));
    use_table(|| table.into(), tell)
}

fn use_table(table: impl FnOnce() -> ReadSignal<Table>, tell: Callback<Input>) -> LiveTable {
    use_context_provider(|| {
        let table = table();
        let seats = Memo::new(move || {
            ByColour::from_fn(|colour| table.read().game().seat(colour).cloned())
        });
        LiveTable { table, seats, tell }
    })
}

impl LiveTable {
    pub fn read(self) -> ReadableRef<'static, ReadSignal<Table>> {
        self.table.read_unchecked()
    }

    /// Looks without drawing the caller again when the table changes.
    pub fn peek(self) -> ReadableRef<'static, ReadSignal<Table>> {
        self.table.peek_unchecked()
    }

    /// For names, faces and rules. The caller is drawn again when a seat changes, and not at each
    /// step.
    pub fn with_game<T>(self, look: impl FnOnce(&Game) -> T) -> T {
        self.seats.read();
        look(self.peek().game())
    }

    pub fn tell(self, input: Input) {
        self.tell.call(input);
    }

    pub fn name(self, colour: Colour) -> String {
        self.with_game(|game| language().name(game.lineup(), colour))
    }

    pub fn say(self, line: Line) -> String {
        self.with_game(|game| language().line(game.lineup(), line))
    }

    /// The sentence for a small room.
    pub fn briefly(self, sentence: String) -> String {
        self.with_game(|game| with_short_names(game.lineup(), sentence))
    }

    /// The face at this colour. It is a robot's while a bot plays for a person.
    pub fn face(self, colour: Colour, mood: Mood) -> Element {
        self.with_game(|game| rsx! { {game.seat(colour).map(|seat| avatar(colour, seat, mood))} })
    }

    pub fn pace_style(self) -> String {
        let table = self.read();
        // Pieces glide from one frame to the next.
        pace_style(|delay| {
            table.time(if table.game().is_finishing() { Delay::Finishing } else { delay })
        })
    }
}

/// Tells the style sheets how long their animations have.
pub fn pace_style(time: impl Fn(Delay) -> Duration) -> String {
    let beats = [
        ("tumble", Delay::Tumble),
        ("step", Delay::Step),
        ("leap", Delay::Leap),
        ("jolt", Delay::Jolt),
        ("flight", Delay::Flight),
        ("quick-tumble", Delay::QuickTumble),
        ("quick-step", Delay::QuickStep),
        ("quick-leap", Delay::QuickLeap),
        ("arrival", Delay::Arrival),
    ];
    beats.map(|(name, delay)| format!("--{name}:{}ms;", time(delay).as_millis())).concat()
}
