use dioxus::prelude::*;

use super::chart::{Chart, ChartTable};
use super::{ReviewState, Stage};

use crate::rules::Position;
use crate::session::{Command, Dialog};
use crate::story::{Play, Story};
use crate::table::Corners;
use crate::table::{BoardView, Choice, Line, Phase};
use crate::ui::board::Board;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, IconButton, icon, language, t};

/// The board at one moment, and the ways to choose that moment. `children` follow them.
#[component]
pub fn Replay(children: Element) -> Element {
    let session: LiveSession = use_context();
    let mut state: ReviewState = use_context();
    // The pieces keep their identities from one moment to the next, so that they slide.
    let mut last = use_hook(|| CopyValue::new(BoardView::of(Frame::of(state).position)));
    let view = use_memo(move || {
        Frame::of(state).show_on(&mut last.write());
        last.cloned()
    });
    let story = use_memo(move || {
        let review = state.review.read();
        ((state.stage)() >= Stage::Chart).then(|| Story::of(review.history(), review.chances()))?
    });
    let (number, rolls, now) = ((state.moment)(), state.rolls(), Frame::of(state));
    let caption = language().line(
        state.game.read().lineup_of(state.actors(number)),
        now.play.as_ref().map_or(Line::Won(state.game.read().winners()), Line::of_play),
    );
    let counter = match now.play {
        Some(_) => {
            t!(ReviewRollOf, number = number + 1, count = rolls)
        }
        None => t!(ReviewEnd),
    };
    let practise = move |_| session.send(Command::PlayFromHere(number));
    rsx! {
        div { class: "replay",
            Board { view, phase: Phase::Over, seated: now.position.seated(), corners: Corners::of(state.game.read().setup()) }
            div { class: "tale",
                p { class: "story", {story().map(|story| language().story(state.game.read().lineup(), story))} }
                div { class: "stepper",
                    IconButton { picture: Icon::Back, id: "review-previous", label: t!(ReviewPrevious), on_press: move |()| state.moment.set(number.saturating_sub(1)) }
                    p { aria_live: if (state.is_playing)() { "off" } else { "polite" }, aria_atomic: true, small { "{counter} " } {caption.clone()} }
                    IconButton { picture: Icon::Chevron, id: "review-next", label: t!(ReviewNext), on_press: move |()| state.moment.set(rolls.min(number + 1)) }
                }
                Chart { caption: "{counter}. {caption}" }
                div { class: "asides",

                    button { "data-testid": "play-from-here", disabled: now.play.is_none(), onclick: practise, {t!(PlayFromHere)} }
                    button { "data-testid": "dice", onclick: move |_| session.open(Dialog::ReviewDice), {icon(Icon::Die)} {t!(DiceFair)} }
                    button { "data-testid": "share-game", onclick: move |_| session.open(Dialog::Share(None)), {icon(Icon::Share)} {t!(Share)} }
                }
                small { {t!(ReviewChartNote)} }
                ChartTable {}
                {children}
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Frame {
    position: Position,
    /// `None` at the end.
    play: Option<Play>,
}

impl Frame {
    fn of(state: ReviewState) -> Self {
        let (number, review) = ((state.moment)(), state.review.read());
        Self {
            position: *review.history().position(number),
            play: review.history().plays.get(number).copied(),
        }
    }

    fn show_on(self, view: &mut BoardView) {
        view.set_position(self.position);
        view.roll = self.play.map(|play| play.turn().roll());
        view.choices = self.play.as_ref().map(Choice::of_play).unwrap_or_default();
    }
}
