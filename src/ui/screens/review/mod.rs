//! A finished game: how it went, its dice, and ways to share it.

mod chart;
mod film;
mod players;
mod replay;
mod share;

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;
use dioxus_sdk::time::sleep;
use players::Players;
use replay::Replay;
use share::SharePage;

use crate::bot::expert::Evaluator;
use crate::game::Game;
use crate::game::analysis::Review;
use crate::session::Question;
use crate::table::Line;
use crate::ui::dice_page::dice_page;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, ReadingScreen, Segments, icon, language, t};

/// Positions judged between two frames. Nothing is moving here, so it is more than in a game.
const SLICE: usize = 200;

/// What the parts of the review share.
#[derive(Clone, Copy)]
struct Study {
    game: ReadSignal<Rc<Game>>,
    /// The roll on show, from 0.
    moment: Signal<usize>,
    /// No signal, since it changes with every slice of work. `stage` says when to look again.
    review: CopyValue<Review>,
    /// Whether better moves are shown.
    is_coaching: Signal<bool>,
    stage: Signal<Stage>,
    percent_done: Signal<usize>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Begun,
    Chart,
    Luck,
    Choices,
}

#[component]
pub fn ReviewScreen(game: ReadSignal<Rc<Game>>, moment: usize) -> Element {
    let session: LiveSession = use_context();
    let study = use_context_provider(|| Study {
        game,
        review: CopyValue::new(Review::new(&game.peek())),
        moment: Signal::new(moment),
        is_coaching: Signal::new(false),
        stage: Signal::new(Stage::Begun),
        percent_done: Signal::new(0),
    });
    use_resource(move || async move {
        if let Some(network) = session.network() {
            study.work(Evaluator::new(network)).await;
        }
    });
    let mut page = use_signal(|| 0);

    let shown = game();
    let show_key = rsx! {
        button { "data-testid": "show-key", onclick: move |_| session.ask(Question::ShowKey), {icon(Icon::Die)} {t!(ShowKey)} }
    };
    rsx! {
        ReadingScreen { title: language().line(&shown, Line::Won(shown.winners())), class: if page() == 0 { "broad" } else { "" }, is_covered: session.has_dialog(),
            Segments { label: t!(ReviewPages), options: vec![t!(Review), t!(Dice), t!(Share)], chosen: page(), on_choose: move |index| page.set(index) }
            match page() {
                0 => rsx! { Replay { Players {} } },
                1 => dice_page(&shown, show_key),
                _ => rsx! { SharePage { {show_key} } },
            }
        }
    }
}

impl Study {
    async fn work(mut self, mut evaluator: Evaluator<'_>) {
        while *self.stage.peek() != Stage::Choices {
            sleep(Duration::from_millis(1)).await;
            self.review.write().advance(&mut evaluator, SLICE);
            let review = self.review.read();
            let stage = match &*review {
                review if review.is_done() => Stage::Choices,
                review if review.has_luck() => Stage::Luck,
                review if review.has_chart() => Stage::Chart,
                _ => Stage::Begun,
            };
            if stage != *self.stage.peek() {
                self.stage.set(stage);
            }
            if review.percent_done() != *self.percent_done.peek() {
                self.percent_done.set(review.percent_done());
            }
        }
    }

    fn rolls(self) -> usize {
        self.review.read().history().plays.len()
    }

    /// The rolls up to the first win, which is as far as the chances go.
    fn charted_rolls(self) -> usize {
        self.review.read().history().first_win
    }
}

/// A chance, or a change in one, in whole points.
fn points(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}
