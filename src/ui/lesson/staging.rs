//! A position and dice that show a rule. All play out in red's corner.

use crate::game::{DiceKey, Game, PracticeLink};
use crate::rules::{Colour, Colours, Position, Progress, Rules};
use crate::story::History;
use crate::table::{Motion, Table};
use crate::text::Msg;

const YARD: &str = "x,x,x,x";

#[derive(Clone, Copy, PartialEq)]
pub struct Stage {
    /// What the reader is asked to do.
    pub task: Msg,
    /// Pieces, in the notation. With `None` for red, all stand as a game begins.
    pub red: Option<&'static str>,
    pub yellow: &'static str,
    pub blue: &'static str,
    /// Mostly a double, so that either of two dice shows the rule.
    pub dice: &'static str,
    /// How many throws red may make, if it earns them.
    pub throws: usize,
    /// The place of the piece that the task is about, if it is about one.
    pub piece: Option<&'static str>,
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
            throws: 1,
            piece: None,
            is_gate_open: false,
        }
    }

    pub fn near_goal(task: Msg, red: &'static str, dice: &'static str) -> Self {
        Self { is_gate_open: true, ..Self::new(task, red, dice) }
    }

    pub fn opening() -> Self {
        Self { red: None, ..Self::new(Msg::TryMove, YARD, "62") }
    }

    pub fn about(self, piece: &'static str) -> Self {
        Self { piece: Some(piece), ..self }
    }

    pub fn piece(self) -> Option<Progress> {
        self.piece?.parse().ok()
    }

    /// Whether the task's piece has moved, or is at this moment saying why it cannot.
    pub fn is_shown_on(self, table: &Table) -> bool {
        let Some(at) = self.piece() else { return true };
        let plays = History::of(table.game()).plays;
        let has_moved =
            plays.first().is_some_and(|play| play.plan.moves().any(|step| step.from == at));
        has_moved
            || table
                .scene()
                .board
                .pieces()
                .iter()
                .any(|piece| (piece.at, piece.motion) == (at, Motion::Shaking))
    }

    pub fn game(self, rules: Rules) -> Option<Game> {
        let Self { yellow, blue, dice, .. } = self;

        let mark = if self.is_gate_open && rules.closes_homes() { "captured:ry" } else { "" };
        let position = match self.red {
            Some(red) => format!("{red}/{YARD}/{yellow}/{blue} r 0 {mark}"),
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
    use std::time::Duration;

    use super::*;
    use crate::family::Settings;
    use crate::rules::{Enter, HouseRule};
    use crate::table::{Input, Options, Pace, Phase, Target};
    use crate::text::Language;
    use crate::ui::lesson::RuleRow;

    /// Each preset with each value of each rule.
    fn many_rules() -> impl Iterator<Item = Rules> {
        let values = |&rule: &HouseRule| rule.values().iter().map(move |value| (rule, value));
        Rules::PRESETS.into_iter().flat_map(move |(_, preset)| {
            HouseRule::ALL.iter().flat_map(values).flat_map(move |it| preset.with(it.0, it.1))
        })
    }

    /// Plays a lesson as its task asks, and gives all that it says.
    fn said(stage: Stage, rules: Rules) -> String {
        let options = Options { pace: Pace::Instant, ..Settings::default().table_options(false) };
        let mut table = Table::example(stage.game(rules).unwrap().into(), options, stage.throws);
        let (mut lines, mut was_shown) = (Vec::new(), false);
        while table.phase() != Phase::Over {
            let board = &table.scene().board;
            match table.phase() {
                Phase::Pick => {
                    let place =
                        stage.piece().filter(|_| !was_shown).unwrap_or(board.choices[0].step.from);
                    table
                        .handle(Input::Tap(Target::Piece(board.find(Colour::Red, place).unwrap())));
                }
                _ => table.handle(Input::Roll),
            }
            table.advance(Duration::from_secs(lines.len() as u64));
            was_shown |= stage.is_shown_on(&table);
            lines.push(table.scene().remark.unwrap_or(table.scene().headline));
        }
        assert!(was_shown, "{rules}");
        lines.extend(table.scene().log.lines().map(|(_, (line, _))| line));
        let words =
            lines.iter().map(|&line| Language::ENGLISH.line(table.game().lineup(), line) + " ");
        format!("{} {}", String::from_iter(words), table.game().position())
    }

    #[test]
    fn every_lesson_shows_its_event() {
        use HouseRule::*;
        let mut missing = Vec::new();
        for (rule, rules, event) in [
            (Enter, "", "rolled 6 and brought a piece out"),
            (Enter, "enter=one-or-six", "rolled 1 and brought a piece out"),
            (Enter, "enter=any", "rolled 3 and brought a piece out"),
            (Tries, "tries=three", "last try"),
            (HeadStart, "head-start=2", "/x,x,0,0/"),
            (Arrived, "arrived=2", "/x,x,56,56/"),
            (Teams, "teams=on", "x,x,0,6/x,x,x,x/x,x,x,32"),
            (Dice, "", "rolled 3 and moved"),
            (Dice, "dice=two", "rolled 2 and moved"),
            (Dice, "dice=gathered", "rolled 2 and"),
            (ThirdSix, "", "A third 6 in a row does not count"),
            (ThirdSix, "dice=two", "A third double 6 does not count"),
            (ThirdSix, "dice=gathered", "none of them counts"),
            (ThirdSix, "third-six=counts", "x,0,0,0/"),
            (DeadSix, "", " g 0"),
            (DeadSix, "dead-six=rolls-again", "roll again"),
            (Safe, "", "reached a star"),
            (Safe, "safe=none", "captured Blue"),
            (Blockades, "", "blockade is in the way"),
            (Blockades, "blockades=none", "x,5,5,9/"),
            (Capture, "capture=compulsory", "You must capture when you can"),
            (CaptureRoll, "", "roll again"),
            (CaptureRoll, "capture-roll=off", "/x,x,x,x g 0"),
            (Capturer, "capturer=goal", "x,x,0,56/"),
            (Capturer, "capturer=goal-counted dice=two", "cannot capture"),
            (Home, "home=after-capture", "goes round again"),
            (Finish, "", "too high"),
            (Finish, "finish=any", "reached the goal"),
            (Finish, "finish=bounce", "bounced back"),
            (GoalRoll, "goal-roll=on", "roll again"),
            (ToWin, "", "Red wins"),
        ] {
            let rules: Rules = rules.parse().unwrap();
            let said = said(RuleRow::of(rule, rules).stage, rules);
            missing
                .extend((!said.contains(event)).then(|| format!("{rule:?} under {rules}: {said}")));
        }
        assert!(missing.is_empty(), "{missing:#?}");
    }

    #[test]
    fn every_lesson_can_be_played_under_any_rules_and_the_last_one_wins() {
        for rules in many_rules() {
            for &rule in HouseRule::ALL {
                let said = said(RuleRow::of(rule, rules).stage, rules);
                assert!(rule != HouseRule::ToWin || said.contains(" win"), "{rules}");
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
                let differs = |other| said(lesson, other) != said(lesson, rules);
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
