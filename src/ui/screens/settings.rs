use dioxus::prelude::*;

use crate::family::{Setting, Theme};
use crate::session::Dialog;
use crate::table::Pace;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, Modal, Segments, Switch, icon, language, t};

#[component]
pub fn SettingsDialog(has_real_die: bool) -> Element {
    let session: LiveSession = use_context();
    let settings = session.settings.read();
    let switch = |label: String,
                  note: Option<String>,
                  is_on: bool,
                  setting: fn(bool) -> Setting| {
        rsx! { Switch { label, note, is_on, on_change: move |is_on| session.set(setting(is_on)) } }
    };
    rsx! {
        Modal { title: t!(Settings),
            button { class: "row", "data-testid": "languages", onclick: move |_| session.open(Dialog::Languages),
                {icon(Icon::Globe)}
                span { {t!(SettingLanguage)} }
                " "
                small { {language().folder().name} }

            }
            Segments {
                label: t!(SettingTable),
                options: Vec::from_iter([t!(ThemeAuto)].into_iter().chain(Theme::all().map(|theme| language().theme(theme)))),
                chosen: Theme::all().position(|theme| Some(theme) == settings.table).map_or(0, |index| index + 1),
                on_choose: move |index: usize| session.set(Setting::Theme(index.checked_sub(1).and_then(|index| Theme::all().nth(index)))),
            }
            Segments {
                label: t!(SettingPace),
                options: Pace::ALL.map(|pace| language().pace(pace)).to_vec(),
                chosen: settings.pace as usize,
                on_choose: move |index: usize| session.set(Setting::Pace(Pace::ALL[index])),
            }
            {switch(t!(SettingSound), None, settings.sound, Setting::Sound)}
            if (session.can_vibrate)() {
                {switch(t!(SettingVibration), None, settings.vibration, Setting::Vibration)}
            }
            {switch(t!(SettingForced), Some(t!(SettingForcedNote)), settings.plays_forced_moves, Setting::PlaysForcedMoves)}
            if !has_real_die {
                {switch(t!(SettingRoll), Some(t!(SettingRollNote)), settings.rolls_itself, Setting::RollsItself)}
            }
            {switch(t!(SettingTabletop), Some(t!(SettingTabletopNote)), settings.tabletop, Setting::Tabletop)}
        }
    }
}
