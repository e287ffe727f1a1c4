use super::{Choice, Tip};
use crate::game::analysis::{Play, Reason};
use crate::game::{Due, Event, Game};
use crate::rules::{Colour, Colours, Position, Refusal, Roll};

/// Something to say about the game. It is put into words only when drawn, so that it follows a
/// change of language or of name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Begins(Colour),
    Turn(Colour),
    Roll(Colour),
    RollAgain(Colour),
    RollReal(Colour),
    Rolled(Colour, Roll),
    Pick(Colour, Roll),
    PickForPartner(Colour, Roll),
    Refused(Colour, Refusal),
    Hint(Colour, Reason),
    NoHint(Colour),
    Moved(Colour, Roll, Choice),
    Passed(Colour, Roll, Refusal),
    Placed(Colour, usize),
    Won(Colours),
    TookBack(Colour),
    Corrected(Colour),
    PlayedOn,
    Tip(Tip),
}

impl Line {
    /// Whose turn it is, or who has won.
    pub fn state_of(game: &Game) -> Self {
        match game.due() {
            Due::Nothing => Self::Won(game.winners()),
            _ => Self::Turn(game.position().turn()),
        }
    }

    /// What came of a roll.
    pub fn of_play(play: &Play) -> Self {
        let (colour, turn) = (play.before.turn(), play.turn());
        match (play.plan.first(), turn.reason_to_pass()) {
            (Some(step), _) => Self::Moved(colour, turn.roll(), Choice::new(&turn, step)),
            (None, Some(reason)) => Self::Passed(colour, turn.roll(), reason),
            (None, None) => Self::Rolled(colour, turn.roll()),
        }
    }

    /// What the log says of `event`, given the position before it and the latest roll.
    pub(super) fn news(event: Event, before: &Position, roll: Option<Roll>) -> Option<Self> {
        Some(match event {
            Event::Moved { colour, step } => {
                Self::Moved(colour, roll?, Choice::new(&before.roll(roll?).ok()?, step))
            }
            Event::Passed { colour, reason } => Self::Passed(colour, roll?, reason),
            Event::Placed { colour, place } => Self::Placed(colour, place),
            Event::Won { winners } => Self::Won(winners),
            Event::TookBack { colour } => Self::TookBack(colour),
            Event::RollCorrected { colour } => Self::Corrected(colour),
            Event::PlayedOn => Self::PlayedOn,
            Event::DiceLost { .. }
            | Event::Rolled { .. }
            | Event::Captured { .. }
            | Event::SeatChanged { .. } => {
                return None;
            }
        })
    }

    /// Whom the line is about.
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Begins(colour)
            | Self::Turn(colour)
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
            Self::PlayedOn | Self::Tip(_) => None,
        }
    }

    /// Whether the line asks something of a person, or answers one. The log tells the rest.
    pub fn is_prompt(self) -> bool {
        use Line::{Hint, NoHint, Pick, PickForPartner, Refused, Roll, RollAgain, RollReal};
        let asks =
            matches!(self, Roll(_) | RollAgain(_) | RollReal(_) | Pick(..) | PickForPartner(..));
        asks || matches!(self, Refused(..) | Hint(..) | NoHint(_))
    }
}
