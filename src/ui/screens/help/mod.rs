//! A short list of lessons, each one screen with its board. All is told by the rules in force.

mod topics;

use dioxus::prelude::*;
use topics::Topic;

use crate::family::Preset;
use crate::game::Setup;

use crate::rules::Rules;
use crate::session::{Command, Dialog};
use crate::ui::board::route_map;
use crate::ui::lesson::{Example, Helped, RuleRow, helping_hands};
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, IconButton, Modal, Picture, Segments, icon, language, picture, t};

#[component]
pub fn LessonDialog(rules: Rules, helped: Helped, index: usize) -> Element {
    let (session, lessons) = (use_context::<LiveSession>(), topics::lessons(rules));
    use_effect(use_reactive!(|index| {
        _ = index;
        session.page.focus(&["dialog"]);
    }));
    let Some(lesson) = lessons.get(index) else { return rsx! {} };
    let is_last = index + 1 == lessons.len();
    let next = move |_| {
        session.send(if is_last { Command::Back } else { Command::Open(Dialog::Lesson(index + 1)) })
    };
    rsx! {
        Modal { title: language().word(lesson.heading), class: "help lesson",
            foot: rsx! {
                // Dioxus starts a component afresh for a new key only inside a list.
                for heading in [lesson.heading.id()] {
                    div { key: "{heading}", class: "lesson-board", {board(lesson, rules)} }
                }
                div { class: "lesson-steps",
                    IconButton { picture: Icon::History, id: "lessons", label: t!(HelpLessons), on_press: move |()| session.send(Command::Back) }
                    button { "data-testid": "next-lesson", onclick: next,
                        if is_last { {t!(Done)} } else { {t!(Next)} {icon(Icon::Chevron)} }
                    }
                }
            },
            section { id: "dialog-text", "data-topic": lesson.heading.id(), {words(lesson, rules, &helped)} }
        }
    }
}

#[component]
pub fn HelpDialog(setup: Setup, helped: Helped) -> Element {
    let (session, mut page) = (use_context::<LiveSession>(), use_signal(|| 0_usize));
    let (rules, lessons) = (setup.rules, topics::lessons(setup.rules));
    rsx! {
        Modal { title: t!(Help), class: "help",
            Segments { label: t!(HelpPages), options: vec![t!(HelpHow), t!(HelpTips), t!(HelpQuestions)], chosen: page(), on_choose: move |index| page.set(index) }
            match page() {
                0 => rsx! {
                    div { class: "lessons",
                        for (index, lesson) in lessons.iter().enumerate() {
                            button { class: "choice", "data-lesson": lesson.heading.id(), onclick: move |_| session.open(Dialog::Lesson(index)),
                                {picture(lesson.rule.map_or(Picture::Game(Preset::Classic), |rule| RuleRow::of(rule, rules).picture))}
                                {language().word(lesson.heading)}
                            }
                        }
                    }
                },
                1 => rsx! {
                    for tip in topics::tips(rules) {
                        section { "data-topic": tip.heading.id(), h3 { {language().word(tip.heading)} } {words(&tip, rules, &helped)} }
                    }
                },
                _ => rsx! {
                    div {
                        for question in topics::questions(&setup) {
                            details { "data-topic": question.heading.id(), summary { {language().word(question.heading)} } {words(&question, rules, &helped)} }
                        }
                    }
                },
            }
        }
    }
}

fn words(topic: &Topic, rules: Rules, helped: &Helped) -> Element {
    let sentences = topic.lines.iter().map(|&line| language().under(rules.plainly(), line));
    rsx! {
        p { {Vec::from_iter(sentences).join(" ")} }
        {topic.is_eased_by_help().then(|| helping_hands(helped, rules))}
    }
}

fn board(lesson: &Topic, rules: Rules) -> Element {
    lesson.rule.map_or_else(|| route_map(rules), |rule| rsx! { Example { rule, rules } })
}
