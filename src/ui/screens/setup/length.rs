//! How long a game takes, found by playing it.

use crate::bot::normal_move;
use crate::game::{Dice, DiceKey, Player, Setup};
use crate::rules::Position;

const GAMES: u8 = 24;

// What one roll and its move take, in milliseconds. A person's is an estimate.
const PERSON: usize = 4000;
const BOT: usize = 1200;

/// In games that Normal bots play.
pub fn mean_rolls(opening: Position) -> usize {
    (0..GAMES).map(|seed| rolls_in_a_game(opening, seed)).sum::<usize>() / usize::from(GAMES)
}

/// Rounded to what can be promised.
pub fn minutes(rolls: usize, setup: &Setup) -> usize {
    let seats = setup.seats.0.iter().flatten();
    let round: usize =
        seats.map(|seat| if seat.player == Player::Person { PERSON } else { BOT }).sum();
    let minutes = (rolls * round / setup.seated().len()).div_ceil(60_000);
    if minutes < 12 { minutes } else { (minutes + 2) / 5 * 5 }
}

fn rolls_in_a_game(mut position: Position, seed: u8) -> usize {
    let mut dice = Dice::new(DiceKey([seed; 32]));
    let mut rolls = 0;
    while let Ok(turn) = position.roll(dice.roll(position.turn())) {
        let moved = normal_move(&turn).map(|step| turn.after(step));
        position = moved.or_else(|| turn.pass()).unwrap_or(position);
        rolls += 1;
    }
    rolls
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Draft, Preset};

    #[test]
    fn a_quick_game_takes_at_most_two_fifths_of_a_classic_games_rolls() {
        for count in 2..=4 {
            let rolls = |preset: Preset| -> usize {
                let mut draft = Draft::default();
                draft.set_count(count);
                draft.set_rules(preset.rules(None).unwrap());
                (0..100)
                    .map(|seed| rolls_in_a_game(draft.to_setup().opening().unwrap(), seed))
                    .sum()
            };
            assert!(5 * rolls(Preset::Quick) <= 2 * rolls(Preset::Classic), "{count} players");
        }
    }
}
