//! All that the tray shows, so that drawing it decides nothing.

use super::{Choice, DiceChoice, DieLook, Effect, HeldDie, Line, MoveCard, Phase, Prompt, Table};
use crate::rules::{Colour, Colours, Hand, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub struct TrayView {
    /// Whose turn it is.
    pub colour: Colour,
    /// Whether the tray shows that colour. It does so once it accepts that person's tap, and never
    /// for a bot.
    pub is_lit: bool,
    /// Whoever is to roll was also the last to tap.
    pub is_same_person: bool,
    pub content: TrayContent,

    pub words: Line,
    pub hand: Option<Hand>,
    pub dice: Vec<DieLook>,
    /// The dice are why a piece cannot move.
    pub are_dice_blamed: bool,
    /// The tries that are used, and those left.
    pub tries: Option<(u8, u8)>,
    pub can_correct_roll: bool,
    /// The hand that points at the die comes at once.
    pub points_at_once: bool,
    pub questions: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TrayContent {
    /// The whole tray is the button that rolls.
    Roll,
    /// The six faces of a real die. They stay until its throw is whole.
    Numbers,
    Cards {
        cards: Vec<MoveCard>,
        held: Vec<HeldDie>,
        whole_hand: Option<WholeHand>,
        can_hint: bool,
    },
    /// The device is to go to this person.
    Handover,
    /// A capture, an arrival or a blockade.
    Event(Choice),
    /// A turn that is being shown in full.
    Dice,
    /// A bot's face and its dice.
    Bot,
    Win(Colours),
    /// Finish for us is running, and can be stopped.
    Finishing,
}

/// The button that puts all the dice on one piece, or goes back to one die.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WholeHand {
    pub is_up: bool,
    pub dice_choice: DiceChoice,
    /// The key for the next die presses it.
    pub is_next: bool,
}

impl Table {
    /// The winners, while the board celebrates them.
    pub fn celebrated(&self) -> Option<Colours> {
        let Line::Won(winners) = self.scene.headline else { return None };
        (self.phase() == Phase::Busy).then_some(winners)
    }

    pub fn tray(&self) -> TrayView {
        let (scene, board) = (&self.scene, &self.scene.board);
        let (colour, position) = (board.position.turn(), board.position);
        let content = self.tray_content();
        let words = match scene.headline {
            _ if content == TrayContent::Finishing => Line::Finishing,
            _ if matches!(content, TrayContent::Event(_)) => scene.headline,
            Line::Moved(..) | Line::Passed(..) | Line::DiceLost(..) => {
                board.hand.map_or(Line::Turn(colour), |hand| Line::Rolled(colour, hand))
            }
            line => line,
        };
        let shows_tries = position.tries_left() > 0 && self.phase() != Phase::Pick;
        TrayView {
            colour,
            is_lit: self.asked_in_this_turn == Some(colour)
                && scene.log.is_person(colour)
                && !self.game.is_finishing(),
            is_same_person: self.last_to_answer == Some(colour),
            content,
            words,
            hand: board.hand,
            dice: scene.dice(),
            are_dice_blamed: matches!(board.cause, Some(Refusal::NeedsSix | Refusal::ThirdSix)),
            tries: shows_tries.then(|| (position.tries(), position.tries_left())),
            can_correct_roll: self.game.can_correct_roll() && self.phase() != Phase::Over,
            points_at_once: self.pointer().is_some_and(|it| it.is_at_once),
            questions: self.questions,
        }
    }

    fn tray_content(&self) -> TrayContent {
        let is_bot = !self.scene.log.is_person(self.scene.board.position.turn());
        match (self.prompt(), self.scene.headline) {
            _ if self.game.is_finishing() => TrayContent::Finishing,
            (Some(Prompt::Roll), _) => TrayContent::Roll,
            (Some(Prompt::Number), _) => TrayContent::Numbers,
            (Some(Prompt::Pick { dice_choice, .. }), _) => self.cards_with(dice_choice),
            _ if self.scene.is_handing_over => TrayContent::Handover,
            (_, Line::Won(winners)) => TrayContent::Win(winners),
            (_, Line::Moved(_, choice @ Choice { effect: Effect::Capture | Effect::Goal, .. })) => {
                TrayContent::Event(choice)
            }
            (_, Line::Placed(..) | Line::GateOpened(_)) => TrayContent::Dice,
            _ if is_bot => TrayContent::Bot,
            (_, Line::Moved(_, choice)) if choice.effect == Effect::Blockade => {
                TrayContent::Event(choice)
            }
            _ => TrayContent::Dice,
        }
    }

    fn cards_with(&self, chosen_dice: DiceChoice) -> TrayContent {
        let (is_up, others) = (chosen_dice == DiceChoice::Whole, self.other_dice_choices());
        let dice_choice =
            others.iter().copied().find(|&dice_choice| is_up || dice_choice == DiceChoice::Whole);
        TrayContent::Cards {
            cards: self.cards(),
            held: self.held_dice(),
            whole_hand: dice_choice.map(|dice_choice| WholeHand {
                is_up,
                dice_choice,
                is_next: others[0] == DiceChoice::Whole,
            }),
            can_hint: self.game.setup().hints && self.game.turn().is_some_and(|it| it.has_choice()),
        }
    }
}
