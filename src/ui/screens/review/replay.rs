use dioxus::prelude::*;

use super::chart::{Chart, ChartTable};
use super::{Stage, Study};
use crate::game::PracticeLink;
use crate::game::analysis::{Mistake, Play, Reason};
use crate::rules::Position;
use crate::table::{Choice, Line, Phase, Scene, say};
use crate::text::{place_name, reason_text, t, t_with};
use crate::ui::board::Board;
use crate::ui::parts::{Icon, IconButton, icon};
use crate::ui::session::{App, Screen};

/// The board at one moment, and the ways to choose that moment. `children` follow them.
#[component]
pub fn Replay(children: Element) -> Element {
    let app: App = use_context();
    let mut study: Study = use_context();
    let scene = use_memo(move || Moment::of(study).scene());
    let (number, rolls, now) = ((study.moment)(), study.rolls(), Moment::of(study));
    let caption = say(&study.game.read(), now.line());
    let counter = match now.play {
        Some(_) => {
            t_with("review-roll-of", &[("number", (number + 1).into()), ("count", rolls.into())])
        }
        None => t("review-end"),
    };
    let practise = move |_| {
        let game = Box::new(study.game.cloned());
        let link = PracticeLink::at(&now.position, now.play.map(|play| play.roll), &game);
        if let Some(board) = app.practice_board(&link) {
            app.push_over(Screen::Review { game, moment: number }, board);
        }
    };
    rsx! {
        div { class: "replay",
            Board { scene, phase: Phase::Over, seated: now.position.seated(), on_tap: |_| {} }
            div { class: "tale",
                Chart { caption: "{counter}. {caption}" }
                div { class: "stepper",
                    IconButton { picture: Icon::Back, id: "review-previous", on_press: move |()| study.moment.set(number.saturating_sub(1)) }
                    p { aria_live: "polite", aria_atomic: true, small { "{counter} " } {caption} }
                    IconButton { picture: Icon::Chevron, id: "review-next", on_press: move |()| study.moment.set(rolls.min(number + 1)) }
                }
                div { aria_live: "polite",
                    if let Some(advice) = now.advice() {
                        p { class: "advice", {icon(Icon::Bulb)} span { {advice} } }
                    }
                }
                button { "data-testid": "play-from-here", disabled: now.play.is_none(), onclick: practise,
                    {icon(Icon::Play)}
                    {t("play-from-here")}
                }
                small { {t("review-chart-note")} }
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

    fn scene(self) -> Scene {
        let mut scene = Scene::still(self.position);
        (scene.phase, scene.hint) = (Phase::Over, self.mistake.map(|it| it.better));
        if let Some(play) = self.play {
            let steps = play.step.into_iter().chain(scene.hint);
            scene.choices = steps.map(|step| Choice::new(&play.turn(), step)).collect();
            scene.latest_roll = Some(play.roll);
        }
        scene
    }

    fn line(self) -> Line {
        let Some(play) = self.play else { return Line::Won(self.position.winners()) };
        let (colour, turn) = (self.position.turn(), play.turn());
        match (play.step, turn.reason_to_pass()) {
            (Some(step), _) => Line::Moved(colour, play.roll, Choice::new(&turn, step)),
            (None, Some(reason)) => Line::Passed(colour, play.roll, reason),
            (None, None) => Line::Rolled(colour, play.roll),
        }
    }

    fn advice(self) -> Option<String> {
        let (play, Mistake { better, .. }) = self.play.zip(self.mistake)?;
        let reason = reason_text(Reason::of(&play.turn(), better));
        Some(t_with(
            "review-better",
            &[("place", place_name(better.from).into()), ("reason", reason.into())],
        ))
    }
}
