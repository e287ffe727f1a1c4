//! On a tabletop: whose edge of the device the tray and the words belong to.

use super::{Corners, Table};
use crate::rules::Colour;

#[derive(Clone, Copy, PartialEq)]
pub struct Tabletop {
    /// The person at whose seat the tray lies. Through a bot's turn it stays where it was.
    pub tray_owner: Colour,
    pub has_person_at_top: bool,
}

impl Table {
    /// `None` unless the setting is on and several people sit here. Whoever has finished still
    /// sits there, so the table stays a tabletop.
    pub fn tabletop(&self) -> Option<Tabletop> {
        let (sitting, playing) = (self.game.people(), self.people());
        (self.options.is_tabletop && sitting.len() > 1).then_some(())?;
        let turn = self.scene.board.position.turn();
        let mut candidates = [turn].into_iter().chain(self.holder()).chain(playing.iter());
        let tray_owner = candidates.find(|&colour| playing.contains(colour)).or(self.holder());
        Some(Tabletop {
            tray_owner: tray_owner.unwrap_or(turn),
            has_person_at_top: sitting
                .iter()
                .any(|colour| Corners::of(self.game.setup()).is_at_top(colour)),
        })
    }

    /// Whether words about this colour are to be upside down. Those about a bot face the tray's
    /// owner.
    pub fn faces_the_far_edge(&self, colour: Colour) -> bool {
        self.tabletop().is_some_and(|tabletop| {
            let reader =
                if self.game.people().contains(colour) { colour } else { tabletop.tray_owner };
            Corners::of(self.game.setup()).is_at_top(reader)
        })
    }
}
