//! How the first win came about, in squares still to go.

use super::Kind;
use super::find::Find;
use crate::game::Participant;
use crate::rules::{Colour, Position};
use crate::story::History;

/// The farthest that the rival is from winning in a photo finish.
const CLOSE: usize = 6;
/// Being fewer squares behind than this is no setback.
const FAR_BEHIND: usize = 10;
/// How many rolls before a win or an overtaking are replayed with it.
const LEAD_IN: usize = 3;

/// The spread of a race grows with the root of its length, so a gap counts for more near the end:
/// the size is the gap squared, over what both have still to go.
pub fn comeback(history: &History, who: Participant) -> Option<Find> {
    let colour = who.colour;
    (history.is_won_by(who) && history.is_even()).then_some(())?;
    let (mut best, mut overtook) = (None, 0);
    for (moment, play) in history.plays[..history.first_win].iter().enumerate() {
        let Some((rivals, _)) = nearest_rival(&play.before, colour) else { continue };
        let own = play.before.squares_to_go(colour);
        let squares = own.saturating_sub(rivals);
        if squares > 0 {
            overtook = moment;
        }
        if squares >= FAR_BEHIND && play.is_with(who) {
            let kind = Kind::Comeback { squares, percent: None };
            Find::at(moment, squares * squares / (own + rivals), kind).offer(&mut best);
        }
    }
    Some(Find { shown: leading_to(overtook), ..best? })
}

pub fn photo_finish(history: &History, who: Participant) -> Option<Find> {
    history.is_won_by(who).then_some(())?;
    let (squares, rival) = nearest_rival(&history.at_first_win, who.colour)?;
    let shown = leading_to(history.first_win.checked_sub(1)?);
    let size = (CLOSE + 1).checked_sub(squares)?;
    Some(Find { kind: Kind::PhotoFinish { rival, squares }, size, shown })
}

fn leading_to(moment: usize) -> (usize, usize) {
    (moment.saturating_sub(LEAD_IN), moment)
}

/// The distance of the opponent who is nearest to winning, and their colour. In a team, that is the
/// partner who is still playing.
pub fn nearest_rival(position: &Position, colour: Colour) -> Option<(usize, Colour)> {
    let rivals = position.seated().iter().filter(|&other| {
        position.rules().are_opponents(colour, other) && position.own_squares_to_go(other) > 0
    });
    rivals.map(|rival| (position.squares_to_go(rival), rival)).min()
}
