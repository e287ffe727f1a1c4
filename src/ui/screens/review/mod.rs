//! A finished game: its film and its chart, and the way to its dice and to sharing it.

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
pub use share::{DiceDialog, ShareDialog};

use crate::bot::expert::Evaluator;
use crate::game::Game;
use crate::game::analysis::Review;
use crate::table::Line;
use crate::ui::live::LiveSession;
use crate::ui::parts::{ReadingScreen, language};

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
    stage: Signal<Stage>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Begun,
    Chart,
    Luck,
}

#[component]
pub fn ReviewScreen(game: ReadSignal<Rc<Game>>, moment: usize) -> Element {
    let session: LiveSession = use_context();
    let study = use_context_provider(|| Study {
        game,
        review: CopyValue::new(Review::new(&game.peek())),
        moment: Signal::new(moment),
        stage: Signal::new(Stage::Begun),
    });
    use_resource(move || async move {
        if let Some(network) = session.network() {
            study.work(Evaluator::new(network)).await;
        }
    });
    let title = language().line(&game(), Line::Won(game().winners()));
    rsx! {
        ReadingScreen { title, class: "broad", is_covered: session.has_dialog(), Replay { Players {} } }
    }
}

impl Study {
    async fn work(mut self, mut evaluator: Evaluator<'_>) {
        while *self.stage.peek() != Stage::Luck {
            sleep(Duration::from_millis(1)).await;
            self.review.write().advance(&mut evaluator, SLICE);
            let review = self.review.read();
            let stage = match &*review {
                review if review.has_luck() => Stage::Luck,
                review if review.has_chart() => Stage::Chart,
                _ => Stage::Begun,
            };
            if stage != *self.stage.peek() {
                self.stage.set(stage);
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
