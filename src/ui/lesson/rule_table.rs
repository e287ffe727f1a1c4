//! All that the screens need to know of a house rule. A rule without a row does not compile.

use super::staging::Stage;
use crate::family::Preset;
use crate::rules::{DiceRule, Enter, Finish, HouseRule, Rules, Safe};
use crate::table::Effect;
use crate::text::Msg;
use crate::ui::parts::{Picture, language, t};

pub struct RuleRow {
    pub name: Msg,
    /// One line on what its present value means.
    pub note: Msg,
    pub control: Control,
    pub picture: Picture,
    /// The heading that it stands under in Make our own.
    pub group: Msg,
    /// The help's lesson that tells it. `None` gives it one of its own, when it is in force.
    pub lesson: Option<Msg>,
    /// A position that shows it.
    pub stage: Stage,
}

#[derive(Clone, Copy)]
pub enum Control {
    /// A switch. The text is the rule's value when it is on.
    Switch(&'static str),
    /// A row of choices. The message has a label for each value.
    Choices(Msg),
    Numbers,
}

const BLUE_PAIR: &str = "x,x,16,16";
const BLUE_AHEAD: &str = "x,x,x,19";

impl RuleRow {
    /// A piece on the start square of a stage is there to use a second die.
    pub fn of(rule: HouseRule, rules: Rules) -> Self {
        use Control::{Choices, Numbers, Switch};
        use Msg::*;
        match rule {
            HouseRule::Enter => Self {
                name: RuleEnter,
                note: RuleEnterNote,
                control: Choices(RuleEnterValue),
                picture: Picture::Move(Effect::Out),
                group: RulesStarting,
                lesson: Some(HowSetup),
                stage: Stage::new(TryOut, "x,x,x,x", ["62", "11", "33"][rules.enter as usize]),
            },
            HouseRule::Tries => Self {
                name: RuleTries,
                note: RuleTriesNote,
                control: Switch("three"),
                picture: Picture::Tries,
                group: RulesStarting,
                lesson: None,
                stage: Stage {
                    // Where any roll comes out, only a blockade makes a try fail.
                    blue: if rules.enter == Enter::Any { "x,x,13,13" } else { "x,x,x,x" },
                    ..Stage::new(
                        TryOut,
                        "x,x,x,x",
                        if rules.dice == DiceRule::Two { "231462" } else { "2362" },
                    )
                },
            },
            HouseRule::HeadStart => Self {
                name: RuleHeadStart,
                note: RuleHeadStartNote,
                control: Numbers,
                picture: Picture::Move(Effect::Walk),
                group: RulesStarting,
                lesson: None,
                stage: Stage::opening(),
            },
            HouseRule::Arrived => Self {
                name: RuleArrived,
                note: RuleArrivedNote,
                control: Numbers,
                picture: Picture::Move(Effect::HomeColumn),
                group: RulesStarting,
                lesson: None,
                stage: Stage::opening(),
            },
            HouseRule::Teams => Self {
                name: RuleTeams,
                note: RuleTeamsNote,
                control: Switch("on"),
                picture: Picture::Game(Preset::Teams),
                group: RulesStarting,
                lesson: None,
                stage: Stage {
                    yellow: "x,x,x,32",
                    ..Stage::new(TryYellow, "x,x,0,2", "44").about("2")
                },
            },
            HouseRule::Dice => Self {
                name: RuleDice,
                note: RuleDiceNote,
                control: Choices(RuleDiceValue),
                picture: Picture::Dice,
                group: RulesRolling,
                lesson: Some(HowTurn),
                stage: Stage::new(
                    TryMove,
                    "x,x,2,6",
                    if rules.dice == DiceRule::Gathered { "62" } else { "32" },
                ),
            },
            // The notes of these two depend on the dice as well, and a message has one selector at
            // most.
            HouseRule::ThirdSix => Self {
                name: RuleThirdSix,
                note: if rules.voids_third_six { RuleThirdSixVoid } else { RuleThirdSixCounts },
                control: Choices(RuleThirdSixValue),
                picture: Picture::Sixes,
                group: RulesRolling,
                lesson: Some(HowSixes),
                stage: match rules.dice {
                    DiceRule::Gathered => {
                        Stage { throws: 2, ..Stage::new(TrySixes, "x,x,x,x", "6661") }
                    }
                    _ => Stage { throws: 3, ..Stage::new(TrySixes, "x,x,x,x", "666666") },
                },
            },
            HouseRule::DeadSix => Self {
                name: RuleDeadSix,
                note: if rules.dead_six_rolls_again { RuleDeadSixRolls } else { RuleDeadSixPasses },
                control: Choices(RuleDeadSixValue),
                picture: Picture::DeadSix,
                group: RulesRolling,
                lesson: Some(HowSixes),
                stage: match rules.finish {
                    Finish::Exact => {
                        Stage { throws: 2, ..Stage::near_goal(TrySixes, "51,52,53,54", "666666") }
                    }
                    _ => Stage {
                        blue: BLUE_PAIR,
                        throws: 2,
                        ..Stage::new(TrySixes, "1,1,2,2", "666666")
                    },
                },
            },
            HouseRule::Safe => Self {
                name: RuleSafe,
                note: RuleSafeNote,
                control: Choices(RuleSafeValue),
                picture: Picture::Move(Effect::Safe),
                group: RulesCapturing,
                lesson: Some(RuleSafe),
                stage: match rules.safe {
                    Safe::Starts => Stage {
                        blue: "x,x,x,26",
                        ..Stage::new(TryBlue, "x,x,0,10", "33").about("10")
                    },
                    _ => Stage {
                        blue: "x,x,x,21",
                        ..Stage::new(TryBlue, "x,x,0,5", "33").about("5")
                    },
                },
            },
            HouseRule::Blockades => Self {
                name: RuleBlockades,
                note: RuleBlockadesNote,
                control: Choices(RuleBlockadesValue),
                picture: Picture::Move(Effect::Blockade),
                group: RulesCapturing,
                lesson: Some(RuleBlockades),
                stage: Stage { blue: BLUE_PAIR, ..Stage::new(TryPair, "x,1,5,9", "44").about("1") },
            },
            HouseRule::Capture => Self {
                name: RuleCapture,
                note: RuleCaptureNote,
                control: Switch("compulsory"),
                picture: Picture::Move(Effect::Capture),
                group: RulesCapturing,
                lesson: None,
                stage: Stage {
                    blue: BLUE_AHEAD,
                    ..Stage::new(TryFront, "x,x,2,9", "44").about("9")
                },
            },
            HouseRule::CaptureRoll => Self {
                name: RuleCaptureRoll,
                note: RuleCaptureRollNote,
                control: Switch("on"),
                picture: Picture::RollAgain,
                group: RulesCapturing,
                lesson: Some(HowCapture),
                stage: Stage {
                    blue: BLUE_AHEAD,
                    throws: 2,
                    ..Stage::new(TryBlue, "x,x,0,2", "4411").about("2")
                },
            },
            HouseRule::Capturer => Self {
                name: RuleCapturer,
                note: RuleCapturerNote,
                control: Choices(RuleCapturerValue),
                picture: Picture::Flight,
                group: RulesCapturing,
                lesson: None,
                // Only a lone piece has to move on past its victim.
                stage: match (rules.capturer, rules.dice) {
                    (crate::rules::Capturer::GoalCounted, DiceRule::Two) => {
                        Stage { blue: BLUE_AHEAD, ..Stage::new(TryBlue, "x,x,x,2", "44") }
                    }
                    _ => Stage {
                        blue: BLUE_AHEAD,
                        ..Stage::new(TryBlue, "x,x,0,2", "44").about("2")
                    },
                },
            },
            HouseRule::Home => Self {
                name: RuleHome,
                note: RuleHomeNote,
                control: Switch("after-capture"),
                picture: Picture::Gate,
                group: RulesFinishing,
                lesson: None,
                stage: Stage::new(TryGoal, "x,x,x,49", "33"),
            },
            HouseRule::Finish => Self {
                name: RuleFinish,
                note: RuleFinishNote,
                control: Choices(RuleFinishValue),
                picture: Picture::Move(Effect::Goal),
                group: RulesFinishing,
                lesson: Some(HowColumn),
                stage: Stage::near_goal(TryFront, "x,x,50,54", "33").about("54"),
            },
            HouseRule::GoalRoll => Self {
                name: RuleGoalRoll,
                note: RuleGoalRollNote,
                control: Switch("on"),
                picture: Picture::RollAgain,
                group: RulesFinishing,
                lesson: Some(HowColumn),
                stage: Stage {
                    throws: 2,
                    ..Stage::near_goal(TryGoal, "x,x,0,53", "3311").about("53")
                },
            },
            HouseRule::ToWin => Self {
                name: RuleToWin,
                note: RuleToWinNote,
                control: Numbers,
                picture: Picture::Crown,
                group: RulesFinishing,
                lesson: Some(HowWinning),
                stage: Stage {
                    yellow: if rules.has_teams() { "56,56,56,56" } else { "x,x,x,x" },
                    ..Stage::near_goal(
                        TryGoal,
                        ["x,x,x,53", "x,x,53,56", "x,53,56,56", "53,56,56,56"]
                            [rules.pieces_to_win() - 1],
                        "33",
                    )
                    .about("53")
                },
            },
        }
    }
}

pub fn rule_name(rule: HouseRule) -> String {
    language().word(RuleRow::of(rule, Rules::CLASSIC).name)
}

/// One line on what `rule` means among `rules`.
pub fn rule_note(rules: Rules, rule: HouseRule) -> String {
    match RuleRow::of(rule, rules) {
        row if rules.depends_on(rule) => {
            let note = language().under(rules.plainly(), row.note);
            if rules.plainly().value(rule) == rules.value(rule) {
                note
            } else {
                t!(RuleLimited, note = note)
            }
        }
        _ if !rules.has_captures() && Rules { safe: Safe::Stars, ..rules }.depends_on(rule) => {
            t!(RuleNoCaptures)
        }
        _ => t!(RuleNoEffect),
    }
}
