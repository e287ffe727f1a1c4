//! Games, their dice and records, and the bots that play them.

mod bots;
mod closing;
mod coach;
mod dice;
mod expert;
mod faces;
mod family;
mod formats;
mod hands;
mod highlight_kinds;
mod highlights;
mod messages;
mod move_order;
mod names;
mod participants;
mod play;
mod practice;
mod puzzles;
mod reasons;
mod record;
mod review;
mod save;
#[path = "../support/seeded.rs"]
mod seeded;
mod share;
mod story;
mod undo;
mod world_analysis;
mod world_share;

use ludo::game::{Action, DiceKey, Due, Game, Player, PracticeLink, Seat, Setup};
use ludo::rules::{ByColour, Roll};
use rand::rngs::ChaCha20Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

fn key(seed: u64) -> DiceKey {
    DiceKey(ChaCha20Rng::seed_from_u64(seed).random())
}

/// From four players such as `person - normal -`.
fn setup(players: &str) -> Setup {
    let mut players = players.split(' ').map(|word| word.parse::<Player>().ok().map(Seat::from));
    Setup::new(ByColour::from_fn(|_| players.next().unwrap()))
}

fn practice(link: &str) -> Game {
    link.parse::<PracticeLink>().unwrap().start(key(0))
}

fn pick(from: &str) -> Action {
    Action::Move(from.parse().unwrap())
}

/// Plays a script such as `6:x 3`: each roll, with the piece to move where there is a choice.
fn scripted(position: &str, script: &str) -> Game {
    let dice: String = script.split_whitespace().map(|play| &play[..1]).collect();
    let mut game = practice(&format!("position={position}&dice={dice}"));
    for play in script.split_whitespace() {
        game.apply(Action::Roll).unwrap();
        let forced = game.turn().and_then(|turn| turn.moves().next());
        let chosen = play.split_once(':').map(|(_, from)| pick(from));
        if let Some(action) = chosen.or(forced.map(|step| Action::Move(step.from))) {
            game.apply(action).unwrap();
        }
    }
    game
}

/// Plays a script of whole throws such as `62:x/6,0/2 31`: the dice, and each move as a piece and
/// its die. Moves that are left out are the first legal ones.
fn thrown(position: &str, script: &str) -> Game {
    let throws = || script.split_whitespace().map(|it| it.split_once(':').unwrap_or((it, "")));
    let dice: String = throws().map(|(dice, _)| dice).collect();
    let mut game = practice(&format!("position={position}&dice={dice}"));
    for (_, moves) in throws() {
        game.apply(Action::Roll).unwrap();
        for step in moves.split_terminator(',') {
            game.apply(pick_with(step)).unwrap();
        }
        while let Some(step) = game.turn().and_then(|turn| turn.moves().next()) {
            game.apply(Action::MoveWith(step.from, step.roll)).unwrap();
        }
    }
    game
}

/// From a piece and a die, such as `12/4`.
fn pick_with(step: &str) -> Action {
    let (from, roll) = step.split_once('/').unwrap();
    Action::MoveWith(from.parse().unwrap(), roll.parse().unwrap())
}

/// What is due: bots play their own game, and people pick at random.
fn next_action(game: &Game, rng: &mut ChaCha20Rng) -> Option<Action> {
    Some(match (game.due(), game.player()) {
        (Due::Nothing, _) => return None,
        (Due::Roll, Player::Bot(_)) => Action::BotRoll,
        (Due::Roll, _) if game.wants_real_roll() => {
            Action::RealRoll(Roll::ALL[rng.random_range(0..6)])
        }
        (Due::Roll, _) => Action::Roll,
        (Due::Move(_), Player::Bot(level)) => {
            let step = level.choose(&game.turn()?)?;
            Action::BotMoveWith(step.from, step.roll)
        }
        (Due::Move(_), _) => {
            let step = game.turn()?.moves().choose(rng)?;
            Action::MoveWith(step.from, step.roll)
        }
    })
}

/// Plays for at most `actions` actions.
fn play_for(game: &mut Game, actions: usize, seed: u64) {
    let mut rng = ChaCha20Rng::seed_from_u64(seed);
    for _ in 0..actions {
        let Some(action) = next_action(game, &mut rng) else { return };
        game.apply(action).unwrap();
    }
}

fn play_out(game: &mut Game, seed: u64) {
    play_for(game, 20_000, seed);
    assert_eq!(game.due(), Due::Nothing, "the game did not end");
}

fn play_and_close(mut game: Game, seed: u64) -> Game {
    play_out(&mut game, seed);
    game.apply(Action::Close).ok();
    game
}
