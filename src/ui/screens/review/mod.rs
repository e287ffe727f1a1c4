//! A finished game: its replay and its chart, and the way to its dice and to sharing it.

mod chart;
mod playback;
mod players;
mod replay;

use std::rc::Rc;

use dioxus::prelude::*;

use playback::PlaybackButton;
use players::Players;
use replay::Replay;

use crate::bot::expert::Evaluator;
use crate::coach::Review;
use crate::game::{Actors, Game};
use crate::session::Question;
use crate::ui::dice_page::dice_page;
use crate::ui::live::{LiveSession, POSITIONS_A_STEP, in_slices};
use crate::ui::parts::{Icon, Modal, ReadingScreen, icon, t};

/// What the parts of the review share.
#[derive(Clone, Copy)]
struct ReviewState {
    game: ReadSignal<Rc<Game>>,
    /// The roll on show, from 0.
    moment: Signal<usize>,
    is_playing: Signal<bool>,
    /// This is not a signal, since it changes with every slice of work. `stage` says when to look
    /// again.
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
    let state = use_context_provider(|| ReviewState {
        game,
        review: CopyValue::new(Review::new(&game.peek())),
        moment: Signal::new(moment),
        is_playing: Signal::new(false),
        stage: Signal::new(Stage::Begun),
    });
    use_resource(move || async move {
        if let Some(network) = session.network() {
            state.work(Evaluator::new(network)).await;
        }
    });

    rsx! {
        ReadingScreen { title: t!(Review), class: "broad", is_covered: session.has_dialog(), action: rsx! { PlaybackButton {} }, Replay { Players {} } }
    }
}

#[component]
pub fn DiceDialog(game: Rc<Game>) -> Element {
    let session: LiveSession = use_context();
    let show_key = rsx! { button { "data-testid": "show-key", onclick: move |_| session.ask(Question::ShowKey), {icon(Icon::Lock)} {t!(ShowKey)} } };
    rsx! { Modal { title: t!(DiceFair), {dice_page(&game, show_key)} } }
}

impl ReviewState {
    async fn work(mut self, mut evaluator: Evaluator<'_>) {
        in_slices(|| {
            self.review.write().advance(&mut evaluator, POSITIONS_A_STEP);
            let review = self.review.read();
            let stage = match &*review {
                review if review.has_luck() => Stage::Luck,
                review if review.has_chart() => Stage::Chart,
                _ => Stage::Begun,
            };
            if stage != *self.stage.peek() {
                self.stage.set(stage);
            }
            (stage == Stage::Luck).then_some(())
        })
        .await
    }

    /// Who was playing at this throw.
    fn actors(self, moment: usize) -> Actors {
        self.review.read().history().actors(moment, &self.game.read())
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
