//! A short list of lessons, each one screen with its board. All is told by the rules in force.

mod topics;

use dioxus::prelude::*;
use topics::Topic;

use crate::family::Preset;
use crate::game::Setup;
use crate::platform::Page;
use crate::rules::Rules;
use crate::ui::board::route_map;
use crate::ui::lesson::{Example, RuleRow};
use crate::ui::parts::{Icon, IconButton, Modal, Picture, Segments, icon, language, picture, t};

#[component]
pub fn HelpDialog(setup: Setup) -> Element {
    let (mut page, mut open) = (use_signal(|| 0_usize), use_signal(|| None));
    let (rules, lessons) = (setup.rules, topics::lessons(setup.rules));
    if let Some(index) = open() {
        let lesson: &Topic = &lessons[index];
        return rsx! {
            Modal { title: language().word(lesson.heading), class: "help",
                for heading in [lesson.heading.id()] {
                    section { key: "{heading}", "data-topic": heading, {words(lesson, rules)} {board(lesson, rules)} }
                }
                Steps { open, count: lessons.len() }
            }
        };
    }
    rsx! {
        Modal { title: t!(Help), class: "help",
            Segments { label: t!(HelpPages), options: vec![t!(HelpHow), t!(HelpTips), t!(HelpQuestions)], chosen: page(), on_choose: move |index| page.set(index) }
            match page() {
                0 => rsx! {
                    div { class: "lessons",
                        for (index, lesson) in lessons.iter().enumerate() {
                            button { class: "choice", "data-lesson": lesson.heading.id(), onclick: move |_| open.set(Some(index)),
                                {picture(lesson.rule.map_or(Picture::Game(Preset::Classic), |rule| RuleRow::of(rule, rules).picture))}
                                {language().word(lesson.heading)}
                            }
                        }
                    }
                },
                1 => rsx! {
                    for tip in topics::tips(rules) {
                        section { "data-topic": tip.heading.id(), h3 { {language().word(tip.heading)} } {words(&tip, rules)} }
                    }
                },
                _ => rsx! {
                    div {
                        for question in topics::questions(&setup) {
                            details { "data-topic": question.heading.id(), summary { {language().word(question.heading)} } {words(&question, rules)} }
                        }
                    }
                },
            }
        }
    }
}

fn words(topic: &Topic, rules: Rules) -> Element {
    let sentences = topic.lines.iter().map(|&line| language().under(rules.plainly(), line));
    rsx! { p { {Vec::from_iter(sentences).join(" ")} } }
}

fn board(lesson: &Topic, rules: Rules) -> Element {
    lesson.rule.map_or_else(|| route_map(rules), |rule| rsx! { Example { rule, rules } })
}

#[component]
fn Steps(open: Signal<Option<usize>>, count: usize) -> Element {
    let page: Page = use_context();
    use_effect(move || open().into_iter().for_each(|_| page.focus(&["dialog"])));
    let next = open().map(|index| index + 1).filter(|&next| next < count);
    rsx! {
        div { class: "lesson-steps",
            IconButton { picture: Icon::History, id: "lessons", label: t!(HelpLessons), on_press: move |()| open.set(None) }
            button { "data-testid": "next-lesson", onclick: move |_| open.set(next),
                if next.is_some() { {t!(Next)} {icon(Icon::Chevron)} } else { {t!(Done)} }
            }
        }
    }
}
