//! What players are called.

use unicode_segmentation::UnicodeSegmentation;

use super::{Language, Msg};
use crate::bot::Liking;
use crate::game::{Face, Game, Lineup, Participant, Player, Seat};
use crate::rules::Colour;

/// In a sentence that has little room, a name is shortened to about so many ems.
const WIDEST_IN_A_SMALL_ROOM: f32 = 10.0;

impl Language {
    /// The seat's name, or else a person's colour or the robot's name.
    pub fn seat_name(self, colour: Colour, seat: &Seat) -> String {
        use Msg::{RobotBlue, RobotGreen, RobotRed, RobotYellow};
        match (seat.name.as_str(), seat.player) {
            ("", Player::Person) => self.colour(colour),
            ("", _) => self.word([RobotRed, RobotGreen, RobotYellow, RobotBlue][colour as usize]),
            (name, _) => name.to_owned(),
        }
    }

    /// What a Casual robot likes to do.
    pub fn liking(self, robot: Colour, seat: &Seat) -> String {
        let name = self.isolated(&self.seat_name(robot, seat));
        match Liking::of(robot) {
            Liking::FrontPiece => super::say!(self, LikesFront, name = name),
            Liking::RearPiece => super::say!(self, LikesRear, name = name),
            Liking::Chase => super::say!(self, LikesChase, name = name),
            Liking::Stars => super::say!(self, LikesStars, name = name),
        }
    }

    pub fn name_of(self, game: &Game, who: Participant) -> String {
        self.seat_name(who.colour, game.seat_of(who))
    }

    /// A player's name for use inside a sentence.
    pub fn name(self, lineup: Lineup<'_>, colour: Colour) -> String {
        self.isolated(&self.plain_name(lineup, colour))
    }

    /// The name for a sentence about a throw or a move, which a bot may have made for a person.
    pub fn actor_name(self, lineup: Lineup<'_>, colour: Colour) -> String {
        let name = self.name(lineup, colour);
        if lineup.has_stand_in(colour) { super::say!(self, StandIn, name = name) } else { name }
    }

    /// Keeps a name or a quotation from reordering the sentence around it, and the reverse.
    pub fn isolated(self, text: &str) -> String {
        let text = text.replace(breaks_out, "");
        match self.folder().is_right_to_left || text.chars().any(may_run_backwards) {
            true => format!("\u{2068}{text}\u{2069}"),
            false => text,
        }
    }

    pub fn face(self, face: Face) -> String {
        super::say!(self, FaceName, face = face.name())
    }

    /// A player's name for a label, where no other words are around it.
    pub fn plain_name(self, lineup: Lineup<'_>, colour: Colour) -> String {
        lineup.seat(colour).map_or_else(|| self.colour(colour), |seat| self.seat_name(colour, seat))
    }
}

/// The sentence, with each long name in it ending in an ellipsis.
pub fn with_short_names(lineup: Lineup<'_>, sentence: String) -> String {
    let names = Colour::ALL.into_iter().filter_map(|colour| lineup.seat(colour));
    names.map(|seat| seat.name.as_str()).fold(sentence, |sentence, name| {
        if width_in_ems(name) <= WIDEST_IN_A_SMALL_ROOM {
            return sentence;
        }
        let mut start = split_by_direction(name).0.graphemes(true);
        while width_in_ems(start.as_str()) > WIDEST_IN_A_SMALL_ROOM - 3.0 {
            start.next_back();
        }
        sentence.replace(name, &format!("{}…", start.as_str().trim_end()))
    })
}

/// The start of a name, and the rest from where its letters first run the other way.
pub fn split_by_direction(name: &str) -> (&str, &str) {
    let mut letters = name.char_indices().filter(|(_, c)| c.is_alphanumeric());
    let first = letters.next().map(|(_, c)| may_run_backwards(c));
    let turn = letters.find(|&(_, c)| Some(may_run_backwards(c)) != first);
    name.split_at(turn.map_or(name.len(), |(at, _)| at))
}

/// About how wide the text is in bold type, in multiples of the type's size.
pub fn width_in_ems(text: &str) -> f32 {
    let width = |c: char| match c {
        _ if breaks_out(c) => 0.0,
        // Thai's vowels and tones that stand above or below a letter.
        '\u{e31}' | '\u{e34}'..='\u{e3a}' | '\u{e47}'..='\u{e4e}' => 0.0,
        _ if may_run_backwards(c) => 0.48,
        _ if c.is_uppercase() => 0.85,
        _ => 0.56,
    };
    text.chars().map(width).sum()
}

/// Whether the letters join, as in Arabic and India's scripts, and so cannot be drawn in parts.
pub fn is_joined(text: &str) -> bool {
    text.chars().any(|c| may_run_backwards(c) || ('\u{900}'..='\u{dff}').contains(&c))
}

/// Whether this character must be left out of a name. An isolate could end ours or stay open, and
/// the other two are not allowed in the XML of a shared picture.
fn breaks_out(c: char) -> bool {
    matches!(c, '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Right-to-left scripts and direction marks, which would reorder the sentence around a name.
fn may_run_backwards(c: char) -> bool {
    matches!(u32::from(c),
        0x590..=0x8ff | 0x200f | 0x202a..=0x202e | 0xfb1d..=0xfdff
        | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}
