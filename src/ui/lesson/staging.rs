//! A position and dice that show a rule. All play out in red's corner.

use crate::game::{DiceKey, Game, PracticeLink};
use crate::rules::{Colour, Colours, Position, Rules};
use crate::text::Msg;

const YARD: &str = "x,x,x,x";

#[derive(Clone, Copy)]
pub struct Stage {
    /// What the reader is asked to do.
    pub task: Msg,
    /// Pieces, in the notation. With `None` for red, all stand as a game begins.
    pub red: Option<&'static str>,
    pub yellow: &'static str,
    pub blue: &'static str,
    /// Mostly a double, so that either of two dice shows the rule.
    pub dice: &'static str,
    pub follows_two_sixes: bool,
    pub is_gate_open: bool,
}

impl Stage {
    pub fn new(task: Msg, red: &'static str, dice: &'static str) -> Self {
        Self {
            task,
            red: Some(red),
            yellow: YARD,
            blue: YARD,
            dice,
            follows_two_sixes: false,
            is_gate_open: false,
        }
    }

    pub fn near_goal(task: Msg, red: &'static str, dice: &'static str) -> Self {
        Self { is_gate_open: true, ..Self::new(task, red, dice) }
    }

    pub fn opening() -> Self {
        Self { red: None, ..Self::new(Msg::TryMove, YARD, "62") }
    }

    pub fn game(self, rules: Rules) -> Option<Game> {
        let Self { yellow, blue, dice, .. } = self;
        let sixes = if self.follows_two_sixes { 2 } else { 0 };
        let mark = if self.is_gate_open && rules.closes_homes() { "captured:ry" } else { "" };
        let position = match self.red {
            Some(red) => format!("{red}/{YARD}/{yellow}/{blue} r {sixes} {mark}"),
            None => Position::opening(Colours::such_that(|_| true), Colour::Red, rules)
                .ok()?
                .to_string(),
        };
        let link = format!("position={position}&dice={dice}&rules={rules}");
        // The link gives the rolls, so the key does not matter.
        Some(link.parse::<PracticeLink>().ok()?.start(DiceKey([0; 32])))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Due};
    use crate::rules::{Enter, HouseRule};
    use crate::ui::lesson::RuleRow;

    /// Each preset with each value of each rule.
    fn many_rules() -> impl Iterator<Item = Rules> {
        let values = |&rule: &HouseRule| rule.values().iter().map(move |value| (rule, value));
        Rules::PRESETS.into_iter().flat_map(move |(_, preset)| {
            HouseRule::ALL.iter().flat_map(values).flat_map(move |it| preset.with(it.0, it.1))
        })
    }

    /// Where the lesson's first throw can lead, if it is played by `rules`.
    fn endings(stage: Stage, rules: Rules) -> Vec<String> {
        let mut game = stage.game(rules).unwrap();
        game.apply(Action::Roll).unwrap();
        let ends = game.turn().map(|turn| Vec::from_iter(turn.endings().iter().map(|it| it.1)));
        ends.unwrap_or(vec![*game.position()]).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn every_lesson_opens_under_any_rules_and_the_last_one_wins() {
        for rules in many_rules() {
            for &rule in HouseRule::ALL {
                let mut game =
                    RuleRow::of(rule, rules).stage.game(rules).expect("the position is valid");
                game.apply(Action::Roll).unwrap();
                if rule == HouseRule::ToWin {
                    game.apply(Action::Move("53".parse().unwrap())).unwrap();
                    assert_eq!(game.due(), Due::Nothing, "{rules}");
                }
            }
        }
    }

    #[test]
    fn a_lesson_plays_out_differently_under_another_value_of_its_rule() {
        for (name, rules) in Rules::PRESETS {
            let is_plain = |rule| match rule {
                HouseRule::ToWin => true,
                HouseRule::Enter => rules.enter == Enter::Six,
                HouseRule::Teams => !rules.has_captures(),
                _ => !rules.depends_on(rule),
            };
            for &rule in HouseRule::ALL.iter().filter(|&&rule| !is_plain(rule)) {
                let lesson = RuleRow::of(rule, rules).stage;
                let mut others = rule.values().iter().flat_map(|value| rules.with(rule, value));
                let differs = |other| endings(lesson, other) != endings(lesson, rules);
                assert!(others.any(differs), "{rule:?} in {name}");
            }
        }
    }

    #[test]
    fn the_head_start_is_shown_for_every_colour() {
        let game = Stage::opening().game(Rules::QUICK).unwrap();
        assert_eq!(game.position().to_string(), "x,x,0,0/x,x,0,0/x,x,0,0/x,x,0,0 r 0");
    }
}
