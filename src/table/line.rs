use super::{Choice, Tip};
use crate::coach::Reason;
use crate::game::{Due, Event, Game};
use crate::rules::{Colour, Colours, Hand, Position, Refusal, Turn};
use crate::story::Play;

/// Something to say about the game. It is put into words only when drawn, so that it follows a
/// change of language or of name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Turn(Colour),
    Roll(Colour),
    RollAgain(Colour),
    RollReal(Colour),
    /// A real die has begun a throw, and another must follow.
    RollNext(Colour),
    /// With so many tries left.
    TryAgain(Colour, u8),
    Rolled(Colour, Hand),
    Pick(Colour),
    PickForPartner(Colour),
    MustCapture(Colour),
    Refused(Colour, Refusal),
    Hint(Colour, Reason),
    /// The one move is forced, since this stops another piece.
    Forced(Colour, Refusal),
    NoHint(Colour),
    Moved(Colour, Choice),
    /// A whole throw, by its most notable move.
    Played(Colour, Hand, Choice),
    Passed(Colour, Hand, Refusal),
    DiceLost(Colour, Hand),
    GateOpened(Colour),
    Placed(Colour, usize),
    Won(Colours),
    TookBack(Colour),
    Corrected(Colour),
    PlayedOn,
    Finishing,
    Tip(Colour, Tip),
}

impl Line {
    /// Whose turn it is, or who has won.
    pub fn state_of(game: &Game) -> Self {
        match game.due() {
            Due::Nothing => Self::Won(game.winners()),
            _ => Self::Turn(game.position().turn()),
        }
    }

    /// The most notable thing that came of a throw.
    pub fn of_play(play: &Play) -> Self {
        let (colour, turn) = (play.before.turn(), play.turn());
        let choices = play.parts().map(|(at, hand, step)| Choice::new(&Turn::new(&at, hand), step));
        match (choices.min_by_key(|choice| choice.effect as u8), turn.reason_to_pass()) {
            (Some(choice), _) => Self::Played(colour, play.hand, choice),
            (None, Some(reason)) => Self::Passed(colour, play.hand, reason),
            (None, None) => Self::Rolled(colour, play.hand),
        }
    }

    /// What stops another piece, if the move that is due is the only one for that reason.
    pub(super) fn forced(turn: &Turn<'_>) -> Option<Self> {
        let position = turn.position();
        let mut refusals = position.occupied(position.mover()).filter_map(|at| turn.find(at).err());
        let why = refusals
            .find(|why| matches!(why, Refusal::Blocked { .. } | Refusal::TooHigh { .. }))?;
        (!turn.has_choice()).then_some(Self::Forced(position.turn(), why))
    }

    /// What the log says of `event`, given the position before it and the latest throw.
    pub(super) fn news(event: Event, before: &Position, throw: Option<Hand>) -> Option<Self> {
        Some(match event {
            Event::Moved { colour, step } => {
                Self::Moved(colour, Choice::new(&before.roll(step.roll).ok()?, step))
            }
            Event::Passed { colour, reason } => Self::Passed(colour, throw?, reason),
            Event::DiceLost { colour, hand, .. } => Self::DiceLost(colour, hand),
            Event::Placed { colour, place } => Self::Placed(colour, place),
            Event::Won { winners } => Self::Won(winners),
            Event::TookBack { colour } => Self::TookBack(colour),
            Event::RollCorrected { colour } => Self::Corrected(colour),
            Event::PlayedOn => Self::PlayedOn,
            Event::Rolled { .. } | Event::Captured { .. } | Event::SeatChanged { .. } => {
                return None;
            }
        })
    }

    /// Whom the line is about.
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Turn(colour)
            | Self::Roll(colour)
            | Self::RollAgain(colour)
            | Self::RollReal(colour)
            | Self::Rolled(colour, _)
            | Self::RollNext(colour)
            | Self::TryAgain(colour, _)
            | Self::Pick(colour)
            | Self::PickForPartner(colour)
            | Self::MustCapture(colour)
            | Self::DiceLost(colour, _)
            | Self::GateOpened(colour)
            | Self::Refused(colour, _)
            | Self::Forced(colour, _)
            | Self::Hint(colour, ..)
            | Self::NoHint(colour)
            | Self::Moved(colour, ..)
            | Self::Played(colour, ..)
            | Self::Passed(colour, ..)
            | Self::Placed(colour, _)
            | Self::TookBack(colour)
            | Self::Corrected(colour)
            | Self::Tip(colour, _) => Some(colour),
            Self::Won(winners) => winners.iter().next(),
            Self::PlayedOn | Self::Finishing => None,
        }
    }

    pub fn asks_for_move(self) -> bool {
        matches!(self, Self::Pick(_) | Self::PickForPartner(_) | Self::MustCapture(_))
    }
}
