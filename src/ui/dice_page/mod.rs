//! Whether the dice are fair: each player's rolls, and the proof that they were fixed in advance.

mod proof;

use dioxus::prelude::*;

use crate::game::Game;
use crate::rules::Roll;
use crate::story::{DiceReport, Drought, Oddity};
use crate::ui::parts::{pips, seat_heading, t};

/// A shorter run without a six surprises nobody.
const SHORTEST_DROUGHT: usize = 12;
const FEWEST_TO_JUDGE: usize = 18;

/// `while_secret` follows the words on when the key will show.
pub fn dice_page(game: &Game, while_secret: Element) -> Element {
    let seated = game.seated().iter();
    let reports: Vec<DiceReport> = seated.map(|colour| DiceReport::of(game, colour)).collect();
    let proof = proof::proof(game, &reports, while_secret);
    rsx! {
        p { id: "dialog-text", b { if game.setup().real_die { {t!(DiceAnswerReal)} } else { {t!(DiceAnswer)} } } }
        p { {t!(DiceChartNote)} }
        if game.setup().rules.has_several_dice() {
            p { {t!(DiceEachCounts)} }
        }
        for report in reports {
            section { class: "card tale {report.colour}", "data-dice": "{report.colour}",
                {game.lineup().seat(report.colour).map(|seat| seat_heading(report.colour, seat))}
                if let Some(oddity) = report.oddity() {
                    {faces(&report)}
                    p { if report.rolls() < FEWEST_TO_JUDGE { {t!(DiceTooFew)} } else { {remark(oddity, report.rolls())} } }
                } else {
                    p { {t!(DiceNone)} }
                }
                if report.drought.length >= SHORTEST_DROUGHT {
                    p { {drought(report.drought)} }
                }
            }
        }
        {proof}
    }
}

fn faces(report: &DiceReport) -> Element {
    // In sixths of a roll, so that the expected count is a whole number too.
    let top = report.faces.iter().fold(report.rolls(), |top, &count| top.max(6 * count));
    let label = |face: Roll, count: usize| t!(DiceFace, face = face.pips(), count = count);
    rsx! {
        div { class: "bars", style: "--expected:{100 * report.rolls() / top}%;",
            for (face, count) in Roll::ALL.into_iter().zip(report.faces) {
                div { role: "img", aria_label: label(face, count),
                    b { "{count}" }
                    span { class: "column-of", i { style: "height:{600 * count / top}%;" } }
                    span { class: "flat-die", {pips(face)} }
                }
            }
        }
    }
}

fn remark(Oddity { face, count, chance }: Oddity, rolls: usize) -> String {
    let (face, games) = (face.pips(), (100.0 * chance + 0.5) as usize);
    t!(
        DiceOddity,
        face = face,
        count = count,
        rolls = rolls,
        each = ((rolls + 3) / 6),
        games = games
    )
}

fn drought(drought: Drought) -> String {
    t!(
        DiceDrought,
        length = drought.length,
        odds = ((drought.one_time_in() + 0.5) as u64),
        among = drought.among,
        games = ((100.0 * drought.chance_somewhere() + 0.5) as usize)
    )
}
