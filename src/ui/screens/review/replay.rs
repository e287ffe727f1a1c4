use dioxus::prelude::*;

use super::chart::{Chart, ChartTable};
use super::{Stage, Study};
use crate::game::analysis::{Mistake, Play, Reason};
use crate::game::{Game, PracticeLink};
use crate::rules::Position;
use crate::table::{BoardView, Choice, Line, Phase};
use crate::ui::board::Board;
use crate::ui::parts::{Corners, Icon, IconButton, icon, language, t};
use crate::ui::session::{Screen, Session};

/// The board at one moment, and the ways to choose that moment. `children` follow them.
#[component]
pub fn Replay(children: Element) -> Element {
    let session: Session = use_context();
    let mut study: Study = use_context();
    let view = use_memo(move || Moment::of(study).view());
    let (number, rolls, now) = ((study.moment)(), study.rolls(), Moment::of(study));
    let caption = language().line(&study.game.read(), now.line(&study.game.read()));
    let counter = match now.play {
        Some(_) => {
            t!(ReviewRollOf, number = number + 1, count = rolls)
        }
        None => t!(ReviewEnd),
    };
    let practise = move |_| {
        let game = study.game.cloned();
        let link = PracticeLink::at(&now.position, now.play.map(|play| play.roll), &game);
        if let Some(board) = session.practice_board(&link) {
            session.go_from(Screen::Review { game, moment: number }, board);
        }
    };
    rsx! {
        div { class: "replay",
            Board { view, phase: Phase::Over, seated: now.position.seated(), corners: Corners::of(study.game.read().setup()), on_tap: |_| {} }
            div { class: "tale",
                Chart { caption: "{counter}. {caption}" }
                div { class: "stepper",
                    IconButton { picture: Icon::Back, id: "review-previous", label: t!(ReviewPrevious), on_press: move |()| study.moment.set(number.saturating_sub(1)) }
                    p { aria_live: "polite", aria_atomic: true, small { "{counter} " } {caption} }
                    IconButton { picture: Icon::Chevron, id: "review-next", label: t!(ReviewNext), on_press: move |()| study.moment.set(rolls.min(number + 1)) }
                }
                div { aria_live: "polite",
                    if let Some(advice) = now.advice(&study.game.read()) {
                        p { class: "advice", {icon(Icon::Bulb)} span { {advice} } }
                    }
                }
                button { "data-testid": "play-from-here", disabled: now.play.is_none(), onclick: practise,
                    {icon(Icon::Play)}
                    {t!(PlayFromHere)}
                }
                small { {t!(ReviewChartNote)} }
                ChartTable {}
                {children}
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Moment {
    position: Position,
    /// `None` at the end.
    play: Option<Play>,
    mistake: Option<Mistake>,
}

impl Moment {
    fn of(study: Study) -> Self {
        let (number, review) = ((study.moment)(), study.review.read());
        let is_weighed = (study.stage)() == Stage::Choices;
        Self {
            position: *review.history().position(number),
            play: review.history().plays.get(number).copied(),
            mistake: review.mistake_at(number).filter(|_| is_weighed),
        }
    }

    fn view(self) -> BoardView {
        let mut view = BoardView::of(self.position);
        view.hint = self.mistake.map(|it| it.better);
        if let Some(play) = self.play {
            let steps = play.step.into_iter().chain(view.hint);
            view.choices = steps.map(|step| Choice::new(&play.turn(), step)).collect();
            view.roll = Some(play.roll);
        }
        view
    }

    fn line(self, game: &Game) -> Line {
        let Some(play) = self.play else { return Line::Won(game.winners()) };
        let (colour, turn) = (self.position.turn(), play.turn());
        match (play.step, turn.reason_to_pass()) {
            (Some(step), _) => Line::Moved(colour, play.roll, Choice::new(&turn, step)),
            (None, Some(reason)) => Line::Passed(colour, play.roll, reason),
            (None, None) => Line::Rolled(colour, play.roll),
        }
    }

    fn advice(self, game: &Game) -> Option<String> {
        let (play, Mistake { better, .. }) = self.play.zip(self.mistake)?;
        let reason = language().reason(game, Reason::of(&play.turn(), better));
        Some(t!(ReviewBetter, place = language().place(better.from), reason = reason))
    }
}
