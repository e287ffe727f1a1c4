//! The hand in the tray: how each die looks, and which a person has picked up.

use super::turns::Next;
use super::{Choice, Grip, Line, Phase, Scene, Table};
use crate::rules::{DiceRule, Roll};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DieLook {
    /// Still to be thrown.
    Waiting,
    Tumbling(Roll),
    Held(Roll),
    Spent(Roll),
    Lost(Roll),
}

impl DieLook {
    pub fn roll(self) -> Option<Roll> {
        match self {
            Self::Waiting => None,
            Self::Tumbling(roll) | Self::Held(roll) | Self::Spent(roll) | Self::Lost(roll) => {
                Some(roll)
            }
        }
    }
}

impl Scene {
    /// The dice of the colour to play. Never empty.
    pub fn dice(&self) -> Vec<DieLook> {
        let rules = self.board.position.rules();
        let mut dice = Vec::new();
        if let Some(hand) = self.board.hand {
            let settled = hand.thrown().len() - self.tumbling;
            dice.extend(hand.thrown().iter().enumerate().map(|(die, &roll)| match die {
                _ if die >= settled => DieLook::Tumbling(roll),
                // A lone die stays as it fell, to be read while its move is shown.
                _ if hand.thrown().len() == 1 => DieLook::Held(roll),
                _ if !hand.holds(die) => DieLook::Spent(roll),
                _ if self.is_hand_lost => DieLook::Lost(roll),
                _ => DieLook::Held(roll),
            }));
        }
        let fewest = if rules.dice == DiceRule::Two { 2 } else { 1 };
        dice.resize(dice.len().max(fewest), DieLook::Waiting);
        dice
    }
}

impl Table {
    /// What a person can pick up instead of the present grip.
    pub fn other_grips(&self) -> Vec<Grip> {
        let Some(turn) = self.game.turn().filter(|_| self.phase() == Phase::Pick) else {
            return Vec::new();
        };
        let can_move = |&roll: &Roll| turn.moves().any(|step| step.roll == roll);
        let mut grips = Vec::from_iter(turn.hand().left().filter(can_move).map(Grip::Die));
        grips.dedup();
        let takes_all = turn.moves().any(|it| Choice::of_whole_hand(&turn, it.from).is_some());
        grips.extend((takes_all && turn.hand().left().count() > 1).then_some(Grip::Whole));
        let present = grips.iter().position(|&grip| Some(grip) == self.scene.grip);
        // The one after the present grip comes first, so that a key can walk through them all.
        present.into_iter().for_each(|present| grips.rotate_left(present));
        grips.split_off(present.map_or(0, |_| 1))
    }

    /// Picks up a die, or the whole hand, for the next tap on a piece.
    pub fn grip(&mut self, grip: Grip) {
        if self.other_grips().contains(&grip) {
            // A hint that is still being worked out would snatch the die back.
            self.next = Next::Nothing;
            self.offer(grip);
            self.scene.headline = self.request_to_pick().unwrap_or(self.scene.headline);
        }
    }

    pub(super) fn offer(&mut self, grip: Grip) {
        let board = &mut self.scene.board;
        board.choices = self.game.turn().map_or_else(Vec::new, |turn| Choice::all(&turn, grip));
        (board.hint, board.focused, board.cause) = (None, None, None);
        self.scene.grip = Some(grip);
    }

    pub(super) fn request_to_pick(&self) -> Option<Line> {
        let turn = self.game.turn()?;
        let (colour, mover) = (turn.position().turn(), turn.position().mover());
        Some(match colour {
            _ if turn.compels_capture() => Line::MustCapture(colour),
            _ if mover == colour => Line::Pick(colour),
            _ => Line::PickForPartner(colour),
        })
    }
}
