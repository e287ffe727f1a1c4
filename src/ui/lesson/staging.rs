//! For each house rule, a position and dice that show it. All play out in red's corner.

use crate::game::{DiceKey, Game, PracticeLink};
use crate::rules::{DiceRule, Enter, Finish, HouseRule, Rules};
use crate::text::Msg;

const YARD: &str = "x,x,x,x";

pub struct Lesson {
    /// What the reader is asked to do.
    pub task: Msg,
    link: String,
}

impl Lesson {
    pub fn of(rule: HouseRule, rules: Rules) -> Self {
        let (task, red, blue, roll) = stage(rule, rules);
        let opening = if rule == HouseRule::HeadStart { red } else { YARD };
        let (green, blue) = (opening, blue.unwrap_or(opening));
        let yellow = match rule {
            HouseRule::Teams => "x,x,x,32",
            HouseRule::ToWin if rules.has_teams() => "56,56,56,56",
            _ => opening,
        };
        let counts_sixes = rules.voids_third_six && rules.dice != DiceRule::Gathered;
        let sixes = if rule == HouseRule::ThirdSix && counts_sixes { 2 } else { 0 };
        let is_gate_open = rules.closes_homes()
            && matches!(
                rule,
                HouseRule::DeadSix | HouseRule::Finish | HouseRule::GoalRoll | HouseRule::ToWin
            );
        let mark = if is_gate_open { "_captured:ry" } else { "" };
        let dice = match (rule, rules.dice) {
            (HouseRule::ThirdSix | HouseRule::DeadSix, _) => 666,
            (HouseRule::Tries, DiceRule::Two) => 231_462,
            (HouseRule::Tries, _) => 2362,
            (HouseRule::Dice, DiceRule::Gathered) => 62,
            (HouseRule::Dice, _) => 32,
            _ if roll == 6 => 62,
            // A double, so that either of two dice shows the rule.
            _ => 11 * roll,
        };
        let position = format!("{red}/{green}/{yellow}/{blue}_r_{sixes}{mark}");
        Self { task, link: format!("position={position}&dice={dice}&rules={rules}") }
    }

    pub fn game(&self) -> Option<Game> {
        // The link gives the rolls, so the key does not matter.
        Some(self.link.parse::<PracticeLink>().ok()?.start(DiceKey([0; 32])))
    }
}

/// The task, red's pieces, blue's if they take part, and the roll. A piece on the start
/// square is there to use a second die.
fn stage(rule: HouseRule, rules: Rules) -> (Msg, &'static str, Option<&'static str>, u32) {
    const PAIR: Option<&str> = Some("x,x,16,16");
    const OPENINGS: [&str; 5] = [YARD, "x,x,x,0", "x,x,0,0", "x,0,0,0", "0,0,0,0"];
    const ONE_TO_GO: [&str; 4] = ["x,x,x,53", "x,x,53,56", "x,53,56,56", "53,56,56,56"];
    match rule {
        HouseRule::Enter => (Msg::TryOut, YARD, None, [6, 1, 3][rules.enter as usize]),
        // Where any roll comes out, only a blockade makes a try fail.
        HouseRule::Tries if rules.enter == Enter::Any => (Msg::TryOut, YARD, Some("x,x,13,13"), 2),
        HouseRule::Tries => (Msg::TryOut, YARD, None, 2),
        HouseRule::HeadStart => (Msg::TryMove, OPENINGS[usize::from(rules.head_start)], None, 6),
        HouseRule::Teams => (Msg::TryYellow, "x,x,0,2", None, 4),
        HouseRule::Dice => (Msg::TryMove, "x,x,1,6", None, 3),
        HouseRule::ThirdSix if rules.has_several_dice() => (Msg::TrySixes, YARD, None, 6),
        HouseRule::ThirdSix => (Msg::TrySixes, "x,x,0,6", None, 6),
        HouseRule::DeadSix if rules.finish == Finish::Exact => {
            (Msg::TrySixes, "51,52,53,54", None, 6)
        }
        HouseRule::DeadSix => (Msg::TrySixes, "1,1,2,2", PAIR, 6),
        HouseRule::Safe if rules.value(rule) == "starts" => {
            (Msg::TryBlue, "x,x,0,10", Some("x,x,x,26"), 3)
        }
        HouseRule::Safe => (Msg::TryBlue, "x,x,0,5", Some("x,x,x,21"), 3),
        HouseRule::Blockades => (Msg::TryPair, "x,1,5,9", PAIR, 4),
        HouseRule::Capture => (Msg::TryFront, "x,x,2,9", Some("x,x,x,19"), 4),
        HouseRule::CaptureRoll | HouseRule::Capturer => {
            (Msg::TryBlue, "x,x,0,2", Some("x,x,x,19"), 4)
        }
        HouseRule::Home => (Msg::TryGoal, "x,x,x,49", None, 3),
        HouseRule::Finish => (Msg::TryFront, "x,x,50,54", None, 3),
        HouseRule::GoalRoll => (Msg::TryGoal, "x,x,0,53", None, 3),
        HouseRule::ToWin => (Msg::TryGoal, ONE_TO_GO[rules.pieces_to_win() - 1], None, 3),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Due};

    /// Each preset with each value of each rule.
    fn many_rules() -> impl Iterator<Item = Rules> {
        let values = |&rule: &HouseRule| rule.values().iter().map(move |value| (rule, value));
        Rules::PRESETS.into_iter().flat_map(move |(_, preset)| {
            HouseRule::ALL.iter().flat_map(values).flat_map(move |it| preset.with(it.0, it.1))
        })
    }

    /// Where the lesson's first throw can lead, if it is played by `rules`.
    fn endings(lesson: &Lesson, rules: Rules) -> Vec<String> {
        let link = format!("{}&rules={rules}", lesson.link.split_once("&rules=").unwrap().0);
        let mut game = Lesson { link, ..*lesson }.game().unwrap();
        game.apply(Action::Roll).unwrap();
        let ends = game.turn().map(|turn| Vec::from_iter(turn.endings().iter().map(|it| it.1)));
        ends.unwrap_or(vec![*game.position()]).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn every_lesson_opens_under_any_rules_and_the_last_one_wins() {
        for rules in many_rules() {
            for &rule in HouseRule::ALL {
                let mut game = Lesson::of(rule, rules).game().expect("the position is valid");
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
                HouseRule::HeadStart | HouseRule::ToWin => true,
                HouseRule::Enter => rules.enter == Enter::Six,
                HouseRule::Teams => !rules.has_captures(),
                _ => !rules.depends_on(rule),
            };
            for &rule in HouseRule::ALL.iter().filter(|&&rule| !is_plain(rule)) {
                let lesson = Lesson::of(rule, rules);
                let mut others = rule.values().iter().flat_map(|value| rules.with(rule, value));
                let differs = |other| endings(&lesson, other) != endings(&lesson, rules);
                assert!(others.any(differs), "{rule:?} in {name}");
            }
        }
    }

    #[test]
    fn the_head_start_is_shown_for_every_colour() {
        let game = Lesson::of(HouseRule::HeadStart, Rules::QUICK).game().unwrap();
        assert_eq!(game.position().to_string(), "x,x,0,0/x,x,0,0/x,x,0,0/x,x,0,0 r 0");
    }
}
