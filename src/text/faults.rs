//! Why a link, a shared text or a backup does not open.

use super::{Language, say};
use crate::game::{Fault, LinkError, ShareError};
use crate::rules::{PositionError, RulesError};
use crate::store::BackupError;

/// A message about some `$text` that was read.
macro_rules! quoting {
    ($language:expr, $message:ident, $text:expr) => {
        say!($language, $message, text = $language.isolated(&shortened($text)))
    };
}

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

    pub fn backup_error(self, error: BackupError) -> String {
        match error {
            BackupError::TooLarge => say!(self, BackupTooLarge),
            BackupError::NotABackup => say!(self, BackupNotABackup),
            BackupError::CutShort => say!(self, BackupCutShort),
            BackupError::Damaged => say!(self, BackupDamaged),
            BackupError::Newer => say!(self, ShareNewer),
        }
    }

    pub fn link_error(self, error: &LinkError) -> String {
        let bad_value = |part: &str, value: &str| {
            say!(self, LinkBadValue, part = part, text = self.isolated(&shortened(value)))
        };
        match error {
            LinkError::TooLong => say!(self, LinkTooLong),
            LinkError::NoChoice => say!(self, LinkNoChoice),
            LinkError::NoPosition => say!(self, LinkNoPosition),
            LinkError::UnknownPart(part) | LinkError::Rules(RulesError::UnknownRule(part)) => {
                quoting!(self, LinkUnknownPart, part)
            }
            LinkError::RepeatedPart(part) => quoting!(self, LinkRepeated, part),
            LinkError::Rules(RulesError::Repeated(rule)) => {
                quoting!(self, LinkRepeated, rule.name())
            }
            LinkError::BadValue { part, value } => bad_value(part, value),
            LinkError::Rules(RulesError::UnknownValue { rule, value }) => {
                bad_value(rule.name(), value)
            }
            LinkError::SeatMismatch(colour) => {
                quoting!(self, LinkSeatMismatch, &self.colour(*colour))
            }
            LinkError::Position(error) => self.position_error(error),
        }
    }

    fn fault(self, fault: &Fault) -> String {
        match fault {
            Fault::Unreadable(text) => quoting!(self, ShareUnreadable, text),
            Fault::BadSetup => say!(self, ShareBadSetup),
            Fault::OthersTurn(colour) => quoting!(self, ShareOthersTurn, &self.colour(*colour)),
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
                quoting!(self, LinkPositionForm, "x,x,0,12/-/x,x,x,56/-_r_0")
            }
            PositionError::PieceCount(colour) => {
                quoting!(self, LinkPieceCount, &self.colour(colour))
            }
            PositionError::Progress(ref place) => quoting!(self, LinkBadPlace, &place.0),
            PositionError::Turn(ref text) => quoting!(self, LinkBadTurn, text),
            PositionError::Sixes(ref text) => quoting!(self, LinkBadSixes, text),
            PositionError::TooFewColours => say!(self, LinkTooFew),
            PositionError::TeamsNeedFour => say!(self, LinkTeams),
            PositionError::EmptySeatToRoll(colour) => {
                quoting!(self, LinkEmptySeat, &self.colour(colour))
            }
            PositionError::SharedSquare { one, other, square } => {
                let (one, other) = (self.colour(one), self.colour(other));
                say!(self, LinkSharedSquare, one = one, other = other, square = square.number())
            }
            PositionError::Mark(ref mark)
            | PositionError::Tries(ref mark)
            | PositionError::Helped(ref mark)
            | PositionError::Captured(ref mark) => quoting!(self, LinkBadMark, mark),
            PositionError::TriesWithoutRule => say!(self, LinkNeedsTries),
            PositionError::CapturedWithoutRule => quoting!(self, LinkNeedsHome, "captured:"),
            PositionError::BehindStartWithoutRule => quoting!(self, LinkNeedsHome, "-1"),
            PositionError::EmptySeatCaptured(colour) => {
                quoting!(self, LinkMarkedEmpty, &self.colour(colour))
            }
            PositionError::EmptySeatHelped(colour) => {
                quoting!(self, LinkHelpedEmpty, &self.colour(colour))
            }
            PositionError::PartnerNotCaptured(colour) => {
                quoting!(self, LinkMarkedAlone, &self.colour(colour))
            }
        }
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
