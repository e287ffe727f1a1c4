//! The hand in the tray: how each die looks, and which a person has picked up.

use super::{Choice, Corners, Grip, Line, Prompt, Scene, State, Table};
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

/// One of several dice, as a button that picks it up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldDie {
    pub look: DieLook,
    pub is_up: bool,
    /// `None` if it cannot be played.
    pub grip: Option<Grip>,
    /// It is the one that the key for the next die picks up.
    pub is_next: bool,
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
    /// The dice that a person has picked up.
    pub(super) fn gripped(&self) -> Option<Grip> {
        match self.prompt()? {
            Prompt::Pick { grip, .. } => Some(grip),
            Prompt::Roll | Prompt::Number => None,
        }
    }

    /// None unless there are several to choose among.
    pub(super) fn held_dice(&self) -> Vec<HeldDie> {
        let (dice, others) = (self.scene.dice(), self.other_grips());
        let Some(gripped) = self.gripped().filter(|_| dice.len() > 1) else { return Vec::new() };
        let held = |(index, &look): (usize, &DieLook)| {
            let grip = if let DieLook::Held(roll) = look { Some(Grip::Die(roll)) } else { None };
            // Of two alike, the first is played first.
            let is_first = !dice[..index].contains(&look);
            HeldDie {
                look,
                is_up: grip.is_some_and(|it| gripped == Grip::Whole || is_first && gripped == it),
                grip: grip.filter(|it| gripped == *it || others.contains(it)),
                is_next: is_first && grip.is_some_and(|it| others.first() == Some(&it)),
            }
        };
        dice.iter().enumerate().map(held).collect()
    }

    /// What a person can pick up instead of the present grip.
    pub(super) fn other_grips(&self) -> Vec<Grip> {
        let Some((turn, gripped)) = self.game.turn().zip(self.gripped()) else { return Vec::new() };
        let can_move = |&roll: &Roll| turn.moves().any(|step| step.roll == roll);
        let mut grips = Vec::from_iter(turn.hand().left().filter(can_move).map(Grip::Die));
        grips.dedup();
        let takes_all = turn.moves().any(|it| Choice::of_whole_hand(&turn, it.from).is_some());
        grips.extend((takes_all && turn.hand().left().count() > 1).then_some(Grip::Whole));
        let present = grips.iter().position(|&grip| grip == gripped);
        // The one after the present grip comes first, so that a key can walk through them all.
        present.into_iter().for_each(|present| grips.rotate_left(present));
        grips.split_off(present.map_or(0, |_| 1))
    }

    pub(super) fn grip(&mut self, grip: Grip) {
        if self.other_grips().contains(&grip) {
            self.ask_to_pick_with(grip);
            self.scene.headline = self.request_to_pick().unwrap_or(self.scene.headline);
        }
    }

    /// A hint that is still being worked out is dropped, since it would snatch the die back.
    pub(super) fn ask_to_pick_with(&mut self, grip: Grip) {
        self.show_choices(grip);
        self.number_the_choices();
        self.scene.remark = None;
        self.state = State::Asking(Prompt::Pick { grip, wants_hint: false });
    }

    pub(super) fn show_choices(&mut self, grip: Grip) {
        let board = &mut self.scene.board;
        board.choices = self.game.turn().map_or_else(Vec::new, |turn| Choice::all(&turn, grip));
        (board.hint, board.focused, board.cause) = (None, None, None);
        board.hinted_hand.clear();
    }

    /// In the order in which the person to play sees the pieces.
    pub(super) fn number_the_choices(&mut self) {
        let corners = Corners::of(self.game.setup());
        let is_upside_down = self.faces_the_far_edge(self.game.position().turn());
        self.scene.board.number_the_choices(if is_upside_down {
            corners.upside_down()
        } else {
            corners
        });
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
