//! The menu, the news and Take back.

use dioxus::prelude::*;

use super::facing::Facing;
use super::messages::{Messages, is_message_long};
use crate::session::Dialog;
use crate::table::{Input, Phase};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Icon, IconButton, t};

/// On a tabletop each person has a menu at their seat instead.
#[component]
pub fn Bar(has_menu: bool) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let facing: Facing = use_context();
    let can_take_back = use_memo(move || {
        let now = table.read();
        // Once the game is over, Take back is on the result instead.
        let is_shown = now.game().setup().take_backs && now.phase() != Phase::Over;
        is_shown.then(|| now.game().can_take_back())
    });
    let is_long = use_memo(move || is_message_long(table));
    rsx! {
        nav { class: "bar", class: if has_menu && is_long() { "long" },
            if has_menu {
                IconButton { picture: Icon::Menu, id: "menu", label: t!(Menu), shortcut: "M", on_press: move |()| facing.open(session, Dialog::Pause, false) }
            }
            div { class: "messages", Messages {} }
            if let Some(can) = can_take_back() {
                IconButton { picture: Icon::Undo, id: "take-back", label: t!(TakeBack), disabled: !can, on_press: move |()| table.tell(Input::TakeBack) }
            }
        }
    }
}
