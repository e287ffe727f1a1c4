//! Whether the grades are honest and the reasons say something, for `ludo-lab audit`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use ludo::coach::{ChoiceAnalysis, Coaching, Reason};
use ludo::rules::Colour;

use crate::highlights::variant;

/// In chance of winning, against Expert's choices.
pub fn given_away(analysis: &ChoiceAnalysis, colour: Colour) -> f32 {
    analysis.decisions_of(colour).fold(0.0, |sum, (_, it)| sum + it.cost(&it.play))
}

/// Each seat of each game, under the name of whoever played it.
pub fn print(seats: &[(&str, Coaching)], players: &[&str], out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "Grades, in percent of games\nplayer   none     1     2     3     4     5  of the way"
    )?;
    for &player in players {
        let grades =
            Vec::from_iter(seats.iter().filter(|seat| seat.0 == player).map(|it| it.1.grade));
        write!(out, "{player:7}")?;
        for stars in 0..=5 {
            let count =
                grades.iter().filter(|grade| grade.map_or(0, |it| it.stars()) == stars).count();
            write!(out, "{:6.1}", share(count, grades.len()))?;
        }
        let skills = Vec::from_iter(grades.iter().flatten().map(|it| it.skill));
        writeln!(out, "{:11.0}%", 100.0 * skills.iter().sum::<f32>() / skills.len().max(1) as f32)?;
    }
    let reasons = Vec::from_iter(seats.iter().flat_map(|it| &it.1.moments).map(|it| it.reason()));
    let mut counts = BTreeMap::<String, usize>::new();
    reasons.iter().for_each(|reason| *counts.entry(variant(reason)).or_default() += 1);
    writeln!(out, "\nReasons, in {} moments", reasons.len())?;
    for (reason, count) in counts {
        writeln!(out, "{reason:16} {:5.1}%", share(count, reasons.len()))?;
    }
    let specific = reasons.iter().filter(|&&it| it != Reason::BestChance).count();
    writeln!(out, "A specific reason: {:.1}%", share(specific, reasons.len()))
}

fn share(count: usize, all: usize) -> f64 {
    100.0 * count as f64 / all.max(1) as f64
}
