//! What the help says under a set of rules. A line that would be false or idle is left out.

use crate::rules::{DiceRule, HouseRule, Rules};
use crate::text::Msg;

pub struct Topic {
    pub heading: Msg,
    /// Whole sentences.
    pub lines: Vec<Msg>,
    /// The rule to try on a board.
    pub lesson: Option<HouseRule>,
}

/// A topic with no lines is not shown.
fn topic(heading: Msg, lines: &[Option<Msg>], lesson: Option<HouseRule>) -> Topic {
    Topic { heading, lines: lines.iter().flatten().copied().collect(), lesson }
}

fn plain(heading: Msg, text: Msg) -> Topic {
    topic(heading, &[Some(text)], None)
}

fn note(rules: Rules, rule: HouseRule) -> Option<Msg> {
    rules.depends_on(rule).then(|| Msg::of_rule(rules, rule)[1])
}

/// A rule that classic play lacks is told only when it is in force.
fn if_set(rules: Rules, rule: HouseRule, more: [Option<Msg>; 2]) -> Topic {
    let lines = [note(rules, rule), more[0], more[1]];
    let is_set = rules.depends_on(rule) && rules.value(rule) != rule.values()[0];
    topic(Msg::of_rule(rules, rule)[0], if is_set { &lines } else { &[] }, Some(rule))
}

pub fn how_to_play(rules: Rules) -> Vec<Topic> {
    use HouseRule::*;
    let note = |rule| note(rules, rule);
    let (has_captures, has_teams) = (rules.has_captures(), rules.has_teams());
    let sixes = match rules.dice {
        DiceRule::One => Some(Msg::HowSixText),
        DiceRule::Gathered => None,
        DiceRule::Two => Some(Msg::HowDoubleSixText),
    };
    let one_extra = note(CaptureRoll).and(rules.capture_earns_roll.then_some(Msg::HowOneExtra));
    let capture = [has_captures.then_some(Msg::HowCaptureText), note(CaptureRoll), one_extra];
    let pairs = [Some(Msg::HowPairText), note(Blockades)];
    let pairs_matter = has_captures || rules.has_blockades();
    let winning = if has_teams { Msg::HowWinningTeams } else { Msg::HowWinningText };
    let spare = (has_teams && rules.pieces_to_win() < 4).then_some(Msg::HowSparePieces);
    vec![
        plain(Msg::HowAim, Msg::HowAimText),
        plain(Msg::HowBoard, Msg::HowBoardText),
        topic(
            Msg::HowSetup,
            &[Some(Msg::HowSetupText), note(HeadStart), note(Enter)],
            Some(if rules.head_start > 0 { HeadStart } else { Enter }),
        ),
        if_set(rules, Tries, [None; 2]),
        topic(Msg::HowTurn, &[note(Dice), Some(Msg::HowTurnText)], Some(Dice)),
        topic(Msg::HowSixes, &[sixes, note(ThirdSix), note(DeadSix)], Some(ThirdSix)),
        topic(Msg::HowCapture, &capture, Some(CaptureRoll)),
        if_set(rules, Capture, [None; 2]),
        if_set(rules, Capturer, [None; 2]),
        topic(Msg::RuleSafe, &[note(Safe)], Some(Safe)),
        topic(Msg::RuleBlockades, if pairs_matter { &pairs } else { &[] }, Some(Blockades)),
        if_set(rules, Home, [Some(Msg::HowGateText), has_teams.then_some(Msg::HowGateTeams)]),
        topic(
            Msg::HowColumn,
            &[Some(Msg::HowColumnText), note(Finish), note(GoalRoll)],
            Some(Finish),
        ),
        if_set(rules, Teams, [Some(Msg::HowTeamsText), None]),
        topic(Msg::HowWinning, &[note(ToWin), Some(winning), spare], Some(ToWin)),
        plain(Msg::HowOrigin, Msg::HowOriginText),
    ]
}

pub fn tips(rules: Rules) -> Vec<Topic> {
    let of_captures = |heading, text| topic(heading, &[rules.has_captures().then_some(text)], None);
    vec![
        plain(Msg::TipChoice, Msg::TipChoiceText),
        of_captures(Msg::TipCapture, Msg::TipCaptureText),
        of_captures(Msg::TipShelter, Msg::TipShelterText),
        plain(Msg::TipSpare, Msg::TipSpareText),
    ]
}

pub fn questions(rules: Rules) -> Vec<Topic> {
    let note = |rule| note(rules, rule);
    let yard = [
        note(HouseRule::Enter),
        rules.blocks_starts().then_some(Msg::AskYardBlockade),
        note(HouseRule::Capture).filter(|_| rules.must_capture),
    ];
    vec![
        topic(Msg::AskYard, if yard[0].is_some() { &yard } else { &[] }, None),
        topic(Msg::AskSixes, &[note(HouseRule::ThirdSix)], None),
        topic(Msg::AskExact, &[note(HouseRule::Finish)], None),
        plain(Msg::AskTakeBack, Msg::AskTakeBackText),
        plain(Msg::AskHint, Msg::AskHintText),
        plain(Msg::AskRealDie, Msg::AskRealDieText),
        plain(Msg::AskFaster, Msg::AskFasterText),
        plain(Msg::AskAlone, Msg::AskAloneText),
        plain(Msg::AskLeaderboard, Msg::AskLeaderboardText),
        plain(Msg::AskOffline, Msg::AskOfflineText),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    fn help(rules: Rules) -> String {
        let topics = [how_to_play, tips, questions].into_iter().flat_map(|page| page(rules));
        let lines = topics.flat_map(|topic| topic.lines);
        lines.map(|line| Language::ENGLISH.under(rules.plainly(), line) + " ").collect()
    }

    #[test]
    fn every_value_of_every_rule_changes_the_help() {
        for &rule in HouseRule::ALL {
            let values = rule.values().iter();
            let mut texts =
                Vec::from_iter(values.flat_map(|it| Rules::CLASSIC.with(rule, it)).map(help));
            texts.sort();
            texts.dedup();
            assert_eq!(texts.len(), rule.values().len(), "{rule:?}");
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
