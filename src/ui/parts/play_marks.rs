use dioxus::prelude::*;

use super::{flat_die, language, numbered_pawn, t};

use crate::table::{BoardView, Choice, DieLook};

/// Each piece that moves, by its number. With several dice, each is followed by its own.
pub fn play_marks(view: &BoardView, choices: &[Choice]) -> Element {
    let rules = view.position.rules();
    let in_words = |choice: &Choice| {
        let [from, to] = [choice.step.from, choice.landing()].map(|at| language().place(rules, at));
        let dice = language().dice(choice.moves().map(|step| step.roll));
        let words = t!(CoachMove, from = from, to = to);
        if rules.has_several_dice() { t!(MoveWithDice, words = words, dice = dice) } else { words }
    };
    rsx! {
        span { class: "marks", role: "img", aria_label: Vec::from_iter(choices.iter().map(in_words)).join(" "),
            for &choice in choices {
                {numbered_pawn(choice.step.colour, view.number_of(choice))}
                for step in choice.moves().filter(|_| rules.has_several_dice()) {
                    {flat_die(DieLook::Held(step.roll))}
                }
            }
        }
    }
}
