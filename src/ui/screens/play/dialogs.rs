//! The dialogs that are about the game on the table. Play waits behind each.

use dioxus::prelude::*;

use crate::family::Setting;
use crate::rules::Rules;
use crate::session::{Command, Dialog, Question};
use crate::table::Pace;
use crate::ui::dice_page::dice_page;
use crate::ui::lesson::{Helped, helping_hands, rule_name, rule_note};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Icon, Modal, Segments, Switch, icon, language, menu_entry, t};

#[component]
pub fn RulesDialog(rules: Rules, helped: Helped) -> Element {
    rsx! {
        Modal { title: rules_title(rules),
            {helping_hands(&helped, rules)}
            for rule in rules.changes() {
                section {
                    h3 { {rule_name(rule)} }
                    p { {rule_note(rules, rule)} }
                }
            }
        }
    }
}

/// In a classic game, only a helping hand changes the rules.
fn rules_title(rules: Rules) -> String {
    if rules == Rules::CLASSIC { t!(HelpingHand) } else { t!(HouseRules) }
}

#[component]
pub fn DiceDialog() -> Element {
    let table: LiveTable = use_context();
    rsx! { Modal { title: t!(Dice), {dice_page(table.read().game(), rsx! {})} } }
}

#[component]
pub fn PauseDialog(rules: Rules) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    use_hook(|| session.ask_for_voices());
    let (settings, has_voice) = (session.settings.read(), session.has_voice());
    let opens = |picture, id, label, dialog: Dialog| {
        menu_entry(picture, id, label, move || session.open(dialog.clone()))
    };
    rsx! {
        Modal { title: t!(Paused), class: "small menu",
            button { class: "primary", "data-testid": "unpause", onclick: move |_| session.send(Command::Back), {icon(Icon::Play)} {t!(Unpause)} }
            Segments {
                label: t!(SettingPace),
                options: Pace::ALL.map(|pace| language().pace(pace)).to_vec(),
                chosen: settings.pace as usize,
                on_choose: move |index: usize| session.set(Setting::Pace(Pace::ALL[index])),
            }
            div { class: "audible",
                Switch { label: t!(SettingSound), note: None, is_on: settings.sound, on_change: move |is_on| session.set(Setting::Sound(is_on)) }
                Switch {
                    label: t!(SettingVoice),
                    note: (!has_voice).then(|| t!(VoiceMissing)),
                    is_on: settings.voice && has_voice,
                    on_change: move |is_on| session.set(Setting::Voice(is_on && has_voice)),
                    "data-testid": "voice",
                    "data-wakes-voice": "",
                    aria_disabled: !has_voice,
                }
            }
            if !table.read().game().setup().real_die {
                Switch { label: t!(SettingRoll), note: None, is_on: settings.rolls_itself, on_change: move |is_on| session.set(Setting::RollsItself(is_on)) }
            }
            {opens(Icon::People, "players", t!(Players), Dialog::Players)}
            if table.read().can_finish() {
                {opens(Icon::Forward, "finish", t!(FinishForUs), Dialog::Ask(Question::Finish))}
            }
            {opens(Icon::History, "history", t!(History), Dialog::History)}
            if rules != Rules::CLASSIC || !table.read().game().position().helped().is_empty() {
                {opens(Icon::Rules, "house-rules", rules_title(rules), Dialog::RulesInForce)}
            }
            {opens(Icon::Die, "dice", t!(DiceFair), Dialog::Dice)}
            {opens(Icon::Help, "help", t!(Help), Dialog::Help)}
            {opens(Icon::Settings, "settings", t!(Settings), Dialog::Settings)}
            {menu_entry(Icon::House, "new-game", t!(LeaveForNow), move || session.send(Command::Home))}
        }
    }
}
