//! The hand in the tray: how each die looks, and which a person has picked up.

use super::{Choice, Corners, DiceChoice, Line, Prompt, Scene, State, Table};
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
    pub dice_choice: Option<DiceChoice>,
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
    pub(super) fn chosen_dice(&self) -> Option<DiceChoice> {
        match self.prompt()? {
            Prompt::Pick { dice_choice, .. } => Some(dice_choice),
            Prompt::Roll | Prompt::Number => None,
        }
    }

    /// None unless there are several to choose among.
    pub(super) fn held_dice(&self) -> Vec<HeldDie> {
        let (dice, others) = (self.scene.dice(), self.other_dice_choices());
        let Some(chosen_dice) = self.chosen_dice().filter(|_| dice.len() > 1) else {
            return Vec::new();
        };
        let held = |(index, &look): (usize, &DieLook)| {
            let dice_choice =
                if let DieLook::Held(roll) = look { Some(DiceChoice::Die(roll)) } else { None };
            // Of two alike, the first is played first.
            let is_first = !dice[..index].contains(&look);
            HeldDie {
                look,
                is_up: dice_choice.is_some_and(|own| {
                    chosen_dice == DiceChoice::Whole || is_first && chosen_dice == own
                }),
                dice_choice: dice_choice.filter(|own| chosen_dice == *own || others.contains(own)),
                is_next: is_first && dice_choice.is_some_and(|own| others.first() == Some(&own)),
            }
        };
        dice.iter().enumerate().map(held).collect()
    }

    /// What a person can pick up instead of the dice that they hold.
    pub(super) fn other_dice_choices(&self) -> Vec<DiceChoice> {
        let Some((turn, chosen_dice)) = self.game.turn().zip(self.chosen_dice()) else {
            return Vec::new();
        };
        let can_move = |&roll: &Roll| turn.moves().any(|step| step.roll == roll);
        let mut dice_choices =
            Vec::from_iter(turn.hand().left().filter(can_move).map(DiceChoice::Die));
        dice_choices.dedup();
        let takes_all = turn.moves().any(|step| Choice::of_whole_hand(&turn, step.from).is_some());
        dice_choices
            .extend((takes_all && turn.hand().left().count() > 1).then_some(DiceChoice::Whole));
        let present = dice_choices.iter().position(|&dice_choice| dice_choice == chosen_dice);
        // The one after the present choice comes first, so that a key can step through them all.
        present.into_iter().for_each(|present| dice_choices.rotate_left(present));
        dice_choices.split_off(present.map_or(0, |_| 1))
    }

    pub(super) fn dice_choice(&mut self, dice_choice: DiceChoice) {
        if self.other_dice_choices().contains(&dice_choice) {
            self.ask_to_pick_with(dice_choice);
            self.scene.headline = self.request_to_pick().unwrap_or(self.scene.headline);
        }
    }

    /// Picks up these dice. A hint that is still being worked out is dropped, or it would pick up
    /// its own die a moment later.
    pub(super) fn ask_to_pick_with(&mut self, dice_choice: DiceChoice) {
        self.show_choices(dice_choice);
        self.number_the_choices();
        self.scene.remark = None;
        self.state = State::Asking(Prompt::Pick { dice_choice, wants_hint: false });
    }

    pub(super) fn show_choices(&mut self, dice_choice: DiceChoice) {
        let board = &mut self.scene.board;
        board.choices =
            self.game.turn().map_or_else(Vec::new, |turn| Choice::all(&turn, dice_choice));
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
