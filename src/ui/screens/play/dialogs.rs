//! The dialogs that are about the game on the table. Play waits behind each.

use dioxus::prelude::*;

use super::LogList;
use crate::rules::{Colour, Rules};
use crate::session::{Command, Dialog, Question};
use crate::table::{Input, Pace};
use crate::ui::dice_page::dice_page;
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Icon, Modal, SeatSheet, Segments, Switch, icon, language, menu_entry, t};

#[component]
pub fn RulesDialog(rules: Rules) -> Element {
    rsx! {
        Modal { title: t!(HouseRules),
            for rule in rules.changes() {
                section {
                    h3 { {language().rule_name(rule)} }
                    p { {language().rule_note(rules, rule)} }
                }
            }
        }
    }
}

#[component]
pub fn HistoryDialog() -> Element {
    rsx! { Modal { title: t!(History), LogList { is_live: false } } }
}

#[component]
pub fn DiceDialog() -> Element {
    let table: LiveTable = use_context();
    rsx! { Modal { title: t!(Dice), {dice_page(table.read().game(), rsx! {})} } }
}

#[component]
pub fn PauseDialog(rules: Rules) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let opens = |picture, id, label, dialog: Dialog| {
        menu_entry(picture, id, label, move || session.open(dialog.clone()))
    };
    rsx! {
        Modal { title: t!(Paused), class: "small menu",
            button { class: "primary", "data-testid": "unpause", onclick: move |_| session.send(Command::Back), {icon(Icon::Play)} {t!(Unpause)} }
            Segments {
                label: t!(SettingPace),
                options: Pace::ALL.map(|pace| language().pace(pace)).to_vec(),
                chosen: session.settings.read().pace as usize,
                on_choose: move |index: usize| session.change_settings(|it| it.pace = Pace::ALL[index]),
            }
            if !table.read().game().setup().real_die {
                Switch { label: t!(SettingRoll), note: None, is_on: session.settings.read().rolls_itself, on_change: move |is_on| session.change_settings(|it| it.rolls_itself = is_on) }
            }
            {opens(Icon::History, "history", t!(History), Dialog::History)}
            if rules != Rules::CLASSIC {
                {opens(Icon::Rules, "house-rules", t!(HouseRules), Dialog::RulesInForce)}
            }
            {opens(Icon::Die, "dice", t!(DiceFair), Dialog::Dice)}
            {opens(Icon::Help, "help", t!(Help), Dialog::Help)}
            {opens(Icon::Settings, "settings", t!(Settings), Dialog::Settings)}
            {menu_entry(Icon::New, "new-game", t!(NewGame), move || session.send(Command::Home))}
        }
    }
}

#[component]
pub fn SeatDialog(colour: Colour) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let now = table.read();
    let Some(seat) = now.edited_seat(colour).cloned() else { return rsx! {} };
    let others = Colour::ALL.into_iter().filter(|&other| other != colour);
    rsx! {
        SeatSheet {
            colour,
            seat,
            others: Vec::from_iter(others.filter_map(|it| Some((it, now.game().seat(it)?.clone())))),
            people: session.settings.read().people.clone(),
            on_change: move |seat| table.tell(Input::EditSeat(colour, seat)),
            on_forget: move |name| session.ask(Question::Forget(name)),
        }
    }
}
