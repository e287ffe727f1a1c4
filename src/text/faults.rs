//! Why a link or a shared text does not open.

use super::{Language, Msg, say};
use crate::game::{Fault, LinkError, ShareError};
use crate::rules::{PositionError, RulesError};

impl Language {
    pub fn share_error(self, error: &ShareError) -> String {
        match error {
            ShareError::TooLarge => say!(self, ShareTooLarge),
            ShareError::TooManyRolls => say!(self, ShareTooManyRolls),
            ShareError::NotText => say!(self, ShareNotText),
            ShareError::NotAGame => say!(self, ShareNotAGame),
            ShareError::NoLineBreaks => say!(self, ShareNoLineBreaks),
            ShareError::Newer(_) => say!(self, ShareNewer),
            ShareError::CutShort => say!(self, ShareCutShort),
            ShareError::InText(line, fault) => {
                say!(self, ShareLine, line = *line, fault = self.fault(fault))
            }
            ShareError::InLink(fault) => self.fault(fault),
        }
    }

    pub fn link_error(self, error: &LinkError) -> String {
        let bad_value = |part: &str, value: &str| {
            say!(self, LinkBadValue, part = part, text = self.isolated(&shortened(value)))
        };
        match error {
            LinkError::TooLong => say!(self, LinkTooLong),
            LinkError::NoPosition => say!(self, LinkNoPosition),
            LinkError::UnknownPart(part) | LinkError::Rules(RulesError::UnknownRule(part)) => {
                self.quoting(Msg::LinkUnknownPart, part)
            }
            LinkError::RepeatedPart(part) => self.quoting(Msg::LinkRepeated, part),
            LinkError::Rules(RulesError::Repeated(rule)) => {
                self.quoting(Msg::LinkRepeated, rule.name())
            }
            LinkError::BadValue { part, value } => bad_value(part, value),
            LinkError::Rules(RulesError::UnknownValue { rule, value }) => {
                bad_value(rule.name(), value)
            }
            LinkError::SeatMismatch(colour) => {
                self.quoting(Msg::LinkSeatMismatch, &self.colour(*colour))
            }
            LinkError::Position(error) => self.position_error(error),
        }
    }

    fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::Unreadable(text) => self.quoting(Msg::ShareUnreadable, text),
            Fault::BadSetup => say!(self, ShareBadSetup),
            Fault::OthersTurn(colour) => self.quoting(Msg::ShareOthersTurn, &self.colour(*colour)),
            Fault::WrongRoll { said, actual } => {
                say!(self, ShareWrongRoll, said = said.pips(), actual = actual.pips())
            }
            Fault::NotAThrow => say!(self, ShareNotAThrow),
            Fault::IllegalMove => say!(self, ShareIllegalMove),
            Fault::NotAllowed => say!(self, ShareNotAllowed),
        }
    }

    fn position_error(self, error: &PositionError) -> String {
        match *error {
            PositionError::Fields | PositionError::Groups => {
                self.quoting(Msg::LinkPositionForm, "x,x,0,12/-/x,x,x,56/-_r_0")
            }
            PositionError::PieceCount(colour) => {
                self.quoting(Msg::LinkPieceCount, &self.colour(colour))
            }
            PositionError::Progress(ref place) => self.quoting(Msg::LinkBadPlace, &place.0),
            PositionError::Turn(ref text) => self.quoting(Msg::LinkBadTurn, text),
            PositionError::Sixes(ref text) => self.quoting(Msg::LinkBadSixes, text),
            PositionError::TooFewColours => say!(self, LinkTooFew),
            PositionError::TeamsNeedFour => say!(self, LinkTeams),
            PositionError::EmptySeatToRoll(colour) => {
                self.quoting(Msg::LinkEmptySeat, &self.colour(colour))
            }
            PositionError::SharedSquare { one, other, square } => {
                let (one, other) = (self.colour(one), self.colour(other));
                say!(self, LinkSharedSquare, one = one, other = other, square = square.number())
            }
            PositionError::Mark(ref mark)
            | PositionError::Tries(ref mark)
            | PositionError::Captured(ref mark) => self.quoting(Msg::LinkBadMark, mark),
            PositionError::TriesWithoutRule => say!(self, LinkNeedsTries),
            PositionError::CapturedWithoutRule => self.quoting(Msg::LinkNeedsHome, "captured:"),
            PositionError::BehindStartWithoutRule => self.quoting(Msg::LinkNeedsHome, "-1"),
            PositionError::EmptySeatCaptured(colour) => {
                self.quoting(Msg::LinkMarkedEmpty, &self.colour(colour))
            }
            PositionError::PartnerNotCaptured(colour) => {
                self.quoting(Msg::LinkMarkedAlone, &self.colour(colour))
            }
        }
    }

    fn quoting(self, message: Msg, text: &str) -> String {
        self.format(message, vec![("text", self.isolated(&shortened(text)).into())])
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
