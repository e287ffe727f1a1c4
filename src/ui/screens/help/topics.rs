//! What the help says under a set of rules. A line that would be false or idle is left out.

use crate::game::Setup;
use crate::rules::{DiceRule, HouseRule, Rules};
use crate::text::Msg::{self, *};
use crate::ui::lesson::RuleRow;

pub struct Topic {
    pub heading: Msg,
    /// Whole sentences.
    pub lines: Vec<Msg>,
    /// The rule to try on a board.
    pub rule: Option<HouseRule>,
}

impl Topic {
    /// Whether it says something that is false for a player with a helping hand.
    pub fn is_eased_by_help(&self) -> bool {
        self.lines.iter().any(|line| matches!(line, RuleEnterNote | RuleFinishNote))
    }
}

fn topic(heading: Msg, lines: &[Option<Msg>]) -> Topic {
    Topic { heading, lines: lines.iter().flatten().copied().collect(), rule: None }
}

fn with_lines(topics: impl IntoIterator<Item = Topic>) -> Vec<Topic> {
    topics.into_iter().filter(|topic| !topic.lines.is_empty()).collect()
}

fn note(rules: Rules, rule: HouseRule) -> Option<Msg> {
    rules.depends_on(rule).then(|| RuleRow::of(rule, rules).note)
}

/// The lessons of every game, and before the last of them one for each other rule in force.
pub fn lessons(rules: Rules) -> Vec<Topic> {
    // The notes of a lesson's rules stand between its first line and the rest.
    let lesson = |heading, board, first: Option<Msg>, rest: &[Option<Msg>]| {
        let own =
            HouseRule::ALL.iter().copied().filter(|&rule| match RuleRow::of(rule, rules).lesson {
                Some(lesson) => lesson == heading,
                None => rule == board,
            });
        let lines = first
            .into_iter()
            .chain(own.filter_map(|it| note(rules, it)))
            .chain(rest.iter().flatten().copied());
        Topic { heading, lines: lines.collect(), rule: Some(board) }
    };
    let (has_captures, has_teams) = (rules.has_captures(), rules.has_teams());
    let sixes = match rules.dice {
        DiceRule::One => Some(HowSixText),
        DiceRule::Gathered => None,
        DiceRule::Two => Some(HowDoubleSixText),
    };
    let one_extra =
        note(rules, HouseRule::CaptureRoll).and(rules.capture_earns_roll.then_some(HowOneExtra));
    let pairs = lesson(RuleBlockades, HouseRule::Blockades, Some(HowPairText), &[]);
    let mut lessons = vec![
        topic(HowAim, &[Some(HowAimText), Some(HowBoardText)]),
        lesson(HowSetup, HouseRule::Enter, Some(HowSetupText), &[]),
        lesson(
            HowTurn,
            HouseRule::Dice,
            None,
            &[rules.has_several_dice().then_some(HowDiceText), Some(HowTurnText)],
        ),
        lesson(HowSixes, HouseRule::ThirdSix, sixes, &[]),
        lesson(
            HowCapture,
            HouseRule::CaptureRoll,
            has_captures.then_some(HowCaptureText),
            &[one_extra],
        ),
        lesson(RuleSafe, HouseRule::Safe, None, &[]),
    ];
    lessons.extend((has_captures || rules.has_blockades()).then_some(pairs));
    lessons.push(lesson(HowColumn, HouseRule::Finish, Some(HowColumnText), &[]));
    for rule in rules.plainly().changes().filter(|&rule| rules.depends_on(rule)) {
        let row = RuleRow::of(rule, rules);
        let more = match rule {
            HouseRule::Home => [Some(HowGateText), has_teams.then_some(HowGateTeams)],
            HouseRule::Teams => [Some(HowTeamsText), None],
            _ => [None; 2],
        };
        lessons.extend(row.lesson.is_none().then(|| lesson(row.name, rule, None, &more)));
    }
    let winning = if has_teams { HowWinningTeams } else { HowWinningText };
    let spare = (has_teams && rules.pieces_to_win() < 4).then_some(HowSparePieces);
    lessons.push(lesson(HowWinning, HouseRule::ToWin, None, &[Some(winning), spare]));
    with_lines(lessons)
}

pub fn tips(rules: Rules) -> Vec<Topic> {
    with_lines([
        topic(TipChoice, &[Some(TipChoiceText)]),
        topic(TipCapture, &[rules.has_captures().then_some(TipCaptureText)]),
        topic(TipShelter, &[rules.has_captures().then_some(TipShelterText)]),
        topic(TipSpare, &[Some(TipSpareText)]),
    ])
}

pub fn questions(setup: &Setup) -> Vec<Topic> {
    let (rules, has_real_die) = (setup.rules, setup.real_die);
    let note = |rule| note(rules, rule);
    let yard = [
        note(HouseRule::Enter),
        rules.blocks_starts().then_some(AskYardBlockade),
        note(HouseRule::Capture).filter(|_| rules.must_capture),
    ];
    with_lines([
        topic(AskYard, if yard[0].is_some() { &yard } else { &[] }),
        topic(AskSixes, &[note(HouseRule::ThirdSix)]),
        topic(AskExact, &[note(HouseRule::Finish)]),
        topic(
            AskTakeBack,
            &[Some(if setup.take_backs { AskTakeBackText } else { AskTakeBackOff })],
        ),
        topic(AskHint, &[setup.hints.then_some(AskHintText)]),
        topic(AskRealDie, &[Some(if has_real_die { AskRealDieOn } else { AskRealDieText })]),
        topic(AskFaster, &[Some(if has_real_die { AskFasterReal } else { AskFasterText })]),
        topic(AskChild, &[Some(AskChildText)]),
        topic(AskLeave, &[Some(AskLeaveText)]),
        topic(AskAlone, &[Some(AskAloneText)]),
        topic(AskLeaderboard, &[Some(AskLeaderboardText)]),
        topic(AskOffline, &[Some(AskOfflineText)]),
        topic(HowOrigin, &[Some(HowOriginText)]),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::family::Draft;
    use crate::text::Language;

    fn help(rules: Rules) -> String {
        help_at(&Setup { rules, ..Draft::default().to_setup() })
    }

    fn help_at(setup: &Setup) -> String {
        let rules = setup.rules;
        let topics = [lessons(rules), tips(rules), questions(setup)].into_iter().flatten();
        let lines = topics.flat_map(|topic| topic.lines);
        lines.map(|line| Language::ENGLISH.under(rules.plainly(), line) + " ").collect()
    }

    #[test]
    fn every_value_of_every_rule_changes_the_help() {
        let two_dice: Rules = "dice=two".parse().unwrap();
        for &rule in HouseRule::ALL {
            let values = rule.values().iter();
            let mut texts = Vec::from_iter(values.flat_map(|it| two_dice.with(rule, it)).map(help));
            texts.sort();
            texts.dedup();
            assert_eq!(texts.len(), rule.values().len(), "{rule:?}");
        }
    }

    #[test]
    fn the_answers_fit_the_table() {
        let usual = Draft::default().to_setup();
        let plain =
            help_at(&Setup { real_die: true, take_backs: false, hints: false, ..usual.clone() });
        for words in ["Roll for me", "arrow at the top", "Expert bot would", "Switch on Real die"] {
            assert!(help_at(&usual).contains(words) && !plain.contains(words), "{words}");
        }
    }

    #[test]
    fn the_help_does_not_speak_of_what_the_game_lacks() {
        for (rules, absent) in [
            ("safe=none blockades=off-stars", &["star.", "stars", "star "][..]),
            ("safe=all blockades=off-stars", &["star.", "stars", "star ", "pair", "A capture"]),
            (
                "safe=all home=after-capture capture=compulsory capturer=goal",
                &["gate", "you capture", "flies"],
            ),
            ("dice=two", &["A move with a 6", "A third 6", "A 6 with", "one die"]),
            ("dice=gathered dead-six=rolls-again", &["A move with a 6", "in a row", "no move"]),
            ("finish=bounce", &["exact"]),
            ("teams=on", &["The first"]),
        ] {
            let text = help(rules.parse().unwrap());
            assert_eq!(absent.iter().find(|words| text.contains(**words)), None, "{rules}");
        }
    }
}
