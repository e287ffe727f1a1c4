use std::rc::Rc;

use dioxus::prelude::*;

use super::{LiveSession, POSITIONS_A_STEP, in_slices};
use crate::bot::expert::Evaluator;
use crate::coach::Review;
use crate::game::Game;
use crate::story::{Ending, History};

/// What is told of a finished game. A comeback's figure follows once Expert has worked it out.
pub fn use_ending(game: ReadSignal<Rc<Game>>) -> Memo<Ending> {
    let session: LiveSession = use_context();
    let history = use_memo(move || History::of(&game()));
    let chances = use_resource(move || async move {
        let (mut evaluator, mut review) =
            (Evaluator::new(session.network()?), Review::new(&game()));
        let chart = || {
            review.advance(&mut evaluator, POSITIONS_A_STEP);
            review.has_chart().then(|| review.chances().to_vec())
        };
        Some(in_slices(chart).await)
    });
    use_memo(move || Ending::of(&game(), &history.read(), chances().flatten().as_deref()))
}
