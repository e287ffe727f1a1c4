//! How long a game takes, found by playing it.

use std::time::Duration;

use dioxus::prelude::*;

use crate::bot::normal_move;
use crate::game::{Dice, DiceKey, Player, Setup};
use crate::rules::{Position, Rules, Turn};
use crate::ui::live::LiveSession;
use crate::ui::parts::t;

const GAMES: u8 = 24;
const GAMES_BETWEEN_FRAMES: u8 = 3;

// What a roll or a move takes, in milliseconds. A person's is an estimate.
const PERSON: usize = 2000;
const BOT: usize = 600;

/// For the table that is set. It follows a moment after the screen, which must not wait for it.
#[component]
pub fn Length(rules: ReadSignal<Rules>) -> Element {
    let session: LiveSession = use_context();
    let setup = use_memo(move || {
        let mut draft = session.settings.read().setup.clone();
        draft.set_rules(rules());
        draft.to_setup()
    });
    let opening = use_memo(move || setup.read().opening().ok());
    let beats = use_resource(move || async move { Some(mean_beats(opening()?).await) });
    let minutes = beats().flatten().map(|beats| minutes(beats, &setup.read()));
    rsx! {
        small { class: "length", {minutes.map(|minutes| t!(AboutMinutes, minutes = minutes))} }
    }
}

/// In games that Normal bots play.
async fn mean_beats(opening: Position) -> usize {
    let mut beats = 0;
    for seed in 0..GAMES {
        if seed % GAMES_BETWEEN_FRAMES == 0 {
            dioxus_sdk::time::sleep(Duration::from_millis(1)).await;
        }
        beats += beats_in_a_game(opening, seed);
    }
    beats / usize::from(GAMES)
}

/// Rounded to what can be promised.
fn minutes(beats: usize, setup: &Setup) -> usize {
    let seats = setup.seats.0.iter().flatten();
    let round: usize =
        seats.map(|seat| if seat.player == Player::Person { PERSON } else { BOT }).sum();
    let minutes = (beats * round / setup.seated().len()).div_ceil(60_000);
    if minutes < 12 { minutes } else { (minutes + 2) / 5 * 5 }
}

/// One for each throw, and one for each move or pass.
fn beats_in_a_game(mut position: Position, seed: u8) -> usize {
    let mut dice = Dice::new(DiceKey([seed; 32]));
    let (mut beats, mut rest) = (0, None);
    while !position.is_won() {
        beats += if rest.is_some() { 1 } else { 2 };
        let hand = rest.unwrap_or_else(|| position.rules().throw(|| dice.roll(position.turn())));
        let turn = Turn::new(&position, hand);
        (position, rest) = match normal_move(&turn) {
            Some(step) => turn.then(step),
            None => (turn.pass().unwrap_or(position), None),
        };
    }
    beats
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Due, Game};
    use crate::rules::ByColour;
    use crate::store::Draft;

    fn setup(count: usize, rules: Rules) -> Setup {
        let mut draft = Draft::default();
        draft.set_count(count);
        draft.set_rules(rules);
        draft.to_setup()
    }

    #[test]
    fn a_quick_game_takes_at_most_two_fifths_of_a_classic_one() {
        for count in 2..=4 {
            let beats = |rules| -> usize {
                let opening = setup(count, rules).opening().unwrap();
                (0..100).map(|seed| beats_in_a_game(opening, seed)).sum()
            };
            assert!(5 * beats(Rules::QUICK) <= 2 * beats(Rules::CLASSIC), "{count} players");
        }
    }

    #[test]
    fn the_beats_are_those_of_the_real_game_under_every_preset() {
        for (name, rules) in Rules::PRESETS {
            let people = Setup::new(ByColour::from_fn(|_| Some(Player::Person.into())));
            let mut game = Game::new(Setup { rules, ..people }, DiceKey([7; 32])).unwrap();
            let (opening, mut beats) = (*game.position(), 0);
            while game.due() != Due::Nothing {
                let step = game.turn().and_then(|turn| normal_move(&turn));
                game.apply(step.map_or(Action::Roll, |it| Action::MoveWith(it.from, it.roll)))
                    .unwrap();
                let has_passed = step.is_none() && game.turn().is_none();
                beats += 1 + usize::from(has_passed);
            }
            assert_eq!(beats_in_a_game(opening, 7), beats, "{name}");
        }
    }
}
