use dioxus::prelude::*;

use crate::rules::Rules;
use crate::table::{Phase, Table};
use crate::ui::parts::{Icon, IconButton, t};
use crate::ui::session::{Dialog, LiveTable, Session};

#[component]
pub fn Toolbar() -> Element {
    let session: Session = use_context();
    let table: LiveTable = use_context();
    let now = table.read();
    let (setup, is_over, is_paused) =
        (now.game().setup(), now.phase() == Phase::Over, now.is_paused());
    let (picture, id, label) = if is_paused {
        (Icon::Play, "unpause", t!(Unpause))
    } else {
        (Icon::Pause, "pause", t!(Pause))
    };
    rsx! {
        nav { class: "toolbar",
            // Once the game is over, the result has these two.
            if !is_over {
                IconButton { picture: Icon::New, id: "new-game", label: t!(NewGame), on_press: move |()| session.leave_for_new_game(table.read().game()) }
            }
            if setup.take_backs && !is_over {
                IconButton { picture: Icon::Undo, id: "take-back", label: t!(TakeBack), disabled: !now.game().can_take_back(), on_press: move |()| table.tell(Table::take_back) }
            }
            IconButton { picture, id, label, on_press: move |()| table.tell(|it| it.set_paused(!it.is_paused())) }
            IconButton { picture: Icon::History, id: "history", label: t!(History), on_press: move |()| session.open(Dialog::History) }
            if setup.rules != Rules::CLASSIC {
                IconButton { picture: Icon::Rules, id: "house-rules", label: t!(HouseRules), on_press: move |()| session.open(Dialog::Rules) }
            }
            IconButton { picture: Icon::Help, id: "help", label: t!(Help), on_press: move |()| session.open(Dialog::Help) }
            IconButton { picture: Icon::Settings, id: "settings", label: t!(Settings), on_press: move |()| session.open(Dialog::Settings) }
        }
    }
}
