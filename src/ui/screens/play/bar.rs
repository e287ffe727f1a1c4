use dioxus::prelude::*;

use super::offers::Offers;
use super::sides::Facing;
use crate::session::Dialog;
use crate::table::{Input, Line, Phase};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Icon, IconButton, language, length_class, t};

/// The menu, the news, and Take back. Whoever sits at the far edge has a menu of their own.
#[component]
pub fn Bar(is_two_sided: bool) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let facing: Facing = use_context();
    let can_take_back = use_memo(move || {
        let now = table.read();
        // Once the game is over, the result has it.
        let is_shown = now.game().setup().take_backs && now.phase() != Phase::Over;
        is_shown.then(|| now.game().can_take_back())
    });
    rsx! {
        nav { class: "bar",
            IconButton { picture: Icon::Menu, id: "menu", label: t!(Menu), shortcut: "M", on_press: move |()| facing.open(session, Dialog::Pause, false) }
            News {}
            span { class: "bar-end",
                if let Some(can) = can_take_back() {
                    IconButton { picture: Icon::Undo, id: "take-back", label: t!(TakeBack), disabled: !can, on_press: move |()| table.tell(Input::TakeBack) }
                }
                if is_two_sided {
                    IconButton { picture: Icon::Menu, id: "far-menu", label: t!(Menu), on_press: move |()| facing.open(session, Dialog::Pause, true) }
                }
            }
            Offers {}
        }
    }
}

#[component]
fn News() -> Element {
    let table: LiveTable = use_context();
    let news = use_memo(move || {
        let now = table.read();
        let face = |colour| (colour, now.scene().log.mood(colour));
        Vec::from_iter(now.news().into_iter().map(|line| (line, line.colour().map(face))))
    });
    // The log reads out all other news.
    let is_advice = matches!(news.read()[..], [(Line::NextBest(_), _)]);
    let say = |line| table.with_game(|game| language().news(game.lineup(), line));
    let rows = Vec::from_iter(news().into_iter().map(|(line, face)| (say(line), face)));
    let all: String = rows.iter().map(|(text, _)| text.as_str()).collect();
    rsx! {
        div { class: "news {length_class(&all)} of-{rows.len()}", "data-testid": "news", aria_live: if is_advice { "polite" } else { "off" },
            for (text, face) in rows.clone() {
                p { {face.map(|(colour, mood)| table.face(colour, mood))} span { "{text} " } }
            }
        }
    }
}
