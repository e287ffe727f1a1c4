//! How long a game takes at some table, found by having bots play it.

use super::Draft;
use crate::bot::Level;
use crate::game::{Action, DiceKey, Due, Event, Game, Player, Seat, Setup};
use crate::rules::{ByColour, Rules};

const GAMES: u8 = 24;
/// A game is given up after this many beats, which is five times a classic one of four.
const MOST_BEATS: usize = 4500;
/// With so many games given up, the rules may hardly end.
const TOO_MANY_ENDLESS: usize = 3;
// What a roll or a move takes, in milliseconds. A person's is an estimate.
const PERSON: usize = 2000;
const BOT: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameLength {
    /// Rounded, since it is only an estimate.
    Minutes(usize),
    MayNotEnd,
}

/// Plays one game at a time, so that the screen can draw in between.
#[derive(Clone, PartialEq)]
pub struct LengthEstimate {
    setup: Setup,
    games: u8,
    beats: usize,
    endless: usize,
}

impl LengthEstimate {
    pub fn new(draft: &Draft, rules: Rules) -> Self {
        let mut draft = draft.clone();
        if rules != draft.rules() {
            draft.choose_game(rules);
        }
        let mut setup = draft.to_setup();
        // Names and faces are dropped, so that typing a name does not start the estimate again.
        for seat in setup.seats.0.iter_mut().flatten() {
            *seat = Seat { help: seat.help, ..seat.player.into() };
        }
        Self { setup, games: 0, beats: 0, endless: 0 }
    }

    /// `None` until enough games have been played.
    pub fn advance(&mut self) -> Option<GameLength> {
        let beats = beats_in_a_game(&self.setup, self.games);
        self.games += 1;
        self.beats += beats;
        self.endless += usize::from(beats >= MOST_BEATS);
        if self.endless == TOO_MANY_ENDLESS {
            return Some(GameLength::MayNotEnd);
        }
        (self.games == GAMES).then(|| GameLength::Minutes(self.minutes()))
    }

    fn minutes(&self) -> usize {
        let seats = self.setup.seats.0.iter().flatten();
        let round: usize = seats.map(|seat| if seat.is_person() { PERSON } else { BOT }).sum();
        let beats = self.beats / usize::from(GAMES);
        let minutes = (beats * round / self.setup.seated().len()).div_ceil(60_000);
        if minutes < 12 { minutes } else { (minutes + 2) / 5 * 5 }
    }
}

/// One for each throw, and one for each move or pass. People and Expert are taken to play as
/// Normal does, whose games are as long.
fn beats_in_a_game(setup: &Setup, seed: u8) -> usize {
    let as_bot = |seat: Seat| match seat.player {
        Player::Person => Seat { player: Player::Bot(Level::Normal), ..seat },
        Player::Bot(_) => seat,
    };
    let seats = ByColour(setup.seats.0.clone().map(|seat| seat.map(as_bot)));
    let Ok(mut game) = Game::new(Setup { seats, ..setup.clone() }, DiceKey([seed; 32])) else {
        return MOST_BEATS;
    };
    let mut beats = 0;
    while game.due() != Due::Nothing && beats < MOST_BEATS {
        let Player::Bot(level) = game.player() else { break };
        let step = game.turn().and_then(|turn| level.plan_without_weights(&turn).0.first());
        let action = step.map_or(Action::BotRoll, |step| Action::BotMoveWith(step.from, step.roll));
        let events = game.apply(action).unwrap_or_default();
        beats += 1 + usize::from(matches!(events.last(), Some(Event::Passed { .. })));
    }
    beats
}

#[cfg(test)]
mod tests {
    use super::*;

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
                (0..100).map(|seed| beats_in_a_game(&setup(count, rules), seed)).sum()
            };
            assert!(5 * beats(Rules::QUICK) <= 2 * beats(Rules::CLASSIC), "{count} players");
        }
    }

    #[test]
    fn no_preset_is_endless_even_among_easy_or_casual_bots_but_some_mixes_are() {
        let is_endless = |level, count, rules| {
            let mut draft = Draft::default();
            crate::rules::Colour::ALL
                .into_iter()
                .for_each(|colour| draft.set_seat(colour, Player::Bot(level).into()));
            draft.set_count(count);
            let mut estimate = LengthEstimate::new(&draft, rules);
            (0..GAMES).find_map(|_| estimate.advance()).unwrap() == GameLength::MayNotEnd
        };
        for (name, rules) in Rules::PRESETS {
            for level in [Level::Easy, Level::Casual] {
                assert!(!is_endless(level, 2, rules) && !is_endless(level, 4, rules), "{name}");
            }
        }
        let mix = "enter=any blockades=none capture-roll=off safe=starts capture=compulsory home=after-capture";
        assert!(is_endless(Level::Easy, 4, mix.parse().unwrap()));
    }
}
