use dioxus::prelude::*;

use crate::session::Dialog;
use crate::table::{Phase, Table};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Icon, IconButton, avatar_in, language, length_class, t};

/// The menu, the latest news, and Take back.
#[component]
pub fn Bar() -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let now = table.read();
    let (game, news) = (now.game(), now.news());
    let text = Vec::from_iter(news.iter().map(|&line| language().short_line(game, line))).join(" ");
    let subject = news.last().and_then(|line| line.colour());
    rsx! {
        nav { class: "bar",
            IconButton { picture: Icon::Menu, id: "menu", label: t!(Menu), shortcut: "M", on_press: move |()| session.open(Dialog::Pause) }
            p { class: "news {length_class(&text)}", "data-testid": "news",
                {subject.map(|colour| avatar_in(game, colour, now.scene().log.mood(colour)))}
                span { "{text}" }
            }
            // Once the game is over, the result has it.
            if game.setup().take_backs && now.phase() != Phase::Over {
                IconButton { picture: Icon::Undo, id: "take-back", label: t!(TakeBack), disabled: !game.can_take_back(), on_press: move |()| table.tell(Table::take_back) }
            }
        }
    }
}
