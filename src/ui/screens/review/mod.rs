//! A finished game: how it went, its dice, and ways to share it.

mod chart;
mod players;
mod replay;
mod share;

use dioxus::prelude::*;
use players::Players;
use replay::Replay;
use share::SharePage;

use crate::game::analysis::Review;
use crate::game::{Action, Game};
use crate::table::{Line, say};
use crate::text::t;
use crate::ui::dice_page::DicePage;
use crate::ui::parts::{Icon, PageHead, Segments, icon};
use crate::ui::session::App;

/// Positions judged between two frames. Nothing is moving here, so it is more than in a game.
const SLICE: usize = 200;

const PAGES: [&str; 3] = ["review", "dice", "share"];

/// What the parts of the review share.
#[derive(Clone, Copy)]
struct Study {
    game: Signal<Game>,
    /// The roll on show, from 0.
    moment: Signal<usize>,
    /// No signal, since it changes with every slice of work. `stage` says when to look again.
    review: CopyValue<Review>,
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
pub fn ReviewScreen(opening: Box<Game>, moment: usize) -> Element {
    let app: App = use_context();
    let mut study = use_context_provider(|| Study {
        review: CopyValue::new(Review::new(&opening)),
        game: Signal::new(*opening),
        moment: Signal::new(moment),
        stage: Signal::new(Stage::Begun),
        percent_done: Signal::new(0),
    });
    use_future(move || study.work(app));
    let mut page = use_signal(|| 0);

    let close = move |_| {
        if study.game.write().apply(Action::Close).is_ok() {
            app.replace_reviewed(&study.game.peek());
            app.page.focus(&[".page .segments [aria-pressed=true]"]);
        }
    };
    let close_button = rsx! {
        button { "data-testid": "close-game", onclick: close, {icon(Icon::Flag)} {t("close-game")} }
        small { {t("close-game-note")} }
    };
    let game = study.game.read();
    rsx! {
        main { class: "page", class: if page() == 0 { "broad" },
            PageHead { title: say(&game, Line::Won(game.winners())) }
            Segments { label: t("review-pages"), options: PAGES.map(t).to_vec(), chosen: page(), on_choose: move |index| page.set(index) }
            match page() {
                0 => rsx! { Replay { Players {} } },
                1 => rsx! { DicePage { game: study.game, {close_button} } },
                _ if game.is_closed() => rsx! { SharePage {} },
                _ => rsx! { p { {t("share-secret")} } {close_button} },
            }
        }
    }
}

impl Study {
    async fn work(mut self, app: App) {
        let Some(mut evaluator) = app.evaluator().await else { return };
        while *self.stage.peek() != Stage::Choices {
            App::breathe().await;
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
}

/// A chance, or a change in one, in whole points.
fn points(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}
