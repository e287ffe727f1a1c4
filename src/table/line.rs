use dioxus::prelude::*;

use super::{Choice, Table};
use crate::game::Game;
use crate::game::analysis::Reason;
use crate::rules::{Colour, Colours, Refusal, Roll, Rules};
use crate::text::{Args, colour_name, name_of, reason_text, short_name_of, t, t_under, t_with};

/// Something to say about the game. It is put into words only when drawn, so that it follows a
/// change of language or of name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Turn(Colour),
    Roll(Colour),
    RollAgain(Colour),
    RollReal(Colour),
    Rolled(Colour, Roll),
    Pick(Colour, Roll),
    /// With the colour of the partner, whose pieces a finished player moves.
    PickForPartner(Colour, Roll),
    Refused(Colour, Refusal),
    /// With the number of the move on screen.
    Hint(Colour, usize, Reason),
    NoHint(Colour),
    Moved(Colour, Roll, Choice),
    Passed(Colour, Roll, Refusal),
    Placed(Colour, usize),
    Won(Colours),
    TookBack(Colour),
    Corrected(Colour),
    PlayedOn,
}

impl Line {
    /// Whom the line is about.
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Turn(colour)
            | Self::Roll(colour)
            | Self::RollAgain(colour)
            | Self::RollReal(colour)
            | Self::Rolled(colour, _)
            | Self::Pick(colour, _)
            | Self::PickForPartner(colour, _)
            | Self::Refused(colour, _)
            | Self::Hint(colour, ..)
            | Self::NoHint(colour)
            | Self::Moved(colour, ..)
            | Self::Passed(colour, ..)
            | Self::Placed(colour, _)
            | Self::TookBack(colour)
            | Self::Corrected(colour) => Some(colour),
            Self::Won(winners) => winners.iter().next(),
            Self::PlayedOn => None,
        }
    }
}

impl Table {
    pub fn say(self, line: Line) -> String {
        say(&self.game.read(), line)
    }

    /// With long names cut short, so that the line fits the smallest phone.
    pub fn say_briefly(self, line: Line) -> String {
        let game = self.game.read();
        word(line, game.setup().rules, &|colour| short_name_of(colour, game.seat(colour)))
    }
}

pub fn say(game: &Game, line: Line) -> String {
    word(line, game.setup().rules, &|colour| name_of(colour, game.seat(colour)))
}

fn word(line: Line, rules: Rules, name_of: &dyn Fn(Colour) -> String) -> String {
    let name = line.colour().map(name_of).unwrap_or_default();
    let names = |colours: Colours| both(colours.iter().map(name_of));
    let say = |id: &str, args: &Args<'_>| {
        t_under(rules, id, &[args, &[("name", name.as_str().into())]].concat())
    };
    let pips = |roll: Roll| ("roll", roll.pips().into());
    let why = |refusal| match refusal {
        Refusal::NoSuchPiece => t("why-not-yours"),
        Refusal::AtGoal => t("why-at-goal"),
        Refusal::NeedsSix => say("why-needs-six", &[]),
        Refusal::TooHigh { needs } => say("why-too-high", &[("needs", needs.into())]),
        Refusal::Blocked { by, .. } => say("why-blocked", &[("colour", colour_name(by).into())]),
        Refusal::ThirdSix => t("why-third-six"),
    };
    match line {
        Line::Turn(_) => say("line-turn", &[]),
        Line::Roll(_) => say("line-roll", &[]),
        Line::RollAgain(_) => say("line-roll-again", &[]),
        Line::RollReal(_) => say("line-roll-real", &[]),
        Line::Rolled(_, roll) => say("line-rolled", &[pips(roll)]),
        Line::Pick(_, roll) => say("line-pick", &[pips(roll)]),
        Line::PickForPartner(_, roll) => say("line-pick-for-partner", &[pips(roll)]),
        Line::Refused(_, refusal) => why(refusal),
        Line::Hint(_, number, reason) => {
            say("line-hint", &[("number", number.into()), ("reason", reason_text(reason).into())])
        }
        Line::NoHint(_) => t("no-network"),
        Line::Moved(_, roll, Choice { step, effect }) => {
            let victims = ("victims", names(step.captures).into());
            say("line-moved", &[pips(roll), ("effect", effect.name().into()), victims])
        }
        Line::Passed(_, roll, refusal) => {
            say("line-passed", &[pips(roll), ("why", why(refusal).into())])
        }
        Line::Placed(_, place) => say("line-placed", &[("place", place.into())]),
        Line::Won(winners) => {
            say("line-won", &[("names", names(winners).into()), ("count", winners.len().into())])
        }
        Line::TookBack(_) => say("line-took-back", &[]),
        Line::Corrected(_) => say("line-corrected", &[]),
        Line::PlayedOn => t("line-played-on"),
    }
}

fn both(names: impl Iterator<Item = String>) -> String {
    let joined =
        names.reduce(|one, other| t_with("both", &[("one", one.into()), ("other", other.into())]));
    joined.unwrap_or_default()
}
