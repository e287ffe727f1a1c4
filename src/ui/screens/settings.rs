use dioxus::prelude::*;

use crate::session::Dialog;
use crate::store::{Settings, Theme};
use crate::table::Pace;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, Modal, Segments, Switch, icon, language, t};

#[component]
pub fn SettingsDialog(has_real_die: bool) -> Element {
    let session: LiveSession = use_context();
    let switch = |label: String, note: Option<String>, flag: fn(&mut Settings) -> &mut bool| {
        let is_on = *flag(&mut session.settings.cloned());
        rsx! { Switch { label, note, is_on, on_change: move |is_on| session.change_settings(|it| *flag(it) = is_on) } }
    };
    rsx! {
        Modal { title: t!(Settings),
            button { class: "row", "data-testid": "languages", onclick: move |_| session.open(Dialog::Languages),
                {icon(Icon::Globe)}
                span { {t!(SettingLanguage)} }
                " "
                small { {language().folder().name} }
                {icon(Icon::Chevron)}
            }
            Segments {
                label: t!(SettingTable),
                options: Vec::from_iter([t!(ThemeAuto)].into_iter().chain(Theme::all().map(|it| language().theme(it)))),
                chosen: Theme::all().position(|it| Some(it) == session.settings.read().table).map_or(0, |it| it + 1),
                on_choose: move |index: usize| session.change_settings(|it| it.table = index.checked_sub(1).and_then(|it| Theme::all().nth(it))),
            }
            Segments {
                label: t!(SettingPace),
                options: Pace::ALL.map(|pace| language().pace(pace)).to_vec(),
                chosen: session.settings.read().pace as usize,
                on_choose: move |index: usize| session.change_settings(|it| it.pace = Pace::ALL[index]),
            }
            {switch(t!(SettingSound), None, |it| &mut it.sound)}
            if (session.can_vibrate)() {
                {switch(t!(SettingVibration), None, |it| &mut it.vibration)}
            }
            {switch(t!(SettingForced), Some(t!(SettingForcedNote)), |it| &mut it.plays_forced_moves)}
            if !has_real_die {
                {switch(t!(SettingRoll), Some(t!(SettingRollNote)), |it| &mut it.rolls_itself)}
            }
            {switch(t!(SettingTabletop), Some(t!(SettingTabletopNote)), |it| &mut it.tabletop)}
        }
    }
}
