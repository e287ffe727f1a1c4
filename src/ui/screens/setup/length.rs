//! How long a game takes, found by playing it.

use std::time::Duration;

use dioxus::prelude::*;

use crate::bot::{Level, easy_move, normal_move};
use crate::game::{Dice, DiceKey, Player, Setup};
use crate::rules::{Colours, Position, Rules, Turn};
use crate::ui::live::LiveSession;
use crate::ui::parts::t;

const GAMES: u8 = 24;
const BEATS_BETWEEN_FRAMES: usize = 2000;
/// A game is given up after this many, which is five times a classic one of four.
const MOST_BEATS: usize = 4500;
/// With so many games given up, the rules may hardly end.
const TOO_MANY_ENDLESS: usize = 3;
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
    let table = use_memo(move || Some((setup.read().opening().ok()?, easy_seats(&setup.read()))));
    let length = use_resource(move || async move {
        let (opening, easy) = table()?;
        Some(mean_beats(opening, easy).await)
    });
    let words = length().flatten().map(|beats| match beats {
        Some(beats) => t!(AboutMinutes, minutes = minutes(beats, &setup.read())),
        None => t!(MayNotEnd),
    });
    rsx! { small { class: "length", {words} } }
}

/// Everyone else is taken to play as Normal does. Expert's games are as long.
fn easy_seats(setup: &Setup) -> Colours {
    Colours::such_that(|it| {
        setup.seats[it].as_ref().is_some_and(|seat| seat.player == Player::Bot(Level::Easy))
    })
}

/// `None` if the game may hardly end.
async fn mean_beats(opening: Position, easy: Colours) -> Option<usize> {
    let (mut beats, mut endless, mut next_frame) = (0, 0, 0);
    for seed in 0..GAMES {
        if beats >= next_frame {
            dioxus_sdk::time::sleep(Duration::from_millis(1)).await;
            next_frame = beats + BEATS_BETWEEN_FRAMES;
        }
        let game = beats_in_a_game(opening, easy, seed);
        (beats, endless) = (beats + game, endless + usize::from(game >= MOST_BEATS));
        if endless == TOO_MANY_ENDLESS {
            return None;
        }
    }
    Some(beats / usize::from(GAMES))
}

/// Rounded to what can be promised.
fn minutes(beats: usize, setup: &Setup) -> usize {
    let seats = setup.seats.0.iter().flatten();
    let round: usize = seats.map(|seat| if seat.is_person() { PERSON } else { BOT }).sum();
    let minutes = (beats * round / setup.seated().len()).div_ceil(60_000);
    if minutes < 12 { minutes } else { (minutes + 2) / 5 * 5 }
}

/// One for each throw, and one for each move or pass.
fn beats_in_a_game(mut position: Position, easy: Colours, seed: u8) -> usize {
    let mut dice = Dice::new(DiceKey([seed; 32]));
    let (mut beats, mut rest) = (0, None);
    while !position.is_won() && beats < MOST_BEATS {
        beats += if rest.is_some() { 1 } else { 2 };
        let hand = rest.unwrap_or_else(|| position.rules().throw(|| dice.roll(position.turn())));
        let turn = Turn::new(&position, hand);
        let choose = if easy.contains(position.turn()) { easy_move } else { normal_move };
        (position, rest) = match choose(&turn) {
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
                (0..100).map(|seed| beats_in_a_game(opening, Colours::default(), seed)).sum()
            };
            assert!(5 * beats(Rules::QUICK) <= 2 * beats(Rules::CLASSIC), "{count} players");
        }
    }

    #[test]
    fn no_preset_is_endless_even_among_easy_bots_but_some_mixes_are() {
        let endless = |count, rules| {
            let opening = setup(count, rules).opening().unwrap();
            (0..GAMES)
                .filter(|&seed| beats_in_a_game(opening, opening.seated(), seed) >= MOST_BEATS)
                .count()
        };
        for (name, rules) in Rules::PRESETS {
            assert!(endless(2, rules).max(endless(4, rules)) < TOO_MANY_ENDLESS, "{name}");
        }
        let mix = "enter=any blockades=none capture-roll=off safe=starts capture=compulsory home=after-capture";
        assert!(endless(4, mix.parse().unwrap()) >= TOO_MANY_ENDLESS);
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
            assert_eq!(beats_in_a_game(opening, Colours::default(), 7), beats, "{name}");
        }
    }
}
