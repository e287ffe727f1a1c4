//! `ludo-lab check`: replays a shared game, and prints what the app's review would show.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use ludo::bot::expert::{Evaluator, Network};
use ludo::coach::{ChoiceAnalysis, Coaching, Review};
use ludo::game::{Game, Participant};
use ludo::rules::{Move, Plan};
use ludo::story::DiceReport;

use crate::coaching::given_away;

pub fn run(path: &Path, out: &mut impl Write) -> io::Result<()> {
    let game =
        read(path).map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
    print_dice(&game, out)?;
    print_review(&game, out)
}

fn read(path: &Path) -> io::Result<Game> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Game::MAX_SHARED_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Game::from_text(&bytes).map_err(io::Error::other)
}

/// Reading the game has already compared each roll with the key's.
fn print_dice(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let reports = || game.seated().iter().map(|colour| DiceReport::of(game, colour));
    let keyed: usize = reports().map(|report| report.keyed.len()).sum();
    let others = reports().map(|report| report.rolls()).sum::<usize>() - keyed;
    writeln!(out, "Every move is legal, and {keyed} rolls match the key.")?;
    if others > 0 {
        writeln!(out, "Not covered: {others} rolls from a real die or a practice link.")?;
    }
    writeln!(out, "SHA-256 of the key: {}", game.fingerprint())
}

fn print_review(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let mut review = Review::new(game);
    review.advance(&mut Evaluator::new(Network::built_in()), usize::MAX);
    let weigh = |&who: &Participant| {
        let mut analysis = ChoiceAnalysis::of_own(review.history(), who);
        analysis.advance(&mut Evaluator::new(Network::built_in()), usize::MAX);
        (who, analysis)
    };
    let analyses = Vec::from_iter(review.history().participants.iter().map(weigh));
    let winners: Vec<_> = game.winners().iter().map(|it| it.name()).collect();
    let (to_win, in_all) = (review.history().first_win, review.history().plays.len());
    writeln!(out, "Won by {} after {to_win} rolls.", winners.join(" and "))?;
    if in_all > to_win {
        writeln!(out, "Played on for places: {in_all} rolls in all. Luck is up to the win.")?;
    }
    writeln!(out)?;

    writeln!(out, "place  colour   luck  gave away  choices  captured  was captured  player")?;
    let at = |colour| analyses.iter().filter(move |(who, _)| who.colour == colour);
    let rows = game
        .standings()
        .into_iter()
        .flat_map(|standing| at(standing.colour).map(move |row| (standing, row)));
    for (standing, (who, analysis)) in rows {
        let (seat, summary) = (game.seat_of(*who), review.own_summary(*who));
        writeln!(
            out,
            "{:5}  {:6} {:+6.1} {:10.1} {:8} {:9} {:13}  {}",
            standing.place,
            standing.colour.name(),
            100.0 * summary.luck,
            100.0 * given_away(analysis, standing.colour),
            analysis.decisions_of(standing.colour).count(),
            summary.captures_made,
            summary.captures_suffered,
            format!("{} {}", seat.player, seat.name).trim_end(),
        )?;
    }
    writeln!(out, "\nLuck and what was given away are in points of the chance of winning.")?;
    if review.history().is_rough() {
        writeln!(out, "Under these house rules the figures are rough.")?;
    }
    for &(Participant { colour, .. }, ref analysis) in &analyses {
        let moments = Coaching::of(analysis, colour).moments;
        for (moment, mistake) in analysis.decisions_of(colour).filter(|it| moments.contains(it.1)) {
            let play = mistake.play;
            let named = |step: Move| match play.hand.thrown() {
                [_] => step.from.to_string(),
                _ => format!("{} with {}", step.from, step.roll),
            };
            let told = |plan: Plan| plan.moves().map(named).collect::<Vec<_>>().join(" then ");
            writeln!(
                out,
                "Roll {}: {colour} moved {}, and {} was better by {:.1}.",
                moment + 1,
                told(play.plan),
                told(mistake.best().plan),
                100.0 * mistake.cost(&play),
            )?;
        }
    }
    Ok(())
}
