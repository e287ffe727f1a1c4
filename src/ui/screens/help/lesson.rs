use super::Topic;
use crate::game::{DiceKey, Game, PracticeLink};
use crate::rules::{Colour, Colours, Position, Rules};
use crate::text::Msg;

/// A rule that the reader can try. Each plays out in red's corner of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    SettingUp,
    Turn,
    Sixes,
    Capture,
    Safe,
    Blockade,
    HomeColumn,
    Winning,
}

impl Lesson {
    pub const ALL: [Self; 8] = [
        Self::SettingUp,
        Self::Turn,
        Self::Sixes,
        Self::Capture,
        Self::Safe,
        Self::Blockade,
        Self::HomeColumn,
        Self::Winning,
    ];

    /// Its heading and text, and what to try.
    pub fn texts(self) -> (Topic, Msg) {
        match self {
            Self::SettingUp => ([Msg::HowSetup, Msg::HowSetupText], Msg::HowSetupTry),
            Self::Turn => ([Msg::HowTurn, Msg::HowTurnText], Msg::HowTurnTry),
            Self::Sixes => ([Msg::HowSixes, Msg::HowSixesText], Msg::HowSixesTry),
            Self::Capture => ([Msg::HowCapture, Msg::HowCaptureText], Msg::HowCaptureTry),
            Self::Safe => ([Msg::HowSafe, Msg::HowSafeText], Msg::HowSafeTry),
            Self::Blockade => ([Msg::HowBlockade, Msg::HowBlockadeText], Msg::HowBlockadeTry),
            Self::HomeColumn => ([Msg::HowColumn, Msg::HowColumnText], Msg::HowColumnTry),
            Self::Winning => ([Msg::HowWinning, Msg::HowWinningText], Msg::HowWinningTry),
        }
    }

    pub fn game(self, rules: Rules) -> Option<Game> {
        let link: PracticeLink = self.link(rules).parse().ok()?;
        // The link gives the only roll that is made, so the key does not matter.
        Some(link.start(DiceKey([0; 32])))
    }

    fn link(self, rules: Rules) -> String {
        const YARD: &str = "x,x,x,x";
        let one_to_go =
            ["x,x,x,53", "x,x,53,56", "x,53,56,56", "53,56,56,56"][rules.pieces_to_win() - 1];
        if self == Self::SettingUp {
            let opening = Position::opening(Colours::such_that(|_| true), Colour::Red, rules);
            return format!("position={}&dice=6&rules={rules}", opening.expect("four can play"));
        }
        let (red, blue, sixes, roll) = match self {
            Self::SettingUp | Self::Turn => ("x,x,1,6", YARD, 0, 3),
            Self::Sixes => ("x,x,x,6", YARD, 2, 6),
            Self::Capture => ("x,x,x,2", "x,x,x,19", 0, 4),
            Self::Safe => ("x,x,x,5", "x,x,x,21", 0, 3),
            Self::Blockade => ("x,1,5,9", "x,x,16,16", 0, 4),
            Self::HomeColumn => ("x,x,50,54", YARD, 0, 3),
            Self::Winning => (one_to_go, YARD, 0, 3),
        };
        let yellow = if self == Self::Winning && rules.has_teams() { "56,56,56,56" } else { YARD };
        format!("position={red}/{YARD}/{yellow}/{blue}_r_{sixes}&dice={roll}&rules={rules}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Due};
    use crate::rules::HouseRule;

    #[test]
    fn the_first_lesson_shows_the_head_start() {
        let game = Lesson::SettingUp.game(Rules::QUICK).unwrap();
        assert!(game.position().to_string().starts_with("x,x,0,0/"));
    }

    #[test]
    fn every_lesson_can_be_played_under_every_house_rule() {
        for &rule in HouseRule::ALL {
            for value in rule.values() {
                for lesson in Lesson::ALL {
                    let mut game = lesson.game(Rules::CLASSIC.with(rule, value).unwrap()).unwrap();
                    game.apply(Action::Roll).unwrap();
                    match game.turn().and_then(|turn| turn.moves().next()) {
                        Some(step) => _ = game.apply(Action::Move(step.from)).unwrap(),
                        None => assert_eq!(lesson, Lesson::Sixes),
                    }
                    assert_eq!(
                        game.due() == Due::Nothing,
                        lesson == Lesson::Winning,
                        "{lesson:?} {value}"
                    );
                }
            }
        }
    }
}
