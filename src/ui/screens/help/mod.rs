//! How to play, tips and questions, all told by the rules in force.

mod topics;

use dioxus::prelude::*;

use crate::rules::Rules;
use crate::text::Msg;
use crate::ui::board::route_map;
use crate::ui::lesson::Example;
use crate::ui::parts::{Modal, Segments, language, t};

#[component]
pub fn HelpDialog(rules: Rules) -> Element {
    let mut page = use_signal(|| 0_usize);
    let topics = [topics::how_to_play, topics::tips, topics::questions][page()](rules);
    rsx! {
        Modal { title: t!(Help), class: "help",
            Segments { label: t!(HelpPages), options: vec![t!(HelpHow), t!(HelpTips), t!(HelpQuestions)], chosen: page(), on_choose: move |index| page.set(index) }
            for topic in topics.into_iter().filter(|topic| !topic.lines.is_empty()) {
                section { "data-topic": topic.heading.id(),
                    h3 { {language().word(topic.heading)} }
                    p {
                        for line in topic.lines {
                            {language().under(rules.plainly(), line) + " "}
                        }
                    }
                    if topic.heading == Msg::HowAim {
                        {route_map(rules)}
                    }
                    if let Some(rule) = topic.lesson {
                        Example { rule, rules }
                    }
                }
            }
        }
    }
}
