//! How to play, tips and questions, all told by the rules in force.

mod example;
mod lesson;

use dioxus::prelude::*;
use example::Example;
use lesson::Lesson;

use crate::rules::Rules;
use crate::text::{t, t_under};
use crate::ui::board::route_map;
use crate::ui::parts::{Modal, Segments};

const PAGES: [&str; 3] = ["help-how", "help-tips", "help-questions"];
const TIPS: [&str; 4] = ["tip-choice", "tip-capture", "tip-shelter", "tip-spare"];
const QUESTIONS: [&str; 6] =
    ["ask-yard", "ask-sixes", "ask-exact", "ask-alone", "ask-leaderboard", "ask-offline"];

#[component]
pub fn HelpDialog(rules: Rules) -> Element {
    let mut page = use_signal(|| 0);
    let topic = |id: &str, example: Element| {
        rsx! {
            section { "data-topic": id,
                h3 { {t(id)} }
                p { {t_under(rules, &format!("{id}-text"), &[])} }
                {example}
            }
        }
    };
    rsx! {
        Modal { title: t("help"), class: "help",
            Segments { label: t("help-pages"), options: PAGES.map(t).to_vec(), chosen: page(), on_choose: move |index| page.set(index) }
            if page() == 0 {
                {topic("how-aim", route_map())}
                {topic("how-board", rsx! {})}
                for lesson in Lesson::ALL {
                    {topic(lesson.id(), rsx! { Example { lesson, rules } })}
                }
                {topic("how-origin", rsx! {})}
            } else {
                for id in if page() == 1 { &TIPS[..] } else { &QUESTIONS[..] } {
                    {topic(id, rsx! {})}
                }
            }
        }
    }
}
