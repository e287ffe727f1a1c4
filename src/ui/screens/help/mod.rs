//! How to play, tips and questions, all told by the rules in force.

mod example;
mod lesson;

use dioxus::prelude::*;
use example::Example;
use lesson::Lesson;

use crate::rules::Rules;
use crate::text::Msg;
use crate::ui::board::route_map;
use crate::ui::parts::{Modal, Segments, language, t};

/// A heading and its text.
type Topic = [Msg; 2];

const TIPS: &[Topic] = &[
    [Msg::TipChoice, Msg::TipChoiceText],
    [Msg::TipCapture, Msg::TipCaptureText],
    [Msg::TipShelter, Msg::TipShelterText],
    [Msg::TipSpare, Msg::TipSpareText],
];

const QUESTIONS: &[Topic] = &[
    [Msg::AskYard, Msg::AskYardText],
    [Msg::AskSixes, Msg::AskSixesText],
    [Msg::AskExact, Msg::AskExactText],
    [Msg::AskTakeBack, Msg::AskTakeBackText],
    [Msg::AskHint, Msg::AskHintText],
    [Msg::AskRealDie, Msg::AskRealDieText],
    [Msg::AskFaster, Msg::AskFasterText],
    [Msg::AskAlone, Msg::AskAloneText],
    [Msg::AskLeaderboard, Msg::AskLeaderboardText],
    [Msg::AskOffline, Msg::AskOfflineText],
];

#[component]
pub fn HelpDialog(rules: Rules) -> Element {
    let mut page = use_signal(|| 0);
    let section = |[heading, text]: Topic, example: Element| {
        rsx! {
            section { "data-topic": heading.id(),
                h3 { {language().word(heading)} }
                p { {language().under(rules, text)} }
                {example}
            }
        }
    };
    rsx! {
        Modal { title: t!(Help), class: "help",
            Segments { label: t!(HelpPages), options: vec![t!(HelpHow), t!(HelpTips), t!(HelpQuestions)], chosen: page(), on_choose: move |index| page.set(index) }
            if page() == 0 {
                {section([Msg::HowAim, Msg::HowAimText], route_map(rules))}
                {section([Msg::HowBoard, Msg::HowBoardText], rsx! {})}
                for lesson in Lesson::ALL {
                    {section(lesson.texts().0, rsx! { Example { lesson, rules } })}
                }
                {section([Msg::HowOrigin, Msg::HowOriginText], rsx! {})}
            } else {
                for &topic in if page() == 1 { TIPS } else { QUESTIONS } {
                    {section(topic, rsx! {})}
                }
            }
        }
    }
}
