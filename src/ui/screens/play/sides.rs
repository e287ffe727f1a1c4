//! On a tabletop: whose edge of the device the tray and the news belong to.

use crate::game::Player;
use crate::rules::Colour;
use crate::table::Table;
use crate::ui::parts::Corners;

/// The person at whose seat the tray lies. Through a bot's turn it stays where it was.
pub fn tray_owner(table: &Table) -> Option<Colour> {
    let (turn, people) = (table.scene().board.position.turn(), table.people());
    let mut candidates = [Some(turn), table.holder()].into_iter().flatten().chain(people.iter());
    candidates.find(|&colour| people.contains(colour))
}

pub fn has_person_at_top(table: &Table, corners: Corners) -> bool {
    let is_person =
        |colour| table.game().seat(colour).is_some_and(|it| it.player == Player::Person);
    Colour::ALL.into_iter().any(|colour| is_person(colour) && corners.is_at_top(colour))
}
