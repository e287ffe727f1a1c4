use dioxus::prelude::*;

use crate::game::Action;
use crate::rules::Rules;
use crate::table::Table;
use crate::ui::parts::{Icon, IconButton};
use crate::ui::session::{App, Dialog};

#[component]
pub fn Toolbar(is_over: bool) -> Element {
    let app: App = use_context();
    let mut table: Table = use_context();
    let setup = use_hook(|| table.game.peek().setup().clone());
    let can_take_back = use_memo(move || table.game.read().can_take_back());
    let (pause_icon, pause_id) =
        if (table.is_paused)() { (Icon::Play, "unpause") } else { (Icon::Pause, "pause") };
    rsx! {
        nav { class: "toolbar",
            // Once the game is over, the result has these two.
            if !is_over {
                IconButton { picture: Icon::New, id: "new-game", on_press: move |()| app.open(Dialog::ConfirmNewGame) }
            }
            if setup.take_backs && !is_over {
                IconButton { picture: Icon::Undo, id: "take-back", disabled: !can_take_back(), on_press: move |()| table.interrupt(Action::TakeBack) }
            }
            IconButton { picture: pause_icon, id: pause_id, on_press: move |()| table.is_paused.toggle() }
            IconButton { picture: Icon::History, id: "history", on_press: move |()| app.open(Dialog::History) }
            if setup.rules != Rules::CLASSIC {
                IconButton { picture: Icon::Rules, id: "house-rules", on_press: move |()| app.open(Dialog::Rules) }
            }
            IconButton { picture: Icon::Help, id: "help", on_press: move |()| app.open(Dialog::Help) }
            IconButton { picture: Icon::Settings, id: "settings", on_press: move |()| app.open(Dialog::Settings) }
        }
    }
}
