//! What a screen reader is told.

use super::{Line, Phase, Table};
use crate::game::Actors;

impl Table {
    /// While a person is asked: all that happened since the last answer, and then the question.
    /// It is not told as it happens, because the bots are quicker than speech and a reader falls
    /// silent when the focus moves on.
    pub fn announcement(&self) -> Vec<(Line, Actors)> {
        let (scene, now) = (&self.scene, self.game.actors());
        if let Some(remark) = scene.remark {
            return vec![(remark, now)];
        }
        if !matches!(self.phase(), Phase::Roll | Phase::Pick) {
            let is_watched = self.people().is_empty() && !self.game.is_finishing();
            return Vec::from_iter(scene.log.lines().take(is_watched.into()).map(|(_, line)| line));
        }
        let explanation =
            scene.log.explanation().filter(|line| matches!(line, Line::Tip(..) | Line::Forced(..)));
        let unplayed = scene.board.hand.filter(|hand| hand.left().count() == hand.thrown().len());
        let rolled = unplayed.map(|hand| Line::Rolled(scene.board.position.turn(), hand));
        let present = [explanation, rolled, Some(scene.headline)].into_iter().flatten();
        scene.log.since_the_last_tap().chain(present.map(|line| (line, now))).collect()
    }
}
